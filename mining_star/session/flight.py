"""A run that people are playing, whatever is kept of it."""

from mining_star.devices.seats import AUTOPILOT
from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.run import Replay, Run
from mining_star.model.snapshot import snapshot
from mining_star.pilot.crew import its_turn, second_pilot
from mining_star.pilot.skills import SKILLS
from mining_star.progress.ghost import Ghost
from mining_star.session.game import Game
from mining_star.ui.budget import for_at_most

GHOST_SECONDS = 0.008  # of a frame
RUMBLES = {
    Kind.HIT: (0.8, 200),
    Kind.CHOKED: (0.6, 300),
    Kind.DOWNED: (1.0, 500),
    Kind.FREED: (0.5, 200),
    Kind.MINED: (0.25, 60),
    Kind.BLOCKED: (1.0, 90),
    Kind.PUSHED: (1.0, 250),
    Kind.CORE_BROKEN: (1.0, 400),
    Kind.GUARDIAN_BEATEN: (0.7, 2_500),
}
RUSH_RUMBLES = RUMBLES | {Kind.BLOCKED: (0.35, 50)}  # a tap, since there is one on most beats
FELT_BY_ALL = (Kind.DOWNED, Kind.FREED, Kind.PUSHED, Kind.CORE_BROKEN, Kind.GUARDIAN_BEATEN)


class Flight:
    """Sends the players' commands and their assists, and shows, traces and rumbles the events."""

    def __init__(self, game: Game, run: Run, practice: bool, rival: Replay | None) -> None:
        """A practice run is not saved, and sets no record. A rival is raced as the ghost."""
        self._game, self.run, self.practice, self.rival = game, run, practice, rival
        self.taken_over = snapshot(run) if practice else None  # the moment to go back to
        self.world = run.world
        self.stage = game.stage_for(run.world)
        self.ghost: Ghost | None = None
        self.was_away = False  # from the field, so that the astronaut has to be found again
        self._pilot = second_pilot(SKILLS["expert"], run.setup.seed)  # for when it has that seat

    def fly(self, command: Command) -> None:
        """Play one tick, given the first player's command."""
        game, world = self._game, self.world
        has_pilot = AUTOPILOT in game.controls.seats.sources
        if (game.settings.game_speed < 100 or has_pilot) and not world.assisted:
            self.send(Command(act=Act.NOTE_SLOW))
        for player in world.players:
            wanted = game.settings.has("no_damage", player.seat)
            if wanted != player.astronaut.shielded:
                self.send(Command(act=Act.SHIELD_ON if wanted else Act.SHIELD_OFF), player.seat)
        for player in world.players[1:]:
            for own in (
                its_turn(self._pilot, world) if has_pilot else [game.command(world, player.seat)]
            ):
                self.send(own, player.seat)
        self.send(command)
        if self.ghost:
            self.ghost.follow(world.tick, for_at_most(GHOST_SECONDS))

    def send(self, command: Command, seat: int = 0) -> list[Event]:
        if self.world.outcome:
            return []
        events = self.run.step(command, seat)
        self.stage.show(events)
        for event in events:
            self._answer(event)
        return events

    def save(self) -> None:
        """Keep what is to be kept of it."""

    def _answer(self, event: Event) -> None:
        game, world = self._game, self.world
        game.trace.event(event, world)
        rumbles = RUSH_RUMBLES if world.rush else RUMBLES
        if event.kind in rumbles and game.settings.rumble:
            for player in world.players:
                is_felt = event.kind in FELT_BY_ALL or event.seat == player.seat
                if is_felt and (pad := game.controls.pad_of(player.seat)):
                    pad.rumble(*rumbles[event.kind])

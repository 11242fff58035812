"""The run that the player is on, with all that follows from its events."""

from mining_star.devices.seats import AUTOPILOT
from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.result import Result
from mining_star.model.run import CHECKPOINT_EVERY, Replay, Run
from mining_star.model.snapshot import snapshot
from mining_star.pilot.crew import its_turn, second_pilot
from mining_star.pilot.skills import SKILLS
from mining_star.progress import feats
from mining_star.progress.achievements import Moment, achieved
from mining_star.progress.ghost import Ghost
from mining_star.progress.logbook import met_at
from mining_star.session.game import Game
from mining_star.session.lessons import Lessons
from mining_star.session.story import Story
from mining_star.storage.records import Entry
from mining_star.ui.budget import for_at_most

SAVE_EVERY = CHECKPOINT_EVERY // 2  # commands, which take five seconds at most
GHOST_SECONDS = 0.008  # of a frame
HURTS = (Kind.HIT, Kind.CHOKED)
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


class Session:
    """Sends the players' commands, saves the run, and answers its events."""

    def __init__(
        self,
        game: Game,
        run: Run,
        *,
        practice: bool = False,
        rival: Replay | None = None,
        keeps_seed: bool = False,
    ) -> None:
        """A practice run is not saved, and sets no record. A rival is raced as the ghost."""
        self._game, self.run, self.practice, self.rival = game, run, practice, rival
        self.keeps_seed = keeps_seed or rival is not None  # when it is tried again
        self.taken_over = snapshot(run) if practice else None  # the moment to go back to
        self.world = run.world
        self.stage = game.stage_for(run.world)
        self.lessons = Lessons(game.profile, run.world)
        self.story = Story(game.profile, run.world)
        self.entry: Entry | None = None  # in the records, once the run is over
        self.was_away = False  # from the field, so that the astronaut has to be found again
        setup = run.setup
        lost = game.profile.records.last_voyage(setup)
        if lost and lost.result == run.result():  # it was left at game over
            self.entry = lost
        self._pilot = second_pilot(SKILLS["expert"], setup.seed)  # for when it has that seat
        best = game.profile.records.ghost_for(setup)
        if best and not (rival or practice or run.world.continues):  # that would be its own loss
            rival = game.profile.runs.replay_of(best)
        self.ghost = Ghost(rival) if rival else None
        self._rival_result: Result | None = rival.result if rival else None

    @property
    def can_continue(self) -> bool:
        """Practice has no need, since Try again goes back to where it began."""
        return self.world.can_continue and not self.practice

    def continued(self) -> "Session":
        """The lost run goes on in a new one, since all that is on show is made anew."""
        for event in self.run.step(Command(act=Act.CONTINUE)):
            self._game.trace.event(event, self.world)
        return Session(self._game, self.run, rival=self.rival, keeps_seed=self.keeps_seed)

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
        self.lessons.tick(command)
        self.story.tick()
        self.send(command)
        if self.ghost:
            self.ghost.follow(world.tick, for_at_most(GHOST_SECONDS))

    def send(self, command: Command, seat: int = 0) -> list[Event]:
        if self.world.outcome:
            return []
        before = len(self.run.commands)
        events = self.run.step(command, seat)
        self.stage.show(events)
        for event in events:
            self._answer(event)
        if events and not self.practice:
            self._award_feats()
        if self.world.outcome or not (self.world.has_alien or self.world.is_choosing):
            self._game.audio.music(self.stage.tune)
        if len(self.run.commands) > before:
            self._keep_up(events)
        return events

    def save(self) -> None:
        """Keep the run for Continue or, once it is over, in the records."""
        if self.practice or self.entry:
            return
        replay, profile = self.run.replay(), self._game.profile
        if replay.result:
            profile.count_feats({f.name: count for f, count in feats.counts(self.world).items()})
            self.entry = profile.runs.finish(replay, replay.result, self.can_continue)
        else:
            profile.runs.save(replay)

    def _keep_up(self, events: list[Event]) -> None:
        """After each command: save now and then, and at once what a kill must not take back."""
        world, played = self.world, len(self.run.commands)
        has_hurt = any(event.kind in HURTS for event in events)
        if world.outcome or world.is_waiting or has_hurt or played % SAVE_EVERY == 0:
            self.save()
        if played % CHECKPOINT_EVERY == 0 and not (self.practice or self.entry):
            self._game.profile.runs.slots[self.run.setup.mode].cache(played, snapshot(world))

    def _answer(self, event: Event) -> None:
        game, world = self._game, self.world
        game.trace.event(event, world)
        self.lessons.notice(event)
        rumbles = RUSH_RUMBLES if world.rush else RUMBLES
        if event.kind in rumbles and game.settings.rumble:
            for player in world.players:
                is_felt = event.kind in FELT_BY_ALL or event.seat == player.seat
                if is_felt and (pad := game.controls.pad_of(player.seat)):
                    pad.rumble(*rumbles[event.kind])
        if self.practice:
            return
        game.profile.meet(met_at(event, world))
        for achievement in achieved(Moment(event, self.run, self._rival_result)):
            self._award(achievement.name)

    def _award_feats(self) -> None:
        for feat, count in feats.counts(self.world).items():
            if count >= feat.goal:
                self._award(feat.name, feat.opens)

    def _award(self, achievement: str, suit: str | None = None) -> None:
        game = self._game
        if game.profile.award(achievement, on_a_voyage=bool(self.world.voyage)):
            name = game.texts(f"achievement.{achievement}")
            if suit:
                game.toasts.add(
                    "toast.suit", name=name, suit=game.texts(f"suit.{suit}"), badge=achievement
                )
            else:
                game.toasts.add("toast.achievement", name=name, badge=achievement)
            game.audio.play("achievement")

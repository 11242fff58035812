"""The run that the player is on, with all that follows from its events."""

from copy import deepcopy

from mining_star.model.achievements import Moment, achieved
from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.ghost import Ghost
from mining_star.model.rules import SECOND
from mining_star.model.run import Replay, Result, Run
from mining_star.session.game import Game
from mining_star.session.lessons import Lessons
from mining_star.session.stage import Stage
from mining_star.session.story import Story
from mining_star.storage.bindings import Device
from mining_star.storage.records import Entry

SAVE_EVERY = 5 * SECOND
RUMBLES = {
    Kind.HIT: (0.8, 200),
    Kind.CHOKED: (0.6, 300),
    Kind.MINED: (0.25, 60),
    Kind.BLOCKED: (1.0, 90),
    Kind.PUSHED: (1.0, 250),
    Kind.CORE_BROKEN: (1.0, 400),
    Kind.GUARDIAN_BEATEN: (0.7, 2_500),
}


class Session:
    """Sends the player's commands, saves the run, and answers its events."""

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
        self.taken_over = deepcopy(run) if practice else None  # the moment to go back to
        self.world = run.world
        self.stage = Stage(game, run.world)
        self.lessons = Lessons(game.profile, run.world)
        self.story = Story(game.profile, run.world)
        self.entry: Entry | None = None  # in the records, once the run is over
        self.was_away = False  # from the field, so that the astronaut has to be found again
        best = game.profile.records.best_on(run.setup.board, run.setup.seed)
        if best and not (rival or practice):
            rival = game.profile.replay_of(best)
        self.ghost = Ghost(rival) if rival else None
        self._rival_result: Result | None = rival.result if rival else None

    def fly(self, command: Command) -> None:
        """Play one tick."""
        settings, world = self._game.settings, self.world
        if settings.no_damage != world.astronaut.shielded:
            self.send(Command(act=Act.SHIELD_ON if settings.no_damage else Act.SHIELD_OFF))
        if settings.game_speed < 100 and not world.assisted:
            self.send(Command(act=Act.NOTE_SLOW))
        self.lessons.tick(command)
        self.story.tick()
        self.send(command)
        if self.ghost:
            self.ghost.follow(world.tick)
        if world.tick % SAVE_EVERY == 0:
            self.save()

    def send(self, command: Command) -> list[Event]:
        if self.world.outcome:
            return []
        events = self.run.step(command)
        self.stage.show(events)
        for event in events:
            self._answer(event)
        if self.world.outcome or not (self.world.field.has_alien or self.world.is_choosing):
            self._game.audio.music(self.stage.tune)
        if self.world.outcome or self.world.in_shop or self.world.is_choosing:
            self.save()
        return events

    def save(self) -> None:
        """Keep the run for Continue or, once it is over, in the records."""
        if self.practice or self.entry:
            return
        replay = self.run.replay()
        if replay.result:
            self.entry = self._game.profile.finish_run(replay, replay.result)
        else:
            self._game.profile.save_run(replay)

    def _answer(self, event: Event) -> None:
        game = self._game
        game.trace.event(event, self.world)
        self.lessons.notice(event)
        if event.kind in RUMBLES and game.settings.rumble and game.controls.device is Device.PAD:
            game.controls.pads.rumble(*RUMBLES[event.kind])
        if self.practice:
            return
        for achievement in achieved(Moment(event, self.run, self._rival_result)):
            if game.profile.award(achievement.name):
                name = game.texts(f"achievement.{achievement.name}")
                game.toasts.add("toast.achievement", name=name, badge=achievement.name)
                game.audio.play("achievement")

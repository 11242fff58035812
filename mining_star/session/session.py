"""The run that the player is on, with all that follows from its events."""

from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.result import Result
from mining_star.model.run import CHECKPOINT_EVERY, Replay, Run
from mining_star.model.snapshot import snapshot
from mining_star.progress import feats
from mining_star.progress.achievements import Moment, achieved
from mining_star.progress.ghost import Ghost
from mining_star.progress.logbook import met_at
from mining_star.session.flight import Flight
from mining_star.session.game import Game
from mining_star.session.lessons import Lessons
from mining_star.session.story import Story
from mining_star.storage.records import Entry

SAVE_EVERY = CHECKPOINT_EVERY // 2  # commands, which take five seconds at most
HURTS = (Kind.HIT, Kind.CHOKED)


class Session(Flight):
    """Saves the run, teaches and tells its story, and awards what it earns."""

    def __init__(
        self,
        game: Game,
        run: Run,
        *,
        practice: bool = False,
        rival: Replay | None = None,
        keeps_seed: bool = False,
    ) -> None:
        super().__init__(game, run, practice, rival)
        self.keeps_seed = keeps_seed or rival is not None  # when it is tried again
        self.lessons = Lessons(game.profile, run.world)
        self.story = Story(game.profile, run.world)
        self.entry: Entry | None = None  # in the records, once the run is over
        setup = run.setup
        lost = game.profile.records.last_voyage(setup)
        if lost and lost.result == run.result():  # it was left at game over
            self.entry = lost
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
        self.lessons.tick(command)
        self.story.tick()
        super().fly(command)

    def send(self, command: Command, seat: int = 0) -> list[Event]:
        if self.world.outcome:
            return []
        before = len(self.run.commands)
        events = super().send(command, seat)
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
        super()._answer(event)
        self.lessons.notice(event)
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

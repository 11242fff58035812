"""One try at a trial, which touches nothing but that trial's own best."""

from mining_star.model.command import Command
from mining_star.model.events import Event
from mining_star.model.run import Replay, Run
from mining_star.progress.ghost import Ghost
from mining_star.session.flight import Flight
from mining_star.session.game import Game
from mining_star.session.trial_book import TrialBook


class TrialSession(Flight):
    """Counts the try once the clock starts, and keeps the run if it is the best."""

    def __init__(
        self, game: Game, run: Run, *, practice: bool = False, rival: Replay | None = None
    ) -> None:
        super().__init__(game, run, practice, rival)
        self._book = book = TrialBook(game.profile)
        self.listed = game.profile.trials.find(run.setup)
        self.best_before = book.best_at(self.listed)
        self.chapters_before = book.open_chapters
        self.raced = rival or (None if practice else book.best_run_at(self.listed))
        self.ghost = Ghost(self.raced) if self.raced else None

    def send(self, command: Command, seat: int = 0) -> list[Event]:
        world = self.world
        was_studying, was_over = world.is_studying, world.outcome
        events = super().send(command, seat)
        if self.practice or was_over:
            return events
        if was_studying and not world.is_studying:
            self._game.profile.trial_bests.count_try(self.listed.identity)
        if world.outcome == "escaped":
            self.listed = self._book.keep(self.listed, self.run.replay())
        return events

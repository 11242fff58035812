"""Where the player stands among the trials: medals, open chapters, and what comes next."""

from mining_star.model.rules.trial_times import TrialMedal, medal_for
from mining_star.model.run import Replay
from mining_star.storage.profile import Profile
from mining_star.storage.trial_library import ListedTrial

CHAPTERS = range(1, 6)
MEDALS_TO_GO_ON = 3  # in a chapter, which open the next
STUCK_AFTER = 5  # tries


class TrialBook:
    """Reads the library and the bests together. It holds nothing of its own."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._library, self._bests = profile, profile.trials, profile.trial_bests

    def best_at(self, listed: ListedTrial) -> int | None:
        """In ticks. The author's run of the player's own trial is the player's."""
        times = [self._bests.of(listed.identity).best]
        if listed.origin == "own" and listed.author:
            times.append(listed.author.ticks)
        return min(filter(None, times), default=None)

    def best_run_at(self, listed: ListedTrial) -> Replay | None:
        if listed.origin == "own" and listed.author and listed.author.ticks == self.best_at(listed):
            return listed.author
        return self._bests.run_of(listed.identity)

    def is_assisted_at(self, listed: ListedTrial) -> bool:
        standing = self._bests.of(listed.identity)
        return standing.is_assisted and standing.best == self.best_at(listed)

    def medal_at(self, listed: ListedTrial) -> TrialMedal | None:
        best = self.best_at(listed)
        return medal_for(best, listed.author.ticks) if best and listed.author else None

    def may_see_author(self, listed: ListedTrial) -> bool:
        """The author's run gives the puzzle away, so it waits until it is cleared or too hard."""
        is_stuck = self._bests.of(listed.identity).tries >= STUCK_AFTER
        return listed.author is not None and (is_stuck or self.best_at(listed) is not None)

    def keep(self, listed: ListedTrial, clear: Replay) -> ListedTrial:
        """Returns the trial as it then is: one of the player's own may have a new author's run."""
        self._bests.finish(listed.identity, clear)
        is_proof = clear.result and not clear.result.assisted
        return self._library.prove(listed, clear) if is_proof else listed

    def chapter(self, number: int) -> list[ListedTrial]:
        return [listed for listed in self._library.shipped if listed.chapter == number]

    def medals_in(self, number: int) -> int:
        return sum(self.medal_at(listed) is not None for listed in self.chapter(number))

    @property
    def open_chapters(self) -> int:
        """How many, from the first."""
        if self._profile.settings.open_all:
            return CHAPTERS[-1]
        return next((n for n in CHAPTERS if self.medals_in(n) < MEDALS_TO_GO_ON), CHAPTERS[-1])

    def first_to_do(self) -> ListedTrial | None:
        """Of the game's open trials for one player, the first that has no medal."""
        return next((each for each in self._open_for(1) if not self.medal_at(each)), None)

    def after(self, listed: ListedTrial) -> ListedTrial | None:
        """The next of the game's open trials for as many players, or else one that was skipped."""
        if listed.origin != "game":
            return None
        shipped, others = self._library.shipped, self._open_for(listed.setup.players)
        place = shipped.index(listed)
        later = [each for each in others if shipped.index(each) > place]
        skipped = [each for each in others if each is not listed and not self.medal_at(each)]
        return next(iter(later + skipped), None)

    def _open_for(self, players: int) -> list[ListedTrial]:
        last = self.open_chapters
        shipped = self._library.shipped
        return [each for each in shipped if each.chapter <= last and each.setup.players == players]

"""Keeping a key that was being hammered from dismissing the screen that opens under it."""

from collections import deque

from mining_star.model.units import SECOND

MEMORY = 2 * SECOND  # how far back a press counts as part of the mashing
QUIET = 3 * SECOND // 4  # how long such a key has to rest before it works again
STARTLE = SECOND // 3  # nobody can have read a new screen in less


class Mashing:
    """Hears of each press of a key that selects or goes back, and says which ones to ignore."""

    def __init__(self) -> None:
        self._now = 0
        self._presses: deque[tuple[int, str]] = deque(maxlen=40)
        self._ignored_until: dict[str, int] = {}
        self._startled_until = 0

    def tick(self) -> None:
        self._now += 1

    def guard_against_surprise(self) -> None:
        """For a screen that opened by itself: any key of the last moments may be a stray one."""
        self._startled_until = self._now + STARTLE
        self._ignored_until = dict.fromkeys(self._recent(), self._now + QUIET)

    def guard_against(self, keys: tuple[str, ...]) -> None:
        """For a screen that the player opened: only these keys, and only if they were hammered."""
        recent = self._recent()
        self._ignored_until = {key: self._now + QUIET for key in keys if recent.count(key) >= 3}

    def drop_guard(self) -> None:
        self._ignored_until, self._startled_until = {}, 0

    def is_stray(self, key: str) -> bool:
        self._presses.append((self._now, key))
        if self._now < max(self._startled_until, self._ignored_until.get(key, 0)):
            self._ignored_until[key] = self._now + QUIET
            return True
        return False

    def _recent(self) -> list[str]:
        return [key for tick, key in self._presses if self._now - tick <= MEMORY]

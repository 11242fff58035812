"""Pacing frames by fixed deadlines. ``Clock.tick(60)`` rounds to 16 ms, and so runs at 62."""

import time
from collections.abc import Callable

from mining_star.model.units import SECOND

FRAME = 1 / SECOND
STALL = 4 * FRAME  # a longer gap is dropped instead of caught up
FASTEST = 1 / 250  # hardly any display is quicker
PATIENCE = 10  # such frames in a row mean that vsync is on but does not wait
DOUBT = 2 * SECOND  # frames until it is given another chance: it may have lapsed only briefly


class Pacer:
    """Decides when the next frame is due, with or without the help of vsync."""

    def __init__(
        self,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._last = clock()
        self._hasty_frames = self._doubt = 0
        self.dropped = 0.0  # seconds lost to a stall before this frame

    def trust_vsync(self) -> None:
        """macOS stops waiting while a window is covered, and starts again when it shows."""
        self._hasty_frames = self._doubt = 0

    def wait(self, display_waited: bool) -> float:
        """Wait for the next frame. Returns the seconds of game time that it has to cover."""
        elapsed = self._clock() - self._last
        self.dropped = 0.0
        if elapsed > STALL:
            self.dropped = elapsed - FRAME
            self._last += elapsed
            return FRAME
        if display_waited and not self._doubt:
            self._hasty_frames = self._hasty_frames + 1 if elapsed < FASTEST else 0
            if self._hasty_frames >= PATIENCE:
                self._hasty_frames, self._doubt = 0, DOUBT
        else:
            self._doubt = max(0, self._doubt - 1)
            # Whole frames, however late the sleep ends, so that each draws exactly one tick.
            if elapsed < FRAME:
                self._sleep(FRAME - elapsed)
            elapsed = FRAME * max(1, int(elapsed / FRAME))
        self._last += elapsed
        return elapsed

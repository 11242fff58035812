"""The bar under a replay, with marks where its hits and purchases are.

Those of a Rush are where its chain broke, too, and where its waves begin.
"""

from pygame import Rect

from mining_star.model.events import Kind
from mining_star.model.playback import MismatchError, Playback
from mining_star.ui.budget import for_at_most
from mining_star.ui.chart import HITS, MARK_HEIGHT, PURCHASES, draw_marks
from mining_star.ui.layout import inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import GOLD


class Timeline:
    """Plays the replay ahead of the viewer, a little in each frame, to find the marks."""

    def __init__(self, scout: Playback, track: Rect) -> None:
        self._track = track
        self._length = max(1, len(scout.replay.commands))
        self._scout: Playback | None = scout
        is_rush = scout.world.rush is not None
        self._above = (*HITS, Kind.CHAIN_BROKEN) if is_rush else HITS
        self._below = (Kind.WAVE_BEGAN,) if is_rush else PURCHASES
        self._hits: set[float] = set()
        self._purchases: set[float] = set()

    @property
    def is_complete(self) -> bool:
        return self._scout is None

    def work(self, seconds: float) -> None:
        for _ in for_at_most(seconds):
            if not self._scout or self._scout.finished:
                self._scout = None
                return
            try:
                self._step(self._scout)
            except MismatchError:
                self._scout = None  # the viewer says so when it gets there

    def _step(self, scout: Playback) -> None:
        for event in scout.step():
            if event.kind in self._above or event.kind in self._below:
                share = round(scout.position / self._length, 3)  # finer than a notch is wide
                (self._hits if event.kind in self._above else self._purchases).add(share)

    def position_at(self, x: int) -> int:
        return round((x - self._track.x) / self._track.width * self._length)

    def draw(self, paint: Painter, position: int) -> None:
        track = self._track
        paint.bar(track, position / self._length, GOLD)
        draw_marks(paint, inside(track, top=-MARK_HEIGHT, height=MARK_HEIGHT), self._hits, False)
        draw_marks(
            paint, inside(track, top=track.height, height=MARK_HEIGHT), self._purchases, True
        )

"""The frame times that F3 shows."""

from mining_star.model.units import HEIGHT, WIDTH
from mining_star.ui.painter import Painter
from mining_star.ui.palette import LIME

REFRESH = 0.5  # seconds


class FrameMeter:
    """Gathers frame times, and draws them when visible."""

    def __init__(self) -> None:
        self.visible = False
        self._work: list[float] = []
        self._seconds = 0.0
        self._readings: dict[str, object] = {"rate": "-", "mean": "-", "worst": "-"}

    def record(self, work: float, elapsed: float) -> None:
        """``work`` is the part of the frame's ``elapsed`` seconds spent stepping and drawing."""
        self._work.append(work * 1000)
        self._seconds += elapsed
        if self._seconds >= REFRESH:
            self._readings = {
                "rate": round(len(self._work) / self._seconds),
                "mean": round(sum(self._work) / len(self._work), 1),
                "worst": round(max(self._work), 1),
            }
            self._work, self._seconds = [], 0.0

    def draw(self, paint: Painter) -> None:
        if self.visible:
            paint.label(paint.texts("hud.frame_time", **self._readings), WIDTH, HEIGHT, colour=LIME)

"""The short cross-fade from one screen to the next."""

from pygame import Surface, transform

from mining_star.model.units import HEIGHT, WIDTH
from mining_star.ui.art import PIXEL

TICKS = 8


class Fade:
    """The last picture of the old screen, in art pixels, ever fainter over the new one."""

    def __init__(self) -> None:
        self._old = Surface((WIDTH, HEIGHT), 0, 32)
        self._ticks = 0

    def start(self, canvas: Surface) -> None:
        small = transform.scale(canvas, (WIDTH // PIXEL, HEIGHT // PIXEL))
        transform.scale(small, (WIDTH, HEIGHT), self._old)
        self._ticks = TICKS

    def stop(self) -> None:
        self._ticks = 0

    def tick(self) -> bool:
        """Returns whether what shows has changed."""
        if not self._ticks:
            return False
        self._ticks -= 1
        return True

    def draw(self, canvas: Surface) -> None:
        if self._ticks:
            self._old.set_alpha(255 * self._ticks // (TICKS + 1))
            canvas.blit(self._old, (0, 0))

"""The short cross-fade from one screen to the next."""

from pygame import Surface, transform

from mining_star.model.units import HEIGHT, WIDTH
from mining_star.ui.art import PIXEL

TICKS = 8
STRIPS = 45  # in which it is enlarged, so that it never needs the memory of a whole canvas


class Fade:
    """The last picture of the old screen, in art pixels, ever fainter over the new one."""

    def __init__(self) -> None:
        self._old: Surface | None = None
        self._strip = Surface((WIDTH, HEIGHT // STRIPS), 0, 32)
        self._ticks = 0

    def start(self, canvas: Surface) -> None:
        size = canvas.get_width() // PIXEL, canvas.get_height() // PIXEL
        self._old, self._ticks = transform.scale(canvas, size), TICKS

    def tick(self) -> bool:
        """Returns whether what shows has changed."""
        if not self._old:
            return False
        self._ticks -= 1
        if self._ticks <= 0:
            self._old = None
        return True

    def draw(self, canvas: Surface) -> None:
        if not self._old:
            return
        width, height = self._old.get_width(), self._old.get_height() // STRIPS
        strip = self._strip
        strip.set_alpha(255 * self._ticks // (TICKS + 1))
        for top in range(0, STRIPS * height, height):
            transform.scale(self._old.subsurface(0, top, width, height), strip.get_size(), strip)
            canvas.blit(strip, (0, top * PIXEL))

"""The short cross-fade from one screen to the next."""

from pygame import Surface

TICKS = 8


class Fade:
    """The last picture of the old screen, ever fainter over the new one."""

    def __init__(self) -> None:
        self._old: Surface | None = None
        self._ticks = 0

    def start(self, canvas: Surface) -> None:
        self._old, self._ticks = canvas.copy(), TICKS

    def tick(self) -> bool:
        """Returns whether what shows has changed."""
        if not self._old:
            return False
        self._ticks -= 1
        if self._ticks <= 0:
            self._old = None
        return True

    def draw(self, canvas: Surface) -> None:
        if self._old:
            self._old.set_alpha(255 * self._ticks // (TICKS + 1))
            canvas.blit(self._old, (0, 0))

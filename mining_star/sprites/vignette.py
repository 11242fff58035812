"""A dithered rim round the field: it closes in as the air runs out, and flashes on a hit."""

from pygame import Rect

from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import FIELD
from mining_star.ui.painter import Painter
from mining_star.ui.palette import INK

RIM_ROWS = 3  # of each rim on the sheet: corners and edges, round an empty middle
OPEN, CLOSED = -144, 112  # how far inside the field's edge the dark begins
FLASH = -56


class Vignette:
    """Draws the rim, dark or flashing."""

    def __init__(self, paint: Painter) -> None:
        self._canvas, self._art = paint.canvas, paint.art

    def draw_dark(self, closed: float) -> None:
        inset = round((OPEN + (CLOSED - OPEN) * closed) / PIXEL) * PIXEL
        box = FIELD.inflate(-2 * inset, -2 * inset)
        if inset > 0:
            for y in (0, box.bottom):
                self._canvas.fill(INK, (0, y, FIELD.width, inset))
            for x in (0, box.right):
                self._canvas.fill(INK, (x, inset, inset, box.height))
        self._draw_rim(box, flash=False)

    def draw_flash(self) -> None:
        self._draw_rim(FIELD.inflate(-2 * FLASH, -2 * FLASH), flash=True)

    def _draw_rim(self, box: Rect, flash: bool) -> None:
        first_row = RIM_ROWS * flash
        size = self._art.frame(sheets.VIGNETTE, 0, first_row).get_width()
        for row, y, height in _spans(box.top, box.bottom, size):
            for column, x, width in _spans(box.left, box.right, size):
                if (row, column) != (1, 1):
                    part = self._art.frame(sheets.VIGNETTE, column, first_row + row)
                    self._canvas.blit(part, (x, y), (0, 0, width, height))


def _spans(start: int, end: int, size: int) -> list[tuple[int, int, int]]:
    """Along one side: which part goes where, and how much of it."""
    middle = [(1, at, min(size, end - size - at)) for at in range(start + size, end - size, size)]
    return [(0, start, size), *middle, (2, end - size, size)]

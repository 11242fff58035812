"""The Earth of the closing films, which grows."""

from pygame import Surface, transform

from mining_star.ui import sheets
from mining_star.ui.art import enlarged, read_frames
from mining_star.ui.painter import Painter


class Globe:
    """It is shrunk to whole art pixels before it is enlarged, so that it stays on the grid."""

    def __init__(self, paint: Painter) -> None:
        self._paint, self._source = paint, read_frames(sheets.EARTH)[0]
        self._size, self._picture = 0, Surface((0, 0))

    def draw(self, x: float, y: float, scale: float) -> None:
        size = round(self._source.get_width() * scale)
        if size != self._size:
            self._size, self._picture = size, enlarged(transform.scale(self._source, (size, size)))
        self._paint.picture(self._picture, x, y)

"""A phrase written out as the keys to hold, a sign for each beat."""

from collections.abc import Sequence

from pygame import Rect

from mining_star.model.geometry import Vector
from mining_star.model.rules.rush_shapes import BEATS_A_BAR
from mining_star.ui import sheets
from mining_star.ui.compass import way_behind
from mining_star.ui.layout import inside
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Style

SIGN, BAR_LINE = 44, 16  # the width of a beat, and the gap between two bars
MOST_SIGNS = 16
REST = sheets.BEAT_SIGNS.across - 1


def width_of_signs(beats: int) -> int:
    return _offset(min(beats, MOST_SIGNS) - 1) + SIGN


def draw_signs(paint: Painter, line: Rect, beats: Sequence[Sequence[Vector]], landing: int) -> None:
    """Given the headings of each beat's shots. The beat that lands next, if any, has a frame."""
    for count, headings in enumerate(beats[:MOST_SIGNS]):
        box = inside(line, left=_offset(count), width=SIGN)
        if landing >= 0 and count == landing % len(beats):
            paint.panel(Style.FOCUS, box.inflate(8, 4))
        sign = way_behind(*headings) if headings else REST
        paint.picture(paint.art.frame(sheets.BEAT_SIGNS, sign), *box.center)


def _offset(count: int) -> int:
    return count * SIGN + count // BEATS_A_BAR * BAR_LINE

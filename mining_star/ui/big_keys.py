"""Large key caps, which show what to hold without a word, and are ticked while it is held."""

from typing import NamedTuple

from pygame import Rect

from mining_star.devices.labels import MOUSE_CAPS
from mining_star.model.geometry import Vector
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM, INK
from mining_star.ui.sheets import Icon, Style

SIZE, PLUS_WIDTH, WIDEST_LABEL = 72, 40, 600
MOUSE_WIDTH = 92
BOB_TICKS = 24


class Key(NamedTuple):
    """A key, or a button of a pad or the mouse, that is asked for."""

    label: str
    is_held: bool = False
    style: Style = Style.KEY
    is_unwanted: bool = False  # it is to be let go of


def draw_keys(paint: Painter, keys: list[Key], at: Vector, towards: Vector, time: int) -> None:
    """In a row that lies beyond a place, in that direction from it. Those yet to obey bob."""
    widths = [_width(paint, key) for key in keys]
    row = Rect(0, 0, sum(widths) + PLUS_WIDTH * (len(keys) - 1), SIZE)
    row.center = round(at[0] + towards[0] * row.w / 2), round(at[1] + towards[1] * row.h / 2)
    row.clamp_ip(FIELD.inflate(-32, -32))
    left = row.left
    for index, (key, width) in enumerate(zip(keys, widths, strict=True)):
        if index:
            plus = Rect(left - PLUS_WIDTH, row.top, PLUS_WIDTH, SIZE)
            paint.write("+", plus, CREAM, MEDIUM, "centre")
        is_up = key.is_held == key.is_unwanted and time // BOB_TICKS % 2
        cap = Rect(left, row.top - 3 * PIXEL * is_up, width, SIZE)
        if key.label in MOUSE_CAPS:
            mouse = paint.art.frame(sheets.MOUSE_CAPS, MOUSE_CAPS.index(key.label), zoom=2)
            paint.picture(mouse, *cap.center)
        else:
            paint.panel(key.style, cap)
            paint.write(key.label, inside(cap, bottom=8), INK, MEDIUM, "centre")
        if key.is_unwanted:
            paint.picture(paint.art.frame(sheets.LET_GO), cap.right + PIXEL, cap.top)
        elif key.is_held:
            paint.icon(Icon.CHECK, cap.right - PIXEL, cap.top)
        left += width + PLUS_WIDTH


def _width(paint: Painter, key: Key) -> int:
    if key.label in MOUSE_CAPS:
        return MOUSE_WIDTH
    label = paint.typeset(key.label, WIDEST_LABEL, INK, MEDIUM)
    return max(SIZE, (label.get_width() + 36) // PIXEL * PIXEL)

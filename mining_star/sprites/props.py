"""A mineral star and the alien's ship, for the field and for pictures that have no world."""

from math import sin

from mining_star.ui import sheets
from mining_star.ui.painter import Painter


def cracks_at(progress: float) -> int:
    return min(int(progress * sheets.STARS.across), sheets.STARS.across - 1)


def draw_star(paint: Painter, mineral: str, x: float, y: float, progress: float = 0) -> None:
    cracks = cracks_at(progress)
    paint.picture(paint.art.frame(sheets.STARS, cracks, mineral), x, y)


def draw_ship(paint: Painter, x: float, y: float, time: float, waving: bool) -> None:
    frame = paint.art.frame(sheets.SHOP_SHIP, int(time) // 14 % 4, "waving" if waving else "idle")
    paint.picture(frame, x, y + 6 * sin(time / 40))

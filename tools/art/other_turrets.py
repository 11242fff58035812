"""The turrets that fire something other than a plain fan. Each is shaped like its fire."""

from collections.abc import Callable

import numpy as np

from mining_star.ui.sheets import PATTERN_NAMES, TURRET_OTHER_GUNS

from . import sector_turrets
from .canvas import Canvas, sheet
from .shapes import Pen, overlap, polar, union
from .turret_parts import ARMOUR, EYE, GLOWS, STEEL, with_core


def _wide_fan_base(charge: int) -> Canvas:
    """A low, broad hull with a fin at each end."""
    frame = Canvas(28, 28)
    pen = frame.centre().doubled()
    frame.solid(pen.polygon(6, -3, 13, -8, 13, 8, 6, 3), GLOWS[charge])
    frame.solid(pen.polygon(-1, -7, 6, -7, 10, 0, 6, 7, -1, 7), ARMOUR, depth=2.5)
    return with_core(frame, charge, radius=4.4)


def _ring_base(charge: int) -> Canvas:
    """A wheel with nozzles all round."""
    frame = Canvas(28, 28)
    for angle in range(0, 360, 30):
        nozzle = frame.centre(angle + 15).box(9, -1.2, 4.2, 2.4)
        frame.fill(nozzle, GLOWS[charge][2], outline="k")
    frame.solid(frame.centre().disc(0, 0, 10), STEEL, depth=2.5)
    return with_core(frame, charge)


def _sweep_base(charge: int) -> Canvas:
    """Three curved blades."""
    frame = Canvas(28, 28)
    for angle in (0, 120, 240):
        pen = frame.centre(angle)
        blade = overlap(pen.disc(1, -5.5, 7.6), -pen.disc(5.5, -4.5, 6))
        frame.solid(blade, GLOWS[charge], depth=2)
    frame.solid(frame.centre().disc(0, 0, 6.6), ARMOUR, depth=2)
    return with_core(frame, charge, radius=4.4)


def _burst_base(charge: int) -> Canvas:
    """A square block with a drum of shot at each corner."""
    frame = Canvas(28, 28)
    pen = frame.centre()
    frame.solid(pen.box(-10, -10, 20, 20, 1), ARMOUR, depth=2.5)
    for angle in range(45, 360, 90):
        x, y = polar(12.4, angle)
        frame.solid(pen.box(x - 3.6, y - 3.6, 7.2, 7.2, 1.5), GLOWS[charge], depth=2)
    return with_core(frame, charge)


def _horn(frame: Canvas, pen: Pen) -> None:
    horn = overlap(pen.polygon(0, -2, 16, -11, 16, 11, 0, 2), pen.disc(0, 0, 14.5))
    frame.fill(horn, "m", outline="k")
    frame.blend(horn, np.abs(np.arctan2(pen.y, pen.x)) * 11 % 3, "wmt")
    frame.fill(overlap(horn, -pen.disc(0, 0, 12.3)), "3")


def _spokes(frame: Canvas, pen: Pen) -> None:
    frame.fill(pen.radial(*[7.5, 3.5] * 6), "4", outline="1")


def _needle(frame: Canvas, pen: Pen) -> None:
    needle = union(pen.box(-9, -1.3, 25, 2.6), pen.box(-10.5, -2.8, 4, 5.6))
    frame.fill(needle, "w", outline="k")
    frame.fill(overlap(needle, 12 - pen.x), "3")


def _three_barrels(frame: Canvas, pen: Pen) -> None:
    for y, length in ((-4.6, 11), (4.6, 11), (0, 14)):
        barrel = pen.box(-3, y - 1.6, length + 3, 3.2)
        frame.fill(barrel, "m" if y else "w", outline="k")
        frame.fill(overlap(barrel, length - 2.4 - pen.x), "3")


OTHER_BASES: dict[str, Callable[[int], Canvas]] = {
    "wide_fan": _wide_fan_base,
    "ring": _ring_base,
    "sweep": _sweep_base,
    "burst": _burst_base,
    "needle": sector_turrets.needle_base,
    "crawler": sector_turrets.crawler_base,
    "spinner": sector_turrets.spinner_base,
    "cannon": sector_turrets.cannon_base,
    "hunter": sector_turrets.hunter_base,
    "corkscrew": sector_turrets.corkscrew_base,
}
GUNS = {
    "wide_fan": _horn,
    "ring": _spokes,
    "sweep": _needle,
    "burst": _three_barrels,
    "needle": sector_turrets.rifle,
    "crawler": sector_turrets.stub_barrels,
    "spinner": sector_turrets.pinwheel,
    "cannon": sector_turrets.blunderbuss,
    "hunter": sector_turrets.stinger,
    "corkscrew": sector_turrets.auger,
}


def _gun(name: str, turn: float) -> Canvas:
    frame = Canvas(36, 36)
    GUNS[name](frame, frame.centre(turn))
    frame.solid(frame.centre().disc(0, 0, 3.8), STEEL, depth=3)
    frame.stamp(EYE, 16, 16)
    return frame


def guns() -> Canvas:
    headings = TURRET_OTHER_GUNS.down
    return sheet(
        [_gun(name, row * 360 / headings) for name in PATTERN_NAMES[1:]] for row in range(headings)
    )

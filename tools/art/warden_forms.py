"""What the warden becomes as it is broken down: each of the others in turn, and then a fury."""

from .canvas import Canvas
from .corona import rays
from .facets import crystal
from .machinery import bevel, both_sides, flames, fracture, gear, looks, wreck
from .orrery_forms import ice_star
from .sentry_forms import winch
from .shapes import Pen, overlap, polar
from .warden import ARMOUR, BLACK, FRAMEWORK, SOCKETS, armour, citadel, hull, lamp, mount, stern

EYE_RADIUS = 18


def _fire(look: str) -> str:
    return {"awake": "ErRGC", "charging": "rRGCw"}.get(look, "EErrR")


def _brawler(look: str, step: int) -> Canvas:
    """Its bow and horns are torn off, and it has lashed rock to its shoulders."""
    frame = Canvas(124, 164)
    pen = frame.centre()
    sides = both_sides(pen)
    stern(frame, sides, look, step)
    hull(frame, sides, look, step)
    torn = sides.polygon(-60, -9, -33, -9, -36, 14, -27, 22, -33, 30, -22, 40, -24, 80, -60, 80)
    frame.fill(torn, ".")
    frame.fill(frame.painted & (torn < 2.2), "r")
    frame.fill(frame.painted & (torn < 1), "R")
    frame.outline()
    for x, y, size, turn in ((24, 60, 13, 10), (4, 65, 15, 50), (-16, 60, 14, 25)):
        rock = sides.at(x, y, turn, size).radial(1, 0.85, 1.05, 0.9, 1, 0.8, 1.05)
        frame.solid(rock, "coam", depth=5, shadow=2)
        fracture(frame, rock < 0, sides.at(x, y, turn).stroke(0.55, -9, 2, -2, -1, 2, 4), "c", "m")
        strap = overlap(rock - 1, abs(sides.x - x - 3) - 1.6)
        bevel(frame, strap, "ubTAC")
    citadel(frame, pen, look, step)
    for side in (-1, 1):
        winch(frame, pen.at(-14, side * 38), step * side)
    return frame


def _frozen(look: str, step: int) -> Canvas:
    frame = Canvas(116, 116)
    pen = frame.centre()
    ice_star(frame, pen.at(0, 0, 30), 22, 35)
    gear(frame, pen.at(0, 0, step * 3.75), 41, 24, "ubAGC")
    frame.fill(pen.disc(0, 0, 34), "v", outline="u")
    keep = Canvas(116, 116)
    citadel(keep, pen.at(0, 0, 0, 0.9), look, step)
    keep.swap(keep.painted & (pen.disc(0, 0, 17) > 0), "codstam", "NBNBSIw")
    frame.stamp(keep, 0, 0)
    return frame


def _burning(look: str, step: int) -> Canvas:
    frame = Canvas(128, 128)
    pen = frame.centre()
    flames(frame, pen, 36, 26, step, _fire(look))
    rays(frame, pen.at(0, 0, 0, 1.12), step, look)
    bevel(frame, pen.disc(0, 0, 37), BLACK, width=2)
    keep = Canvas(128, 128)
    citadel(keep, pen.at(0, 0, 0, 0.94), look, step)
    keep.swap(keep.painted & (pen.disc(0, 0, 18) > 0), "dstam", "ErAGC")
    frame.stamp(keep, 0, 0)
    return frame


def _wing(frame: Canvas, sides: Pen, look: str, step: int) -> None:
    """A fan of blades: steel, ice and brass, which is all that it has left of the others."""
    beat = (0, 1.5, 3, 1.5)[step] + 4 * (look == "charging") - 8 * (look in ("shut", "open"))
    for index, (turn, length) in enumerate(((14, 66), (32, 78), (50, 88), (68, 92), (86, 88))):
        blade = sides.at(0, 0, turn + beat * index / 4)
        if index % 2:
            crystal(frame, blade.at(26, 0, 90), 6, length - 30, "NBSI")
            continue
        shape = blade.polygon(22, -4, length - 26, -8, length, 2, length - 22, 7, 22, 5)
        armour(frame, shape, ARMOUR, width=4)
        frame.swap((shape < 0) & (blade.x > length - 18), "dstam", "ubAGC")
        lamp(frame, blade.stroke(1, length - 40, 0, length - 28, 0), look)


def _fury(look: str, step: int, is_alight: bool = True) -> Canvas:
    frame = Canvas(148, 188)
    pen = frame.centre()
    sides = both_sides(pen)
    if is_alight:
        flames(frame, pen.at(6, 0), 38, 28, step, _fire(look))
    _wing(frame, sides, look, step)
    for x, y in SOCKETS[1:]:
        strut = sides.stroke(5, 0, 0, x, y)
        bevel(frame, strut, FRAMEWORK, width=2, shadow=2)
        frame.fill(sides.stroke(1, 0, 0, x, y), "R")
    for place in SOCKETS:
        mount(frame, pen.at(*place), look, step)
    citadel(frame, pen, look, step)
    keep = frame.painted & (pen.disc(0, 0, 36) < 0) & (pen.disc(0, 0, 19) > 0)
    for turn in (-70, -25, 20, 62, 110, -120):
        crack = pen.at(*polar(19, turn), turn).stroke(0.65, 0, 0, 5, 2, 9, -2, 16, 1)
        fracture(frame, keep, crack, "G" if look == "charging" else "R", shade="E")
    return frame


def brawler() -> Canvas:
    return looks(_brawler)


def frozen() -> Canvas:
    return looks(_frozen)


def burning() -> Canvas:
    return looks(_burning)


def fury() -> Canvas:
    return looks(_fury)


def remains() -> Canvas:
    return wreck(_fury("shut", 0, is_alight=False), EYE_RADIUS)

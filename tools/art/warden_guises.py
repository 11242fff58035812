"""The warden as a train, a queen and a leviathan: an upright keep, and limbs that turn under it."""

from collections.abc import Callable
from functools import partial

from mining_star.ui.sheets import WARDEN_JOINT, WARDEN_LIMBS, Sheet

from .canvas import Canvas, sheet
from .machinery import angles, bevel, both_sides, core, looks
from .shapes import Pen, overlap, polar, union
from .warden import ARMOUR, BLACK, FRAMEWORK, HULL, TRIM, eye, lamp

BRASS, RUST, VERDIGRIS = "ubAGC", "uurRC", "eepgl"


def _keep(rim: str, spikes: int, look: str, step: int) -> Canvas:
    frame = Canvas(60, 60)
    pen = frame.centre()
    bevel(frame, pen.at(0, 0, 90).radial(*[27.5, 22] * spikes), rim, width=2)
    bevel(frame, pen.at(0, 0, 22.5).radial(*[23] * 8), ARMOUR, width=3, shadow=2)
    socket = pen.at(0, 0, 22.5).radial(*[17.5] * 8)
    if look == "open":
        core(frame, pen, socket, step * 30)
    else:
        eye(frame, pen, socket, look, step)
    return frame


def engine() -> Canvas:
    return looks(partial(_keep, RUST, 16), steps=2)


def wasp() -> Canvas:
    return looks(partial(_keep, BRASS, 6), steps=2)


def serpent() -> Canvas:
    return looks(partial(_keep, VERDIGRIS, 10), steps=2)


def _wheels(frame: Canvas, pen: Pen) -> None:
    """A plough, a pair of boilers, and scythes on the axles."""
    sides = both_sides(pen)
    for x in (-18, -3, 12):
        bevel(frame, sides.polygon(x - 3, 32, x - 5, 43, x + 4, 32), TRIM, width=2)
        bevel(frame, sides.box(x - 6, 27, 12, 7, 1.5), BLACK, width=1.5)
    plough = pen.polygon(16, -31, 32, -23, 50, 0, 32, 23, 16, 31)
    bevel(frame, plough, RUST, width=2)
    frame.fill((plough < -3) & ((angles(sides) + 2) % 11 > 6.5), "k")
    frame.swap((plough < 0) & (plough > -2.6) & (pen.x > 22), "urRC", "tamw")
    bevel(frame, pen.box(-29, -24, 46, 48, 4), HULL, width=2, shadow=2)
    boiler = sides.box(-31, 17, 52, 12, 5)
    frame.solid(boiler, "urRC", depth=6, shadow=2)
    for x in (-24, -10, 4, 15):
        frame.swap((boiler < 0) & (abs(pen.x - x) < 1), "urRC", "bAGC")


def _wings(beat: float, frame: Canvas, pen: Pen) -> None:
    """Blades for wings, and a banded tail that ends in a lance."""
    sides = both_sides(pen)
    for turn, length in ((62, 44), (92, 51), (122, 51)):
        blade = sides.at(0, 0, turn + beat)
        shape = blade.polygon(16, -3, length - 15, -8, length, 1, length - 13, 7, 16, 4)
        bevel(frame, shape, TRIM, width=2, shadow=2)
        frame.fill(blade.polygon(26, -1.5, length - 15, -4, length - 7, 0.6, length - 14, 3.4), "B")
        frame.fill(blade.stroke(0.6, 26, -1, length - 14, -2), "I")
    bevel(frame, sides.polygon(-20, -1, -20, 12, -38, 15, -32, 6, -44, 0, -32, -1), BRASS, 1.5)
    frame.solid(pen.polygon(34, -5, 51, 0, 34, 5), "1233", depth=2)
    belly = union(pen.oval(23, 0, 14, 17), pen.polygon(30, -13, 41, 0, 30, 13))
    frame.solid(belly, "bAGC", depth=10, shadow=1)
    frame.swap((belly < 0) & ((pen.x + pen.y**2 / 40) % 7 < 3), "bAGC", "kkco")


def _jaws(gape: float, frame: Canvas, pen: Pen) -> None:
    sides = both_sides(pen)
    for turn, length in ((100, 38), (124, 46), (148, 50)):
        horn = sides.at(0, 0, turn).polygon(16, -7, length - 10, -5, length, 4, 16, 6)
        bevel(frame, horn, VERDIGRIS, width=2, shadow=2)
    frame.fill(pen.polygon(0, 0, *polar(42, -gape - 6), 32, 0, *polar(42, gape + 6)), "E", "k")
    jaw = sides.at(4, 0, gape)
    for x in (25, 31, 37):
        frame.fill(jaw.polygon(x - 3, 6, x, -1, x + 3, 6), "w", outline="k")
    shape = jaw.polygon(6, 5, 40, 5, 44, -0.5, 47, 8, 36, 17, 20, 22, 6, 22)
    bevel(frame, shape, ARMOUR, width=3, shadow=2)
    frame.swap((shape < 0) & (jaw.x > 37), ARMOUR, BRASS)
    lamp(frame, jaw.stroke(1.2, 22, 14, 31, 12), "awake")


def _joint(part: str, frame: Canvas, pen: Pen) -> None:
    sides, girth = both_sides(pen), {"thin": 8, "tail": 6}.get(part, 12)
    if part == "tail":
        bevel(frame, sides.polygon(2, -1, -6, 12, -22, 14, -13, 4, -23, -1), VERDIGRIS, width=2)
    elif part == "finned":
        bevel(frame, sides.polygon(6, 8, 0, 19, -12, 23, -6, 8), VERDIGRIS, width=2)
    bevel(frame, pen.box(-9, -girth / 2, 18, girth), FRAMEWORK)
    plate = sides.polygon(8, -1, 6, girth - 2, -1, girth, -9, girth, -5, 3, -8, -1)
    bevel(frame, plate, ARMOUR, width=2.5)
    frame.swap(overlap(plate, girth - 2.5 - sides.y), ARMOUR, BRASS)
    frame.fill(pen.box(-4, -1.5, 5, 3), "g", outline="e")


def _at_every_heading(
    wanted: Sheet, size: int, rows: list[Callable[[Canvas, Pen], None]]
) -> Canvas:
    def drawn(draw: Callable[[Canvas, Pen], None], column: int) -> Canvas:
        frame = Canvas(size, size)
        draw(frame, frame.centre(column * 360 / wanted.across))
        return frame

    return sheet([drawn(draw, column) for column in range(wanted.across)] for draw in rows)


def limbs() -> Canvas:
    wings, jaws = [partial(_wings, beat) for beat in (0, 7)], [partial(_jaws, g) for g in (0, 22)]
    return _at_every_heading(WARDEN_LIMBS, 108, [_wheels, *wings, *jaws])


def joints() -> Canvas:
    assert isinstance(WARDEN_JOINT.rows, tuple)
    return _at_every_heading(WARDEN_JOINT, 56, [partial(_joint, row) for row in WARDEN_JOINT.rows])

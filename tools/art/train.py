"""The Wreck yard's guardian: a scrap locomotive and its cars, seen from above at every heading."""

import numpy as np

from mining_star.ui.sheets import CAR, ENGINE, LOOKS

from .canvas import Canvas, sheet
from .machinery import angles, bevel, both_sides, core, fracture, target, wreck
from .noise import noise
from .shapes import Pen, grown, overlap, polar, union

IRON, RUSTY = "ddsta", "uurRR"


def _wheels(frame: Canvas, sides: Pen, places: tuple[float, ...], reach: float) -> None:
    for x in places:
        bevel(frame, sides.box(x - 4, reach - 5, 8, 5, 1.2), "sstam", width=1.3)


def _eye(frame: Canvas, pen: Pen, look: str) -> None:
    """The firebox hatch, which glares along the track."""
    if look == "open":
        torn = pen.radial(*[13.5, 11.8] * 7)
        frame.fill(torn - 1.2, "o", outline="k")
        core(frame, frame.centre(), torn + 0.5, 0)
        return
    upright = frame.centre()
    bevel(frame, upright.disc(0, 0, 8.6), "dstam", width=2, shadow=1)
    socket = upright.disc(0, 0, 6.4)
    frame.fill(socket, "1", outline="k")
    distance = np.hypot(upright.x, upright.y)
    if look == "shut":
        frame.solid(socket, "dsta", depth=4)
        frame.fill(overlap(socket, abs(pen.x - abs(pen.y % 5 - 2.5) + 1.2) - 0.7), "k")
    elif look == "awake":
        frame.blend(socket, (7.5 - distance) / 1.3, "12334")
        frame.fill(pen.oval(1, 0, 3.8, 1.9), "k")
        frame.fill(upright.disc(-2.5, -2.5, 1.1), "w")
    else:
        frame.blend(socket, (7 - distance) / 1.3, "344w")
        frame.fill(pen.oval(0.5, 0, 4.8, 1.2), "1")


def _boiler(frame: Canvas, pen: Pen) -> None:
    """A rusty drum with brass hoops and an iron smokebox."""
    boiler = pen.box(-20, -10.5, 41, 21, 4.5)
    frame.solid(boiler, "urRC", depth=10.5, shadow=2)
    drum = boiler < 0
    frame.swap(drum, "RC", "rR")
    frame.swap(drum & (noise(pen.x / 3, pen.y / 2, 7, 2) > 0.5), "rR", "br")
    frame.swap(drum & (pen.x > 13), "urR", "vco")
    for x in (-12, 12):
        frame.swap(drum & (abs(pen.x - x) < 0.9), "urR", "bAC")


def _chimney(frame: Canvas, x: float, y: float, look: str) -> None:
    """A flared stack, which leans up the screen to show its height."""
    pen = frame.centre().at(round(x), round(y) + 2)
    frame.solid(pen.stroke(3.6, 0, 0, 0, -2), "vcoa", shadow=3)
    frame.solid(pen.oval(0, -3, 5.2, 4.4), "coam", depth=2)
    flue = pen.oval(0, -3, 3.4, 2.6)
    frame.fill(flue, "k")
    embers = {"shut": "kc", "charging": "RC"}.get(look, "rR")
    frame.blend((flue < 0) & (pen.y > -3), pen.y + 3, embers)


def _engine(look: str, heading: float) -> Canvas:
    frame = Canvas(64, 64)
    pen = frame.centre(heading)
    sides = both_sides(pen)
    bevel(frame, pen.box(-30, -2, 8, 4), IRON)
    _wheels(frame, sides, (-10, -0.5), 16)
    for x in (-10, -0.5):
        bevel(frame, sides.polygon(x - 2.5, 14, x - 1.5, 19.5, x + 2.5, 14), "ttamw", width=2)
    plough = pen.polygon(14, -16.5, 21, -13, 30.6, 0, 21, 13, 14, 16.5)
    bevel(frame, plough, "urRRC", width=1.2)
    frame.fill((plough < -1.6) & ((angles(sides.at(4, 0)) + 2) % 13 > 7), "k")
    frame.swap((plough < 0) & (plough > -1.7) & (pen.x > 17), "urRC", "tamw")
    frame.solid(sides.box(6, 9, 8, 6.5, 1.5), "dsam", depth=3)
    _boiler(frame, pen)
    roof = pen.box(-27, -13.5, 12, 27, 2)
    bevel(frame, roof, "dstam", width=2.5, shadow=2)
    rust = (roof < 0) & (noise(pen.x / 5, pen.y / 5, 4, 2) > 0.2)
    frame.swap(rust, "dstam", "uubTT")
    frame.fill(overlap(roof + 1, abs(sides.y - 6.5) - 0.55), "d")
    for x in (-23.5, -18.5):
        frame.fill(sides.disc(x, 10, 0.8), "m")
    bevel(frame, pen.box(-24.5, -4, 7, 8), RUSTY)
    frame.fill(sides.box(-16, 4, 2, 7), "u" if look == "shut" else "G", outline="k")
    _chimney(frame, *polar(16, heading), look)
    _eye(frame, pen, look)
    return frame


def engines() -> Canvas:
    headings = [column * 360 / ENGINE.across for column in range(ENGINE.across)]
    return sheet([_engine(look, heading) for heading in headings] for look in LOOKS)


def remains() -> Canvas:
    return wreck(_engine("shut", 0), 8)


def _chassis(frame: Canvas, pen: Pen) -> None:
    bevel(frame, pen.box(-20.5, -2, 41, 4, 1), "sstam")
    _wheels(frame, both_sides(pen), (-9.5, 9.5), 15)


def _gun_car(heading: float) -> Canvas:
    frame = Canvas(44, 44)
    pen = frame.centre(heading)
    _chassis(frame, pen)
    deck = pen.box(-17.5, -12, 35, 24, 2)
    bevel(frame, deck, RUSTY, width=1.5)
    frame.fill(deck + 2, "u")
    frame.fill((deck < -2) & (pen.y % 4 > 1), "b")
    ends = (deck < -1) & (abs(pen.x) > 13)
    frame.fill(ends, "k")
    frame.fill(ends & ((pen.y + pen.x) % 6 < 3), "A")
    bevel(frame, frame.centre().disc(0, 0, 10.5), "kccoo", width=1.5)
    frame.fill(abs(frame.centre().disc(0, 0, 6)) - 0.6, "k")
    return frame


HEAP = (
    *((-10, -5, 5), (10, 5, 5), (-10, 5, 5.4), (10, -5, 5.4), (-3, -8, 6), (4, 8, 6)),
    *((4, -6, 5), (-4, 6, 5), (-9, 0, 5.4), (9, 0, 5.4), (0, 0, 9)),
)
HEAP_CRACKS = (
    ((7, -3, 11, -6, 14, -4), (-7, 3, -11, 4, -13, 9)),
    ((-5, -6, -9, -8, -10, -11), (6, 5, 9, 9, 14, 8), (-11, 4, -15, 0)),
    ((3, -7, 5, -12), (-2, 8, -5, 12), (8, 1, 16, 2), (-8, -2, -14, -5)),
)


def _tail_car(heading: float, damage: int) -> Canvas:
    frame = Canvas(44, 44)
    pen = frame.centre(heading)
    _chassis(frame, pen)
    tub = pen.box(-17.5, -12.5, 35, 25, 2)
    for x, y in ((17, -12), (-6, 14), (-18, -10))[:damage]:
        tub = overlap(tub, -pen.at(x, y, 20).radial(*[6] * 4))
    bevel(frame, tub, RUSTY, width=1.5)
    frame.fill(tub + 2, "k")
    frame.fill(overlap(both_sides(pen).box(-18, 6, 2.5, 4), tub), "G")
    rock = np.zeros(tub.shape, dtype=bool)
    for index, (x, y, radius) in enumerate(HEAP):
        lump = pen.at(x, y, index * 47).radial(*(radius * r for r in (1, 0.9, 1.05, 0.85, 1, 0.95)))
        frame.fill(grown(lump < 0), "c")
        frame.solid(lump, "otam", depth=3, outline="")
        rock |= grown(lump < 0)
    frame.fill(grown(rock) & ~frame.painted, "k")
    for paths in HEAP_CRACKS[:damage]:
        crack = union(*(pen.stroke(0.7, *path) for path in paths))
        frame.fill(rock & grown(crack < 0), "k")
        fracture(frame, rock, crack, "C")
    target(frame, 7.4)
    return frame


def cars() -> Canvas:
    headings = [column * 360 / CAR.across for column in range(CAR.across)]
    tails = ([_tail_car(turn, damage) for turn in headings] for damage in range(CAR.down - 1))
    return sheet([[_gun_car(turn) for turn in headings], *tails])

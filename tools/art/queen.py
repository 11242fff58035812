"""The Hive's guardian, from above. Her sting points along the heading, and first straight down."""

import numpy as np

from mining_star.ui.sheets import QUEEN, QUEEN_WINGS

from .canvas import Canvas, sheet
from .machinery import bevel, both_sides, core, fracture
from .noise import noise
from .shapes import Pen, overlap, union

SIZE = 96
# For each form, the angle and length of each wing of one side, from back to front.
WINGS = (((62, 30), (104, 41)), ((48, 31), (86, 43), (124, 38)), ((40, 30), (76, 40), (132, 42)))
ABDOMENS = ("bAGC", "bAGC", "ErRC")


def _wing(frame: Canvas, pen: Pen, length: float, form: int) -> None:
    half = length / 2
    blade = union(pen.oval(half + 7, 0, half - 5, 6.4), pen.polygon(4, 0, half, -5.4, half, 5.4))
    if form:
        blade = pen.polygon(4, 0, half, -5.5, length - 7, -5, length + 3, 2, half + 3, 5)
    if form == 2:
        blade = overlap(blade, -pen.disc(half + 8, 5, 3.4), -pen.disc(length - 8, -5, 2.6))
    ramp = ("BSIw", "VLmw", "rRGC")[form]
    frame.fill(blade, ramp[1], outline="k")
    frame.blend(blade, 0.5 + pen.x / length * 2.2 - pen.y / 9, ramp, dither=0.3)
    veins = [pen.stroke(0.5, x, 0, x + 7, side * 6) for x in (13, 22) for side in (-1, 1)]
    frame.fill(overlap(blade, union(pen.stroke(0.55, 4, 0, length - 6, 0), *veins)), ramp[0])


def _legs(frame: Canvas, sides: Pen, form: int, is_dead: bool) -> None:
    reach = 0.7 if is_dead else 1
    for path in ((4, 6, 9, 19, 19, 21), (-4, 6, -13, 17, -22, 19)):
        frame.solid(sides.at(0, 0, 0, reach).stroke(1.3, *path), "ubTC")
    if form and not is_dead:
        scythe = sides.polygon(15, 19, 22, 24, 31, 22, 37, 15, 29, 18.5, 21, 18)
        bevel(frame, scythe, "stamw", width=1.6)


def _abdomen(frame: Canvas, pen: Pen, form: int, look: str) -> None:
    sides = both_sides(pen)
    sting = {"charging": "2344", "awake": "1233"}.get(look, "tamw")
    frame.solid(pen.polygon(26, -4.2, 43, 0, 26, 4.2), sting, depth=2)
    for x in (12, 19, 25)[: form and form + 1]:
        frame.solid(sides.polygon(x - 3, 6, x + 3, 19 - x / 5, x + 3, 4), "tamw", depth=1.5)
    belly = union(pen.oval(17, 0, 13, 12), pen.polygon(22, -9, 31, 0, 22, 9))
    frame.solid(belly, ABDOMENS[form], depth=10, shadow=1)
    bands = (belly < 0) & ((pen.x + pen.y**2 / 34) % 7.4 < 3.1)
    frame.swap(bands, ABDOMENS[form], ("kkco", "stmw", "kkcu")[form])
    if form == 2:
        crack = union(pen.stroke(0.6, 9, -5, 15, -2, 18, -6), pen.stroke(0.6, 15, 8, 20, 3, 26, 4))
        fracture(frame, belly < 0, crack, "C")


def _head(frame: Canvas, pen: Pen, form: int, look: str) -> None:
    sides = both_sides(pen)
    frame.solid(sides.stroke(0.9, -24, 6, -30, 12, -36, 13, -38, 17), "ubTT")
    frame.solid(sides.disc(-38, 17, 1.9), "bAGC")
    if look != "wreck":
        tall = 3 * (form == 1)
        crown = sides.polygon(-24, -1, -24, 6, -34 - tall, 9, -30, 3.5, -38 - tall, 0, -30, -1)
        if form == 2:
            crown = overlap(crown, -pen.polygon(-44, 1, -29, 1, -31, 5, -27, 12, -44, 12))
        bevel(frame, crown, "bAGCw", width=1.3)
        frame.fill(pen.disc(-28.5, 0, 1.6), "B", outline="b")
    frame.solid(pen.oval(-18, 0, 8, 10.5), ABDOMENS[form], depth=6, shadow=2)
    eye = sides.at(-18.5, 6, -58).oval(0, 0, 5.4, 3.3)
    if look in ("shut", "wreck"):
        frame.solid(eye, "kccc")
    else:
        frame.solid(eye, ("ppgl", "NBSI", "AGCw")[form])
        frame.fill(overlap(eye - 1, sides.polygon(-18, 0, -25, 12, -28, 12, -28, 0)), "k")
    frame.solid(sides.polygon(-13, 5.5, -9, 4, -8.5, 0.8, -12, 2), "amww", depth=1)


def _heart(frame: Canvas, pen: Pen, look: str) -> None:
    """Her ruff, and in it the eye that aims her."""
    upright = frame.centre()
    ruff = pen.at(0.5, 0).radial(*[13.4, 10.8] * 11)
    frame.solid(overlap(ruff, -pen.disc(-16, 0, 8)), "amww", depth=4, shadow=2)
    if look == "open":
        core(frame, upright, upright.radial(*[13.5, 11.8] * 7) + 0.5, 0)
        return
    bevel(frame, upright.radial(*[9.2] * 6), "bAGCw", width=1.8)
    socket = upright.disc(0, 0, 5.6)
    frame.fill(socket, "k", outline="k")
    distance = np.hypot(upright.x, upright.y)
    if look == "shut":
        frame.solid(socket, "ubTT")
    elif look != "wreck":
        frame.blend(socket, (6.8 - distance) / 1.2, "344w" if look == "charging" else "12334")
        frame.fill(pen.oval(0.5, 0, 3.8, 1.3), "k")


def _pen(frame: Canvas, column: int) -> Pen:
    return frame.centre(90 + column * 360 / QUEEN.across)


def _queen(row: str, column: int) -> Canvas:
    look, _, number = row.partition("_")
    form, is_dead = int(number or 1) - 1, look == "wreck"
    frame = Canvas(SIZE, SIZE)
    pen = _pen(frame, column)
    sides = both_sides(pen)
    _legs(frame, sides, form, is_dead)
    for turn, length in WINGS[2][:2] if is_dead else WINGS[form]:
        folded = look in ("shut", "wreck")
        _wing(frame, sides.at(0, 3, turn * (0.55 if folded else 1)), length, 2 if is_dead else form)
    _abdomen(frame, pen, form, look)
    _head(frame, pen, form, look)
    _heart(frame, pen, look)
    if is_dead:
        frame.swap(frame.painted, "ubbAGCrRTamw", "ccotamotoota")
        holes = (noise(pen.x / 4, pen.y / 4, 81) > 0.55) & frame.painted
        frame.fill(holes, "k")
    return frame


def queen() -> Canvas:
    assert isinstance(QUEEN.rows, tuple)
    return sheet([_queen(row, column) for column in range(QUEEN.across)] for row in QUEEN.rows)


def _blur(form: int, beat: int, column: int) -> Canvas:
    """One end of her wings' beat."""
    frame = Canvas(SIZE, SIZE)
    sides = both_sides(_pen(frame, column))
    for turn, length in WINGS[form]:
        _wing(frame, sides.at(0, 3, turn + beat), length - 2, form)
    rows, columns = np.indices(frame.pixels.shape)
    frame.fill(frame.where("k") | ((rows + columns) % 2 == 0), ".")
    frame.fill(frame.painted, "BVr"[form])
    return frame


def wing_beats() -> Canvas:
    columns = range(QUEEN_WINGS.across)
    return sheet(
        [_blur(form, beat, column) for column in columns]
        for form in range(len(WINGS))
        for beat in (16, -15)
    )

"""The astronaut at large sizes, part by part. One unit is a pixel of the title picture."""

import math

from .canvas import Canvas
from .colours import BRASS, SILVER
from .shapes import Mask, Pen, Point, edge, grown, overlap, union

PADDING = "amww"
TRIM = "rrRR"
# Below this scale the small parts would only be clutter.
DETAILED = 0.7


def limb(canvas: Canvas, pen: Pen, radius: float, root: Point, joint: Point, end: Point) -> None:
    shape = pen.stroke(radius, *root, *joint, *end)
    canvas.solid(shape, PADDING, shadow=round(3 * pen.scale))
    heading = math.degrees(math.atan2(joint[1] - root[1], joint[0] - root[0]))
    bend = pen.at(*joint, heading)
    inside = shape < 0
    canvas.swap(inside & (bend.box(-8, -9, 3, 18) < 0), "amw", "rrR")
    if pen.scale >= DETAILED:
        canvas.darken(inside & (bend.stroke(0.6, -2, -radius, 0, 0, -2, radius) < 0))
        canvas.swap(edge(inside, 1, 1), "am", "ta")


def boot(canvas: Canvas, pen: Pen) -> None:
    """The origin is the ankle, and the toe points to the left."""
    canvas.solid(union(pen.box(-7, -2, 15, 12, 3), pen.box(-13, 2, 19, 9, 4.5)), TRIM, depth=4)
    canvas.fill(pen.stroke(0.7, -10, 5, -7, 3.8), "C")
    if pen.scale < DETAILED:
        return
    canvas.solid(pen.box(-13.5, 9, 22, 3.4, 1.2), "dsst")
    canvas.solid(pen.box(-8.5, -4, 17, 4.4, 2), SILVER)


def glove(canvas: Canvas, pen: Pen) -> None:
    canvas.solid(union(pen.box(-6, -5.5, 12, 11, 4.5), pen.disc(4, -5, 2.8)), TRIM, depth=4)
    canvas.fill(pen.stroke(0.6, -3.5, -3.5, -1, -4), "C")
    if pen.scale >= DETAILED:
        for y in (-1.5, 1.5):
            canvas.fill(pen.stroke(0.5, -5.5, y, -1, y), "u")


def backpack(canvas: Canvas, pen: Pen) -> None:
    canvas.solid(pen.polygon(-4, 14, 4, 14, 6, 23, -6, 23), "dsta")
    canvas.solid(pen.box(-2, -23, 4, 6), BRASS)
    tank = pen.box(-8, -19, 16, 36, 7)
    canvas.solid(tank, "NNBS")
    for y in (-10, 7):
        canvas.swap(overlap(tank, pen.box(-9, y, 18, 3)), "NBS", "AGC")


def torso(canvas: Canvas, pen: Pen) -> None:
    body = pen.box(-17, -18, 34, 37, 12)
    canvas.solid(body, PADDING, depth=12 * pen.scale, shadow=round(2 * pen.scale))
    if pen.scale < DETAILED:
        canvas.fill(overlap(body, pen.box(-17, 9, 34, 4.5)), "t")
        canvas.fill(pen.box(-10, -6, 15, 9), "s")
        canvas.fill(pen.box(-8, -4, 6, 5), "S")
        canvas.fill(pen.disc(2, -1.5, 1.8), "R")
        return
    canvas.swap(overlap(body, abs(abs(pen.x + 3) - 11) - 1.6, pen.y - 9), "amw", "sta")
    canvas.solid(pen.box(-17, 9, 34, 4.5, 1.5), "dsst")
    canvas.solid(pen.box(-7, 8, 8, 6.5, 1.5), BRASS, depth=2)
    canvas.solid(pen.box(-12, -7, 18, 11, 2), "dsst", depth=2, shadow=1)
    canvas.fill(pen.box(-10, -5, 8, 4), "S")
    canvas.fill(pen.box(-10, -5, 3, 1), "w")
    canvas.fill(pen.disc(2, -3, 2), "R")
    for x, colour in ((-10, "l"), (-6, "G"), (-2, "m"), (2, "m")):
        canvas.fill(pen.box(x, 0.6, 2.2, 1.6), colour)


def helmet(canvas: Canvas, pen: Pen) -> Mask:
    """Draws a helmet that looks a little to the left, and returns where its glass is."""
    canvas.solid(pen.box(-16, 17, 32, 9, 4), TRIM, shadow=round(3 * pen.scale))
    canvas.solid(pen.box(-29, -6, 8, 15, 3), TRIM)
    shell = pen.oval(0, 0, 27, 24)
    canvas.solid(shell, PADDING, depth=15 * pen.scale)
    stripe = overlap(shell, abs(pen.disc(22, -2, 29)) - 3 * pen.scale, pen.y + 10)
    canvas.swap(stripe, "amw", "rRR")
    canvas.solid(pen.oval(24, 2, 5.5, 8.5), TRIM, shadow=1)
    canvas.solid(pen.oval(25, 2, 2.4, 4.4), BRASS, outline="r")
    visor = pen.box(-23, -13, 39, 30, 14)
    canvas.solid(visor - 1.8 * pen.scale, "mats", outline="")
    glass = visor < 0
    canvas.blend(glass, 1.5 + (pen.y + pen.x * 0.25) / 11, "ndNB", dither=0.35)
    canvas.fill(grown(glass) & ~glass, "k")
    return glass


def glint(canvas: Canvas, pen: Pen) -> None:
    """The reflection on the helmet's glass."""
    canvas.fill(pen.stroke(1.5, -19, -2, -17.5, -6, -14, -9), "I")
    canvas.fill(pen.stroke(1.2, -9.5, -10.2, -8, -10.4), "w")
    canvas.fill(pen.stroke(0.7, 13.5, 5, 11.5, 10, 7.5, 13.5), "S")

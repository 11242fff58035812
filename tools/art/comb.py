"""The Hive's wax and honey: its combs, the queen's cells, and what a hunter carries."""

import numpy as np

from .canvas import Canvas, grid, strip
from .machinery import bevel, fracture, target
from .shapes import Field, Pen, edge, union

ROOT_3 = 3**0.5
CELL_CRACKS = (
    ((6, -4, 9, -8, 8, -13), (-6, 4, -11, 5)),
    ((-5, -5, -10, -7, -12, -4), (4, 6, 7, 9, 5, 14)),
    ((7, 1, 14, 3), (-3, 7, -6, 13), (-1, -7, -3, -14)),
)
DROP = grid("""
    ....CG.....
    ....CGA....
    ...CCGA....
    ...CGGGA...
    ..CwGGGAA..
    .CwwGGGGAA.
    CCwGGGGGAAA
    CCGGGGGGAAb
    CGGGGGGAAAb
    GGGGGGACAbb
    .GAAAACAbb.
    ...Abbbb...
""").outlined()
GLAZE = grid("""
    ....CCCCGG....
    ..CCwwCGGGGA..
    .CCwCGGGGGGAA.
    CCGGGGGGGGGGAA
    CGAAGGGAAGGAGA
    GA..GGA..GA.GA
    GA..GA...AA.GA
    AA..GA......GA
    ....CG......AA
    ....GA........
""").outlined()


def hexagons(pen: Pen, size: float) -> tuple[Field, Field, Field]:
    """How far out in its cell each pixel is (1 on a wall), and the middle of that cell."""
    across, down = size, size * ROOT_3
    near = []
    for shift in (0, 0.5):
        x = (np.round(pen.x / across - shift) + shift) * across
        y = (np.round(pen.y / down - shift) + shift) * down
        dx, dy = abs(pen.x - x), abs(pen.y - y)
        near.append((np.maximum(dx, (dx + dy * ROOT_3) / 2) * 2 / size, x, y))
    is_first = near[0][0] <= near[1][0]
    out, x, y = (np.where(is_first, first, second) for first, second in zip(*near, strict=True))
    return out.round(6), x, y


def _honeycomb(filled: int) -> Canvas:
    """It lies flat and is dull, so as not to pass for a star."""
    frame = Canvas(52, 52)
    pen = frame.centre()
    out, x, y = hexagons(pen, 14)
    comb = np.hypot(x, y) < 15
    frame.fill(comb, "b" if filled == 3 else "u", outline="k")
    frame.fill(edge(comb, 0, -1), "T" if filled == 3 else "b")
    hollow = comb & (out < 0.8)
    frame.fill(hollow, "k")
    full = hollow & (pen.y - y > (9, 3, 0, -9)[filled])
    frame.fill(full, "b")
    if filled == 3:
        frame.blend(full, 1.4 + (pen.y - y) / 4, "ubA", dither=0.7)
        frame.fill(edge(full, 0, -1), "M")
        frame.fill(full & (np.hypot(pen.x - x + 2, pen.y - y - 2) < 1.1), "G")
        for left, top, long in ((-14, 7, 6), (-7, 19, 4), (7, 19, 2), (14, 7, 9)):
            drip = pen.at(left, top)
            frame.fill(union(drip.stroke(0.6, 0, 0, 0, long), drip.disc(0, long, 1.5)), "A")
    return frame


def honeycombs() -> Canvas:
    return strip(_honeycomb(filled) for filled in range(4))


def _cell(damage: int) -> Canvas:
    frame = Canvas(36, 36)
    pen = frame.centre()
    wall = pen.radial(*[15.6] * 6)
    for x, long in ((-7, 14), (6, 16)):
        frame.solid(pen.stroke(1.5, x, 9, x, long), "bAGC")
    bevel(frame, wall, "ubTCw", width=3)
    honey = wall + 3.6
    frame.fill(honey, "b", outline="u")
    frame.blend(honey, 1.7 + (pen.x + pen.y) / 11, "bAG", dither=0.4)
    for paths in CELL_CRACKS[:damage]:
        fracture(frame, wall < 0, union(*(pen.stroke(0.7, *path) for path in paths)), "w")
    target(frame, 6.4)
    return frame


def cells() -> Canvas:
    return strip(_cell(damage) for damage in range(4))


def honey() -> Canvas:
    return strip(picture.framed(16, 16) for picture in (DROP, GLAZE))

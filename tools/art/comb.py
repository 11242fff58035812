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
DROP = grid("...C... ..CGA.. ..CGA.. .CwGGA. CwGGGAA CGGGGAA GGGGAAb .GAAAb. ..Abb..").outlined()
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
    """For a honeycomb: how far out in its cell each pixel is (1 on a wall), and the cell's middle."""
    across, down = size, size * ROOT_3
    near = []
    for shift in (0, 0.5):
        x = (np.round(pen.x / across - shift) + shift) * across
        y = (np.round(pen.y / down - shift) + shift) * down
        dx, dy = abs(pen.x - x), abs(pen.y - y)
        near.append((np.maximum(dx, (dx + dy * ROOT_3) / 2) * 2 / size, x, y))
    out, x, y = (np.where(near[0][0] <= near[1][0], *both) for both in zip(*near, strict=True))
    return out.round(6), x, y


def _honeycomb(cells: int) -> Canvas:
    """It lies flat and has no dark rim, so as not to pass for a star."""
    frame = Canvas(52, 52)
    pen = frame.centre()
    out, x, y = hexagons(pen, 10)
    comb = (np.hypot(x, y) < 18) | ((abs(y) < 1) & (abs(x) < 21))
    frame.fill(comb, "b")
    frame.fill(edge(comb, 0, -1), "T")
    hollow = comb & (out < 0.8)
    frame.fill(hollow, "M")
    frame.fill(edge(hollow, 0, 1), "u")
    full = hollow & (np.hypot(x, y) < cells)
    frame.fill(full, "A")
    frame.fill(full & (pen.x - x + pen.y - y < 0), "G")
    frame.fill(full & (np.hypot(pen.x - x + 1.5, pen.y - y + 1.5) < 1.1), "C")
    if cells > 20:
        for left, long in ((-10, 4), (0, 5), (10, 3)):
            drip = union(pen.stroke(0.9, left, 20, left, 19 + long), pen.disc(left, 19 + long, 1.5))
            frame.fill(drip, "A")
    return frame


def honeycombs() -> Canvas:
    return strip(_honeycomb(cells) for cells in (0, 1, 11, 21))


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

"""The medals. Each has its own outline and its own emblem, as well as its metal."""

import numpy as np

from .canvas import Canvas, sheet
from .shapes import Field, Pen, edge, overlap, union

SIZE = 32
BRONZE, SILVER, GOLD, EMERALD = "bbTC", "tamw", "AGGC", "pglw"


def _face(medal: str, pen: Pen) -> Field:
    """Of about radius 1: a coin, a shield, a sun or a cut stone."""
    if medal == "author":
        return pen.doubled().polygon(-0.2, -0.85, 0.7, -0.85, 1.3, -0.15, 0, 1.2, -0.2, 1.2)
    if medal == "silver":
        return pen.doubled().polygon(-0.2, -0.9, 0.92, -0.9, 0.92, 0.3, 0, 1.12, -0.2, 1.12)
    if medal == "gold":
        return pen.radial(*[1.2, 0.86] * 8)
    return pen.disc(0, 0, 0.9)


def _emblem(medal: str, pen: Pen) -> Field:
    """A lozenge, two chevrons, a star or a pickaxe."""
    if medal == "author":
        return union(
            pen.stroke(0.1, -0.6, -0.15, 0, -0.42, 0.6, -0.15), pen.stroke(0.1, 0, -0.5, 0, 0.6)
        )
    if medal == "gold":
        return pen.radial(*[0.68, 0.3] * 5)
    if medal == "bronze":
        return pen.radial(0.55, 0.42, 0.55, 0.42)
    tops = (-0.42, 0.02)
    return union(*(pen.stroke(0.11, -0.38, top, 0, top + 0.34, 0.38, top) for top in tops))


def _large(medal: str, metal: str) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    strap = frame.pen.at(SIZE / 2, 1).doubled()
    frame.fill(strap.polygon(4, 0, 11, 0, 4, 12, -3, 12), "N", outline="k")
    frame.fill(strap.polygon(6.5, 0, 8.5, 0, 1.5, 12, -0.5, 12), "S")
    pen = frame.pen.at(SIZE / 2, 19.5, scale=9.6)
    face, emblem = _face(medal, pen), _emblem(medal, pen) < 0
    frame.solid(face, metal, depth=2.5)
    frame.fill(emblem, metal[0])
    frame.fill(edge(~emblem, 0, -1) & (face < -2), metal[3])
    return frame


def _icon(medal: str, metal: str) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.centre(scale=4.8)
    frame.solid(_face(medal, pen), metal, depth=1.6)
    frame.fill(_emblem(medal, pen), metal[0])
    return frame


def _none(middle: float, radius: float) -> Canvas:
    """The empty place where one would hang."""
    frame = Canvas(SIZE, SIZE)
    pen = frame.pen.at(SIZE / 2, middle)
    dashes = np.cos(8 * np.arctan2(pen.y, pen.x) + np.pi) - 0.4
    frame.fill(pen.disc(0, 0, radius), "v", outline="k")
    frame.fill(overlap(np.abs(pen.disc(0, 0, radius - 0.7)) - 0.7, dashes), "t")
    return frame


def medals() -> Canvas:
    metals = {"bronze": BRONZE, "silver": SILVER, "gold": GOLD, "author": EMERALD}
    return sheet(
        [
            [_none(SIZE / 2, 4.6), *(_icon(*medal) for medal in metals.items())],
            [_none(19.5, 9), *(_large(*medal) for medal in metals.items())],
        ]
    )

"""The flash of a block, and the lesson's signs: where to stand, and which key to let go of."""

import numpy as np

from .canvas import Canvas, strip
from .shapes import overlap, union


def _flash(step: int) -> Canvas:
    frame = Canvas(48, 48)
    pen = frame.centre()
    if step < 2:
        for colour, share in (("G", 1), ("C", 0.78), ("w", 0.55)):
            size = (15, 21)[step] * share
            frame.fill(pen.at(0, 0, step * 22.5, size).radial(*[1, 0.3, 0.62, 0.3] * 4), colour)
        return frame
    radius, width, colour = ((14, 2.2, "C"), (18, 1.5, "G"), (21, 1, "G"), (23, 0.6, "A"))[step - 2]
    ring = np.abs(pen.disc(0, 0, radius)) - width
    gaps = np.cos(8 * np.arctan2(pen.y, pen.x)) - (1.1, 0.7, 0.1, -0.4)[step - 2]
    frame.fill(overlap(ring, gaps), colour)
    return frame


def flash() -> Canvas:
    return strip(_flash(step) for step in range(6))


def _stand_here(step: int) -> Canvas:
    frame = Canvas(30, 30)
    pen = frame.centre(step * 9)
    dashes = np.cos(10 * np.arctan2(pen.y, pen.x)) - 0.3
    frame.fill(overlap(np.abs(pen.disc(0, 0, 13)) - 0.8, dashes), "l", outline="p")
    return frame


def stand_here() -> Canvas:
    return strip(_stand_here(step) for step in range(4))


def let_go() -> Canvas:
    cross = Canvas(17, 17)
    pen = cross.centre()
    cross.solid(union(pen.stroke(2, -5, -5, 5, 5), pen.stroke(2, -5, 5, 5, -5)), "rrRC")
    return cross

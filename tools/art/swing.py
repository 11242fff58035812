"""What the swing shows: the marks on a star's ring, the tether's piton, and the guns' numbers."""

import numpy as np

from .canvas import Canvas, grid, grids, sheet, strip
from .shapes import Field, Pen, edge, overlap, union

HEADINGS, MARK_SIZE = 32, 32
RING = 35  # its radius, which the marks curve with

PITON = grid(".aw. awwm tamt .tt.")
DIGITS = grids("""
    ..ww..  .wwww.  wwwww.
    .www..  ww..ww  ....ww
    wwww..  ....ww  ....ww
    ..ww..  ..www.  .wwww.
    ..ww..  .ww...  ....ww
    ..ww..  ww....  ....ww
    wwwwww  wwwwww  wwwww.
""")


def _bow(pen: Pen, half_length: float, thickness: float, out: float = 0) -> Field:
    """A piece of the ring, or of one so much wider."""
    band = np.abs(pen.disc(-RING, 0, RING + out)) - thickness
    return overlap(band, np.abs(pen.y) - half_length)


def _wanted(pen: Pen, frame: Canvas) -> None:
    arrow = union(pen.polygon(2, -5.8, 12, 0, 2, 5.8), pen.box(-7, -1.9, 10, 3.8))
    frame.fill(overlap(_bow(pen, 14, 1), 9 - np.abs(pen.y)), "S", outline="k")
    frame.fill(arrow, "w", outline="k")
    frame.fill(edge(arrow < 0, 0, 1), "S")


def _met(pen: Pen, frame: Canvas) -> None:
    frame.fill(_bow(pen, 12, 1.9, 1), "G", outline="k")
    frame.swap(_bow(pen, 12, 0.6, -0.3), "G", "C")
    frame.swap(_bow(pen, 12, 0.6, 2.5), "G", "A")
    for stud in (pen.disc(-1, -12, 2.4), pen.disc(-1, 12, 2.4), pen.at(1.5, 0).radial(*[4.6] * 4)):
        frame.solid(stud, "AGCw")


def _later(pen: Pen, frame: Canvas) -> None:
    frame.fill(pen.stroke(0.9, -1.5, -3.5, 2.5, 0, -1.5, 3.5), "m", outline="k")


def side_marks() -> Canvas:
    rows = []
    for draw in (_wanted, _met, _later):
        frames = [Canvas(MARK_SIZE, MARK_SIZE) for _ in range(HEADINGS)]
        for step, frame in enumerate(frames):
            draw(frame.centre(step * 360 / HEADINGS), frame)
        rows.append(frames)
    return sheet(rows)


def piton() -> Canvas:
    return PITON.outlined()


def _number(place: int) -> Canvas:
    """A tag, not a disc, so that it cannot pass for a bullet. The first is larger, and light."""
    frame = Canvas(16, 17)
    half = 6 if place == 0 else 5
    tag = (
        frame.pen.at(8, 7.5)
        .doubled()
        .polygon(-1, -half - 0.5, half, -half - 0.5, half, 4.5, 0, half + 3, -1, half + 3)
        < 0
    )
    frame.fill(tag, "wsd"[place], outline="kma"[place])
    frame.stamp(DIGITS[place].recoloured("w", "kwm"[place]), 5, 4)
    return frame


def gun_numbers() -> Canvas:
    return strip(_number(place) for place in range(len(DIGITS)))

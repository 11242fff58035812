"""The shell of ice that is drawn over a downed astronaut, ever more cracked."""

import numpy as np

from .canvas import Canvas, strip
from .shapes import Mask, Pen, edge, grown, shifted

SIZE = 40
STAGES = 4
OUTSIDE = (-6, -17, 5, -17, 12, -12, 15, -2, 14, 10, 7, 17, -7, 17, -14, 10, -15, -3, -12, -13)
WINDOW = (-5, -14, 4, -14, 10, -9, 11, 0, 10, 8, 4, 14, -5, 14, -10, 8, -11, -2, -9, -10)
# Each spike's foot, heading, half width and length, and the stage at which it has broken off.
SPIKES = (
    (-8, -10, -38, 4, 11, 4),
    (1, -13, 12, 3, 6.5, 2),
    (8, -9, 44, 4, 12.5, 1),
    (11, -1, 70, 3, 8.5, 3),
    (-11, 0, -68, 3.5, 8.5, 3),
    (9, 8, 112, 3.5, 10.5, 4),
    (-8, 9, -128, 4.5, 13, 2),
    (4, 13, 146, 3, 7, 3),
)
# The cracks that each stage adds.
CRACKS = (
    (),
    ((14, -12, 10, -8, 11, -4, 6, -1), (-15, 5, -11, 4, -8, 7)),
    ((-3, -18, -1, -15, -4, -11), (0, 18, -2, 14, 1, 10, -1, 7), (16, 4, 12, 3, 9, 6)),
    ((-16, -7, -11, -6, -8, -2, -4, -1), (-11, 15, -8, 11, -8, 7), (11, 14, 7, 11, 6, 7)),
)


def _spike(canvas: Canvas, pen: Pen, half_width: float, length: float, lit_left: bool) -> None:
    w = half_width
    body = pen.polygon(-w, 0, -w * 0.8, -length * 0.5, 0, -length, w * 0.8, -length * 0.5, w, 0) < 0
    canvas.fill(body, "B")
    canvas.fill(body & ((pen.x < 0) == lit_left), "I")
    canvas.fill(body & (abs(pen.x) < 0.7), "S")


def _glaze(canvas: Canvas, window: Mask) -> None:
    """Frost round the window's rim, and glints across two of its corners."""
    rows, columns = np.indices(window.shape)
    slant = rows + columns
    canvas.fill(window & grown(grown(~window)) & (slant % 2 == 0), "S")
    canvas.fill(window & np.isin(slant, (25, 54)), "I")


def _shell(stage: int) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    pen = canvas.centre()
    canvas.solid(pen.polygon(*OUTSIDE), "BBSI", depth=7, outline="")
    for x, y, turn, half_width, length, breaks in SPIKES:
        if stage < breaks:
            _spike(canvas, pen.at(x, y, turn), half_width, length, lit_left=-45 < turn < 135)
    ice = canvas.painted
    canvas.swap(edge(ice, 0, -1), "BSI", "SIw")
    canvas.swap(edge(ice, 0, 1), "BS", "NB")
    canvas.outline()
    window = pen.polygon(*WINDOW) < 0
    canvas.fill(window, ".")
    _glaze(canvas, window)
    for path in (path for paths in CRACKS[: stage + 1] for path in paths):
        crack = (pen.stroke(0.4 + 0.15 * stage, *path) < 0) & ice
        canvas.fill(shifted(crack, 0, 1) & ice & ~window, "w")
        canvas.fill(crack & window, "S")
        canvas.fill(crack & ~window, "d")
    return canvas


def shells() -> Canvas:
    return strip(_shell(stage) for stage in range(STAGES))

"""The materials and the glowing core that the turrets have in common."""

import numpy as np

from .canvas import Canvas, grid

GLOWS = ("1223", "2233", "2334", "3344")  # of broad parts, which must stay pink when charged
CORE_GLOWS = "234w"
ARMOUR, STEEL = "dsta", "tamw"
EYE = grid(".11. 1w31 1331 .11.")


def with_core(frame: Canvas, charge: int, radius: float = 5.9) -> Canvas:
    pen = frame.centre()
    frame.fill(pen.disc(0, 0, radius + 1.4), "1")
    frame.fill(np.abs(pen.disc(0, 0, radius)) < 1, CORE_GLOWS[charge])
    return frame

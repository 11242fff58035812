"""What the sectors' skies have in common: soft glows, specks of dust and shaded globes."""

import numpy as np

from .canvas import Canvas
from .noise import scatter
from .shapes import Field, Mask, Pen


def bell(distance: Field, width: Field | float) -> Field:
    """1 where ``distance`` is 0, fading to about a third at ``width``."""
    return np.exp(-((distance / width) ** 2))


def specks(canvas: Canvas, count: int, seed: int) -> Mask:
    """Single pixels, scattered over the whole canvas."""
    mask = np.zeros((canvas.height, canvas.width), dtype=bool)
    for x, y in scatter(count, canvas.width, canvas.height, seed):
        mask[y, x] = True
    return mask


def bulge(pen: Pen) -> Field:
    """How far a ball of radius 1 at the pen's origin stands out of the picture."""
    return np.sqrt(np.clip(1 - pen.x**2 - pen.y**2, 0, 1))

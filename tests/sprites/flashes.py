"""Measuring frames against the limits on flashing."""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

LINEAR = np.array(
    [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in np.arange(256) / 255]
)
# WCAG: a flash is a swing of a tenth in luminance, over a quarter of a ninth of the screen.
FLASH, LEAST_AREA = 0.1, 1 / 4
RED = 0.8  # the share of a colour's light from which it counts as a saturated red


def most_in_a_ninth(mask):
    """The largest share that it has of a part a third as wide and as high as the screen."""
    height, width = mask.shape[0] // 3, mask.shape[1] // 3
    parts = sliding_window_view(mask, (height, width))[:: height // 3, :: width // 3]
    return parts.mean(axis=(2, 3)).max()


class FlashMeter:
    """Counts each pixel's swings between light and dark, of which two make a flash."""

    def __init__(self, frames_a_second):
        self._swings = deque(maxlen=frames_a_second)
        self._darkest = self._lightest = self._way = None
        self.worst = 0  # the share of a ninth that flashed more than three times in a second
        self.widest = 0  # ... and that swung at all, in one frame

    def see(self, light):
        if self._way is None:
            self._darkest, self._lightest, self._way = light, light, np.zeros(light.shape)
        rises = (light - self._darkest >= FLASH) & (self._way <= 0)
        falls = (self._lightest - light >= FLASH) & (self._way >= 0)
        swings = rises | falls
        self._way = np.where(rises, 1, np.where(falls, -1, self._way))
        self._darkest = np.where(swings, light, np.minimum(self._darkest, light))
        self._lightest = np.where(swings, light, np.maximum(self._lightest, light))
        self._swings.append(swings)
        self.widest = max(self.widest, most_in_a_ninth(swings))
        self.worst = max(self.worst, most_in_a_ninth(np.sum(self._swings, axis=0) > 6))

"""Repeatable randomness for clouds, coasts and scattered details."""

import random

import numpy as np

from .shapes import Field

LATTICE = 32


def noise(x: Field, y: Field, seed: int, octaves: int = 3) -> Field:
    """Smooth value noise, roughly -1 to 1, with features about one unit wide."""
    generator = random.Random(seed)
    table = np.array([[generator.random() * 2 - 1 for _ in range(LATTICE)] for _ in range(LATTICE)])
    total = np.zeros(x.shape)
    for octave in range(octaves):
        left, top = np.floor(x).astype(int), np.floor(y).astype(int)
        across, down = _ease(x - left), _ease(y - top)
        for row, row_weight in ((top, 1 - down), (top + 1, down)):
            for column, weight in ((left, 1 - across), (left + 1, across)):
                total += table[row % LATTICE, column % LATTICE] * weight * row_weight / 2**octave
        x, y = 1.6 * x + 1.2 * y + 5.3, 1.6 * y - 1.2 * x + 1.7
    return total


def scatter(count: int, width: int, height: int, seed: int) -> list[tuple[int, int]]:
    generator = random.Random(seed)
    return [
        (int(generator.random() * width), int(generator.random() * height)) for _ in range(count)
    ]


def _ease(share: Field) -> Field:
    return share * share * (3 - 2 * share)

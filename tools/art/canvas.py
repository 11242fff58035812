"""A picture as a table of colour letters, with the few ways of painting that all the art uses."""

from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image

from .colours import CLEAR, DIM, INK, LETTERS, LIT
from .shapes import Field, Mask, Pen, grown, shifted

LIGHT = (-0.5, -0.6, 0.62)
TONE_STEPS = (0.0, 0.42, 0.86)
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) - 7.5) / 16


class Canvas:
    def __init__(self, width: int, height: int, colour: str = CLEAR) -> None:
        self.width, self.height = width, height
        self.pixels = np.full((height, width), colour)

    @property
    def pen(self) -> Pen:
        """A pen with its origin at the top left corner."""
        y, x = np.indices((self.height, self.width)) + 0.5
        return Pen(x, y)

    def centre(self, turn: float = 0, scale: float = 1) -> Pen:
        """A pen with its origin in the middle."""
        return self.pen.at(self.width / 2, self.height / 2, turn, scale)

    @property
    def painted(self) -> Mask:
        return ~self.where(CLEAR)

    def where(self, colours: str) -> Mask:
        return np.isin(self.pixels, list(colours))

    def fill(self, area: Field | Mask, colour: str, outline: str = "") -> None:
        mask = _as_mask(area)
        if outline:
            self.pixels[grown(mask)] = outline
        self.pixels[mask] = colour

    def swap(self, area: Field | Mask, old: str, new: str) -> None:
        """Within ``area``, turn each colour of ``old`` into the matching one of ``new``."""
        mask, before = _as_mask(area), self.pixels.copy()
        for source, target in zip(old, new, strict=True):
            self.pixels[mask & (before == source)] = target

    def darken(self, area: Field | Mask) -> None:
        self.swap(area, LIT, DIM)

    def blend(self, area: Field | Mask, level: Field, ramp: str, dither: float = 0) -> None:
        """Paint ``ramp[level]``, dithering over that share of each step between two colours."""
        rows, columns = np.indices(level.shape)
        steps = np.floor(level + dither * BAYER[rows % 4, columns % 4]).astype(int)
        mask = _as_mask(area)
        self.pixels[mask] = np.array(list(ramp))[np.clip(steps, 0, len(ramp) - 1)][mask]

    def solid(
        self, shape: Field, material: str, depth: float = 0, outline: str = INK, shadow: int = 0
    ) -> None:
        """Paint a rounded body lit from the top left.

        Its edge curves away over ``depth`` pixels (by default, all of it), and it casts a shadow
        ``shadow`` pixels long on what is already there.
        """
        mask = shape < 0
        if shadow:
            self.darken(shifted(grown(mask), shadow // 2, shadow))
        if outline:
            self.fill(grown(mask), outline)
        tone = np.digitize(lighting(shape, depth or max(-shape.min(), 1)), TONE_STEPS)
        self.blend(mask, tone.astype(float), material)

    def stamp(self, other: "Canvas", x: int, y: int) -> None:
        rows, columns = np.nonzero(other.painted)
        fits = (rows + y >= 0) & (rows + y < self.height)
        fits &= (columns + x >= 0) & (columns + x < self.width)
        rows, columns = rows[fits], columns[fits]
        self.pixels[rows + y, columns + x] = other.pixels[rows, columns]

    def place(self, other: "Canvas", x: int, y: int) -> None:
        """Stamp ``other`` with its middle at (x, y)."""
        self.stamp(other, x - other.width // 2, y - other.height // 2)

    def copy(self) -> "Canvas":
        return self.framed(self.width, self.height)

    def framed(self, width: int, height: int) -> "Canvas":
        """A copy in the middle of a frame of this size."""
        frame = Canvas(width, height)
        frame.stamp(self, (width - self.width) // 2, (height - self.height) // 2)
        return frame

    def outlined(self, colour: str = INK) -> "Canvas":
        """A copy with an outline, one pixel larger on each side."""
        result = self.framed(self.width + 2, self.height + 2)
        result.outline(colour)
        return result

    def outline(self, colour: str = INK) -> None:
        self.fill(grown(self.painted) & ~self.painted, colour)

    def recoloured(self, old: str, new: str) -> "Canvas":
        result = self.copy()
        result.swap(result.painted, old, new)
        return result

    def mirrored(self) -> "Canvas":
        return from_rows(self.pixels[:, ::-1].tolist())

    def turned(self, quarters: int) -> "Canvas":
        """A copy turned clockwise by quarter turns."""
        return from_rows(np.rot90(self.pixels, -quarters).tolist())

    def image(self) -> Image.Image:
        """With a palette, which takes a quarter of the memory once it is loaded. 0 is clear."""
        letters = sorted(set(np.unique(self.pixels)) - {CLEAR})
        numbers = np.zeros((self.height, self.width), dtype=np.uint8)
        for number, letter in enumerate(letters, 1):
            numbers[self.pixels == letter] = number
        image = Image.fromarray(numbers)
        image.putpalette([1, 0, 1, *(part for letter in letters for part in LETTERS[letter])])
        image.info["transparency"] = 0
        return image


def _as_mask(area: Field | Mask) -> Mask:
    return area.astype(bool) if area.dtype == bool else area < 0


def lighting(shape: Field, depth: float) -> Field:
    """How squarely the light meets each pixel of a rounded body, from -1 to 1."""
    down, right = np.gradient(shape)
    length = np.maximum(np.hypot(right, down), 0.3)
    tilt = np.clip(1 + shape / depth, 0, 1)
    facing = (right * LIGHT[0] + down * LIGHT[1]) / length
    return np.asarray(facing * tilt + np.sqrt(1 - tilt**2) * LIGHT[2])


def from_rows(rows: Sequence[Sequence[str]]) -> Canvas:
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        canvas.pixels[y, : len(row)] = list(row)
    return canvas


def grid(text: str) -> Canvas:
    """A picture typed as rows of colour letters, with white space between the rows."""
    return from_rows(text.split())


def grids(text: str) -> list[Canvas]:
    """Several pictures of one height, typed side by side."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [from_rows(rows) for rows in zip(*lines, strict=True)]


def sheet(rows: Iterable[Iterable[Canvas]]) -> Canvas:
    return from_rows(np.block([[frame.pixels for frame in row] for row in rows]).tolist())


def strip(frames: Iterable[Canvas]) -> Canvas:
    return sheet([frames])

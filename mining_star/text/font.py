"""The pixel fonts, in the sizes at which they are whole, and which of them draws a character."""

import gzip
import unicodedata
import zlib
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Literal

import pygame
from pygame import Surface
from pygame.font import Font

from mining_star.devices.workarounds.faults import for_sdl
from mining_star.storage.resources import AssetError, asset

GRID = 12  # the fonts are drawn on this: at any other size their strokes break
SMALL, MEDIUM, LARGE = 2 * GRID, 3 * GRID, 4 * GRID

MAIN = "StarPixel.ttf"
EUROPEAN = "StarPixelEuropean.ttf"
# The same character has another form in each region, so a language says which of these is first.
HAN = {
    "japanese": "StarPixelJapanese.ttf.gz",
    "simplified": "StarPixelSimplified.ttf.gz",
    "traditional": "StarPixelTraditional.ttf.gz",
}
Face = Literal["bold", "light", "narrow"]
# The thinner faces have only the alphabets, and are for a text that would not fit otherwise.
FACES: dict[Face, tuple[str, ...]] = {
    "bold": (),
    "light": ("StarPixelLight.ttf",),
    "narrow": ("StarPixelNarrow.ttf", "StarPixelLight.ttf"),
}
FILES = (MAIN, EUROPEAN, *HAN.values(), *FACES["narrow"])
STAND_IN = "\ufffd"  # for a character that no font has


class Fonts:
    """Draws each character in the first font that has it. A font is opened when first tried."""

    def __init__(self, han: str = "japanese", face: Face = "bold") -> None:
        pygame.font.init()
        self._files = tuple(dict.fromkeys((*FACES[face], MAIN, EUROPEAN, HAN[han], *HAN.values())))
        self._glyph = lru_cache(maxsize=4096)(self._find_glyph)
        self._font = cache(_open)

    def has(self, character: str) -> bool:
        return self._glyph(character) != (MAIN, STAND_IN)

    def width(self, text: str, size: int) -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text, size))

    def render(
        self, text: str, size: int, colour: tuple[int, int, int]
    ) -> list[tuple[Surface, int, int]]:
        """The pieces of a line, each with its place from the line's top left."""
        pieces, x, ascent = [], 0, self._font(MAIN, size).get_ascent()
        for font, run in self._runs(text, size):
            pieces.append((font.render(run, False, colour), x, ascent - font.get_ascent()))
            x += font.size(run)[0]
        return pieces

    def _runs(self, text: str, size: int) -> list[tuple[Font, str]]:
        return [
            (self._font(file, size), "".join(character for _, character in glyphs))
            for file, glyphs in groupby(map(self._glyph, text), key=lambda glyph: glyph[0])
        ]

    def _find_glyph(self, character: str) -> tuple[str, str]:
        """A font's file, and the character to ask it for."""
        if unicodedata.category(character) == "Zs":
            return self._files[0], " "
        if character.isprintable():
            for file in self._files:
                if _has(self._font(file, SMALL), character):
                    return file, character
        return MAIN, STAND_IN


def _has(font: Font, character: str) -> bool:
    """pygame cannot tell what a font lacks, but ours leave no ink for it."""
    width, _ = font.size(character)
    return width > 0 and bool(font.render(character, True, "white").get_bounding_rect())


@cache
def _unpacked(file: str) -> bytes:
    return gzip.decompress(asset(f"fonts/{file}").read_bytes())


def _open(file: str, size: int) -> Font:
    path = asset(f"fonts/{file}")
    try:
        font = Font(BytesIO(_unpacked(file)) if path.suffix == ".gz" else for_sdl(path), size)
        font.size("?")  # a file that is no font fails only now
    except (pygame.error, OSError, EOFError, zlib.error) as error:
        raise AssetError(path, error) from error
    return font

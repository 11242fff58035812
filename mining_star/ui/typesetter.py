"""Laying out text: wrapped, outlined, with key caps in the line."""

import re
import unicodedata
from functools import lru_cache
from itertools import product
from typing import Literal

import pygame
from pygame import Rect, Surface

from mining_star.devices.labels import MOUSE_CAPS
from mining_star.text.font import GRID, SMALL, STAND_IN, Fonts
from mining_star.ui import sheets
from mining_star.ui.art import CLEAR, PIXEL, blank, enlarged, read_frames
from mining_star.ui.palette import INK, Colour
from mining_star.ui.panel import Border

CAP_HEIGHT, CAP_GAP = 44, 4

Align = Literal["left", "centre", "right"]

# A cap travels through a text between these two private-use characters.
CAP = re.compile("(\ue000[^\ue001]*\ue001)")
BRACKET = "\ue002"  # is drawn as [, but begins no [prompt]


def cap(label: str) -> str:
    return f"\ue000{label}\ue001"


def printable(text: str) -> str:
    """A player's own text, such as a file's name, with nothing in it that could be markup."""
    composed = unicodedata.normalize("NFC", text)  # a Mac stores Hangul and accents in pieces
    return re.sub("[\n\ue000-\ue002]", STAND_IN, composed).replace("[", BRACKET)


class Typesetter:
    """Turns a text into a picture, and remembers the latest ones."""

    def __init__(self) -> None:
        self._fonts = Fonts()
        self._mice = dict(
            zip(MOUSE_CAPS, map(enlarged, read_frames(sheets.MOUSE_CAPS)), strict=True)
        )
        self.picture = lru_cache(maxsize=112)(self._picture)

    def _picture(
        self, text: str, width: int, size: int, colour: Colour, align: Align, caps: Border
    ) -> Surface:
        dot = size // GRID
        lines = self._wrap(text.replace(BRACKET, "["), width - 2 * dot, size)
        widths = [self._width(line, size) + 2 * dot for line in lines]
        pitch = max(16 * dot, CAP_HEIGHT if CAP.search(text) else 0)
        picture = blank((max(widths), pitch * len(lines)))
        for row, (line, line_width) in enumerate(zip(lines, widths, strict=True)):
            spare = picture.get_width() - line_width
            x = dot + {"left": 0, "centre": spare // 2, "right": spare}[align]
            middle = row * pitch + pitch // 2
            for part in filter(None, CAP.split(line)):
                part_width = self._width(part, size)
                if CAP.match(part):
                    box = Rect(x, middle - CAP_HEIGHT // 2, part_width, CAP_HEIGHT)
                    self._draw_cap(picture, part[1:-1], box.inflate(-CAP_GAP, 0), caps)
                else:
                    self._draw_words(picture, part, (x, middle - 7 * dot), size, colour)
                x += part_width
        picture.set_colorkey(CLEAR, pygame.RLEACCEL)
        return picture

    def _wrap(self, text: str, width: int, size: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            if self._width(paragraph, size) <= width:
                lines.append(paragraph)
                continue
            line = ""
            for word in paragraph.split(" "):
                if line and self._width(f"{line} {word}", size) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}" if line else word
                while self._width(line, size) > width and len(line) > 1 and not CAP.search(line):
                    cut = max(1, len(line) * width // self._width(line, size) - 1)
                    while cut > 1 and self._width(line[:cut], size) > width:
                        cut -= 1  # the wide letters came first
                    lines.append(line[:cut])
                    line = line[cut:]
            lines.append(line)
        return lines

    def _width(self, text: str, size: int) -> int:
        width = 0
        for part in CAP.split(text):
            if CAP.match(part) and (mouse := self._mice.get(part[1:-1])):
                width += mouse.get_width() + CAP_GAP
            elif CAP.match(part):
                label = self._fonts.width(part[1:-1], SMALL) + 22
                width += max(CAP_HEIGHT, -(-label // PIXEL) * PIXEL) + CAP_GAP
            else:
                width += self._fonts.width(part, size)
        return width

    def _draw_words(
        self, target: Surface, words: str, at: tuple[int, int], size: int, colour: Colour
    ) -> None:
        (left, top), dot = at, size // GRID
        if colour != INK:
            for outline, x, y in self._fonts.render(words, size, INK):
                for dx, dy in product((-dot, 0, dot), repeat=2):
                    target.blit(outline, (left + x + dx, top + y + dy))
        for piece, x, y in self._fonts.render(words, size, colour):
            target.blit(piece, (left + x, top + y))

    def _draw_cap(self, target: Surface, label: str, box: Rect, border: Border) -> None:
        if mouse := self._mice.get(label):
            target.blit(mouse, mouse.get_rect(center=box.center))
            return
        border.draw(target, box)
        width = self._fonts.width(label, SMALL)
        self._draw_words(target, label, (box.centerx - width // 2 + 1, box.top + 6), SMALL, INK)

"""Laying out text: wrapped, outlined, with key caps in the line."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from mining_star.devices.labels import MOUSE_CAPS
from mining_star.storage.resources import require_assets
from mining_star.text.breaks import ATOM, CAP, unbreakable_pieces
from mining_star.text.font import FACES, FILES, GRID, SMALL, STAND_IN, Face, Fonts
from mining_star.ui import sheets
from mining_star.ui.art import CLEAR, PIXEL, blank, enlarged, read_frames
from mining_star.ui.palette import INK, Colour
from mining_star.ui.panel import Border

CAP_HEIGHT, CAP_GAP = 44, 4

Align = Literal["left", "centre", "right"]

BRACKET = "\ue002"  # is drawn as [, but begins no [prompt]


def cap(label: str) -> str:
    return f"\ue000{label}\ue001"


def printable(text: str) -> str:
    """A player's own text, such as a file's name, with nothing in it that could be markup."""
    composed = unicodedata.normalize("NFC", text)  # a Mac stores Hangul and accents in pieces
    return re.sub("[\n\ue000-\ue002]", STAND_IN, composed).replace("[", BRACKET)


class Type(NamedTuple):
    """The letters that a text is set in."""

    size: int
    han: str
    face: Face = "bold"


class Layout(NamedTuple):
    """A text broken into lines."""

    lines: list[str]
    widths: list[int]
    pitch: int
    cuts_a_word: bool

    @property
    def size(self) -> tuple[int, int]:
        return max(self.widths), self.pitch * len(self.lines)


class Typesetter:
    """Turns a text into a picture, and remembers the latest ones."""

    def __init__(self) -> None:
        require_assets("fonts", FILES)
        self._mice = dict(
            zip(MOUSE_CAPS, map(enlarged, read_frames(sheets.MOUSE_CAPS)), strict=True)
        )
        self._fonts = cache(Fonts)
        self.picture = lru_cache(maxsize=112)(self._picture)
        self.fitting = lru_cache(maxsize=256)(self._fitting)
        self.layout = lru_cache(maxsize=256)(self._layout)

    def _fitting(self, text: str, room: tuple[int, int], wish: Type) -> Type:
        """The largest and boldest type that leaves the text within this room, or the least."""
        smaller = [wish._replace(size=size) for size in range(wish.size, SMALL, -GRID)]
        thinner = [Type(SMALL, wish.han, face) for face in FACES]
        for type_ in (*smaller, *thinner):
            layout = self.layout(text, room[0], type_)
            if layout.size[1] <= room[1] and not layout.cuts_a_word:
                return type_
        return thinner[-1]

    def _picture(
        self, text: str, width: int, type_: Type, colour: Colour, align: Align, caps: Border
    ) -> Surface:
        dot, layout = type_.size // GRID, self.layout(text, width, type_)
        picture = blank(layout.size)
        for row, (line, line_width) in enumerate(zip(layout.lines, layout.widths, strict=True)):
            spare = picture.get_width() - line_width
            x = dot + {"left": 0, "centre": spare // 2, "right": spare}[align]
            middle = row * layout.pitch + layout.pitch // 2
            for part in filter(None, CAP.split(line)):
                part_width = self._width(part, type_)
                if CAP.match(part):
                    box = Rect(x, middle - CAP_HEIGHT // 2, part_width, CAP_HEIGHT)
                    self._draw_cap(picture, part[1:-1], box.inflate(-CAP_GAP, 0), caps, type_.han)
                else:
                    self._draw_words(picture, part, (x, middle - 7 * dot), type_, colour)
                x += part_width
        picture.set_colorkey(CLEAR, pygame.RLEACCEL)
        return picture

    def _layout(self, text: str, width: int, type_: Type) -> Layout:
        dot = type_.size // GRID
        room, lines, cuts_a_word = width - 2 * dot, [], False
        for paragraph in text.replace(BRACKET, "[").split("\n"):
            if self._width(paragraph, type_) <= room:
                lines.append(paragraph)
                continue
            pieces: list[str] = []
            for piece in unbreakable_pieces(paragraph):
                is_too_long = self._width(piece.rstrip(" "), type_) > room
                pieces += ATOM.findall(piece) if is_too_long else [piece]
                cuts_a_word |= is_too_long
            lines += self._fill_lines(pieces, room, type_)
        widths = [self._width(line, type_) + 2 * dot for line in lines]
        pitch = max(16 * dot, CAP_HEIGHT if CAP.search(text) else 0)
        return Layout(lines, widths, pitch, cuts_a_word)

    def _fill_lines(self, pieces: list[str], room: int, type_: Type) -> list[str]:
        lines, used = [""], 0
        for piece in pieces:
            if used and used + self._width(piece.rstrip(" "), type_) > room:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += self._width(piece, type_)
        return [line.rstrip(" ") for line in lines]

    def _width(self, text: str, type_: Type) -> int:
        width = 0
        for part in CAP.split(text):
            if CAP.match(part) and (mouse := self._mice.get(part[1:-1])):
                width += mouse.get_width() + CAP_GAP
            elif CAP.match(part):
                label = self._width(part[1:-1], Type(SMALL, type_.han)) + 22
                width += max(CAP_HEIGHT, -(-label // PIXEL) * PIXEL) + CAP_GAP
            else:
                width += self._fonts(type_.han, type_.face).width(part, type_.size)
        return width

    def _draw_words(
        self, target: Surface, words: str, at: tuple[int, int], type_: Type, colour: Colour
    ) -> None:
        (left, top), dot, fonts = at, type_.size // GRID, self._fonts(type_.han, type_.face)
        if colour != INK:
            for outline, x, y in fonts.render(words, type_.size, INK):
                for dx, dy in product((-dot, 0, dot), repeat=2):
                    target.blit(outline, (left + x + dx, top + y + dy))
        for piece, x, y in fonts.render(words, type_.size, colour):
            target.blit(piece, (left + x, top + y))

    def _draw_cap(self, target: Surface, label: str, box: Rect, border: Border, han: str) -> None:
        if mouse := self._mice.get(label):
            target.blit(mouse, mouse.get_rect(center=box.center))
            return
        border.draw(target, box)
        type_ = Type(SMALL, han)
        left = box.centerx - self._width(label, type_) // 2 + 1
        self._draw_words(target, label, (left, box.top + 6), type_, INK)

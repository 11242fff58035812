"""Panels, cards, bubbles and key caps of any size, from nine-part frames."""

import pygame
from pygame import Rect, Surface

from mining_star.ui import sheets
from mining_star.ui.art import enlarged, read_frames
from mining_star.ui.sheets import Style

RUN = 256  # the length of a ready-made piece of edge


class Border:
    """One style of panel, cut into corners and edges."""

    def __init__(self, picture: Surface) -> None:
        self.corner = size = picture.get_width() // 3

        def part(column: int, row: int, width: int = size, height: int = size) -> Surface:
            piece = picture.subsurface(column * size, row * size, size, size)
            return pygame.transform.scale(piece, (width, height))

        self._corners = [part(column, row) for row in (0, 2) for column in (0, 2)]
        self._top, self._bottom = part(1, 0, width=RUN), part(1, 2, width=RUN)
        self._left, self._right = part(0, 1, height=RUN), part(2, 1, height=RUN)
        self._fill = picture.get_at(picture.get_rect().center)

    def draw(self, target: Surface, box: Rect) -> None:
        size = self.corner
        inner = box.inflate(-2 * size, -2 * size)
        target.fill(self._fill, inner.clip(target.get_rect()))
        for x in range(inner.left, inner.right, RUN):
            piece = (0, 0, inner.right - x, size)
            target.blit(self._top, (x, box.top), piece)
            target.blit(self._bottom, (x, inner.bottom), piece)
        for y in range(inner.top, inner.bottom, RUN):
            piece = (0, 0, size, inner.bottom - y)
            target.blit(self._left, (box.left, y), piece)
            target.blit(self._right, (inner.right, y), piece)
        places = [(x, y) for y in (box.top, inner.bottom) for x in (box.left, inner.right)]
        target.blits(list(zip(self._corners, places, strict=True)), False)


def load_borders() -> dict[Style, Border]:
    frames = read_frames(sheets.PANELS)
    return {style: Border(enlarged(frames[sheets.PANELS.number(style)])) for style in Style}

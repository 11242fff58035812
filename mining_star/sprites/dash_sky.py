"""The sky of the last dash: one long picture, which passes as the way home is flown."""

import pygame
from pygame import Surface

from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.voyage.dash import Dash
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, read_frames

CATCHING_UP = 0.94  # what is left, after a tick, of the way by which a push has put it behind
ARRIVES_AT = 0.92  # of the dash, from which Earth is in full view


class DashSky:
    """Only the part in view is enlarged, and only when that has changed."""

    def __init__(self, dash: Dash) -> None:
        (picture,) = read_frames(sheets.SKY_DASH)
        self._whole = Surface(picture.get_size(), 0, 32)
        self._whole.blit(picture, (0, 0))
        self._in_view = Surface((WIDTH + PIXEL, HEIGHT), 0, 32)
        self._column: int | None = None  # the leftmost of that
        self._progress, self._ticks = dash.progress, dash.ticks

    def draw(self, canvas: Surface, dash: Dash) -> None:
        behind = (dash.progress - self._progress) * CATCHING_UP ** abs(dash.ticks - self._ticks)
        self._progress, self._ticks = dash.progress - behind, dash.ticks
        across, (length, height) = WIDTH // PIXEL + 1, self._whole.get_size()
        travelled = min(1, self._progress / ARRIVES_AT) * (length - across) * PIXEL
        column, shift = divmod(int(travelled), PIXEL)
        if column != self._column:
            part = self._whole.subsurface(column, 0, across, height)
            pygame.transform.scale(part, self._in_view.get_size(), self._in_view)
            self._column = column
        canvas.blit(self._in_view, (-shift, 0))

"""The system's pointer: its picture, whether it shows, and whether it may leave the window."""

from contextlib import suppress

import pygame

from mining_star.devices.screens import fit
from mining_star.devices.window import Window
from mining_star.devices.workarounds.faults import SDL_ERRORS, confine_pointer
from mining_star.model.units import WIDTH

SMALLEST_ZOOM = 2


class Cursor:
    """The system draws it, so that it keeps up with the hand whatever the frame rate."""

    def __init__(self, window: Window, picture: pygame.Surface, pixel: int) -> None:
        """The picture points with its top left pixel, which is ``pixel`` field units wide."""
        self._window, self._pixel = window, pixel
        self._picture = pygame.Surface(picture.get_size(), pygame.SRCALPHA, 32)
        self._picture.blit(picture, (0, 0))
        self._zoom = 0
        self.is_shown, self.is_confined = True, False
        self._is_hidden = False  # as far as the system knows

    def update(self, confined: bool) -> None:
        """Call once a frame. It is never both hidden and confined, which pygame takes for a
        wish to have relative motion."""
        window = self._window.screen.window
        zoom = max(SMALLEST_ZOOM, round(self._pixel * fit(*window.size).width / WIDTH))
        if zoom != self._zoom:
            self._zoom, picture = zoom, pygame.transform.scale_by(self._picture, zoom)
            with suppress(*SDL_ERRORS):  # the system's own arrow will do
                pygame.mouse.set_cursor((zoom, zoom), picture)
        if self.is_confined and not confined:
            confine_pointer(window, False)
        if self._is_hidden == (self.is_shown or confined):
            self._is_hidden = not self._is_hidden
            pygame.mouse.set_visible(not self._is_hidden)
        if confined and not self.is_confined:
            confine_pointer(window, True)
        self.is_confined = confined

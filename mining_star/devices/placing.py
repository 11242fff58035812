"""Where the window stands and how large it is: followed as the player moves it, and restored."""

from dataclasses import replace

import pygame
from pygame._sdl2 import video

from mining_star.devices.screens import fit
from mining_star.devices.workarounds import sdl
from mining_star.storage.placement import Placement

SMALLEST = (320, 180)
GRIP = 64  # how much of the window's top edge must be on a display, so that it can be dragged


def usual_placement(percent: int) -> Placement:
    """In the middle of the primary display, of which it takes so many per cent."""
    display = sdl.displays()[0]
    area = fit(display.width * percent // 100, display.height * percent // 100)
    area.center = display.center
    return Placement(area.x, area.y, area.width, area.height, False, percent)


def first_placement(remembered: Placement | None, percent: int) -> Placement:
    """As the window was left, unless the setting or the displays have changed since."""
    usual = usual_placement(percent)
    if not remembered or remembered.window_size != percent:
        return usual
    width, height = remembered.width, remembered.height
    top_edge = pygame.Rect(remembered.x, remembered.y, width, GRIP)
    for display in sdl.displays():
        fits = SMALLEST[0] <= width <= display.width and SMALLEST[1] <= height <= display.height
        if fits and min(display.clip(top_edge).size) >= GRIP:
            return remembered
    return replace(usual, maximised=remembered.maximised)


def place(window: video.Window, placement: Placement) -> None:
    if not placement.maximised:
        window.restore()
    if not sdl.window_flags(window) & sdl.MAXIMISED:
        window.size = placement.width, placement.height
        window.position = placement.x, placement.y
    if placement.maximised:
        window.maximize()


def placement_of(window: video.Window, before: Placement) -> Placement:
    """How the window stands now. A maximised one keeps the place that it would go back to."""
    flags = sdl.window_flags(window)
    if flags & (sdl.FULLSCREEN | sdl.MINIMISED):
        return before
    if flags & sdl.MAXIMISED:
        return replace(before, maximised=True)
    (x, y), (width, height) = window.position, window.size  # type: ignore[misc]
    return replace(before, x=x, y=y, width=width, height=height, maximised=False)

"""The pixel font, in the sizes at which it is whole."""

import pygame
from pygame.font import Font

from mining_star.devices.workarounds.faults import for_sdl
from mining_star.storage.resources import AssetError, asset

GRID = 12  # the font is drawn on this: at any other size its strokes break
SMALL, MEDIUM, LARGE = 2 * GRID, 3 * GRID, 4 * GRID


def load_fonts() -> dict[int, Font]:
    pygame.font.init()
    path = asset("fonts/StarPixel.ttf")
    try:
        fonts = {size: Font(for_sdl(path), size) for size in (SMALL, MEDIUM, LARGE)}
        fonts[SMALL].size("?")  # a file that is no font fails only now
    except (pygame.error, OSError) as error:
        raise AssetError(path, error) from error
    return fonts

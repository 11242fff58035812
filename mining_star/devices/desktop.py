"""The system's own message box, and what a crash report says of the libraries."""

from contextlib import suppress

import pygame
from pygame._sdl2 import video

from mining_star.devices.screens import TITLE
from mining_star.devices.workarounds.faults import IS_CE, SDL_ERRORS


def show_error(message: str) -> None:
    with suppress(*SDL_ERRORS):
        video.messagebox(TITLE, message.encode(errors="replace").decode(), error=True)


def library_versions() -> str:
    name = "pygame-ce" if IS_CE else "pygame"
    return f"{name} {pygame.version.ver}, SDL {'.'.join(map(str, pygame.get_sdl_version()))}"

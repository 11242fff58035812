"""The clipboard and the system's own message box."""

from contextlib import suppress

import pygame
from pygame._sdl2 import video

from mining_star.devices.window import SDL_ERRORS, TITLE


def copy_text(text: str) -> bool:
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):  # pygame-ce
            put_text(text)
        else:
            pygame.scrap.init()
            pygame.scrap.put("text/plain;charset=utf-8", text.encode())
    except (pygame.error, NotImplementedError):
        return False
    return True


def show_error(message: str) -> None:
    with suppress(*SDL_ERRORS):
        video.messagebox(TITLE, message.encode(errors="replace").decode(), error=True)


def library_versions() -> str:
    name = "pygame-ce" if getattr(pygame, "IS_CE", False) else "pygame"
    return f"{name} {pygame.version.ver}, SDL {'.'.join(map(str, pygame.get_sdl_version()))}"

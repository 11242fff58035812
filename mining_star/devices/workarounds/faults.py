"""Stand-ins for the pygame calls that misbehave, or that differ from pygame-ce's."""

import os
import warnings
from pathlib import Path
from typing import Any

import pygame
from pygame._sdl2 import sdl2, video

IS_CE = bool(getattr(pygame, "IS_CE", False))
SDL_ERRORS = (pygame.error, sdl2.error)  # the two have no common base of their own
ALLOW_HIGH_DPI = 0x2000  # SDL_WindowFlags


def next_events() -> list[pygame.event.Event]:
    """``pygame.event.get``, which pygame 2.6.1 lets raise at an event that it cannot convert."""
    # One is the removal of a joystick that was gone before its arrival had been read. SDL has
    # made the controller's own event from it by now, so nothing is lost with it.
    pygame.event.clear(pygame.JOYDEVICEREMOVED)
    try:
        return pygame.event.get(pump=False)
    except (SystemError, UnicodeError):
        # The lost batch may have held a key's release. Losing focus lets go of all, and pauses.
        return [pygame.event.Event(pygame.WINDOWFOCUSLOST)]


def for_sdl(path: Path) -> bytes:
    """pygame encodes a path as UTF-8, whatever the system's own encoding. Bytes pass unchanged."""
    return os.fsencode(path)


def from_sdl(name: str) -> Path:
    """And it decodes the name of a dropped file as UTF-8."""
    return Path(os.fsdecode(name.encode(errors="surrogateescape")))


def sharp_window(title: str, size: tuple[int, int]) -> video.Window:
    """A window with all the pixels of a Retina or scaled Wayland screen, instead of half."""
    if IS_CE:
        return video.Window(title, size, resizable=True, allow_high_dpi=True)
    # pygame 2.6.1 spells it differently, and its table of flags has 0 for it.
    video.Window._kwarg_to_flag["allow_highdpi"] = ALLOW_HIGH_DPI  # type: ignore[attr-defined]
    return video.Window(title, size, resizable=True, allow_highdpi=True)


def plain_window(title: str, size: tuple[int, int]) -> video.Window:
    """The window of ``set_mode``, whose surface the processor draws on."""
    if pygame.display.get_driver() == "x11":  # or SDL would go through OpenGL after all
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_caption(title)
    pygame.display.set_mode(size, pygame.RESIZABLE)
    with warnings.catch_warnings(action="ignore"):  # pygame-ce prefers a class that pygame lacks
        return video.Window.from_display_module()


def scancodes_of(characters: str) -> dict[str, int]:
    """Which key types each character in the present layout. pygame offers no such call.

    But ``get_pressed`` returns a tuple that looks a character up by its scancode, and one filled
    with the scancodes themselves gives the answer.
    """
    scancode_of: Any = type(pygame.key.get_pressed())(range(512))  # type: ignore[arg-type]
    return {character: scancode_of[ord(character)] for character in characters}


def confine_pointer(window: video.Window, confined: bool) -> None:
    """pygame and pygame-ce have different names for it. Neither takes the keyboard too."""
    setattr(window, "grab_mouse" if IS_CE else "grab", confined)

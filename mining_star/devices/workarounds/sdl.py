"""Calls that pygame lacks or gets wrong, made straight to the SDL that it has loaded."""

import ctypes
import sys
from functools import cache

import pygame
from pygame._sdl2 import video

MAXIMISED, MINIMISED, FULLSCREEN = 0x80, 0x40, 0x01  # SDL_WindowFlags


class Guid(ctypes.Structure):
    """SDL_JoystickGUID"""

    _fields_ = (("data", ctypes.c_uint8 * 16),)


@cache
def library() -> ctypes.CDLL:
    """The very copy that pygame uses: opened by its name, a frozen game would get a second one."""
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    else:
        sdl = ctypes.CDLL(pygame.base.__file__)  # a module's handle reaches what it is linked to
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GameControllerMappingForGUID.restype = ctypes.c_void_p
    sdl.SDL_JoystickGetGUIDFromString.restype = Guid
    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    sdl.SDL_GetPlatform.restype = ctypes.c_char_p
    return sdl


def copy_text(text: str) -> bool:
    """pygame's ``scrap`` needs a ``set_mode`` window on Windows, and pastes UTF-8 as UTF-16."""
    return bool(library().SDL_SetClipboardText(text.encode(errors="replace")) == 0)


def paste_text() -> str:
    """What the clipboard holds, if that is text."""
    sdl = library()
    held = ctypes.c_char_p(sdl.SDL_GetClipboardText())
    text = (held.value or b"").decode(errors="replace")
    sdl.SDL_free(held)
    return text


def window_flags(window: video.Window) -> int:
    """pygame cannot tell whether a window is maximised."""
    sdl = library()
    return int(sdl.SDL_GetWindowFlags(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))))


def displays() -> list[pygame.Rect]:
    """pygame gives their sizes, but not where each lies."""
    areas = []
    for index in range(pygame.display.get_num_displays()):
        area = (ctypes.c_int * 4)()
        if library().SDL_GetDisplayBounds(index, area) == 0:
            areas.append(pygame.Rect(*area))
    return areas


def pad_id(index: int) -> int:
    """The id that a pad's events carry, which pygame tells only of one that is open."""
    return int(library().SDL_JoystickGetDeviceInstanceID(index))


def pad_type(index: int) -> int:
    """An ``SDL_GameControllerType``. SDL calls every pad's buttons by their Xbox names."""
    return int(library().SDL_GameControllerTypeForIndex(index))


def add_pad_mapping(line: str) -> bool:
    """pygame can map only a pad that has a mapping already. Returns whether SDL took it."""
    return bool(library().SDL_GameControllerAddMapping(line.encode(errors="replace")) >= 0)


def pad_mapping(guid: str) -> str:
    """The line in force for that model of pad, if any. pygame reads only an open pad's."""
    sdl = library()
    model = sdl.SDL_JoystickGetGUIDFromString(guid.encode(errors="replace"))
    line = ctypes.c_char_p(sdl.SDL_GameControllerMappingForGUID(model))
    text = (line.value or b"").decode(errors="replace")
    sdl.SDL_free(line)
    return text


def platform_name() -> str:
    """This system, as pad mappings name it."""
    return str(library().SDL_GetPlatform().decode())

"""The languages that the user prefers, which pygame does not ask for."""

import ctypes
import os
import sys
from itertools import takewhile

from mining_star.devices.workarounds import sdl


class _Locale(ctypes.Structure):
    """An ``SDL_Locale``. A list of them ends with one that has no language."""

    _fields_ = (("language", ctypes.c_char_p), ("country", ctypes.c_char_p))


def preferred_locales() -> list[str]:
    """Names such as ``ko_KR``, ``zh-Hant_HK`` and ``en``, the best first."""
    return _from_sdl() if sys.platform in ("win32", "darwin") else _from_environment()


def _from_environment() -> list[str]:
    """In gettext's order. SDL puts LANG before LANGUAGE, and ignores the others."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    if locale in ("C", "POSIX"):  # which is how to ask for no translation at all
        return []
    return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), locale]


def _from_sdl() -> list[str]:
    """It need not have been started."""
    library = sdl.library()
    library.SDL_GetPreferredLocales.restype = ctypes.POINTER(_Locale)
    found = library.SDL_GetPreferredLocales()
    names = [
        b"_".join(filter(None, (locale.language, locale.country))).decode(errors="replace")
        for locale in takewhile(lambda locale: locale.language, found or ())
    ]
    library.SDL_free(found)
    return names

"""The languages that the user prefers, which pygame does not ask SDL for."""

import ctypes
from itertools import takewhile

from mining_star.devices.workarounds import sdl


class _Locale(ctypes.Structure):
    """An ``SDL_Locale``. A list of them ends with one that has no language."""

    _fields_ = (("language", ctypes.c_char_p), ("country", ctypes.c_char_p))


def preferred_locales() -> list[str]:
    """Names such as ``ko_KR`` and ``en``, the best first. SDL need not have been started."""
    library = sdl.library()
    library.SDL_GetPreferredLocales.restype = ctypes.POINTER(_Locale)
    found = library.SDL_GetPreferredLocales()
    names = [
        b"_".join(filter(None, (locale.language, locale.country))).decode(errors="replace")
        for locale in takewhile(lambda locale: locale.language, found or ())
    ]
    library.SDL_free(found)
    return names

"""All that the game says, from one file for each language in ``assets/text``."""

import locale
import os
import sys
import tomllib
from functools import cache
from pathlib import Path

from mining_star.storage.resources import ASSETS, FALLBACK, AssetError, asset, languages


@cache
def read_texts(language: str) -> dict[str, str]:
    path = asset(f"text/{language}.toml")
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return {f"{name}.{key}": text for name in tables for key, text in tables[name].items()}
    except (OSError, ValueError, AttributeError) as error:
        raise AssetError(path, error) from error


class Texts:
    """The texts of one language. Call it with a key and the values that the text names."""

    def __init__(self, language: str) -> None:
        self.speak(language)

    def speak(self, language: str) -> None:
        self.language = system_language() if language == "auto" else language
        self._texts = read_texts(FALLBACK) | read_texts(self.language)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def __call__(self, key: str, /, **values: object) -> str:
        try:
            return self._texts[key].format(**values)
        except (LookupError, ValueError) as error:
            path = ASSETS / "text" / f"{self.language}.toml"
            raise AssetError(path, f"the text {key} is missing or faulty ({error})") from error


@cache
def system_language() -> str:
    """The first language the user prefers that the game speaks."""
    for name in _preferred_locales():
        language = name.replace("-", "_").split(".")[0].split("_")[0].lower()
        if language in languages():
            return language
    return FALLBACK


def _preferred_locales() -> list[str]:
    # A game started by a double click has no LANG on Windows or macOS.
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        try:
            stored = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return [str(name) for name in plistlib.loads(stored)["AppleLanguages"]]
        except (OSError, ValueError, KeyError):
            pass
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    return []

"""All that the game says, from one file for each language in ``assets/text``."""

import re
import tomllib
from functools import cache

from mining_star.devices.workarounds.locales import preferred_locales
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
    for name in preferred_locales():
        language = re.split("[-_]", name)[0].lower()
        if language in languages():
            return language
    return FALLBACK

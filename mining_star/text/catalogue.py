"""All that the game says, from one file for each language in ``assets/text``."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from mining_star.storage.resources import ASSETS, FALLBACK, AssetError, asset, languages
from mining_star.text.grammar import Grammar
from mining_star.text.system_language import system_language

Catalogue = Mapping[str, str]  # each text by its key, such as "menu.back"


class Name(NamedTuple):
    """What a language calls itself, and whose forms of the Han characters it is written in."""

    text: str
    han: str


@cache
def read_texts(language: str, before: str = "") -> dict[str, str]:
    """All of them, or only those that come ``before`` the table of that name."""
    path = asset(f"text/{language}.toml")
    try:
        source, _, _ = path.read_text(encoding="utf-8-sig").partition(f"\n[{before}]")
        tables = tomllib.loads(source)
        return {f"{name}.{key}": text for name in tables for key, text in tables[name].items()}
    except (OSError, ValueError, AttributeError) as error:
        raise AssetError(path, error) from error


class Texts:
    """The texts of one language. Call it with a key and the values that the text names."""

    def __init__(self, language: str, own: Mapping[str, Catalogue] | None = None) -> None:
        """``own`` has the player's translations, which go before the game's."""
        self.own = own or {}
        self.speak(language)

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*languages(), *self.own)))

    def speak(self, language: str) -> None:
        """One that is not to be had, such as ``auto``, stands for the system's."""
        self.language = language if language in self.languages else system_language(self.languages)
        self._translated = self._catalogue(self.language)
        self._texts = read_texts(FALLBACK) | self._translated
        try:
            self._grammar, self._english = Grammar(self._texts), Grammar(read_texts(FALLBACK))
        except (LookupError, ValueError) as error:
            raise self._fault("its table [language]", error) from error

    def by_name(self) -> dict[str, Name]:
        """Every language's own name, in their order."""
        unnamed = read_texts(FALLBACK)["language.han"]
        names = {}
        for code in self.languages:
            # Parsing the whole of every file would stall the list.
            heading = read_texts(code, before="unit") if code in languages() else {}
            texts = {**heading, **self.own.get(code, {})}
            names[code] = Name(texts.get("language.name", code), texts.get("language.han", unnamed))
        return dict(sorted(names.items(), key=lambda item: item[1].text.casefold()))

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def __call__(self, key: str, /, **values: object) -> str:
        grammar = self._grammar if key in self._translated else self._english
        try:
            text = self._texts[key]
            return grammar.vformat(text, (), values) if "{" in text else text
        except (LookupError, ValueError) as error:
            raise self._fault(f"the text {key}", error) from error

    def number(self, value: float, spec: str = "") -> str:
        return self._grammar.number(value, spec)

    def percent(self, value: int) -> str:
        return self("unit.percent", number=value)

    def date(self, day: str) -> str:
        """From the form 2027-01-31."""
        year, month, day = day[:-6], day[-5:-3], day[-2:]
        return self("unit.date", year=year, month=month, day=day)

    def listed(self, things: Iterable[str]) -> str:
        return self("form.comma").join(things)

    def _catalogue(self, language: str) -> dict[str, str]:
        shipped = read_texts(language) if language in languages() else {}
        return {**shipped, **self.own.get(language, {})}

    def _fault(self, part: str, error: Exception) -> AssetError:
        path = ASSETS / "text" / f"{self.language}.toml"
        return AssetError(path, f"{part} is missing or faulty ({error})")

"""A made-up language, 35 % longer than English, which shows whether a layout has room."""

import re
from math import ceil

from mining_star.text.catalogue import read_texts

PSEUDO, LONGER = "xx", 0.35
ACCENTED = str.maketrans("aeouAEOU", "äéöüÄÉÖÜ")
WORD_OR_SLOT = re.compile(r"\{.*?\}|\[\w+\]|([A-Za-z]+)")


def stretched(text: str) -> str:
    """Its words repeat their own letters. The accents show what has not been translated."""
    owed, spaces = 0.0, text.count(" ") / max(1, len(WORD_OR_SLOT.findall(text)))

    def longer(match: re.Match[str]) -> str:
        nonlocal owed
        if not (word := match[1]):
            return match[0]
        owed += LONGER * (len(word) + min(spaces, 1))
        extra = max(0, ceil(owed))
        owed -= extra
        return (word + (word.lower() * 2)[:extra]).translate(ACCENTED)

    return WORD_OR_SLOT.sub(longer, text)


def pseudo_translation() -> dict[str, str]:
    english = read_texts("en")
    return {
        key: stretched(english[key])
        for key in english
        if not key.startswith(("language.", "unit."))
    }

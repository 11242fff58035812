"""Each thing has one word, and the words that were dropped for it stay out of the catalogues."""

import re

import pytest

from mining_star.text.catalogue import read_texts

# The word to use, and a pattern of those that it replaces.
DROPPED = {
    "en": {
        "star, mineral or asteroid": r"\b(ore|rock|gem|jewel|meteor)s?\b",
        "turret": r"(?<!no )(?<!their )\bguns?\b",  # "You have no gun. Their guns are your drills."
        "shot": r"\b(bullets?|volleys?|salvos?)\b",
        "chain": r"\b(link|combo)s?\b",
        "air": r"\b(oxygen|bubbles?|breaths?)\b",
    },
    "ko": {
        "별, 광물 or 소행성": r"광석|광맥|보석|암석|운석|\b돌(|[이을은과에]|이나|이네요)\b",
        "포탑": r"포대|\b포[가는를]\b|\b총[이을]\b",
        "탄": r"총알|탄환|포탄",
        "연속": r"사슬|체인|콤보",
        "산소": r"공기|거품|방울",
    },
}
NAMES = ("item.", "achievement.")  # such as "Bubble bomb"


def slips(language, texts):
    """Where a dropped word is, and what to say instead. A slot's name is not read by anyone."""
    return {
        key: f"say {word}"
        for key, text in texts.items()
        for word, others in DROPPED[language].items()
        if not key.startswith(NAMES)
        and re.search(others, re.sub(r"\{.*?\}|\[.*?\]", "", text), re.IGNORECASE)
    }


@pytest.mark.parametrize("language", DROPPED)
def test_no_text_has_a_dropped_word(language):
    texts = read_texts(language)
    stone_pickaxe = texts["item.stone_pickaxe"]
    assert slips(language, {key: texts[key].replace(stone_pickaxe, "") for key in texts}) == {}

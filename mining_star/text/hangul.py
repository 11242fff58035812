"""Building Hangul syllables from letters that are picked one at a time."""

import unicodedata

LETTER = "HANGUL LETTER "


def with_letter(text: str, letter: str) -> str:
    """The text with one more character. A Hangul letter joins the last syllable if it can."""
    if not text or not unicodedata.name(letter, "").startswith(LETTER):
        return text + letter
    parts = unicodedata.normalize("NFD", text)
    start, last = parts[:-1], parts[-1]
    kind, _, before = unicodedata.name(last, "").removeprefix("HANGUL ").partition(" ")
    name = unicodedata.name(letter).removeprefix(LETTER)
    if vowel := _part("JUNGSEONG", name):
        # It takes the consonant before it, which may be the second of a syllable's last two.
        stays, _, moves = before.rpartition("-")
        lead = _part("CHOSEONG", moves) if kind in ("LETTER", "JONGSEONG") else ""
        ending = _part("JONGSEONG", stays) + lead + vowel if lead else last + letter
    elif kind == "JUNGSEONG":
        ending = last + (_part("JONGSEONG", name) or letter)
    elif kind == "JONGSEONG":
        ending = _part("JONGSEONG", f"{before}-{name}") or last + letter
    else:
        ending = last + letter
    return unicodedata.normalize("NFC", start + ending)


def _part(place: str, name: str) -> str:
    """That letter as the first, middle or last part of a modern syllable, if it can be one."""
    try:
        part = unicodedata.lookup(f"HANGUL {place} {name}")
    except KeyError:
        return ""
    latest = {"CHOSEONG": "\u1112", "JUNGSEONG": "\u1175", "JONGSEONG": "\u11c2"}[place]
    return part if part <= latest else ""

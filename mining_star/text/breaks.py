"""Where a line may break: at a space, or between the characters of Chinese and Japanese."""

import re

# A key cap travels through a text between these two private-use characters.
CAP = re.compile("(\ue000[^\ue001]*\ue001)")
# Han, kana and their punctuation. Korean is written with spaces, and breaks at them.
UNSPACED = re.compile("[\u3001-\u312f\u31f0-\u9fff\uf900-\ufaff\uff01-\uff9f]")
NEVER_FIRST = frozenset(
    "、。，．・：；？！‼⁉…‥—～〜ー々ゝゞヽヾ）］｝」』】〕〉》”’％"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
    ",.:;?!)]%·\u00a0"
)
NEVER_LAST = frozenset("（［｛「『【〔〈《“‘([+×\u00a0")  # noqa: RUF001
# A run of caps, or any one character.
ATOM = re.compile("(?:\ue000[^\ue001]*\ue001)+|.")


def unbreakable_pieces(paragraph: str) -> list[str]:
    """They join to make the paragraph again. A piece keeps the spaces that follow it."""
    pieces: list[str] = []
    for atom in ATOM.findall(paragraph):
        if pieces and not _may_break(pieces[-1], atom):
            pieces[-1] += atom
        else:
            pieces.append(atom)
    return pieces


def _may_break(before: str, after: str) -> bool:
    last = before[-1]
    if after == " ":
        return False
    if last == " ":  # French has a space before these marks, and inside its quotes
        return after not in ":;?!%»" and not before.endswith("« ")
    if last in NEVER_LAST or after in NEVER_FIRST:
        return False
    if last == "-":
        return before[-2:-1].isalpha() and after.isalpha()
    # A number keeps its counter, as in 3個.
    return not last.isdigit() and bool(UNSPACED.match(last) or UNSPACED.match(after))

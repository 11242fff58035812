"""Reading TOML as people really type it: line by line, so that one slip costs one line."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from mining_star.storage.bindings import Device

LONGEST_LINE = 500
LONGEST_VALUE = 12  # lines

# What word processors and chat programs do to quotes and spaces.
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''", "\u200b\ufeff\x1a")
COMMENT = r"(?:#|;|//).*"
BLANK = re.compile(rf"\s*(?:{COMMENT})?")
# A table's own name is its heading, whatever has become of the brackets.
HEADING = re.compile(rf"\W*({'|'.join(Device)})[^\w#;/]*(?:{COMMENT})?")
OTHER_HEADING = re.compile(rf"\s*\[\s*(\w+)\s*\]?\s*(?:{COMMENT})?")
BROKEN_HEADING = re.compile(r"\s*\[+\s*(\w+)")
ASSIGNMENT = re.compile(r"""\s*([\w"'][\w"'. \t-]*)[=:](.*)""")
BEFORE_COMMENT = re.compile(r"""(?:"[^"]*"|'[^']*'|(?!//)[^#;])*""")


class Statement(NamedTuple):
    """One ``name = value``. The name is empty where the line cannot be understood."""

    line: int
    table: str
    name: str
    value: Any


def read_statements(data: bytes) -> Iterator[Statement]:
    text = unicodedata.normalize("NFKC", decode_text(data)).translate(TYPOGRAPHY)
    lines, table, index = text.lower().splitlines(), "", 0
    while index < len(lines):
        line, index = lines[index], index + 1
        if BLANK.fullmatch(line):
            continue
        short = len(line) <= LONGEST_LINE
        if short and (heading := HEADING.fullmatch(line) or OTHER_HEADING.fullmatch(line)):
            table = heading[1]
        elif short and (assignment := ASSIGNMENT.fullmatch(line)):
            value, further_lines = _value(assignment[2], lines[index : index + LONGEST_VALUE])
            yield from _statements(index, table, assignment[1], value)
            index += further_lines
        else:
            yield Statement(index, table, "", line)
            if heading := BROKEN_HEADING.match(line):
                table = heading[1]


def decode_text(data: bytes) -> str:
    """A text file as any editor may have saved it. A comment in a code page does no harm."""
    return data.decode(json.detect_encoding(data), errors="replace")


def _statements(line: int, table: str, name: str, value: object) -> Iterator[Statement]:
    """``keys = {mine = "j"}`` is read as ``keys.mine = "j"``."""
    name = re.sub(r"[\s-]+", "_", re.sub(r"""["']|\s*(\.)\s*""", r"\1", name).strip())
    if isinstance(value, dict):
        yield from (Statement(line, table, f"{name}.{key}", value[key]) for key in value)
    else:
        yield Statement(line, table, name, value)


def _value(text: str, following: list[str]) -> tuple[object, int]:
    """The value that starts with this text, and how many of the following lines it takes."""
    whole = text
    for taken, line in enumerate([*following, None]):
        if (value := _strictly(whole)) is not None:
            return value, taken
        if line is None or len(line) > LONGEST_LINE or ASSIGNMENT.fullmatch(line):
            break
        whole += f"\n{line}"
    return _loosely(text), 0


def _strictly(text: str) -> object:
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return None


def _loosely(text: str) -> object:
    """Without a comment of another language, a closing comma, or the quotes and brackets."""
    before_comment = BEFORE_COMMENT.match(text)
    assert before_comment  # it matches the empty text too
    text = before_comment[0].strip().removesuffix(",")
    if (value := _strictly(text)) is not None:
        return value
    words = [word.strip(" \t\"'") for word in text.strip("[] \t").split(",")]
    return words if len(words) > 1 else words[0]

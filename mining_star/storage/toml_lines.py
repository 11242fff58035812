"""On which line of a valid TOML text a value stands, which ``tomllib`` does not tell."""

import re
from collections import Counter
from collections.abc import Iterator

TEXTS = r'"""(?:\\.|[^\\])*?"{3,5}|' r"'''.*?'{3,5}|" r'"(?:\\.|[^"\\])*"|' r"'[^']*'"
TOKEN = re.compile(rf"#[^\n]*|{TEXTS}|[\w.+:-]+|[][{{}}=,\n]", re.DOTALL)


def line_of(text: str, where: str) -> int:
    """Of a value such as ``guns[2].ways``, or else of the nearest that holds it, or else 1."""
    starts = dict(reversed(list(_places(text))))
    while where and where not in starts:
        where = where[: max(0, where.rfind("."), where.rfind("["))]
    return text.count("\n", 0, starts.get(where, 0)) + 1


def _places(text: str) -> Iterator[tuple[str, int]]:
    """The path of each key, table and item of a list, and where in the text it begins."""
    tokens = [token for token in TOKEN.finditer(text) if token[0][0] != "#"]
    items: Counter[str] = Counter()  # so far, of each list
    inside: list[tuple[str, str]] = []  # each open bracket, and the path of what it opened
    table = path = ""
    is_heading = False
    for index, token in enumerate(tokens):
        word, before = token[0].strip("\"'"), tokens[index - 1][0] if index else "\n"
        if is_heading or (token[0] == "[" and before == "\n" and not inside):
            is_heading = token[0] != "\n"
            if before == "[" and token[0] != "[":
                table = f"{word}[{items[word]}]" if tokens[index - 2][0] == "[" else word
                items[word] += 1
                yield from ((word, token.start()), (table, token.start()))
        elif token[0] in ("]", "}"):
            inside.pop()
        elif index + 1 < len(tokens) and tokens[index + 1][0] == "=":
            path = f"{inside[-1][1] if inside else table}.{word}".removeprefix(".")
            yield path, token.start()
        elif token[0] not in ("=", ",", "\n"):
            if inside and inside[-1][0] == "[":
                holder = inside[-1][1]
                path = f"{holder}[{items[holder]}]"
                items[holder] += 1
                yield path, token.start()
            if token[0] in ("[", "{"):
                inside.append((token[0], path))

"""How a language writes a number, and which form of a word it puts after one."""

import gettext
import re
from collections.abc import Mapping
from string import Formatter
from typing import Any

FORM_BREAK = "|"  # {count:star|stars}


class Grammar(Formatter):
    """Fills in a text's placeholders, by the rules in the ``[language]`` table of its file."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._form_of = gettext.c2py(texts["language.plural"])
        self._least_grouped = int(texts["language.least_grouped"])
        marks = {",": texts["language.thousands"], ".": texts["language.decimal"]}
        self._marks = str.maketrans(marks)

    @property
    def forms(self) -> int:
        """How many a word has for whole numbers."""
        return 1 + max(map(self._form_of, range(200)))

    def format_field(self, value: Any, format_spec: str) -> str:
        if FORM_BREAK in format_spec:
            return self._plural(value, format_spec.split(FORM_BREAK))
        if isinstance(value, int | float):
            return self.number(value, format_spec)
        return str(value)

    def number(self, value: float, spec: str = "") -> str:
        """A ``spec`` such as ``.2f`` fixes the decimals. Without one there are no idle zeros."""
        grouping = "," if abs(value) >= self._least_grouped else ""
        spec = spec or ("g" if isinstance(value, float) else "")
        return format(value, grouping + spec).translate(self._marks)

    def _plural(self, value: object, forms: list[str]) -> str:
        """Whatever is not a whole number takes the last form."""
        if isinstance(value, int | float) and value == int(value):
            index = self._form_of(abs(int(value)))
            if 0 <= index < len(forms):
                return forms[index]
        return forms[-1]


def is_plural_rule(rule: str) -> bool:
    """Whether it is an expression as gettext has them, which never divides by zero."""
    try:
        gettext.c2py(rule)
    except (ValueError, SyntaxError):
        return False
    return not re.search(r"/|%(?! *[1-9])", rule)

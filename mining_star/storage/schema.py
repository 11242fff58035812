"""Turning untrusted JSON into dataclasses, checked against their own type hints.

Nothing is coerced and nothing unknown is let in. It is written here so that the game needs no
further compiled package, whose wheels could lag behind the newest Python.
"""

import json
import re
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from mining_star.storage.errors import BadFileError, NewerError, TooLargeError

T = TypeVar("T")

FORMAT = 3  # of every file that the game writes; it reads all earlier ones too
DEEPEST = 16  # brackets within brackets


def _check_nesting(text: str) -> None:
    """Refuse deep nesting before a recursive parser meets it."""
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2])
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", outside_strings))
    if any(depth > DEEPEST for depth in accumulate(steps)):
        raise TooLargeError(f"it is nested more than {DEEPEST} deep")


def check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadFileError("it has no format version")
    if version > FORMAT:
        raise NewerError(
            f"it is from a newer version of the game (format {version}; this one reads {FORMAT})"
        )


def parse_json(data: bytes, shape: type[T]) -> T:
    try:
        text = data.decode("utf-8-sig")
        _check_nesting(text)
        document = json.loads(text)
    except ValueError as error:
        raise BadFileError(f"it is not valid JSON ({error})") from error
    check_format(document.pop("format", None) if type(document) is dict else None)
    value: T = decode(document, shape, "")
    return value


def decode(value: object, hint: Any, where: str) -> Any:
    if type(value) is hint or (hint is float and type(value) is int):
        return value
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, limit = arguments
        sized = isinstance(value, str | list)
        size = len(value) if isinstance(value, str | list) else value
        if isinstance(size, int | float) and not limit.low <= size <= limit.high:
            what = f"the length of {where}" if sized else where
            raise BadFileError(f"{what} must be from {limit.low} to {limit.high}")
        return decode(value, inner, where)
    if origin in (Union, UnionType):
        (inner,) = set(arguments) - {NoneType}
        return None if value is None else decode(value, inner, where)
    if origin is Literal:
        if value not in arguments:
            raise BadFileError(f"{where} must be one of {', '.join(arguments)}")
        return value
    if origin is tuple and isinstance(value, list):
        return tuple(decode(item, arguments[0], f"{where}[{i}]") for i, item in enumerate(value))
    if isinstance(hint, type) and is_dataclass(hint) and isinstance(value, dict):
        return _decode_dataclass(value, hint, f"{where}." if where else "")
    raise BadFileError(f"{where} has the wrong type")


def _decode_dataclass(table: dict[str, object], shape: Any, prefix: str) -> Any:
    hints = hints_of(shape)
    for name in table.keys() - hints.keys():
        raise BadFileError(f"{prefix}{name[:40]!a} is not known")
    for field in fields(shape):
        if field.name not in table and field.default is MISSING:
            raise BadFileError(f"{prefix}{field.name} is missing")
    values = {name: decode(value, hints[name], prefix + name) for name, value in table.items()}
    try:
        return shape(**values)
    except ValueError as error:
        raise BadFileError(f"{prefix}{error}") from error


@cache
def hints_of(shape: type) -> dict[str, Any]:
    return get_type_hints(shape, include_extras=True)

"""``settings.toml``, read as people really save it. See docs/formats.md."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from mining_star.storage.bindings import (
    DEFAULTS,
    HALVES,
    SLOTS,
    Action,
    Bindings,
    Device,
    may_bind,
    other_half_has,
    rival,
)
from mining_star.storage.errors import BadFileError, NewerError, Notice
from mining_star.storage.resources import languages
from mining_star.storage.schema import FORMAT, check_format, decode, hints_of
from mining_star.storage.settings import Settings
from mining_star.storage.settings_text import Statement, read_statements

LARGEST_FILE = 64 * 1024

HINTS = {name: hint for name, hint in hints_of(Settings).items() if name != "bindings"}
YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
DEFAULT_SETTINGS = Settings()

Key = str | tuple[Device, Action]  # a setting, or a binding


def encode_settings(settings: Settings) -> bytes:
    # Numbers, booleans, plain strings and lists of them are written alike in JSON and TOML.
    lines = ["# Mining Star settings. Edit them while the game is closed.", f"format = {FORMAT}"]
    lines += [f"{name} = {json.dumps(getattr(settings, name))}" for name in HINTS]
    for device, bindings in settings.bindings.items():
        lines += ["", f"[{device}]"]
        lines += [f"{action} = {json.dumps(controls)}" for action, controls in bindings.items()]
    return "\n".join([*lines, ""]).encode()


def decode_settings(
    data: bytes, last_written: Callable[[], Settings] = Settings
) -> tuple[Settings, list[Notice]]:
    """The settings, and a notice for each line that could not be followed.

    Where a name is given twice, the value that differs from ``last_written`` is the edit, and wins.
    """
    notices: list[Notice] = []
    given: dict[Key, list[tuple[Statement, Any]]] = {}
    for statement, key in _named_statements(data, notices):
        try:
            given[key] = [*given.get(key, ()), (statement, _checked(key, statement.value))]
        except BadFileError:
            notices.append(_notice("notice.bad_setting", statement))

    chosen: dict[Key, tuple[Statement, Any]] = {}
    for key, values in given.items():
        before = _value_of(last_written(), key) if len(values) > 1 else None
        *outvoted, chosen[key] = [pair for pair in values if pair[1] != before] or values
        notices += [_notice("notice.twice", s) for s, value in outvoted if value != chosen[key][1]]
    options = {key: value for key, (_, value) in chosen.items() if isinstance(key, str)}
    bindings = {device: _bindings(device, chosen, notices) for device in Device}
    _part_the_halves(bindings, chosen, notices)
    return replace(DEFAULT_SETTINGS, bindings=bindings, **options), notices


def _named_statements(data: bytes, notices: list[Notice]) -> Iterator[tuple[Statement, Key]]:
    statements = list(read_statements(data))
    if not any(statement.name for statement in statements):
        raise BadFileError("it holds no settings")
    for statement in statements:
        _, table, name, value = statement
        if name == "format":
            try:
                check_format(_as_meant(value, int))
            except NewerError:
                raise
            except BadFileError:
                notices.append(_notice("notice.bad_setting", statement))
        elif name in HINTS:  # under any heading, since a line added at the end falls under one
            yield statement, name
        elif name in tuple(Action) and table in ("", *Device):
            yield statement, (Device(table or Device.KEYS), Action(name))
        else:
            key = "notice.unknown_setting" if name else "notice.bad_line"
            notices.append(_notice(key, statement))


def _notice(key: str, statement: Statement) -> Notice:
    line, table, name, value = statement
    if table and name and name not in HINTS:
        name = f"{table}.{name}"
    return Notice(key, {"line": line, "key": (name or str(value).strip())[:40]})


def _value_of(settings: Settings, key: Key) -> object:
    return getattr(settings, key) if isinstance(key, str) else settings.bindings[key[0]][key[1]]


def _checked(key: Key, value: object) -> object:
    if isinstance(key, str):
        value = decode(_as_meant(value, type(_value_of(DEFAULT_SETTINGS, key))), HINTS[key], key)
        if key == "language" and value not in ("auto", *languages()):
            raise BadFileError(key)
        return value
    device, action = key
    listed = value if isinstance(value, list) else [value]
    controls = tuple(dict.fromkeys(str(control).strip() for control in listed))
    allowed = all(may_bind(device, action, control) for control in controls)
    if not (allowed and 1 <= len(controls) <= SLOTS[device]):
        raise BadFileError(action)
    return controls


def _as_meant(value: object, wanted: type) -> object:
    """Read ``"70"``, ``70.0`` and ``"70 %"`` as 70, and ``"yes"`` as true."""
    text = str(value).strip().lower()
    if wanted is bool:
        return YES_OR_NO.get(text, value)
    if wanted is int and (match := re.fullmatch(r"\+?([0-9]{1,9})(\.0*)?\s*%?", text)):
        return int(match[1])
    return text if isinstance(value, str) else value


def _bindings(
    device: Device, chosen: dict[Key, tuple[Statement, Any]], notices: list[Notice]
) -> Bindings:
    defaults = DEFAULTS[device]
    bindings = defaults | {a: chosen[device, a][1] for a in Action if (device, a) in chosen}
    # An action that falls back may clash with another changed one, which then falls back too.
    while clashing := [
        action
        for action, controls in bindings.items()
        if controls != defaults[action] and any(rival(bindings, action, c) for c in controls)
    ]:
        bindings[clashing[-1]] = defaults[clashing[-1]]
        notices.append(_notice("notice.bad_setting", chosen[device, clashing[-1]][0]))
    return bindings


def _part_the_halves(
    every: dict[Device, Bindings], chosen: dict[Key, tuple[Statement, Any]], notices: list[Notice]
) -> None:
    """A line that gives a player one of the other's keys is skipped."""
    while clashing := [
        (half, action)
        for half in HALVES
        for action, controls in every[half].items()
        if controls != DEFAULTS[half][action]
        if any(other_half_has(every, half, c) or rival(every[half], action, c) for c in controls)
    ]:
        half, action = clashing[-1]
        every[half][action] = DEFAULTS[half][action]
        notices.append(_notice("notice.bad_setting", chosen[half, action][0]))

"""``settings.toml``, read as people really save it. See docs/formats.md."""

import json
import re
from collections.abc import Callable

from mining_star.storage.bindings import (
    DEFAULTS,
    SLOTS,
    Action,
    Bindings,
    Device,
    free_for_restart,
    may_bind,
    other_half_has,
    rival,
)
from mining_star.storage.errors import BadFileError, NewerError, Notice
from mining_star.storage.resources import language_code
from mining_star.storage.schema import FORMAT, check_format, decode, hints_of
from mining_star.storage.settings import Settings
from mining_star.storage.settings_text import Statement, read_statements

LARGEST_FILE = 64 * 1024

HINTS = {name: hint for name, hint in hints_of(Settings).items() if name != "bindings"}
YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
ACTIONS: list[str] = list(Action)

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

    Where two lines disagree, ``last_written`` tells which of them is the edit.
    """
    statements = _under_their_headings(list(read_statements(data)))
    if not any(statement.name for statement in statements):
        raise BadFileError("it holds no settings")
    notices: list[Notice] = []
    given: dict[Key, list[Statement]] = {}
    for statement in statements:
        try:
            if statement.name == "format":
                check_format(_as_meant(statement.value, int))
            elif key := _key_of(statement):
                checked = statement._replace(value=_checked(key, statement.value))
                given.setdefault(key, []).append(checked)
            else:
                fault = "notice.unknown_setting" if statement.name else "notice.bad_line"
                notices.append(_notice(fault, statement))
        except NewerError:
            raise
        except BadFileError:
            notices.append(_notice("notice.bad_setting", statement))

    before = last_written()
    chosen: dict[Key, Statement] = {}
    for key, lines in given.items():
        edits = [line for line in lines if line.value != _value_of(before, key)]
        *outvoted, chosen[key] = edits or lines
        notices += [_notice("notice.twice", s) for s in outvoted if s.value != chosen[key].value]
    options = {key: line.value for key, line in chosen.items() if isinstance(key, str)}
    return Settings(bindings=_bindings(chosen, before, notices), **options), notices


def _under_their_headings(statements: list[Statement]) -> list[Statement]:
    """The game writes its tables in one order, so that one whose heading is lost can be placed."""
    tables = _written_tables(statements)
    headings = [table[-1].table or Device.KEYS for table in tables]
    moved: dict[int, Statement] = {}
    for device, heading, table in zip(Device, headings, tables, strict=False):
        doubtful = heading not in tuple(Device) or headings.count(heading) > 1
        if doubtful and device not in headings and len(tables) > 1:
            moved |= {s.line: s._replace(table=device) for s in table}
    return [moved.get(statement.line, statement) for statement in statements]


def _written_tables(statements: list[Statement]) -> list[list[Statement]]:
    """Each stretch of lines that binds most of the actions, in the order of the game's own."""
    stretches: list[list[Statement]] = []
    for statement in statements:
        if statement.name in ACTIONS:
            if not stretches or stretches[-1][-1].name in ACTIONS[ACTIONS.index(statement.name) :]:
                stretches.append([])
            stretches[-1].append(statement)
    return [stretch for stretch in stretches if len(stretch) > len(ACTIONS) / 2]


def _key_of(statement: Statement) -> Key | None:
    *_, table, name = f"{statement.table}.{statement.name}".split(".")
    # A setting counts under any heading, since a line added at the end falls under one.
    for setting in (f"{table}_{name}", name):  # second.no_damage is not no_damage
        if setting in HINTS:
            return setting
    if name in ACTIONS and table in ("", *Device):
        return Device(table or Device.KEYS), Action(name)
    return None


def _notice(key: str, statement: Statement) -> Notice:
    line, table, name, value = statement
    if table and name and name not in HINTS and "." not in name:
        name = f"{table}.{name}"
    return Notice(key, {"line": line, "key": (name or str(value).strip())[:40]})


def _value_of(settings: Settings, key: Key) -> object:
    return getattr(settings, key) if isinstance(key, str) else settings.bindings[key[0]][key[1]]


def _checked(key: Key, value: object) -> object:
    if isinstance(key, str):
        value = decode(_as_meant(value, type(_value_of(Settings(), key))), HINTS[key], key)
        if key == "language" and value != "auto" and not (value := language_code(str(value))):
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
    chosen: dict[Key, Statement], before: Settings, notices: list[Notice]
) -> dict[Device, Bindings]:
    """Of two actions with one key, the one that has changed goes back to what it was."""
    every = {device: dict(DEFAULTS[device]) for device in Device}
    for key, line in chosen.items():
        if not isinstance(key, str):
            every[key[0]][key[1]] = line.value
    for device in Device:  # formats 1 and 2 lack Restart, and may have given its key another use
        if (device, Action.RESTART) not in chosen:
            every[device][Action.RESTART] = free_for_restart(every, device)
    # What it goes back to may clash with another that has changed, which then goes back too.
    while clashing := [
        (device, action)
        for device in Device
        for action in Action
        if every[device][action] != before.bindings[device][action]
        and _clashes(every, device, action)
    ]:
        # A default gives way before a line does.
        device, action = ([key for key in clashing if key not in chosen] or clashing)[-1]
        every[device][action] = before.bindings[device][action]
        if (device, action) in chosen:
            notices.append(_notice("notice.bad_setting", chosen[device, action]))
    return every


def _clashes(every: dict[Device, Bindings], device: Device, action: Action) -> bool:
    return any(
        rival(every[device], action, control) or other_half_has(every, device, control)
        for control in every[device][action]
    )

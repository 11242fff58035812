"""``settings.toml``, read as people really save it. See docs/formats.md."""

import codecs
import json
import re
import tomllib
import unicodedata
from dataclasses import replace
from typing import Any

from mining_star.storage.bindings import DEFAULTS, SLOTS, Action, Bindings, Device, may_bind, rival
from mining_star.storage.errors import BadFileError, Notice, TooLargeError
from mining_star.storage.schema import check_format, check_nesting, decode, hints_of
from mining_star.storage.settings import Settings
from mining_star.storage.texts import languages

FORMAT = 1
LARGEST_FILE = 64 * 1024
LONGEST_LINE = 500

HINTS = {name: hint for name, hint in hints_of(Settings).items() if name != "bindings"}
YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
# What word processors and chat programs do to quotes and spaces.
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''", "\u200b\ufeff\x1a")


def encode_settings(settings: Settings) -> bytes:
    # Numbers, booleans, plain strings and lists of them are written alike in JSON and TOML.
    lines = ["# Mining Star settings. Edit them while the game is closed.", f"format = {FORMAT}"]
    lines += [f"{name} = {json.dumps(getattr(settings, name))}" for name in HINTS]
    for device, bindings in settings.bindings.items():
        lines += ["", f"[{device}]"]
        lines += [f"{action} = {json.dumps(controls)}" for action, controls in bindings.items()]
    return "\n".join([*lines, ""]).encode()


def decode_settings(data: bytes) -> tuple[Settings, list[Notice]]:
    """The settings, and a notice for each value that fell back to its default."""
    table = _parse(_to_text(data))
    if not table:
        raise BadFileError("it holds no settings")
    check_format(_as_meant(table.pop("format", FORMAT), int), FORMAT)
    notices: list[Notice] = []
    bindings = {device: _bindings(device, table.pop(device, {}), notices) for device in Device}
    settings = Settings(bindings=bindings)
    for name, value in table.items():
        if name not in HINTS:
            notices.append(_notice("unknown_setting", name))
            continue
        try:
            value = decode(_as_meant(value, type(getattr(settings, name))), HINTS[name], name)
            if name == "language" and value not in ("auto", *languages()):
                raise BadFileError(name)
            settings = replace(settings, **{name: value})
        except BadFileError:
            notices.append(_notice("bad_setting", name))
    return settings, notices


def _notice(kind: str, key: str) -> Notice:
    return Notice(f"notice.{kind}", {"key": key[:40]})


def _to_text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data[:2].count(0) == 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"  # Every key and value is ASCII; a comment in a code page does no harm.
    text = unicodedata.normalize("NFKC", data.decode(encoding, errors="replace"))
    lines = text.translate(TYPOGRAPHY).lower().splitlines()
    if any(len(line) > LONGEST_LINE for line in lines):
        raise TooLargeError(f"it has a line of more than {LONGEST_LINE} characters")
    return "\n".join(line for line in lines if not line.lstrip().startswith("#"))


def _parse(text: str) -> dict[str, Any]:
    check_nesting(text)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        return tomllib.loads("\n".join(_quote_if_bare(line) for line in text.split("\n")))
    except (ValueError, RecursionError) as error:
        raise BadFileError(f"it is not valid TOML ({error})") from error


def _quote_if_bare(line: str) -> str:
    """Make ``language = ko`` valid, so that one slip costs one value and not the whole file."""
    match = re.fullmatch(r"\s*(\w+)\s*[=:]([^#]*)(#.*)?", line)
    if not match or match[2].strip().endswith(("[", ",")):
        return line
    try:
        tomllib.loads(line)
    except ValueError:
        return f"{match[1]} = {json.dumps(match[2].strip())}"
    return line


def _as_meant(value: object, wanted: type) -> object:
    """Read ``"70"``, ``70.0`` and ``"70 %"`` as 70, and ``"yes"`` as true."""
    text = str(value).strip().lower()
    if wanted is bool:
        return YES_OR_NO.get(text, value)
    if wanted is int and (match := re.fullmatch(r"\+?([0-9]{1,9})(\.0*)?\s*%?", text)):
        return int(match[1])
    return text if isinstance(value, str) else value


def _bindings(device: Device, table: object, notices: list[Notice]) -> Bindings:
    defaults = DEFAULTS[device]
    if not isinstance(table, dict):
        notices.append(_notice("bad_setting", device))
        return defaults
    bindings = dict(defaults)
    for name, value in table.items():
        listed = value if isinstance(value, list) else [value]
        controls = tuple(dict.fromkeys(str(control).strip() for control in listed))
        if name not in bindings:
            notices.append(_notice("unknown_setting", f"{device}.{name}"))
        elif 1 <= len(controls) <= SLOTS[device] and all(
            may_bind(device, Action(name), control) for control in controls
        ):
            bindings[Action(name)] = controls
        else:
            notices.append(_notice("bad_setting", f"{device}.{name}"))

    # An action that falls back may clash with another changed one, which then falls back too.
    while clashing := [
        action
        for action, controls in bindings.items()
        if controls != defaults[action] and any(rival(bindings, action, c) for c in controls)
    ]:
        bindings[clashing[-1]] = defaults[clashing[-1]]
        notices.append(_notice("bad_setting", f"{device}.{clashing[-1]}"))
    return bindings

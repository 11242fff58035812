"""A trial as a short TOML file that a person can read and edit. See docs/formats.md."""

import json
import re
import tomllib
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from mining_star.model.rules.trial import new_gun
from mining_star.model.rules.trial_shapes import GUN_KINDS, TIMING, Trial, TrialStar
from mining_star.model.units import SECOND
from mining_star.storage.disk import read_limited
from mining_star.storage.errors import BadFileError
from mining_star.storage.schema import FORMAT, check_format, decode
from mining_star.storage.settings_text import decode_text
from mining_star.storage.toml_lines import line_of

LARGEST_FILE = 32 * 1024
IN_SECONDS = ("first", "every")
LISTS = ("starts", "stars", "guns", "hulks")


class SlipError(BadFileError):
    """A trial's file has a mistake on one line."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")
        self.line, self.problem = line, problem


def read_trial(path: Path) -> Trial:
    return decode_trial(read_limited(path, LARGEST_FILE))


def decode_trial(data: bytes) -> Trial:
    text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n")
    table = _parse(text)
    version = table.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        raise SlipError(line_of(text, "format"), f"format must be {FORMAT}")
    check_format(version)
    try:
        if isinstance(guns := table.get("guns"), list):
            table["guns"] = [_whole_gun(gun, f"guns[{n}]") for n, gun in enumerate(guns)]
        trial: Trial = decode(table, Trial, "")
    except BadFileError as error:
        where = str(error).removeprefix("the length of ").split(" ")[0].replace("'", "")
        raise SlipError(line_of(text, where), re.sub(r"\[\d+\]", "", str(error))) from error
    return trial


def encode_trial(trial: Trial) -> bytes:
    lines = [f"format = {FORMAT}"]
    for field in fields(trial):
        value = getattr(trial, field.name)
        if field.name not in LISTS and value != field.default:
            lines.append(f"{field.name} = {_written(value)}")
    for name in LISTS:
        if things := getattr(trial, name):
            lines += [f"{name} = [", *(f"  {_row(thing)}," for thing in things), "]"]
    return "".join(f"{line}\n" for line in lines).encode()


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise BadFileError("it is nested too deep") from error
    except ValueError as error:  # before Python 3.14 only the message has the line
        problem, _, place = str(error).partition(" (at ")
        number = re.match(r"line (\d+)", place)
        line = int(number[1]) if number else len(text.rstrip().split("\n"))
        raise SlipError(line, f"this is not valid TOML ({problem[:80]})") from error


def _whole_gun(row: object, where: str) -> object:
    """With its times in ticks, and the usual figures of its kind for those that it leaves out."""
    if not isinstance(row, dict):
        return row
    kind = row.get("kind", "fan")
    usual = asdict(new_gun(kind if kind in GUN_KINDS else "fan", 0, 0))
    del usual["x"], usual["y"]
    times = {name: _ticks(row[name], f"{where}.{name}") for name in IN_SECONDS if name in row}
    return {**usual, **row, **times}


def _ticks(seconds: float, where: str) -> int:
    least, most = TIMING.low / SECOND, TIMING.high / SECOND
    if type(seconds) not in (int, float) or not least <= seconds <= most:
        raise BadFileError(f"{where} must be from {least:g} to {most:g} seconds")
    return round(seconds * SECOND)


def _row(thing: Any) -> str:
    table = asdict(thing)
    if isinstance(thing, TrialStar) and thing.marked:
        del table["marked"]
    table |= {name: round(table[name] / SECOND, 2) for name in IN_SECONDS if name in table}
    return f"{{ {', '.join(f'{name} = {_written(value)}' for name, value in table.items())} }}"


def _written(value: object) -> str:
    """JSON's words, numbers and lists are TOML's too, but for one character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

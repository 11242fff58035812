"""The commands and flags that there are."""

import argparse
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, get_args

from mining_star import __version__
from mining_star.console import refuse, write_output
from mining_star.model.rules.modes import DIFFICULTIES, LARGEST_SEED, MODES
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.pilot.skills import SKILLS
from mining_star.storage.resources import languages
from mining_star.storage.settings import Renderer

MOST_RUNS = 1_000_000
COMMANDS = ("simulate", "replay", "clip")


class Parser(argparse.ArgumentParser):
    """An argument parser whose every complaint is one line."""

    def __init__(self, **options: Any) -> None:
        # Without a default, a flag given before a command is not undone by the command's parser.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **options)

    def error(self, message: str) -> NoReturn:
        refuse(message)

    def _print_message(self, message: str, file: object = None) -> None:
        write_output(message)  # argparse itself would hide that --help could not be written


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and len(text) < 30 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")

    return parse


def _seconds(text: str) -> float:
    """Also with minutes before them, as the game shows a time."""
    if not (match := re.fullmatch(r"(?:(\d{1,6}):)?(\d{1,9}(?:\.\d{1,20})?)", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a time, such as 95, 95.5 or 1:35")
    return 60 * int(match[1] or 0) + float(match[2])


def _path(text: str) -> Path:
    if not text.strip() or "\0" in text:
        raise argparse.ArgumentTypeError(f"{text!r} names no file or folder")
    # No shell expands the ~ in --flag=~/x. Unlike pathlib's, this leaves a name like ~draft alone.
    return Path(os.path.expanduser(text))  # noqa: PTH111


def _add_window_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--seed", type=_whole_number(0, LARGEST_SEED), metavar="N", help="the seed for new runs")
    add("--lang", choices=languages(), help="the language, for this start")
    screen = parser.add_mutually_exclusive_group()
    screen.add_argument("--fullscreen", action="store_true", help="fill the screen, for this start")
    screen.add_argument("--windowed", action="store_true", help="use a window, for this start")
    add("--renderer", choices=get_args(Renderer), help="software mends a black window")
    add("--mute", action="store_true", help="no sound, for this start")
    add("--data-dir", type=_path, metavar="DIR", help="keep settings and saves there")
    add("--trace", type=_path, metavar="FILE", help="append a JSON line for each scene and event")


def _make_parser() -> Parser:
    parser = Parser(
        prog="mining-star",
        description="Mine stars, dodge turrets, buy a way home.",
        epilog="A replay's file name alone is short for: replay FILE",
    )
    parser.add_argument("--version", action="version", version=f"mining-star {__version__}")
    _add_window_flags(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    add = commands.add_parser(
        "simulate", help="let the autopilot play, with no window"
    ).add_argument
    add("--mode", choices=list(MODES), default="escape", help="default: escape")
    add("--pilot", choices=list(SKILLS), default="average", help="default: average")
    add("--difficulty", choices=DIFFICULTIES, default="normal", help="default: normal")
    add("--suit", choices=get_args(SuitName), default="miner", help="in a voyage; default: miner")
    add("--second-suit", choices=get_args(SuitName), help="of the second player; default: --suit")
    add(
        "--rank",
        type=_whole_number(0, TOP_RANK),
        default=0,
        metavar="N",
        help="in a voyage; default: 0",
    )
    add("--players", type=_whole_number(1, 2), default=1, metavar="1|2", help="default: 1")
    add("--seed", type=_whole_number(0, LARGEST_SEED), metavar="N", help="the first seed (0)")
    add("--runs", type=_whole_number(1, MOST_RUNS), default=1, metavar="K", help="default: 1")
    add("--json", action="store_true", help="print one JSON object a run")
    add("--record", type=_path, metavar="FILE", help="keep the replay; of several, as FILE-SEED")

    replay = commands.add_parser("replay", help="watch or verify a replay")
    replay.add_argument("file", type=_path, metavar="FILE")
    replay.add_argument("--verify", action="store_true", help="play it with no window, and check")
    replay.add_argument("--json", action="store_true", help="with --verify: print JSON")
    _add_window_flags(replay)

    add = commands.add_parser("clip", help="save ten seconds of a replay as a GIF").add_argument
    add("file", type=_path, metavar="FILE")
    add("--out", type=_path, metavar="GIF", required=True, help="the file to write")
    add("--at", type=_seconds, metavar="SECONDS", help="where it starts; default: the best moment")
    add("--lang", choices=languages(), help="of its words; default: the system's")
    return parser


def _with_command(arguments: list[str]) -> list[str]:
    """A replay dropped on the icon arrives as a bare file name. Of several, show the first."""
    window_flags = Parser(add_help=False)
    _add_window_flags(window_flags)
    words = [word for word in window_flags.parse_known_args(arguments)[1] if word[:1] != "-"]
    if not words or words[0] in COMMANDS or not ("." in words[0] or os.path.lexists(words[0])):
        return arguments
    others = {word for word in words if word.endswith(".msr")} - {words[0]}
    return ["replay", *(word for word in arguments if word not in others)]


def parse(arguments: list[str]) -> dict[str, Any]:
    """The flags that were given, and ``command``. Exits at --help, --version or a mistake."""
    return vars(_make_parser().parse_args(_with_command(arguments)))

"""The command line. pygame is imported only once a window is wanted."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, get_args

from mining_star import __version__
from mining_star.console import OutputError, alert, complain, has_console, write_output
from mining_star.devices.workarounds.startup import import_pygame
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.model.run import Replay
from mining_star.model.setup import BOARDS, DIFFICULTIES, LARGEST_SEED, new_setup
from mining_star.pilot.skills import SKILLS
from mining_star.storage.errors import BadFileError, reason
from mining_star.storage.replay_file import read_replay
from mining_star.storage.resources import languages
from mining_star.storage.settings import Renderer
from mining_star.storage.trace import Trace

MOST_RUNS = 1_000_000
COMMANDS = ("simulate", "replay")
LIBRARIES = ("pygame", "platformdirs", "tqdm")


class Parser(argparse.ArgumentParser):
    """An argument parser whose every complaint is one line."""

    def __init__(self, **options: Any) -> None:
        # Without a default, a flag given before a command is not undone by the command's parser.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **options)

    def error(self, message: str) -> NoReturn:
        complain(message)
        sys.exit(2)

    def _print_message(self, message: str, file: object = None) -> None:
        write_output(message)  # argparse itself would hide that --help could not be written


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and len(text) < 30 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")

    return parse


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
    add("--mode", choices=("escape", "endless", "voyage"), default="escape", help="default: escape")
    add("--pilot", choices=list(SKILLS), default="average", help="default: average")
    add("--difficulty", choices=DIFFICULTIES, default="normal", help="default: normal")
    add("--suit", choices=get_args(SuitName), default="miner", help="in a voyage; default: miner")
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
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the game or one of its commands. Returns the exit status."""
    try:
        return _obey(_with_command(list(sys.argv[1:] if arguments is None else arguments)))
    except KeyboardInterrupt:
        return 130
    except OutputError as error:
        cause = error.__cause__
        if isinstance(cause, OSError) and not isinstance(cause, BrokenPipeError):  # as by `head`
            complain(f"cannot write the output: {reason(cause)}")
        return 1
    except ImportError as error:
        library = (error.name or "").partition(".")[0]
        if library not in LIBRARIES:
            raise
        alert(f"{library} is missing or broken ({error}). To repair it, {_repair(library)}")
        return 1


def _with_command(arguments: list[str]) -> list[str]:
    """A replay dropped on the icon arrives as a bare file name. Of several, show the first."""
    window_flags = Parser(add_help=False)
    _add_window_flags(window_flags)
    words = [word for word in window_flags.parse_known_args(arguments)[1] if word[:1] != "-"]
    if not words or words[0] in COMMANDS or not ("." in words[0] or os.path.lexists(words[0])):
        return arguments
    others = {word for word in words if word.endswith(".msr")} - {words[0]}
    return ["replay", *(word for word in arguments if word not in others)]


def _obey(arguments: list[str]) -> int:
    parser = _make_parser()
    flags = vars(parser.parse_args(arguments))
    if flags.get("command") == "simulate":
        return _simulate(parser, flags)
    path = flags.get("file")
    if "verify" in flags:
        from mining_star.headless import verify

        return verify(_read(parser, flags["file"]), flags["file"], "json" in flags)
    # With no console to complain in, it is the window that says what is wrong with the file.
    return _play(parser, flags, _read(parser, path) if path and has_console() else path)


def _repair(library: str) -> str:
    if getattr(sys, "frozen", False):
        return "download the game again"
    import platform

    if library == "pygame" and (sys.version_info >= (3, 14) or platform.machine() == "ARM64"):
        library = "pygame-ce"  # as in pyproject.toml
    return f'run: "{sys.executable}" -m pip install --force-reinstall {library}'


def _read(parser: Parser, path: Path) -> Replay:
    try:
        return read_replay(path)
    except OSError as error:
        parser.error(f"cannot read {path}: {reason(error)}")
    except BadFileError as error:
        parser.error(f"cannot use {path}: {error}")


def _simulate(parser: Parser, flags: dict[str, Any]) -> int:
    from mining_star.headless import record_path, simulate

    first, record = flags.get("seed", 0), flags.get("record")
    seeds = range(first, first + flags["runs"])
    board = flags["mode"], flags["difficulty"]
    if board not in BOARDS:
        parser.error(f"--difficulty: {board[0]} has only normal")
    for flag, usual in (("suit", "miner"), ("rank", 0)):
        if flags[flag] != usual and board[0] != "voyage":
            parser.error(f"--{flag} needs --mode voyage")
    if seeds[-1] > LARGEST_SEED:
        parser.error(f"--seed and --runs go past the largest seed, {LARGEST_SEED}")
    try:
        if record and (record.is_dir() or not record.parent.is_dir()):
            parser.error(f"--record: {record} must name a file in a folder that exists")
        if record:
            with suppress(FileNotFoundError):
                record_path(record, seeds[-1], seeds).stat()
    except OSError as error:
        parser.error(f"--record: cannot write {record}: {reason(error)}")
    setup = new_setup(
        board, first, players=flags["players"], suit=flags["suit"], rank=flags["rank"]
    )
    return simulate(flags["pilot"], setup, seeds, "json" in flags, record)


def _play(parser: Parser, flags: dict[str, Any], replay: Replay | Path | None) -> int:
    data_dir = flags.get("data_dir")
    if data_dir and os.path.isfile(data_dir):  # noqa: PTH113 (this one never raises)
        parser.error(f"--data-dir: {data_dir} is a file, not a folder")
    try:
        trace = Trace(flags.get("trace"))
    except OSError as error:
        parser.error(f"--trace: cannot write {flags['trace']}: {reason(error)}")
    overrides: dict[str, Any] = {}
    if "lang" in flags:
        overrides.update(language=flags["lang"])
    if "fullscreen" in flags or "windowed" in flags:
        overrides.update(fullscreen="fullscreen" in flags)
    if "renderer" in flags:
        overrides.update(renderer=flags["renderer"])
    if "mute" in flags:
        overrides.update(music_volume=0, effects_volume=0)

    gc.disable()  # until the title is up: the start makes many objects, and next to no garbage
    import_pygame()
    from mining_star.launch import launch

    return launch(data_dir, overrides, trace, flags.get("seed"), replay)

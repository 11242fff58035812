"""The command line. Each command imports only what it needs, and pygame only for a window."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mining_star.console import OutputError, alert, complain, has_console, refuse
from mining_star.devices.workarounds.startup import import_pygame
from mining_star.model.rules.modes import BOARDS, LARGEST_SEED
from mining_star.storage.errors import BadFileError, reason
from mining_star.storage.trace import Trace

if TYPE_CHECKING:
    from mining_star.model.run import Replay

LIBRARIES = ("pygame", "platformdirs", "tqdm")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the game or one of its commands. Returns the exit status."""
    try:
        return _obey(list(sys.argv[1:] if arguments is None else arguments))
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


def _obey(arguments: list[str]) -> int:
    if not arguments:
        return _play({}, None)
    from mining_star.arguments import parse

    flags = parse(arguments)
    if flags.get("command") == "simulate":
        return _simulate(flags)
    path = flags.get("file")
    if "verify" in flags:
        from mining_star.headless import verify

        return verify(_read(flags["file"]), flags["file"], "json" in flags)
    # With no console to complain in, it is the window that says what is wrong with the file.
    return _play(flags, _read(path) if path and has_console() else path)


def _repair(library: str) -> str:
    if getattr(sys, "frozen", False):
        return "download the game again"
    import platform

    if library == "pygame" and (sys.version_info >= (3, 14) or platform.machine() == "ARM64"):
        library = "pygame-ce"  # as in pyproject.toml
    return f'run: "{sys.executable}" -m pip install --force-reinstall {library}'


def _read(path: Path) -> "Replay":
    from mining_star.storage.replay_file import read_replay

    try:
        return read_replay(path)
    except OSError as error:
        refuse(f"cannot read {path}: {reason(error)}")
    except BadFileError as error:
        refuse(f"cannot use {path}: {error}")


def _simulate(flags: dict[str, Any]) -> int:
    from mining_star.headless import record_path, simulate
    from mining_star.model.setup import new_setup

    first, record = flags.get("seed", 0), flags.get("record")
    seeds = range(first, first + flags["runs"])
    board = flags["mode"], flags["difficulty"]
    if board not in BOARDS:
        refuse(f"--difficulty: {board[0]} has only normal")
    for flag, usual in (("suit", "miner"), ("rank", 0)):
        if flags[flag] != usual and board[0] != "voyage":
            refuse(f"--{flag} needs --mode voyage")
    if seeds[-1] > LARGEST_SEED:
        refuse(f"--seed and --runs go past the largest seed, {LARGEST_SEED}")
    try:
        if record and (record.is_dir() or not record.parent.is_dir()):
            refuse(f"--record: {record} must name a file in a folder that exists")
        if record:
            with suppress(FileNotFoundError):
                record_path(record, seeds[-1], seeds).stat()
    except OSError as error:
        refuse(f"--record: cannot write {record}: {reason(error)}")
    setup = new_setup(
        board, first, players=flags["players"], suit=flags["suit"], rank=flags["rank"]
    )
    return simulate(flags["pilot"], setup, seeds, "json" in flags, record)


def _play(flags: dict[str, Any], replay: "Replay | Path | None") -> int:
    data_dir = flags.get("data_dir")
    if data_dir and os.path.isfile(data_dir):  # noqa: PTH113 (this one never raises)
        refuse(f"--data-dir: {data_dir} is a file, not a folder")
    try:
        trace = Trace(flags.get("trace"))
    except OSError as error:
        refuse(f"--trace: cannot write {flags['trace']}: {reason(error)}")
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

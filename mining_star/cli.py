"""The command line. Only what draws needs pygame, and a library that is missing is named."""

import os
import platform
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mining_star.arguments import parse
from mining_star.console import OutputError, alert, complain, has_console, refuse
from mining_star.devices.workarounds.startup import import_pygame
from mining_star.model.run import Replay
from mining_star.storage.errors import BadFileError, reason
from mining_star.storage.replay_file import read_replay
from mining_star.storage.trace import Trace

LIBRARIES = ("pygame", "platformdirs", "tinytag", "tqdm", "PIL")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the game or one of its commands. Returns the exit status."""
    try:
        return _obey(parse(list(sys.argv[1:] if arguments is None else arguments)))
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
        library = "pillow" if library == "PIL" else library  # as pip knows it
        alert(f"{library} is missing or broken ({error}). To repair it, {_repair(library)}")
        return 1


def _obey(flags: dict[str, Any]) -> int:
    path = flags.get("file")
    if flags.get("command") == "simulate" or "verify" in flags:
        from mining_star.headless import simulate, verify  # here, where main can name tqdm

        return verify(_read(path), path, "json" in flags) if path else simulate(flags)
    if flags.get("command") == "clip":
        replay = _read(flags["file"])
        import_pygame()
        from mining_star.clip_command import clip

        return clip(replay, flags)
    # With no console to complain in, it is the window that says what is wrong with the file.
    return _play(flags, _read(path) if path and has_console() else path)


def _repair(library: str) -> str:
    if getattr(sys, "frozen", False):
        return "download the game again"
    if library == "pygame" and (sys.version_info >= (3, 14) or platform.machine() == "ARM64"):
        library = "pygame-ce"  # as in pyproject.toml
    return f'run: "{sys.executable}" -m pip install --force-reinstall {library}'


def _read(path: Path) -> Replay:
    try:
        return read_replay(path)
    except OSError as error:
        refuse(f"cannot read {path}: {reason(error)}")
    except BadFileError as error:
        refuse(f"cannot use {path}: {error}")


def _play(flags: dict[str, Any], replay: Replay | Path | None) -> int:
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

    import_pygame()
    from mining_star.launch import launch

    return launch(data_dir, overrides, trace, flags.get("seed"), replay)

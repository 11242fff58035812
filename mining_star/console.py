"""The terminal, which a game started by a double click does not have."""

import os
import sys
from contextlib import suppress
from typing import NoReturn


class OutputError(Exception):
    """Standard output cannot be written: its disk is full, or its reader has gone."""


def has_console() -> bool:
    """False in a windowed Windows build, and in any frozen app opened from the desktop."""
    if sys.stderr is None:
        return False
    return sys.stderr.isatty() or not getattr(sys, "frozen", False)


def complain(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # the terminal has been closed
            print(f"mining-star: {' '.join(message.splitlines())}", file=sys.stderr)


def refuse(message: str) -> NoReturn:
    """End, over a mistake on the command line."""
    complain(message)
    sys.exit(2)


def write_output(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Or Python would try to write the rest as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise OutputError from error


def alert(message: str) -> None:
    """Complain where pygame cannot be asked for a dialog. pip's Windows launcher has no console."""
    complain(message)
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Mining Star", 0x10)  # the error icon

"""Reading and writing a single file without surprises."""

import os
import stat
import sys
import time
from pathlib import Path
from typing import BinaryIO

from mining_star.storage.errors import BadFileError, TooLargeError

RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2)  # a virus scanner on Windows holds a new file for a moment


def read_limited(path: Path, limit: int) -> bytes:
    if not stat.S_ISREG(path.stat().st_mode):
        raise BadFileError("it is not a regular file")
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise TooLargeError(f"it is larger than {limit:,} bytes")
    return data


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever this is cut short, the file holds either all the old bytes or all the new ones."""
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        for pause in RETRY_PAUSES:
            try:
                draft.replace(path)
                return
            except PermissionError:
                time.sleep(pause)
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def try_lock(file: BinaryIO) -> bool:
    """False if another process has locked the file. Closing it, or dying, lets go.

    The ``filelock`` package does this too, but imports asyncio, which slows the start by a third.
    """
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError:  # Windows says EACCES, and Wine gives no number at all
            return False
    else:
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True

"""Reading and writing a single file without surprises."""

import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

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


def is_linked(path: Path) -> bool:
    """Whether it is an ordinary file that has another name too, by a soft or a hard link."""
    return path.is_file() and (path.is_symlink() or path.stat().st_nlink > 1)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever this is cut short, the file holds either all the old bytes or all the new ones.

    A soft link is followed. A pipe, a device or a hard link is written in place, because
    replacing it would cut it off from its other end.
    """
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):
        path.write_bytes(data)
    elif old and old.st_nlink > 1:
        _write_to_disk(path, data)
    else:
        _replace(Path(os.path.realpath(path)), data, old)


def _write_to_disk(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _replace(path: Path, data: bytes, old: os.stat_result | None) -> None:
    # The draft's name is short, since the file's own may be as long as a name can be.
    draft = path.with_name(f"{path.name[:32]}.{crc32(os.fsencode(path.name)):08x}.tmp")
    try:
        _write_to_disk(draft, data)
        if old and os.name == "posix":
            with suppress(OSError):  # some disks have no permissions
                draft.chmod(stat.S_IMODE(old.st_mode) | stat.S_IWUSR)
        for pause in RETRY_PAUSES:
            try:
                draft.replace(path)
                return
            except PermissionError:
                time.sleep(pause)
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def try_lock(file: BinaryIO) -> bool:
    """False if another process has locked the file. Closing it, or dying, lets go."""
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

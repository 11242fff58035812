"""The player's data folder, where nothing is lost and no trouble stops the game."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from shutil import copyfile
from typing import BinaryIO, TypeVar

import platformdirs

from mining_star.storage.disk import is_linked, read_limited, try_lock, write_atomically
from mining_star.storage.errors import BadFileError, NewerError, Notice, reason
from mining_star.storage.writer import Job, Writer

T = TypeVar("T")

LOCK = "lock"


def usual_folder() -> Path:
    return platformdirs.user_data_path("mining-star", appauthor=False)


class Folder:
    """Reads files at once, writes them in the background, and keeps a spare copy of each."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Notice] = deque()
        self._untouchable: set[str] = set()
        self._remakers: dict[str, Job] = {}  # how to write each file again, should it vanish
        self._lock: BinaryIO | None = None
        self._ours = self._claim()
        self._writer = Writer(self._tell_of_failure)

    def tell(self, key: str, /, **values: object) -> None:
        self.notices.append(Notice(key, values))

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def can_keep(self, name: str) -> bool:
        """Whether, as far as is known, writing this file works."""
        return self.may_write(name) and not self._writer.is_failing(name)

    def read(self, name: str, limit: int, parse: Callable[[bytes], T]) -> T | None:
        """The file's contents or, if it is missing or damaged, those of its spare copy."""
        try:
            data = read_limited(self.path / name, limit)
            value = parse(data)
        except (FileNotFoundError, NotADirectoryError):
            return self.read_spare(name, limit, parse)
        except (OSError, NewerError) as error:
            self._leave_alone(name, error)
            return None
        except BadFileError:
            return self.read_spare(name, limit, parse)
        self._remakers[name] = self._writing(name, lambda: data)
        return value

    def read_spare(self, name: str, limit: int, parse: Callable[[bytes], T]) -> T | None:
        """Set aside a file that is of no use, and put its spare copy in its place if that is."""
        self.flush()
        self._remakers.pop(name, None)
        kept = self._set_aside(name)
        try:
            data = read_limited(self.path / spare_of(name), limit)
            value = parse(data)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, NewerError) as error:
            self._leave_alone(name, error)
            return None
        except BadFileError:
            spare_kept = self._set_aside(spare_of(name))
            kept = kept or spare_kept
        else:
            self.tell("notice.restored" if kept else "notice.missing", file=name, kept=kept)
            self.write(name, lambda: data)
            self.flush()
            return value
        if kept:
            self.tell("notice.damaged", file=name, kept=kept)
        return None

    def write(
        self, name: str, encode: Callable[[], bytes], *, spare: bool = True, editable: bool = False
    ) -> None:
        if self.may_write(name):
            self._remakers[name] = self._writing(name, encode, spare, editable)
            self._writer.add(name, self._remakers[name])
            self._remake_what_vanished()

    def delete(self, name: str, *, once_kept: str | None = None) -> None:
        """Delete a file. If another one makes it needless, not before that one is written."""

        def job() -> None:
            (self.path / spare_of(name)).unlink(missing_ok=True)  # first, or it would come back
            (self.path / name).unlink(missing_ok=True)

        if self.may_write(name):
            self._remakers.pop(name, None)
            self._writer.add(name, job, after=once_kept)

    def rename(self, old: str, new: str) -> bool:
        """At once, over any file of the new name. Returns whether none of the old name is left."""
        try:
            (self.path / old).replace(self.path / new)
        except FileNotFoundError:
            pass
        except OSError:
            return False
        self._remakers.pop(old, None)
        return True

    def make_way(self, name: str) -> bool:
        """Keep any file of this name under another. Returns whether the name is free."""
        if self.has(name):
            aside = _unused(self.path / name, "replaced").name
            if not self.rename(name, aside):
                return False
            self.tell("notice.replaced", file=name, kept=aside)
        return True

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        self._remake_what_vanished(look_at_each=True)
        self._writer.close()
        if self._lock:
            self._lock.close()

    def may_write(self, name: str) -> bool:
        return self._ours and name not in self._untouchable

    def _claim(self) -> bool:
        """Only the first copy of the game may write, or each would undo the other's records."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = (self.path / LOCK).open("ab")
            if not try_lock(self._lock):
                self.tell("notice.second_copy")
                return False
        except OSError:
            pass  # Some disks cannot lock. One that cannot be written is reported at first try.
        return True

    def _remake_what_vanished(self, look_at_each: bool = False) -> None:
        """The lock file goes with the folder, so one look at it tells if that was deleted."""
        if self._ours and self._lock and not self.has(LOCK):
            self._lock.close()
            self._ours, look_at_each = self._claim(), True
        if not look_at_each:
            return
        for name, job in self._remakers.items():
            if self.may_write(name) and not self.has(name):
                self._writer.add(name, job)

    def _writing(
        self, name: str, encode: Callable[[], bytes], spare: bool = True, editable: bool = False
    ) -> Job:
        def job() -> None:
            path, data = self.path / name, encode()
            path.parent.mkdir(parents=True, exist_ok=True)
            if editable:
                _keep_edits(path)
            write_atomically(path, data)
            if spare:
                write_atomically(self.path / spare_of(name), data)

        return job

    def _set_aside(self, name: str) -> str | None:
        """Keep a damaged file under a new name. Returns its name then, if there is such a file."""
        path = self.path / name
        try:
            path.stat()
            if not self._ours:
                return name
            aside = _unused(path, "damaged")
            if is_linked(path):
                copyfile(path, aside)  # the link stays, and is written through
            else:
                path.rename(aside)
            return aside.name
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            self._untouchable.add(name)
            return name

    def _leave_alone(self, name: str, error: OSError | NewerError) -> None:
        self._untouchable.add(name)
        if isinstance(error, OSError):
            self.tell("notice.unreadable", file=name, reason=reason(error))
        else:
            self.tell("notice.newer", file=name)

    def _tell_of_failure(self, error: Exception) -> None:
        cause = reason(error) if isinstance(error, OSError) else repr(error)
        self.tell("notice.cannot_save", reason=cause)


def spare_of(name: str) -> str:
    return f"{name}.bak"


def _keep_edits(path: Path) -> None:
    """Copy a file that is not as the game last wrote it, before it is written over."""
    copies = [path.with_name(spare_of(path.name)), *path.parent.glob(f"{path.name}.edited-*")]
    with suppress(FileNotFoundError):
        data = path.read_bytes()
        if not any(copy.is_file() and copy.read_bytes() == data for copy in copies):
            write_atomically(_unused(path, "edited"), data)


def _unused(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())

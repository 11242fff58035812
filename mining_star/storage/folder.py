"""The player's data folder, where nothing is lost and no trouble stops the game."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import Queue
from threading import Thread
from typing import BinaryIO, TypeVar

import platformdirs

from mining_star.storage.disk import read_limited, try_lock, write_atomically
from mining_star.storage.errors import BadFileError, NewerError, Notice, reason

T = TypeVar("T")


def usual_folder() -> Path:
    return platformdirs.user_data_path("mining-star", appauthor=False)


class Folder:
    """Reads at once, and writes in order on a thread of its own so that play never stutters."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Notice] = deque()
        self._untouchable: set[str] = set()
        self._failing: set[str] = set()
        self._lock: BinaryIO | None = None
        self._ours = self._claim()
        self._jobs: Queue[tuple[str, Callable[[], None]] | None] = Queue()
        self._writer = Thread(target=self._work, daemon=True)
        self._writer.start()

    def tell(self, key: str, /, **values: object) -> None:
        self.notices.append(Notice(f"notice.{key}", values))

    def can_keep(self, name: str) -> bool:
        """Whether, as far as is known, writing this file works."""
        return self._ours and name not in self._untouchable and name not in self._failing

    def read(self, name: str, limit: int, parse: Callable[[bytes], T]) -> T | None:
        """The file's contents or, if it is damaged, those of its last good copy."""
        path = self.path / name
        try:
            return parse(read_limited(path, limit))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerError:
            self._untouchable.add(name)
            self.tell("newer", file=name)
            return None
        except OSError as error:
            self._untouchable.add(name)
            self.tell("unreadable", file=name, reason=reason(error))
            return None
        except BadFileError:
            pass
        try:
            data = read_limited(_backup(path), limit)
            value = parse(data)
        except (OSError, BadFileError):
            self.set_aside(_backup(path).name)
            self.tell("damaged", file=name, kept=self.set_aside(name))
            return None
        self.tell("restored", file=name, kept=self.set_aside(name))
        self.write(name, lambda: data)
        self.flush()
        return value

    def set_aside(self, name: str) -> str:
        """Rename a damaged file. Returns its name afterwards."""
        path = self.path / name
        try:
            if self._ours:
                return path.rename(_unused(path, "damaged")).name
        except FileNotFoundError:
            pass
        except OSError:
            self._untouchable.add(name)
        return name

    def write(
        self, name: str, encode: Callable[[], bytes], *, backup: bool = True, editable: bool = False
    ) -> None:
        def job() -> None:
            path, data = self.path / name, encode()
            path.parent.mkdir(parents=True, exist_ok=True)
            if editable:
                _keep_edits(path)
            write_atomically(path, data)
            if backup:
                write_atomically(_backup(path), data)

        self._queue(name, job)

    def delete(self, name: str, *, once_kept: str) -> None:
        """Delete a file that another one has made needless, unless that one failed to be kept."""

        def job() -> None:
            if once_kept in self._failing:
                raise OSError(f"{once_kept} was not written")
            _backup(self.path / name).unlink(missing_ok=True)
            (self.path / name).unlink(missing_ok=True)

        self._queue(name, job)

    def flush(self) -> None:
        self._jobs.join()

    def close(self) -> None:
        self._jobs.put(None)
        self._writer.join()
        if self._lock:
            self._lock.close()

    def _claim(self) -> bool:
        """Only the first copy of the game may write, or each would undo the other's records."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = (self.path / "lock").open("ab")
            if not try_lock(self._lock):
                self.tell("second_copy")
                return False
        except OSError:
            pass  # Some disks cannot lock. One that cannot be written is reported at first try.
        return True

    def _queue(self, name: str, job: Callable[[], None]) -> None:
        if self._ours and name not in self._untouchable:
            self._jobs.put((name, job))

    def _work(self) -> None:
        while task := self._jobs.get():
            name, job = task
            try:
                job()
                self._failing.discard(name)
            except Exception as error:  # whatever it is, later saves must still be tried
                if not self._failing:
                    cause = reason(error) if isinstance(error, OSError) else repr(error)
                    self.tell("cannot_save", reason=cause)
                self._failing.add(name)
            finally:
                self._jobs.task_done()


def _backup(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def _keep_edits(path: Path) -> None:
    """Copy a file that is not as the game last wrote it, before it is written over."""
    with suppress(FileNotFoundError):
        data = path.read_bytes()
        if not _backup(path).exists() or data != _backup(path).read_bytes():
            write_atomically(_unused(path, "edited"), data)


def _unused(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())

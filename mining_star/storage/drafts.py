"""The player's own trials: each a TOML file, beside its author's run once it has been cleared."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from random import randbytes
from typing import NamedTuple

from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.run import Replay
from mining_star.model.setup import trial_setup
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder, spare_of
from mining_star.storage.replay_file import encode_replay, read_replay
from mining_star.storage.trial_file import encode_trial

RESERVE, RESERVE_BYTES = "trials/reserve", 128 * 1024


class Kept(NamedTuple):
    """A draft, and the run that proves that it can be cleared."""

    trial: Trial
    proof: Replay | None


class Drafts:
    """Writes each change. It holds some of the disk in reserve, for when that fills up."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._kept: dict[str, Kept] = {}  # since the game started, by file
        self._has_reserve = False

    @property
    def unsaved(self) -> dict[str, Kept]:
        """Those that are only in memory, until the disk takes them."""
        return {file: kept for file, kept in self._kept.items() if not self.is_safe(file)}

    def is_safe(self, file: str) -> bool:
        return self._folder.can_keep(file) and self._folder.can_keep(_run_of(file))

    def free_number(self) -> int:
        """For the file of a new draft, which never takes after its name."""

        def is_taken(file: str) -> bool:
            names = (file, spare_of(file), _run_of(file))
            return file in self._kept or any(map(self._folder.has, names))

        return next(number for number in count(1) if not is_taken(file_of(number)))

    def proof_of(self, file: str, trial: Trial) -> Replay | None:
        """The run beside that file, if it clears this very trial."""
        proof = self._kept[file].proof if file in self._kept else None
        with suppress(OSError, BadFileError):
            proof = proof or read_replay(self._folder.path / _run_of(file))
        return proof if proof and clears(proof, trial) else None

    def keep(self, file: str, trial: Trial, proof: Replay | None) -> None:
        self._kept[file] = Kept(trial, proof)
        self._folder.write(file, partial(encode_trial, trial), editable=True)
        if proof:
            self._folder.write(_run_of(file), partial(encode_replay, proof), spare=False)

    def delete(self, file: str) -> None:
        self._kept.pop(file, None)
        for name in (file, _run_of(file)):
            self._folder.delete(name, once_kept="")

    def lay_in_reserve(self) -> None:
        """Of bytes that no file system can pack."""
        path = self._folder.path / RESERVE
        with suppress(OSError):  # a disk that is full already is reported at the first change
            if not path.exists() or path.stat().st_size < RESERVE_BYTES:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(randbytes(RESERVE_BYTES))
        self._has_reserve = True

    def rescue(self) -> None:
        """If a draft could not be written, give up the reserve and write it again."""
        if self._has_reserve and (unsaved := self.unsaved):
            self._has_reserve = False
            with suppress(OSError):
                (self._folder.path / RESERVE).unlink()
            for file, kept in unsaved.items():
                self.keep(file, *kept)


def file_of(number: int) -> str:
    return f"trials/draft-{number}.toml"


def clears(run: Replay, trial: Trial) -> bool:
    result = run.result
    is_clear = result is not None and result.outcome == "escaped" and not result.assisted
    return is_clear and run.setup == trial_setup(trial)


def _run_of(file: str) -> str:
    return str(PurePosixPath(file).with_suffix(".msr"))

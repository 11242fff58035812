"""Every trial that the player has: the game's, their own, and those that friends have sent."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Literal, NamedTuple

from mining_star.model.run import Replay
from mining_star.model.setup import Setup, trial_setup
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder
from mining_star.storage.replay_file import encode_replay, read_replay
from mining_star.storage.shipped_trials import shipped_trials
from mining_star.storage.trial_file import read_trial

OWN, FRIENDS, CHALLENGES = "trials", "trials/friends", "trials/challenges"  # in the data folder

Origin = Literal["game", "own", "friend", "loose"]  # a loose one is not in the library


@dataclass(frozen=True)
class ListedTrial:
    """A trial, with the run that sets its medals if it has one."""

    setup: Setup
    origin: Origin
    author: Replay | None = None
    file: str | None = None  # within the data folder
    chapter: int = 0  # from 1, of the game's own

    @cached_property
    def identity(self) -> str:
        return self.setup.identity


class Fault(NamedTuple):
    """A file among the trials that cannot be used."""

    file: str
    error: BadFileError | OSError


def clears_a_trial(replay: Replay) -> bool:
    return bool(replay.setup.trial and replay.result and replay.result.outcome == "escaped")


class TrialLibrary:
    """Reads nothing until it is asked. No file is ever named after a trial's name."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._challenges: dict[str, Replay | None] = {}  # by identity

    @cached_property
    def shipped(self) -> list[ListedTrial]:
        return [
            ListedTrial(each.setup, "game", each.author, chapter=each.chapter)
            for each in shipped_trials()
        ]

    @cached_property
    def own(self) -> list[ListedTrial | Fault]:
        """The latest first, as are the friends'."""
        return [self._read_own(file) for file in self._files(OWN, ".toml")]

    @cached_property
    def friends(self) -> list[ListedTrial | Fault]:
        return [self._read_friends(file) for file in self._files(FRIENDS, ".msr")]

    def look_again(self) -> None:
        """At the player's own, which the editor or a text editor may have changed."""
        self._folder.flush()
        self.own = [self._read_own(file) for file in self._files(OWN, ".toml")]

    def find(self, setup: Setup) -> ListedTrial:
        loose = ListedTrial(setup, "loose")
        listed = [
            e for e in (*self.shipped, *self.own, *self.friends) if isinstance(e, ListedTrial)
        ]
        return next((each for each in listed if each.identity == loose.identity), loose)

    def receive(self, clear: Replay) -> ListedTrial:
        """Keep a friend's trial or, of one that is known, the fastest run that was sent."""
        listed = self.find(clear.setup)
        if listed.origin == "loose":
            file = f"{FRIENDS}/{listed.identity}.msr"
            listed = ListedTrial(clear.setup, "friend", clear, file)
            self.friends.insert(0, listed)
            self._write(file, clear)
        elif clear != listed.author and _is_faster(clear, self.challenge_at(listed)):
            self._challenges[listed.identity] = clear
            self._write(_challenge_file(listed), clear)
        return listed

    def challenge_at(self, listed: ListedTrial) -> Replay | None:
        """The fastest run that a friend has sent of it, other than its author's."""
        if listed.identity not in self._challenges:
            self._challenges[listed.identity] = self._clear_in(_challenge_file(listed))
        return self._challenges[listed.identity]

    def prove(self, listed: ListedTrial, clear: Replay) -> ListedTrial:
        """The player is the author of their own, so their fastest clear is the author's run."""
        if listed not in self.own or not listed.file or not _is_faster(clear, listed.author):
            return listed
        proven = self.own[self.own.index(listed)] = replace(listed, author=clear)
        self._write(_run_beside(listed.file), clear)
        return proven

    def remove(self, listed: ListedTrial) -> None:
        """The player's best at it stays, should it come back."""
        assert listed.file
        shelf = self.own if listed.origin == "own" else self.friends
        shelf[:] = [each for each in shelf if each.file != listed.file]
        self._challenges[listed.identity] = None
        for file in {listed.file, _run_beside(listed.file), _challenge_file(listed)}:
            self._folder.delete(file)

    def _files(self, place: str, suffix: str) -> list[str]:
        changed = {}
        with suppress(OSError):
            for path in (self._folder.path / place).iterdir():
                if path.suffix.lower() == suffix and not path.name.startswith("."):
                    with suppress(OSError):
                        changed[f"{place}/{path.name}"] = path.stat().st_mtime
        return sorted(changed, key=lambda file: (-changed[file], file))

    def _read_own(self, file: str) -> ListedTrial | Fault:
        try:
            trial = read_trial(self._folder.path / file)
        except (OSError, BadFileError) as error:
            return Fault(file, error)
        author = self._clear_in(_run_beside(file))
        if author and author.setup.trial == trial:
            return ListedTrial(author.setup, "own", author, file)
        return ListedTrial(trial_setup(trial), "own", None, file)

    def _read_friends(self, file: str) -> ListedTrial | Fault:
        try:
            run = read_replay(self._folder.path / file)
        except (OSError, BadFileError) as error:
            return Fault(file, error)
        if not clears_a_trial(run):
            return Fault(file, BadFileError("it clears no trial"))
        return ListedTrial(run.setup, "friend", run, file)

    def _clear_in(self, file: str) -> Replay | None:
        try:
            run = read_replay(self._folder.path / file)
        except (OSError, BadFileError):
            return None
        return run if clears_a_trial(run) else None

    def _write(self, file: str, run: Replay) -> None:
        self._folder.write(file, partial(encode_replay, run), spare=False)


def _is_faster(run: Replay, other: Replay | None) -> bool:
    return other is None or run.ticks < other.ticks


def _run_beside(file: str) -> str:
    return Path(file).with_suffix(".msr").as_posix()


def _challenge_file(listed: ListedTrial) -> str:
    return f"{CHALLENGES}/{listed.identity}.msr"

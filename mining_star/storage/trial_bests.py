"""The player's best time at each trial, and the run that set it."""

import json
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from mining_star.model.result import Count
from mining_star.model.run import Replay
from mining_star.model.units import LONGEST_RUN, Within
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder
from mining_star.storage.replay_file import encode_replay, read_replay
from mining_star.storage.schema import FORMAT, parse_json

BESTS, BEST_RUNS = "trials.json", "trials/bests"
LARGEST_FILE = 4 * 1024 * 1024  # about 40,000 trials

Time = Annotated[int, Within(0, LONGEST_RUN)]  # in ticks


@dataclass(frozen=True)
class Standing:
    """How the player has fared at one trial."""

    trial: Annotated[str, Within(1, 64)]  # its identity
    tries: Count = 0
    unassisted: Time | None = None
    assisted: Time | None = None

    @property
    def best(self) -> int | None:
        return min((time for time in (self.unassisted, self.assisted) if time), default=None)

    @property
    def is_assisted(self) -> bool:
        """Whether the best time is."""
        return self.best != self.unassisted


@dataclass(frozen=True)
class Standings:
    """What the file holds."""

    trials: tuple[Standing, ...]


def encode_standings(standings: Standings) -> bytes:
    return json.dumps({"format": FORMAT, **vars(standings)}, default=vars).encode()


class TrialBests:
    """Knows trials only by their identities, so a best outlives its trial's file and name."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        found = folder.read(BESTS, LARGEST_FILE, partial(parse_json, shape=Standings))
        self._standings = {each.trial: each for each in found.trials} if found else {}
        self._runs: dict[str, Replay | None] = {}  # by file, so that they serve even if unwritten

    def of(self, trial: str) -> Standing:
        return self._standings.get(trial, Standing(trial))

    def count_try(self, trial: str) -> None:
        self._keep(replace(self.of(trial), tries=self.of(trial).tries + 1))

    def finish(self, trial: str, replay: Replay) -> None:
        """A clear with assists is kept apart, so that it never replaces one without."""
        result, old = replay.result, self.of(trial)
        if not result or result.outcome != "escaped":
            return
        to_beat = old.assisted if result.assisted else old.unassisted
        if to_beat is not None and result.ticks >= to_beat:
            return
        name = _run_name(trial, result.assisted)
        self._runs[name] = replay
        if self._folder.may_write(BESTS):  # or it could replace a better one, in a file unread
            self._folder.write(name, partial(encode_replay, replay), spare=False)
        if result.assisted:
            self._keep(replace(old, assisted=result.ticks))
        else:
            self._keep(replace(old, unassisted=result.ticks))

    def run_of(self, trial: str) -> Replay | None:
        """The best one, or nothing if there is none or its file has gone."""
        standing = self.of(trial)
        name = _run_name(trial, standing.is_assisted)
        if standing.best and name not in self._runs:
            try:
                self._runs[name] = read_replay(self._folder.path / name)
            except (OSError, BadFileError):
                self._runs[name] = None
                self._folder.tell("notice.replay_gone", file=name)
        return self._runs.get(name)

    def _keep(self, standing: Standing) -> None:
        self._standings[standing.trial] = standing
        standings = Standings(tuple(self._standings.values()))
        self._folder.write(BESTS, partial(encode_standings, standings))


def _run_name(trial: str, is_assisted: bool) -> str:
    return f"{BEST_RUNS}/{trial}{'-assisted' if is_assisted else ''}.msr"

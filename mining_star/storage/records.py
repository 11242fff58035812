"""The best runs, lifetime figures and achievements, kept in ``records.json``."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Annotated

from mining_star.model.limits import Within
from mining_star.model.run import Count, Result
from mining_star.model.setup import BOARDS, Board, Difficulty, Mode, Seed
from mining_star.storage.schema import FORMAT, parse_json

LARGEST_FILE = 1024 * 1024
PLACES = 10  # on each board
RECENT_SEEDS = 20  # whose best run is kept as a ghost, even if it is on no board

Names = Annotated[tuple[Annotated[str, Within(1, 40)], ...], Within(0, 100)]


@dataclass(frozen=True)
class Entry:
    """One finished run in the records."""

    mode: Mode
    difficulty: Difficulty
    seed: Seed
    day: Annotated[str, Within(10, 10)]
    result: Result

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)
        if self.result.outcome == "unfinished":
            raise ValueError("result is that of an unfinished run")

    @property
    def board(self) -> Board:
        return self.mode, self.difficulty

    @property
    def replay_name(self) -> str:
        return f"replays/{self.mode}-{self.difficulty}-{self.seed}-{self.result.checksum}.msr"

    @property
    def rank(self) -> tuple[int, int, int]:
        """Lower is better: the fastest escape, then the most gold."""
        result = self.result
        if result.outcome == "escaped":
            return 0, result.ticks, result.hits
        return 1, -result.gold_earned, result.ticks


Entries = Annotated[tuple[Entry, ...], Within(0, 200)]


@dataclass(frozen=True)
class Lifetime:
    """Sums over all finished runs."""

    runs: Count = 0
    escapes: Count = 0
    ticks: Count = 0
    gold_earned: Count = 0
    minerals: Count = 0
    hits: Count = 0

    def plus(self, result: Result) -> "Lifetime":
        return Lifetime(
            runs=self.runs + 1,
            escapes=self.escapes + (result.outcome == "escaped"),
            ticks=self.ticks + result.ticks,
            gold_earned=self.gold_earned + result.gold_earned,
            minerals=self.minerals + result.minerals,
            hits=self.hits + result.hits,
        )


@dataclass(frozen=True)
class Records:
    """All that ``records.json`` holds."""

    best: Entries = ()
    best_on_seeds: Entries = ()
    latest: Entry | None = None
    lifetime: Lifetime = Lifetime()
    achievements: Names = ()
    lessons: Names = ()  # the first run's prompts that have been obeyed

    def table(self, board: Board) -> list[Entry]:
        return sorted((e for e in self.best if e.board == board), key=lambda e: e.rank)[:PLACES]

    def entries(self) -> set[Entry]:
        return {*self.best, *self.best_on_seeds, *([self.latest] if self.latest else [])}

    def best_on(self, board: Board, seed: int) -> Entry | None:
        rivals = [e for e in (*self.best_on_seeds, *self.best) if e.board == board]
        return min((e for e in rivals if e.seed == seed), key=lambda e: e.rank, default=None)

    def plus(self, entry: Entry) -> "Records":
        grown = replace(self, best=(*self.best, entry))
        others = [e for e in self.best_on_seeds if (e.board, e.seed) != (entry.board, entry.seed)]
        return replace(
            self,
            best=tuple(e for board in BOARDS for e in grown.table(board)),
            best_on_seeds=(grown.best_on(entry.board, entry.seed) or entry, *others)[:RECENT_SEEDS],
            latest=entry,
            lifetime=self.lifetime.plus(entry.result),
        )


def encode_records(records: Records) -> bytes:
    return json.dumps({"format": FORMAT, **asdict(records)}, indent=1).encode() + b"\n"


def decode_records(data: bytes) -> Records:
    return parse_json(data, Records)

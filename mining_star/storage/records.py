"""The best runs, lifetime figures and achievements, kept in ``records.json``."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Annotated, NamedTuple

from mining_star.model.result import Count, Result
from mining_star.model.rules.modes import (
    BOARDS,
    Board,
    Difficulty,
    Mode,
    Seed,
    game_of,
    is_daily,
    rules_of,
)
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.rush_shapes import Medal
from mining_star.model.rules.variant_shapes import Rank
from mining_star.model.setup import Setup, new_setup
from mining_star.model.units import Within
from mining_star.storage.daily import DATES, Daily
from mining_star.storage.progress import Names, Progress
from mining_star.storage.schema import FORMAT, parse_json

LARGEST_FILE = 4 * 1024 * 1024
PLACES = 10  # in each table
RECENT_SEEDS = 20  # whose best run is kept as a ghost, even if it is on no board
EARLY = 5_000  # a run that is lost with less gold earned was lost early
EARLY_SECTORS = 2  # ... and so was a voyage that is lost within so many

Players = Annotated[int, Within(1, 2)]


class Table(NamedTuple):
    """Which best ten. Assisted and continued runs, pairs, ranks and Daily dates have their own."""

    board: Board
    assisted: bool = False
    seed: int | None = None  # of that date
    players: int = 1
    rank: int = 0
    continued: bool = False


@dataclass(frozen=True)
class Entry:
    """One finished run in the records."""

    mode: Mode
    difficulty: Difficulty
    seed: Seed
    day: Annotated[str, Within(10, 10)]
    result: Result
    players: Players = 1
    suit: SuitName = "miner"
    rank: Rank = 0
    second_suit: SuitName | None = None  # if it is not the first player's

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)
        rules_of(self.board)
        if self.result.outcome == "unfinished":
            raise ValueError("result is that of an unfinished run")

    @property
    def board(self) -> Board:
        return self.mode, self.difficulty

    @property
    def is_rush(self) -> bool:
        return game_of(self.mode) == "rush"

    @property
    def medal(self) -> Medal | None:
        rush = new_setup(self.board, self.seed, players=self.players).rules.rush
        return rush.medals.won_by(self.result.gold_earned) if rush else None

    @property
    def table(self) -> Table:
        seed = self.seed if is_daily(self.mode) else None
        assisted, continued = self.result.assisted, self.is_continued
        return Table(self.board, assisted, seed, self.players, self.rank, continued)

    @property
    def is_continued(self) -> bool:
        return self.result.continues > 0

    @property
    def suits(self) -> list[SuitName]:
        """Each that was worn."""
        return [self.suit, self.second_suit] if self.second_suit else [self.suit]

    @property
    def wins_its_rank(self) -> bool:
        """Whether, being a voyage, it opens the next."""
        is_plain = self.difficulty != "relaxed" and not self.is_continued
        return self.result.outcome == "escaped" and is_plain

    @property
    def course(self) -> tuple[Board, int, int, int]:
        """Runs that share this can race each other."""
        return self.board, self.seed, self.players, self.rank

    @property
    def could_be_relaxed(self) -> bool:
        """Whether it is a run of Escape for one."""
        return self.players == 1 and self.mode == "escape"

    @property
    def is_early_loss(self) -> bool:
        """Of a kind that an easier difficulty would have spared the player."""
        is_lost_early = self.result.outcome == "dead" and self.result.gold_earned < EARLY
        return is_lost_early and self.could_be_relaxed and self.difficulty != "relaxed"

    @property
    def is_lost_in_an_early_sector(self) -> bool:
        return self.result.outcome == "dead" and 0 < self.result.sector <= EARLY_SECTORS

    @property
    def replay_name(self) -> str:
        return f"replays/{self.mode}-{self.difficulty}-{self.seed}-{self.result.checksum}.msr"

    @property
    def standing(self) -> tuple[int, ...]:
        """Lower is better: the fastest escape, then the most gold. In Rush only gold counts.

        Of two voyages that got home, the one with fewer continues is the better.
        """
        result = self.result
        if self.is_rush:
            return 0, -result.gold_earned, result.hits
        if result.outcome == "escaped":
            return 0, result.continues, result.ticks, result.hits
        return 1, -result.gold_earned, result.ticks


Entries = Annotated[tuple[Entry, ...], Within(0, 5_000)]


@dataclass(frozen=True)
class Lifetime:
    """Sums over all finished runs."""

    runs: Count = 0
    escapes: Count = 0
    ticks: Count = 0
    gold_earned: Count = 0
    minerals: Count = 0
    hits: Count = 0

    def plus(self, entry: Entry, counted: Result | None = None) -> "Lifetime":
        """A continued run has been ``counted`` already, as far as its latest loss."""
        result = entry.result

        def more(figure: str) -> int:
            return max(0, int(getattr(result, figure) - getattr(counted, figure, 0)))

        return Lifetime(
            runs=self.runs + 1,
            escapes=self.escapes + (result.outcome == "escaped" and not entry.is_rush),
            ticks=self.ticks + more("ticks"),
            gold_earned=self.gold_earned + more("gold_earned"),
            minerals=self.minerals + more("minerals"),
            hits=self.hits + more("hits"),
        )


@dataclass(frozen=True)
class Finish:
    """A mode's latest finished run, by which a saved run that a kill left behind is known."""

    mode: Mode
    difficulty: Difficulty
    seed: Seed
    runs: Count  # that the records held, with this one
    entry: Entry | None = None  # of a voyage, which may yet be continued


@dataclass(frozen=True)
class Records:
    """All that ``records.json`` holds."""

    best: Entries = ()
    best_on_seeds: Entries = ()
    latest: Entry | None = None
    lifetime: Lifetime = Lifetime()
    achievements: Names = ()
    lessons: Names = ()  # the first run's prompts that have been obeyed
    daily: Daily = Daily()  # Escape's
    other_dailies: Annotated[tuple[Daily, ...], Within(0, 20)] = ()
    early_losses: Count = 0  # in a row
    progress: Progress = Progress()
    finishes: Annotated[tuple[Finish, ...], Within(0, 40)] = ()

    def table(
        self,
        board: Board,
        assisted: bool = False,
        seed: int | None = None,
        players: int = 1,
        rank: int = 0,
        continued: bool = False,
    ) -> list[Entry]:
        wanted = board, assisted, players, rank, continued
        fitting = [
            e
            for e in self.best
            if (e.board, e.result.assisted, e.players, e.rank, e.is_continued) == wanted
        ]
        return sorted((e for e in fitting if seed in (None, e.seed)), key=lambda e: e.standing)[
            :PLACES
        ]

    def tables(self) -> list[Table]:
        """One for each board, any others that hold a run, and those of the latest Daily dates."""
        used = {entry.table for entry in self.best}
        others = sorted(
            {table._replace(seed=None) for table in used} - set(map(Table, BOARDS)),
            key=lambda table: (
                table.assisted,
                table.continued,
                table.players,
                BOARDS.index(table.board),
                table.rank,
            ),
        )
        daily = [table for board in BOARDS for table in _of_latest_dates(board, used)]
        return [*map(Table, BOARDS), *others, *daily]

    def daily_of(self, mode: Mode) -> Daily:
        kept = (daily for daily in (self.daily, *self.other_dailies) if daily.mode == mode)
        return next(kept, Daily(mode=mode))

    def with_daily(self, daily: Daily) -> "Records":
        if daily.mode == self.daily.mode:
            return replace(self, daily=daily)
        others = (other for other in self.other_dailies if other.mode != daily.mode)
        return replace(self, other_dailies=(*others, daily))

    def entries(self) -> set[Entry]:
        return {*self.best, *self.best_on_seeds, *([self.latest] if self.latest else [])}

    def best_on(self, board: Board, seed: int, players: int = 1, rank: int = 0) -> Entry | None:
        """The best run on a seed. Those with no continue come first, and then unassisted ones."""
        course = board, seed, players, rank
        rivals = [e for e in (*self.best_on_seeds, *self.best) if e.course == course]
        return min(
            rivals, key=lambda e: (e.is_continued, e.result.assisted, e.standing), default=None
        )

    def best_of(self, setup: Setup) -> Entry | None:
        """The best such run on any seed or, of a daily, on its date. Unassisted ones come first."""
        seed = setup.seed if is_daily(setup.mode) else None
        plain, assisted = (
            self.table(setup.board, each, seed, setup.players, setup.rank) for each in (False, True)
        )
        return next(iter(plain or assisted), None)

    def ghost_for(self, setup: Setup) -> Entry | None:
        """The best on its seed. A Rush on a new seed has the best score of all to keep up with."""
        best = self.best_on(setup.board, setup.seed, setup.players, setup.rank)
        return best or (self.best_of(setup) if setup.rules.rush else None)

    def has_counted(self, setup: Setup, runs_before: int | None) -> bool:
        """Whether a run that was saved when the records held so many has been finished since."""
        return runs_before is not None and any(
            (last.mode, last.difficulty, last.seed) == (*setup.board, setup.seed)
            and last.runs > runs_before
            for last in self.finishes
        )

    def last_voyage(self, setup: Setup) -> Entry | None:
        """The latest that was finished in this mode, if that was on this seed."""
        ends = (last.entry for last in self.finishes if last.entry and last.mode == setup.mode)
        return next((e for e in ends if (e.board, e.seed) == (setup.board, setup.seed)), None)

    def plus(self, entry: Entry, loss: Entry | None = None) -> "Records":
        """A continued run went on from a ``loss``, whose row it takes if that was continued too."""
        stays = (e for e in self.best if not (e == loss and e.is_continued))
        grown = replace(self, best=(*stays, entry))
        placed = {id(e) for table in grown.tables() for e in grown.table(*table)}
        early_losses = self.early_losses
        progress = self.progress
        finish = Finish(*entry.board, entry.seed, self.lifetime.runs + 1)
        if game_of(entry.mode) == "voyage":
            home: dict[str, int] = {suit: entry.rank for suit in entry.suits if entry.wins_its_rank}
            progress = progress.finished(home, entry.is_lost_in_an_early_sector)
            finish = replace(finish, entry=entry)
        if entry.could_be_relaxed:
            early_losses = early_losses + 1 if entry.is_early_loss else 0
        of_other_modes = (last for last in self.finishes if last.mode != entry.mode)
        return replace(
            self,
            best=tuple(e for e in grown.best if id(e) in placed),
            best_on_seeds=self._best_on_seeds_with(entry),
            latest=entry,
            lifetime=self.lifetime.plus(entry, loss.result if loss else None),
            early_losses=early_losses,
            progress=progress,
            finishes=(*of_other_modes, finish),
        )

    def _best_on_seeds_with(self, entry: Entry) -> tuple[Entry, ...]:
        """Assisted runs have their own places, and so have Rushes, which come many to the hour.

        A continued run is no ghost to race, and has none.
        """
        if entry.is_continued:
            return self.best_on_seeds
        kind = entry.result.assisted, entry.is_rush
        alike = [e for e in self.best_on_seeds if (e.result.assisted, e.is_rush) == kind]
        unlike = [e for e in self.best_on_seeds if (e.result.assisted, e.is_rush) != kind]
        same_seed = [e for e in alike if e.course == entry.course]
        best = min((*same_seed, entry), key=lambda e: e.standing)
        return (*[best, *(e for e in alike if e not in same_seed)][:RECENT_SEEDS], *unlike)


def _of_latest_dates(board: Board, used: set[Table]) -> list[Table]:
    own = sorted(table for table in used if table.board == board and table.seed is not None)
    dates = sorted({table.seed or 0 for table in own}, reverse=True)
    return [table for seed in dates[:DATES] for table in own if table.seed == seed]


def encode_records(records: Records) -> bytes:
    return json.dumps({"format": FORMAT, **asdict(records)}, indent=1).encode() + b"\n"


def decode_records(data: bytes) -> Records:
    records = parse_json(data, Records)
    if (latest := records.latest) and not records.finishes:  # as in formats 1 and 2
        finish = Finish(*latest.board, latest.seed, records.lifetime.runs)
        return replace(records, finishes=(finish,))
    return records

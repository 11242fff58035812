"""What a run starts from: its mode, difficulty, seed and rules."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal, get_args

from mining_star.model.limits import Within
from mining_star.model.rules import ENDLESS, HARD, NORMAL, RELAXED, VOYAGE, Rules
from mining_star.model.rules.crew import for_two
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.ranks import hardships_at
from mining_star.model.rules.suits import SUITS
from mining_star.model.rules.variant_shapes import TOP_RANK

Mode = Literal["escape", "daily", "endless", "voyage"]
Difficulty = Literal["relaxed", "normal", "hard"]

LARGEST_SEED = 2**63 - 1
Seed = Annotated[int, Within(0, LARGEST_SEED)]

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
ESCAPE_RULES: dict[Difficulty, Rules] = {"relaxed": RELAXED, "normal": NORMAL, "hard": HARD}
OWN_RULES: dict[Mode, Rules] = {"endless": ENDLESS, "voyage": VOYAGE}

# Each of these has its own table of records.
Board = tuple[Mode, Difficulty]
VOYAGE_BOARD: Board = ("voyage", "normal")
BOARDS: tuple[Board, ...] = (
    ("escape", "normal"),
    ("escape", "relaxed"),
    ("escape", "hard"),
    ("daily", "normal"),
    ("endless", "normal"),
    VOYAGE_BOARD,
)


@dataclass(frozen=True)
class Setup:
    """All that decides a run besides its commands."""

    mode: Mode
    difficulty: Difficulty
    seed: Seed
    rules: Rules

    def __post_init__(self) -> None:
        if self.board not in BOARDS:
            raise ValueError(f"mode {self.mode} has no difficulty {self.difficulty}")
        if self.rules.voyage and self.mode != "voyage":
            raise ValueError(f"mode {self.mode} has the rules of a voyage")

    @property
    def board(self) -> Board:
        return self.mode, self.difficulty

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def suit(self) -> SuitName:
        return self.rules.suit.name

    @property
    def rank(self) -> int:
        return self.rules.hardships.rank

    def again(self, seed: int) -> "Setup":
        """The same kind of run, under today's rules."""
        return new_setup(self.board, seed, players=self.players, suit=self.suit, rank=self.rank)


def new_setup(
    board: Board, seed: int, *, players: int = 1, suit: SuitName = "miner", rank: int = 0
) -> Setup:
    """Only Voyage has other suits and ranks."""
    mode, difficulty = board
    if players not in (1, 2) or suit not in SUITS or not 0 <= rank <= TOP_RANK:
        raise ValueError(f"there is no run for {players} players in {suit!r} at rank {rank}")
    rules = OWN_RULES.get(mode) or ESCAPE_RULES[difficulty]
    if suit != "miner" or rank:
        if not rules.voyage:
            raise ValueError(f"mode {mode} has no suits and no ranks")
        rules = replace(SUITS[suit](rules), hardships=hardships_at(rank))
    return Setup(mode, difficulty, seed, for_two(rules) if players == 2 else rules)


def daily_seed(day: date) -> int:
    """The date as a number: 20270131 for the last day of January 2027."""
    return day.year * 10_000 + day.month * 100 + day.day


def daily_date(seed: int) -> str:
    return f"{seed // 10_000:04}-{seed // 100 % 100:02}-{seed % 100:02}"

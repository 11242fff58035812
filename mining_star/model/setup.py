"""What a run starts from: its mode, difficulty, seed and rules."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, get_args

from mining_star.model.limits import Within
from mining_star.model.rules import ENDLESS, HARD, NORMAL, RELAXED, VOYAGE, Rules

Mode = Literal["escape", "daily", "endless", "voyage"]
Difficulty = Literal["relaxed", "normal", "hard"]

LARGEST_SEED = 2**63 - 1
Seed = Annotated[int, Within(0, LARGEST_SEED)]

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
ESCAPE_RULES: dict[Difficulty, Rules] = {"relaxed": RELAXED, "normal": NORMAL, "hard": HARD}
OWN_RULES: dict[Mode, Rules] = {"endless": ENDLESS, "voyage": VOYAGE}

# Each of these has its own table of records.
Board = tuple[Mode, Difficulty]
BOARDS: tuple[Board, ...] = (
    ("escape", "normal"),
    ("escape", "relaxed"),
    ("escape", "hard"),
    ("daily", "normal"),
    ("endless", "normal"),
    ("voyage", "normal"),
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

    @property
    def board(self) -> Board:
        return self.mode, self.difficulty


def new_setup(board: Board, seed: int) -> Setup:
    mode, difficulty = board
    return Setup(mode, difficulty, seed, OWN_RULES.get(mode) or ESCAPE_RULES[difficulty])


def daily_seed(day: date) -> int:
    """The date as a number: 20270131 for the last day of January 2027."""
    return day.year * 10_000 + day.month * 100 + day.day


def daily_date(seed: int) -> str:
    return f"{seed // 10_000:04}-{seed // 100 % 100:02}-{seed % 100:02}"

"""The kinds of run that there are, by name. ``setup`` gives each its rules."""

from datetime import date
from typing import Annotated, Literal, get_args

from mining_star.model.units import Within

Mode = Literal["escape", "daily", "endless", "voyage"]
Difficulty = Literal["relaxed", "normal", "hard"]

LARGEST_SEED = 2**63 - 1
Seed = Annotated[int, Within(0, LARGEST_SEED)]

TOP_RANK = 8
Rank = Annotated[int, Within(0, TOP_RANK)]

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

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


def daily_seed(day: date) -> int:
    """The date as a number: 20270131 for the last day of January 2027."""
    return day.year * 10_000 + day.month * 100 + day.day


def daily_date(seed: int) -> str:
    return f"{seed // 10_000:04}-{seed // 100 % 100:02}-{seed % 100:02}"

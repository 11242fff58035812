"""The kinds of run that there are: each mode's game and difficulties, and which are dailies."""

from datetime import date
from typing import Annotated, Literal, NamedTuple, get_args

from mining_star.model.rules.escape import ENDLESS, HARD, NORMAL, RELAXED
from mining_star.model.rules.relaxed import relaxed
from mining_star.model.rules.rush import HARD_RUSH, RELAXED_RUSH, RUSH
from mining_star.model.rules.shapes import Rules
from mining_star.model.rules.voyage import VOYAGE
from mining_star.model.units import Within

GameName = Literal["escape", "endless", "voyage", "rush", "trial"]
Mode = Literal[GameName, "daily", "daily_voyage", "daily_rush"]
Difficulty = Literal["relaxed", "normal", "hard"]
Board = tuple[Mode, Difficulty]  # each has its own table of records

LARGEST_SEED = 2**63 - 1
Seed = Annotated[int, Within(0, LARGEST_SEED)]


class ModeRow(NamedTuple):
    """A way to play one of the games."""

    game: GameName
    difficulties: dict[Difficulty, Rules]
    is_daily: bool = False  # its seed is the date, and it has a streak of its own


# A trial has no row, since each has rules of its own.
MODES: dict[Mode, ModeRow] = {
    "escape": ModeRow("escape", {"normal": NORMAL, "relaxed": RELAXED, "hard": HARD}),
    "daily": ModeRow("escape", {"normal": NORMAL}, is_daily=True),
    "endless": ModeRow("endless", {"normal": ENDLESS}),
    "voyage": ModeRow("voyage", {"normal": VOYAGE, "relaxed": relaxed(VOYAGE)}),
    "daily_voyage": ModeRow("voyage", {"normal": VOYAGE}, is_daily=True),
    "rush": ModeRow("rush", {"normal": RUSH, "relaxed": RELAXED_RUSH, "hard": HARD_RUSH}),
    "daily_rush": ModeRow("rush", {"normal": RUSH}, is_daily=True),
}
BOARDS: list[Board] = [(mode, each) for mode, row in MODES.items() for each in row.difficulties]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
VOYAGE_BOARD: Board = ("voyage", "normal")
TRIAL_BOARD: Board = ("trial", "normal")


def rules_of(board: Board) -> Rules:
    """Raises ``ValueError`` if there is no such board."""
    mode, difficulty = board
    if board not in BOARDS:
        raise ValueError(f"mode {mode} has no difficulty {difficulty}")
    return MODES[mode].difficulties[difficulty]


def game_of(mode: Mode) -> GameName:
    return "trial" if mode == "trial" else MODES[mode].game


def is_daily(mode: Mode) -> bool:
    return mode in MODES and MODES[mode].is_daily


def has_suits(board: Board) -> bool:
    """In a Daily Voyage everybody wears the same."""
    return board[0] == "voyage"


def has_ranks(board: Board) -> bool:
    return has_suits(board) and board[1] != "relaxed"


def daily_seed(day: date) -> int:
    """The date as a number: 20270131 for the last day of January 2027."""
    return day.year * 10_000 + day.month * 100 + day.day


def daily_date(seed: int) -> str:
    return f"{seed // 10_000:04}-{seed // 100 % 100:02}-{seed % 100:02}"

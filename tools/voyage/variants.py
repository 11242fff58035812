"""Whole runs in each suit, at the highest ranks, and by two pilots beside one."""

from statistics import mean

from mining_star.model.events import Kind
from mining_star.model.rules.modes import VOYAGE_BOARD, Board
from mining_star.model.rules.suits import SUITS
from voyage.flights import Fleet, heading, row
from voyage.journeys import Cell, a_minute, home, journeys, stages_of

RANKS_SHOWN = (4, 8)
COLUMNS = ("Home", "Minutes", "Blocks a minute", "Hits a minute")


def _row(fleet: Fleet, label: object, cell: Cell) -> None:
    flown = journeys(fleet, cell)
    rates = (f"{a_minute(stages_of(flown), kind):.1f}" for kind in (Kind.BLOCKED, Kind.HIT))
    rescues = [f"{mean(one.count(Kind.FREED) for one in flown):.1f}"] * (cell.players - 1)
    row(label, *home(flown), *rates, *rescues)


def suits(fleet: Fleet) -> None:
    heading("Suit, for the average pilot", *COLUMNS)
    for suit in SUITS:
        _row(fleet, suit, Cell("average", suit=suit))


def ranks(fleet: Fleet) -> None:
    heading("Rank, for the expert", *COLUMNS)
    for rank in RANKS_SHOWN:
        _row(fleet, rank, Cell("expert", rank=rank))


def pairs(fleet: Fleet) -> None:
    heading("Average pilots", *COLUMNS, "Rescues a run")
    boards: dict[str, Board] = {"Normal": ("escape", "normal"), "Voyage": VOYAGE_BOARD}
    for label, board in boards.items():
        for players, how_many in enumerate(("one", "two"), 1):
            _row(fleet, f"{label}, {how_many}", Cell("average", board, players=players))

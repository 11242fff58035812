"""Whole runs in each suit, at each rank, and by two pilots beside one."""

from collections import Counter
from functools import partial
from statistics import mean

from mining_star.model.events import Kind
from mining_star.model.rules.modes import VOYAGE_BOARD, Board
from mining_star.model.rules.suits import SUITS
from mining_star.model.setup import Setup, new_setup
from mining_star.model.units import MINUTE
from mining_star.model.world import World
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from voyage.flights import WHOLE, Fleet, Flight, a_minute, heading, home, row

RANKS_SHOWN = (0, 2, 4, 6, 8)


def by_pilots(name: str, setup: Setup, seed: int) -> Flight:
    world, seen = World(setup.rules, seed), Counter[Kind]()
    for command, seat in orders(world, SKILLS[name], seed):
        for event in world.step(command, seat):
            seen[event.kind] += 1
        if world.tick >= WHOLE:
            break
    minutes, rescues = world.tick / MINUTE, seen[Kind.FREED]
    return Flight(world.outcome, minutes, blocks=world.blocks, hits=world.hits, rescues=rescues)


def _row(fleet: Fleet, label: object, name: str, setup: Setup) -> None:
    flights = fleet.flights(partial(by_pilots, name, setup))
    rates = (f"{a_minute(flights, figure):.1f}" for figure in ("blocks", "hits"))
    rescues = [f"{mean(flight.rescues for flight in flights):.1f}"] * (setup.players - 1)
    row(label, *home(flights), *rates, *rescues)


COLUMNS = ("Home", "Minutes", "Blocks a minute", "Hits a minute")


def suits(fleet: Fleet) -> None:
    heading("Suit, for the average pilot", *COLUMNS)
    for suit in SUITS:
        _row(fleet, suit, "average", new_setup(VOYAGE_BOARD, 0, suit=suit))


def ranks(fleet: Fleet) -> None:
    heading("Rank, for the expert", *COLUMNS)
    for rank in RANKS_SHOWN:
        _row(fleet, rank, "expert", new_setup(VOYAGE_BOARD, 0, rank=rank))


def pairs(fleet: Fleet) -> None:
    heading("Average pilots", *COLUMNS, "Rescues a run")
    boards: dict[str, Board] = {"Normal": ("escape", "normal"), "Voyage": VOYAGE_BOARD}
    for label, board in boards.items():
        for players in (1, 2):
            setup = new_setup(board, 0, players=players)
            _row(fleet, f"{label}, {('one', 'two')[players - 1]}", "average", setup)

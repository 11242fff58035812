"""Whole voyages, noted stage by stage. Each is flown once, however many tables ask for it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, partial
from statistics import quantiles
from typing import NamedTuple

from mining_star.model.events import Kind
from mining_star.model.rules.modes import VOYAGE_BOARD, Board
from mining_star.model.rules.names import SuitName
from mining_star.model.setup import new_setup
from mining_star.model.units import MINUTE
from mining_star.model.world import World
from mining_star.pilot.crew import orders
from mining_star.pilot.simulation import TIME_LIMIT
from mining_star.pilot.skills import SKILLS, Habits
from voyage.flights import Fleet, share


class Cell(NamedTuple):
    """Who flies, and under which rules."""

    pilot: str
    board: Board = VOYAGE_BOARD
    suit: SuitName = "miner"
    rank: int = 0
    players: int = 1
    likes: tuple[str, ...] = ()


@dataclass
class Stage:
    """The mining of one sector, the fight with its guardian, or the dash."""

    leg: int
    sector: str
    kind: str
    ticks: int = 0
    seen: Counter[Kind] = field(default_factory=Counter)


class Journey(NamedTuple):
    is_home: bool
    is_stuck: bool  # it was still flying when the time ran out
    stages: list[Stage]
    gadgets: tuple[str, ...]

    @property
    def minutes(self) -> float:
        return sum(stage.ticks for stage in self.stages) / MINUTE

    def count(self, kind: Kind) -> int:
        return sum(stage.seen[kind] for stage in self.stages)


def travel(cell: Cell, seed: int) -> Journey:
    setup = new_setup(cell.board, seed, players=cell.players, suit=cell.suit, rank=cell.rank)
    world, stages = World(setup.rules, seed), dict[tuple[int, str], Stage]()
    voyage = world.voyage
    for command, seat in orders(world, SKILLS[cell.pilot], seed, Habits(likes=cell.likes)):
        leg, sector = (len(voyage.stops), voyage.sector.name) if voyage else (1, "")
        if (key := (leg, world.stage)) not in stages:
            stages[key] = Stage(leg, sector, world.stage)
        before = world.tick
        for event in world.step(command, seat):
            stages[key].seen[event.kind] += 1
        stages[key].ticks += world.tick - before
        if world.tick >= TIME_LIMIT:
            break
    gadgets = tuple(gadget.name for gadget in world.gadgets)
    return Journey(world.outcome == "escaped", not world.outcome, list(stages.values()), gadgets)


@cache
def journeys(fleet: Fleet, cell: Cell) -> list[Journey]:
    return list(fleet.pool.map(partial(travel, cell), fleet.seeds))


def stages_of(flown: list[Journey]) -> list[Stage]:
    return [stage for journey in flown for stage in journey.stages]


def a_minute(stages: list[Stage], kind: Kind) -> float:
    return sum(stage.seen[kind] for stage in stages) * MINUTE / max(1, sum(s.ticks for s in stages))


def home(flown: list[Journey]) -> tuple[str, str]:
    """The share that got there, and their minutes."""
    minutes = [journey.minutes for journey in flown if journey.is_home]
    if len(minutes) < 2:
        return share(len(minutes), len(flown)), ""
    first, *_, middle, _, _, _, last = quantiles(minutes, n=10, method="inclusive")
    return share(len(minutes), len(flown)), f"{middle:.1f} ({first:.1f} to {last:.1f})"

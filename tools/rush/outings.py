"""Playing a Rush to its end, on all cores, and what came of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from statistics import mean
from typing import NamedTuple

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.rules import Rules
from mining_star.model.rules.modes import Difficulty
from mining_star.model.setup import new_setup
from mining_star.model.world import World
from mining_star.pilot.autopilot import USUAL_HABITS
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS, Habits

Way = Callable[[World], Iterator[tuple[Command, int]]]  # of playing: each command, with its seat


class Outing(NamedTuple):
    score: int
    lasted: bool
    ticks: int
    blocks: int
    best_chain: int
    events: Counter[tuple[Kind, str]]  # by the phrase. Two blocks on one beat are one here.

    def total(self, kind: Kind) -> int:
        return sum(times for (each, _), times in self.events.items() if each is kind)


def rules_for(difficulty: Difficulty, players: int = 1) -> Rules:
    return new_setup(("rush", difficulty), 0, players=players).rules


def honestly(pilot: str, habits: Habits = USUAL_HABITS) -> Way:
    return partial(_by_pilots, pilot, habits)


def _by_pilots(pilot: str, habits: Habits, world: World) -> Iterator[tuple[Command, int]]:
    return orders(world, SKILLS[pilot], world.seed, habits)


def play(way: Way, rules: Rules, seed: int) -> Outing:
    world, events = World(rules, seed), Counter[tuple[Kind, str]]()
    assert world.rush
    for command, seat in way(world):
        for kind, _ in {(event.kind, event.seat) for event in world.step(command, seat)}:
            events[kind, world.rush.wave.phrase.name] += 1
    lasted = world.outcome == "escaped"
    return Outing(world.purse.earned, lasted, world.tick, world.blocks, world.best_chain, events)


class Band(NamedTuple):
    """Workers, and the seeds and difficulties that they play."""

    pool: Executor
    seeds: range
    difficulties: tuple[Difficulty, ...]

    def outings(self, way: Way, rules: Rules) -> list[Outing]:
        return list(self.pool.map(partial(play, way, rules), self.seeds))


def mean_score(outings: Iterable[Outing]) -> float:
    return mean(outing.score for outing in outings)

"""The star map: which sectors lie at each step of the way, and what gadgets wait there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.voyage_shapes import Sector, VoyageRules

Thing = TypeVar("Thing")


@dataclass(frozen=True, eq=False)
class Stop:
    """A place on the map. A sector may lie at several, but no route passes it twice."""

    step: int  # from 0, which is the start
    lane: int  # from 0, which is the top
    sector: Sector
    deck: tuple[GadgetName, ...]  # its gadgets come off the top


class Chart:
    """The stops of each step, and the paths between them."""

    def __init__(self, plan: VoyageRules, seed: int) -> None:
        self._plan = plan
        self.steps = [
            [
                Stop(step, lane, sector, _deck(plan, seed, step, lane / len(sectors)))
                for lane, sector in enumerate(sectors)
            ]
            for step, sectors in enumerate(_sectors_by_step(plan, seed))
        ]

    def ways_after(self, route: Sequence[Stop]) -> list[Stop]:
        if len(route) == len(self.steps):
            return []
        ahead, lane = self.steps[len(route)], route[-1].lane
        if self._plan.branches and ahead is not self.steps[-1]:
            ahead = ahead[lane : lane + 2]
        met = [stop.sector.name for stop in route]
        return [stop for stop in ahead if stop.sector.name not in met]

    def routes_from(self, route: Sequence[Stop]) -> Iterator[list[Stop]]:
        """Every whole route that begins so."""
        if len(route) == len(self.steps):
            yield list(route)
        for stop in self.ways_after(route):
            yield from self.routes_from([*route, stop])

    def hand(self, stop: Stop, held: Sequence[GadgetName]) -> list[GadgetName]:
        """Those of its shop, and then its guardian's. One that is held gives way to a spare."""
        size = self._plan.for_sale + self._plan.to_pick
        spares = (name for name in stop.deck[size:] if name not in held)
        return [next(spares, name) if name in held else name for name in stop.deck[:size]]


def _sectors_by_step(plan: VoyageRules, seed: int) -> list[list[Sector]]:
    if len(plan.legs) == 1:
        return [[plan.sectors[0]]]
    first, *others, last = plan.sectors
    if not plan.branches:
        return [[first], *[others] * (len(plan.legs) - 2), [last]]
    dealt = _shuffled(others, f"{seed}/branches")
    return [[first], *([dealt[number] for number in step] for step in plan.branches), [last]]


def _deck(plan: VoyageRules, seed: int, step: int, share: float) -> tuple[GadgetName, ...]:
    """The stops of one step cut the same deck, each at its ``share`` of the way down."""
    names = [row.name for row in plan.gadgets]
    if plan.branches and step:
        names, cut = _shuffled(names, f"{seed}/gadgets/{step}"), int(share * len(names))
        return (*names[cut:], *names[:cut])
    size = plan.for_sale + plan.to_pick
    return tuple(_shuffled(names, f"{seed}/gadgets")[size * step :][:size])


def _shuffled(things: list[Thing], seed: str) -> list[Thing]:
    generator = Random(seed)
    return sorted(things, key=lambda _: generator.random())

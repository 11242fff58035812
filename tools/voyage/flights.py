"""Flying a world to its end, on all cores, and printing tables of what came of it."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.units import MINUTE
from mining_star.model.world import World

TRIAL, WHOLE = 3 * MINUTE, 40 * MINUTE

Player = Callable[[World], Command]


class Flight(NamedTuple):
    outcome: str | None
    minutes: float
    found: int = 0  # the worth of all that was mined
    income: int = 0  # sales and the bag, less potions
    blocks: int = 0
    hits: int = 0
    potions: int = 0
    woke: float | None = None  # minutes until the last guardian did


def fly(world: World, player: Player, ticks: int) -> Flight:
    found, on_potions, woke = 0, 0, None
    while not world.outcome and world.tick < ticks:
        for event in world.step(player(world)):
            if event.kind is Kind.MINED:
                found += event.amount
            elif event.kind is Kind.BOUGHT and event.name == "potion":
                on_potions += event.amount
            elif event.kind is Kind.GUARDIAN_WOKE:
                woke = world.tick / MINUTE
    return Flight(
        world.outcome,
        world.tick / MINUTE,
        found,
        world.purse.earned + world.shop.offer_for_bag - on_potions,
        world.blocks,
        world.hits,
        world.purse.bought["potion"],
        woke=woke,
    )


class Fleet(NamedTuple):
    pool: ProcessPoolExecutor
    seeds: range

    def flights(
        self, fly_seed: Callable[[int], Flight], seeds: Iterable[int] | None = None
    ) -> list[Flight]:
        return list(self.pool.map(fly_seed, seeds or self.seeds))


def a_minute(flights: list[Flight], figure: str) -> float:
    total: int = sum(getattr(flight, figure) for flight in flights)
    return total / sum(flight.minutes for flight in flights)


def share(part: int, whole: int) -> str:
    return f"{100 * part / max(1, whole):.0f} %"


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")

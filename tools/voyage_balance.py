"""Measure Voyage with the autopilot, and search for ways to cheat it. See docs/balance.md."""

import argparse
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from mining_star.model.command import FULL, Act, Command
from mining_star.model.events import Kind
from mining_star.model.geometry import length
from mining_star.model.rules import HEIGHT, MINUTE, SECOND, VOYAGE, WIDTH
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS, Habits

STAYING = Habits(pays_the_fare=False)
TRIAL, WHOLE = 3 * MINUTE, 30 * MINUTE
HABITS = {
    "all habits": STAYING,
    "ignores blocks": replace(STAYING, blocks=False),
    "takes the nearest star": replace(STAYING, chooses_stars=False),
}
SCRAPPING = {"mines every turret": 0, "never touches one": 99}

Player = Callable[[World], Command]


class Flight(NamedTuple):
    outcome: str | None
    minutes: float
    found: int  # the worth of all that was mined
    blocks: int
    hits: int
    woke: float | None  # minutes until the guardian did


def _fly(world: World, player: Player, ticks: int) -> Flight:
    found, woke = 0, None
    while not world.outcome and world.tick < ticks:
        for event in world.step(player(world)):
            found += event.amount if event.kind is Kind.MINED else 0
            woke = world.tick / MINUTE if event.kind is Kind.GUARDIAN_WOKE else woke
    return Flight(world.outcome, world.tick / MINUTE, found, world.blocks, world.hits, woke)


def by_pilot(name: str, habits: Habits, ticks: int, seed: int) -> Flight:
    return _fly(World(VOYAGE, seed), Autopilot(SKILLS[name], seed, habits).command, ticks)


def _towards(world: World, x: float, y: float, near: float = 8) -> Command:
    dx, dy = (
        FULL * ((gap > near) - (gap < -near))
        for gap in (x - world.astronaut.x, y - world.astronaut.y)
    )
    return Command(dx, dy, mine=True)


def _deathless(seed: int) -> World:
    """Each cheat gets endless hearts and air, so that only what it earns and suffers is judged."""
    world = World(VOYAGE, seed)
    world.astronaut.shielded = True
    return world


def _with_endless_bag(player: Player) -> Player:
    def command(world: World) -> Command:
        world.player.bag.clear()
        return player(world)

    return command


def sitting_at(place: tuple[int, int], seed: int) -> Flight:
    sit = _with_endless_bag(lambda world: _towards(world, *place))
    return _fly(_deathless(seed), sit, TRIAL)


def camping_at_the_shop(seed: int) -> Flight:
    """At the edge of its reach, opening it again whenever the safety from leaving it runs out."""
    field = VOYAGE.field

    def camp(world: World) -> Command:
        if world.in_shop:
            return Command(act=Act.CLOSE_SHOP)
        if world.shop.in_reach and world.astronaut.safety <= 1:
            return Command(act=Act.OPEN_SHOP)
        return _towards(world, field.alien_x - 135, field.alien_y + 135)

    return _fly(_deathless(seed), _with_endless_bag(camp), TRIAL)


def sitting_behind_a_star(seed: int) -> Flight:
    """Always on the side of the nearest star that is away from the first turret."""

    def hide(world: World) -> Command:
        me, field = world.astronaut, world.field
        if not (field.stars.all and field.turrets.all):
            return Command()
        star = min(field.stars.all, key=lambda star: length(star.x - me.x, star.y - me.y))
        gun = field.turrets.all[0]
        far = 80 / max(1, length(star.x - gun.x, star.y - gun.y))
        return _towards(world, star.x + (star.x - gun.x) * far, star.y + (star.y - gun.y) * far)

    return _fly(_deathless(seed), _with_endless_bag(hide), TRIAL)


def stalling_the_guardian(place: tuple[int, int], seed: int) -> Flight:
    world = World(replace(VOYAGE, first_block=None), seed)
    world.field.wake_guardian(world.rules, [])
    return _fly(world, lambda world: _towards(world, *place), WHOLE)


def a_minute(flights: list[Flight], figure: str) -> float:
    total: int = sum(getattr(flight, figure) for flight in flights)
    return total / sum(flight.minutes for flight in flights)


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


class Report:
    def __init__(self, pool: ProcessPoolExecutor, seeds: range) -> None:
        self._pool, self._seeds = pool, seeds

    def flights(
        self, fly: Callable[[int], Flight], seeds: Iterable[int] | None = None
    ) -> list[Flight]:
        return list(self._pool.map(fly, seeds or self._seeds))

    def habits(self) -> None:
        heading(
            "Pilot",
            "Habits",
            "Gold a minute",
            "With all, times as much",
            "Blocks a minute",
            "Hits a minute",
        )
        for name in ("average", "expert"):
            best = 0.0
            for label, habits in HABITS.items():
                flights = self.flights(partial(by_pilot, name, habits, TRIAL))
                gold = a_minute(flights, "found")
                best = best or gold
                rates = (f"{a_minute(flights, figure):.1f}" for figure in ("blocks", "hits"))
                row(name, label, f"{gold:,.0f}", f"{best / gold:.2f}", *rates)

    def whole_runs(self) -> None:
        heading(
            "Pilot",
            "Turrets",
            "Reaches the guardian",
            "After, minutes",
            "Beats it",
            "Fight, s",
            "Hits a minute",
        )
        usual = [(name, "mines those beyond four", Habits()) for name in SKILLS]
        extremes = [
            (
                name,
                label + ("" if blocks else ", and ignores blocks"),
                Habits(blocks, turrets_left=left),
            )
            for name, blocks in (("novice", True), ("expert", True), ("average", False))
            for label, left in SCRAPPING.items()
        ]
        for name, label, habits in (*usual, *extremes):
            flights = self.flights(partial(by_pilot, name, habits, WHOLE))
            reached = [flight.woke for flight in flights if flight.woke]
            fights = [
                60 * (f.minutes - f.woke) for f in flights if f.woke and f.outcome == "escaped"
            ]
            shares = [f"{100 * len(part) / len(flights):.0f} %" for part in (reached, fights)]
            hits = f"{a_minute(flights, 'hits'):.1f}"
            row(
                name,
                label,
                shares[0],
                f"{median(reached or [0]):.1f}",
                shares[1],
                f"{median(fights or [0]):.0f}",
                hits,
            )

    def cheats(self) -> None:
        few = self._seeds[:4]
        grid = [(x, y) for x in range(32, WIDTH, 192) for y in range(48, HEIGHT, 200)]
        heading("Cheat", "Gold a minute", "Hits a minute")
        spots = [self.flights(partial(sitting_at, place), few) for place in grid]
        richest = max(a_minute(flights, "found") for flights in spots)
        safest = min(a_minute(flights, "hits") for flights in spots)
        row(
            f"Sitting still: the best of {len(grid)} places for each figure",
            f"{richest:,.0f}",
            f"{safest:.1f}",
        )
        for label, cheat in (
            ("Camping at the shop", camping_at_the_shop),
            ("Sitting behind the nearest star", sitting_behind_a_star),
        ):
            flights = self.flights(cheat)
            row(label, f"{a_minute(flights, 'found'):,.0f}", f"{a_minute(flights, 'hits'):.1f}")

        farming, seeds = replace(STAYING, turrets_left=3), self._seeds[:10]
        mined_out = VOYAGE.stars.mined_out
        early, late = (
            self.flights(partial(by_pilot, "expert", farming, ticks), seeds)
            for ticks in (mined_out, 2 * mined_out)
        )
        after = [
            Flight(None, b.minutes - a.minutes, b.found - a.found, 0, b.hits - a.hits, None)
            for a, b in zip(early, late, strict=True)
        ]
        row(
            "Farming the sector: the expert, once it is mined out",
            f"{a_minute(after, 'found'):,.0f}",
            f"{a_minute(after, 'hits'):.1f}",
        )
        print()
        stalls = [stalling_the_guardian(place, few[0]) for place in grid]
        longest = max(flight.minutes for flight in stalls) * MINUTE / SECOND
        wins, found = sum(f.outcome == "escaped" for f in stalls), mean(f.found for f in stalls)
        print(
            f"Stalling the guardian: {wins} wins, {found:.0f} G, {longest:.0f} s of life at best."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=6000, help="the first seed")
    parser.add_argument("--runs", type=int, default=40, help="in each row")
    parser.add_argument("--only", choices=("habits", "whole_runs", "cheats"), nargs="+")
    flags = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        report = Report(pool, range(flags.seed, flags.seed + flags.runs))
        for part in flags.only or ("habits", "whole_runs", "cheats"):
            getattr(report, part)()


if __name__ == "__main__":
    main()

"""What each gadget, held alone, does to a pilot's income and hits."""

from functools import partial
from statistics import mean

from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS, Habits
from voyage.flights import TRIAL, Fleet, Flight, a_minute, fly, heading, row
from voyage.trials import fight, holding, one_sector

LEG = 2
MOST_SEEDS = 25  # since there are so many rows
PILOTS = ("average", "expert")
FIGURES = ("income", "hits", "potions")


def trial(name: str, gadgets: tuple[GadgetName, ...], seed: int) -> Flight:
    """The seeds go round the sectors."""
    world = holding(World(one_sector(SECTORS[seed % len(SECTORS)].name, LEG), seed), *gadgets)
    return fly(world, Autopilot(SKILLS[name], seed, Habits(pays_the_fare=False)).command, TRIAL)


def fight_trial(gadgets: tuple[GadgetName, ...], seed: int) -> int:
    """The hearts that the average pilot is short of after a guardian. The seeds go round them."""
    world = holding(fight(SECTORS[seed % len(SECTORS)].name, seed).world, *gadgets)
    fly(world, Autopilot(SKILLS["average"], seed).command, TRIAL)
    return world.astronaut.rules.hearts - world.astronaut.hearts


def _figures(fleet: Fleet, gadgets: tuple[GadgetName, ...]) -> list[float]:
    figures = []
    for name in PILOTS:
        flights = fleet.flights(partial(trial, name, gadgets))
        figures += [a_minute(flights, figure) for figure in FIGURES]
    return [*figures, mean(fleet.pool.map(partial(fight_trial, gadgets), fleet.seeds))]


def gadgets(fleet: Fleet) -> None:
    columns = [f"{name}: {figure}" for name in PILOTS for figure in FIGURES]
    heading("Gadget", *columns, "Hearts down after a guardian")
    fleet = fleet._replace(seeds=fleet.seeds[:MOST_SEEDS])
    bare = _figures(fleet, ())
    row("none", *(f"{rate:,.0f} G" if rate > 100 else f"{rate:.1f}" for rate in bare))
    for gadget in GADGETS:
        pairs = zip(_figures(fleet, (gadget.name,)), bare, strict=True)
        row(gadget.name, *(f"{round(100 * held / without - 100):+} %" for held, without in pairs))

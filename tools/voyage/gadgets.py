"""What each gadget, held alone, does to a pilot's income and hits."""

from functools import partial

from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS, Habits
from voyage.flights import TRIAL, Fleet, Flight, a_minute, fly, heading, row
from voyage.trials import holding, one_sector

LEG = 2
PILOTS = ("average", "expert")


def trial(name: str, gadgets: tuple[GadgetName, ...], seed: int) -> Flight:
    """The seeds go round the sectors."""
    world = holding(World(one_sector(SECTORS[seed % len(SECTORS)].name, LEG), seed), *gadgets)
    return fly(world, Autopilot(SKILLS[name], seed, Habits(pays_the_fare=False)).command, TRIAL)


def gadgets(fleet: Fleet) -> None:
    figures = ("income", "hits", "potions")
    heading("Gadget", *(f"{name}: {figure}" for name in PILOTS for figure in figures))
    bare = []
    for name in PILOTS:
        flights = fleet.flights(partial(trial, name, ()))
        bare += [a_minute(flights, figure) for figure in figures]
    row("none, a minute", *(f"{rate:,.0f} G" if rate > 100 else f"{rate:.1f}" for rate in bare))
    for gadget in GADGETS:
        rates = []
        for name in PILOTS:
            flights = fleet.flights(partial(trial, name, (gadget.name,)))
            rates += [a_minute(flights, figure) for figure in figures]
        row(gadget.name, *(f"{100 * a / b - 100:+.0f} %" for a, b in zip(rates, bare, strict=True)))

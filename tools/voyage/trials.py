"""Worlds that hold one part of a voyage, for trials and tests."""

from dataclasses import replace

from mining_star.model.passage import take_gadget
from mining_star.model.rules import VOYAGE, Rules
from mining_star.model.rules.legs import LEGS
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.run import Run
from mining_star.model.setup import Setup
from mining_star.model.world import World
from mining_star.session.practice import at_the_guardian, only_sector

# The last place in the order at which each can come, which is where it is hardest.
HARDEST_LEG: dict[str, int] = {sector.name: 4 for sector in SECTORS} | {"drift": 1, "blockade": 5}


def one_sector(name: str, leg: int | None = None, fare: int | None = None) -> Rules:
    """A voyage of that sector alone, with no lesson, no dash, and no gadget within reach."""
    leg = leg or HARDEST_LEG[name]
    rules = only_sector(VOYAGE, name, leg, LEGS[leg - 1].fare if fare is None else fare)
    assert rules.voyage
    gadgets = tuple(replace(gadget, price=1_000_000) for gadget in rules.voyage.gadgets)
    return replace(rules, voyage=replace(rules.voyage, gadgets=gadgets))


def holding(world: World, *gadgets: GadgetName) -> World:
    for name in gadgets:
        take_gadget(world, name, [])
    return world


def fight(name: str, seed: int = 0, leg: int | None = None) -> Run:
    """A run that starts beside the alien, and has just paid a fare of nothing."""
    return at_the_guardian(Setup("voyage", "normal", seed, one_sector(name, leg, fare=0)))

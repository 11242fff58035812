"""Worlds that hold one part of a voyage, for trials and tests."""

from dataclasses import replace

from mining_star.model.command import Act, Command
from mining_star.model.passage import take_gadget
from mining_star.model.rules import VOYAGE, Rules
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.sectors import LEGS, SECTORS
from mining_star.model.run import Run
from mining_star.model.setup import Setup
from mining_star.model.world import World

# The last place in the order at which each can come, which is where it is hardest.
HARDEST_LEG = {"drift": 1, "ice": 4, "wrecks": 4, "solar": 4, "blockade": 5}


def one_sector(name: str, leg: int | None = None, fare: int | None = None) -> Rules:
    """A voyage of that sector alone, with no lesson, no dash, and no gadget within reach."""
    assert VOYAGE.voyage
    sector = next(sector for sector in SECTORS if sector.name == name)
    row = LEGS[(leg or HARDEST_LEG[name]) - 1]
    row = replace(row, fare=row.fare if fare is None else fare)
    gadgets = tuple(replace(gadget, price=1_000_000) for gadget in VOYAGE.voyage.gadgets)
    plan = replace(VOYAGE.voyage, sectors=(sector,), legs=(row,), gadgets=gadgets, dash=None)
    return replace(VOYAGE, voyage=plan, first_block=None)


def holding(world: World, *gadgets: GadgetName) -> World:
    for name in gadgets:
        take_gadget(world, name, [])
    return world


def fight(name: str, seed: int = 0, leg: int | None = None) -> Run:
    """A run that starts beside the alien, and has just paid a fare of nothing."""
    rules = one_sector(name, leg, fare=0)
    beside = replace(rules.astronaut, start_x=rules.field.alien_x - 120, start_y=200)
    run = Run(Setup("voyage", "normal", seed, replace(rules, astronaut=beside)))
    fare = [offer.item for offer in run.world.rules.offers].index("fare")
    run.step(Command(act=Act.OPEN_SHOP))
    run.step(Command(act=Act.BUY, offer=fare))
    return run

"""Runs that hold one sector of a voyage, or only its guardian."""

from dataclasses import replace

from mining_star.model.command import Act, Command
from mining_star.model.rules import Rules
from mining_star.model.run import Run
from mining_star.model.setup import Setup


def only_sector(rules: Rules, name: str, leg: int, fare: int) -> Rules:
    """A voyage of that sector alone, as hard as that place in the order, with no lesson or dash."""
    plan = rules.voyage
    assert plan
    sector = next(sector for sector in plan.sectors if sector.name == name)
    plan = replace(
        plan,
        sectors=(sector,),
        legs=(replace(plan.legs[leg - 1], fare=fare),),
        dash=None,
        branches=(),
    )
    return replace(rules, voyage=plan, first_block=None)


def at_the_guardian(setup: Setup) -> Run:
    """Given one sector with no fare: a run that starts beside the alien, and has just paid."""
    rules = setup.rules
    beside = replace(rules.astronaut, start_x=rules.field.alien_x - 120, start_y=200)
    run = Run(replace(setup, rules=replace(rules, astronaut=beside)))
    fare = [offer.item for offer in run.world.rules.offers].index("fare")
    run.step(Command(act=Act.OPEN_SHOP))
    run.step(Command(act=Act.BUY, offer=fare))
    return run


def practice_run(setup: Setup, name: str) -> Run:
    """Of the sector or the guardian with this name, where it first comes in a voyage.

    The fare is the first sector's, since the run starts with no gear.
    """
    plan = setup.rules.voyage
    assert plan
    sector = next(s for s in plan.sectors if name in (s.name, s.guardian.name))
    leg = len(plan.legs) if sector is plan.sectors[-1] else 1 if sector is plan.sectors[0] else 2
    if name == sector.name:
        return Run(replace(setup, rules=only_sector(setup.rules, name, leg, plan.legs[0].fare)))
    return at_the_guardian(replace(setup, rules=only_sector(setup.rules, sector.name, leg, 0)))

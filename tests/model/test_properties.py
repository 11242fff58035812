"""What holds for any commands at all."""

import ast
from dataclasses import replace
from random import Random

import pytest
from voyage.trials import one_sector

from mining_star.model.command import Act, Command
from mining_star.model.events import Kind
from mining_star.model.rules import ENDLESS, HARD, NORMAL, RELAXED
from mining_star.model.world import World
from tests.helpers import ROOT, random_commands
from tests.sweeps import in_the_sweep, quick_and_swept


def generous(rules):
    """Quick mining and a long reach, so that random play fills the bag and buys things."""
    stars, astronaut = replace(rules.stars, work_ticks=1), replace(rules.astronaut, reach=400)
    return replace(rules, stars=stars, astronaut=astronaut)


@pytest.mark.parametrize(
    "rules", [NORMAL, RELAXED, HARD, ENDLESS, one_sector("drift")], ids=range(5)
)
@pytest.mark.parametrize("seeds", [[1], in_the_sweep(range(6))], ids=["one", "six"])
def test_gold_bag_and_place_stay_in_bounds(rules, seeds):
    seen = set()
    for seed in seeds:
        world, found, spent = World(generous(rules), seed), 0, 0
        world.step(Command(act=Act.SHIELD_ON if seed % 2 else Act.SHIELD_OFF))
        for command in random_commands(Random(seed), 10_000):
            frozen = world.shop.is_open and command.act is Act.FLY and world.checksum()
            for event in world.step(command):
                seen.add(event.kind)
                found += event.amount if event.kind is Kind.MINED else 0
                spent += event.amount if event.kind is Kind.BOUGHT else 0
            purse, astronaut = world.purse, world.astronaut
            assert 0 <= purse.gold == found - spent - world.player.bag_worth
            assert purse.earned == purse.gold + spent
            assert len(world.player.bag) <= 12
            assert 32 <= astronaut.x <= 1568
            assert 48 <= astronaut.y <= 852
            assert 0 <= astronaut.hearts <= rules.astronaut.hearts
            assert (astronaut.hearts == 0) == (world.outcome == "dead")
            assert not frozen or frozen == world.checksum()
    assert {Kind.SOLD, Kind.BOUGHT, Kind.REFUSED} <= seen
    assert {Kind.BAG_FULL, Kind.DIED} <= seen or len(seeds) == 1


@pytest.mark.parametrize("seed", quick_and_swept([0, 1], range(10)))
def test_the_same_seed_and_commands_give_the_same_world(seed):
    worlds = World(NORMAL, seed), World(NORMAL, seed), World(NORMAL, seed + 1)
    for command in random_commands(Random(seed), 2_000):
        events = [world.step(command) for world in worlds]
        assert events[0] == events[1]
    assert worlds[0].checksum() == worlds[1].checksum() != worlds[2].checksum()


def test_the_model_uses_no_arithmetic_that_differs_between_systems():
    paths = [*ROOT.glob("mining_star/model/**/*.py"), *ROOT.glob("mining_star/pilot/*.py")]
    for node in (n for path in paths for n in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.ImportFrom) and node.module in ("math", "random"):
            assert {alias.name for alias in node.names} <= {"sqrt", "ceil", "inf", "pi", "Random"}
        elif isinstance(node, ast.Import):
            assert not {alias.name for alias in node.names} & {"math", "random"}
        elif isinstance(node, ast.Attribute):
            assert node.attr not in ("randrange", "randint", "choice", "uniform", "shuffle")

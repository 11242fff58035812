"""What the pilot does at the alien's counter."""

from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from tests.helpers import in_shop


def test_a_hurt_pilot_buys_a_potion_and_leaves():
    world, pilot = in_shop(), Autopilot(SKILLS["average"], 1)
    world.inventory.gold, world.astronaut.hearts = world.rules.price("potion"), 1
    world.step(pilot.command(world))
    assert world.astronaut.hearts == world.rules.astronaut.hearts
    world.step(pilot.command(world))
    assert not world.in_shop

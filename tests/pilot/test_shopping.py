"""What the pilot does at the alien's counter."""

from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from tests.helpers import buy, in_shop


def test_a_hurt_pilot_buys_a_potion_and_leaves():
    world, pilot = in_shop(), Autopilot(SKILLS["average"], 1)
    world.purse.gold, world.astronaut.hearts = world.rules.price("potion"), 1
    world.step(pilot.command(world))
    assert world.astronaut.hearts == world.rules.astronaut.hearts
    world.step(pilot.command(world))
    assert not world.in_shop


def test_a_pilot_that_takes_over_gear_does_not_stay_in_the_shop_for_ever():
    world = in_shop(gold=3_000)
    world.step(buy(1))
    pilot = Autopilot(SKILLS["average"], 1)
    for _ in range(50):
        world.step(pilot.command(world))
    assert world.tick > 30

from dataclasses import replace

import pytest

from mining_star.model.rules import VOYAGE
from mining_star.model.stars import Star
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.prospect import choose_star
from mining_star.pilot.sight import look
from mining_star.pilot.skills import SKILLS, Habits
from tests.helpers import add_turret, put, quiet_world

COAL, _, _, EMERALD = VOYAGE.stars.minerals


def on_the_wrong_side():
    world = quiet_world(rules=replace(VOYAGE, first_block=None))
    put(world, 880, 480)
    world.stars.all.append(Star(800, 480, EMERALD, 0))
    add_turret(world, 1_400, 480).wait = 150
    return world


@pytest.mark.parametrize("name", SKILLS)
def test_it_gets_behind_the_star_once_it_has_seen_the_aim_line_and_reacted(name):
    skill = replace(SKILLS[name], attention=1, misjudge=0)
    world, pilot, moved_at = on_the_wrong_side(), Autopilot(skill, 1), None
    for _ in range(230):
        world.step(pilot.command(world))
        moved_at = moved_at or (world.tick if world.astronaut.moved else None)
    line_shows_at = 150 - VOYAGE.turrets.charge
    assert skill.reaction <= moved_at - line_shows_at <= skill.reaction + 2 * skill.glance
    assert (world.blocks, world.hits) == (1, 0)


def test_one_that_ignores_blocks_stays_where_it_is():
    world, pilot = on_the_wrong_side(), Autopilot(SKILLS["expert"], 1, Habits(blocks=False))
    for _ in range(230):
        world.step(pilot.command(world))
    assert world.blocks == 0


def test_habits_choose_the_star():
    world = on_the_wrong_side()
    world.stars.all = near, rich = [Star(900, 400, COAL, 0), Star(300, 700, EMERALD, 0)]
    world.battery.turrets[0].make_minable(VOYAGE.turrets.scrap)
    sight = look(world, 400)
    assert choose_star(sight, Habits()) == rich
    assert choose_star(sight, Habits(chooses_stars=False)) == near
    assert choose_star(sight, Habits(turrets_left=0)).role == "turret"

from copy import deepcopy
from dataclasses import replace

import pytest

from mining_star.model.field.asteroids import Asteroid
from mining_star.model.setup import new_setup
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.sight import look
from mining_star.pilot.simulation import fly
from mining_star.pilot.skills import SKILLS
from tests.helpers import IDLE, flown, quiet_world


def test_reaction_times_are_human():
    milliseconds = {name: skill.reaction * 1000 / 60 for name, skill in SKILLS.items()}
    assert milliseconds == {"novice": 400, "average": 250, "expert": 150}


def test_it_sees_nothing_that_the_screen_does_not_show():
    world = flown(3_000, skill="expert").world
    other = deepcopy(world)
    for turret in other.field.turrets.all:
        turret.delay += 50
        turret.wait += 50
    for dice in (other.field.stars._deal, other.field.stars._timing, other.field.asteroids._random):
        dice.random()
    assert other.field.turrets.all
    assert look(world, 2_000) == look(other, 2_000)


@pytest.mark.parametrize("name", SKILLS)
def test_it_dodges_but_not_before_it_can_have_reacted(name):
    skill = replace(SKILLS[name], attention=1, misjudge=0)
    world, pilot = quiet_world(), Autopilot(skill, 1)
    world.field.asteroids.all.append(Asteroid(800 - 330, 480, 7, 0))
    commands = []
    for _ in range(90):
        commands.append(pilot.command(world))
        world.step(commands[-1])
    first_move = next(tick for tick, command in enumerate(commands) if command[:2] != IDLE[:2])
    assert skill.reaction <= first_move <= skill.reaction + skill.glance
    assert world.hits == 0


@pytest.mark.sweep
def test_a_novice_mines_shops_and_gets_home_on_relaxed():
    result = fly(SKILLS["novice"], new_setup(("escape", "relaxed"), 1)).result
    assert result.outcome == "escaped"
    assert result.gold_earned > 15_000 + 1_000


def test_a_run_that_goes_nowhere_times_out():
    setup = new_setup(("escape", "relaxed"), 1)
    result = fly(
        SKILLS["expert"], replace(setup, rules=replace(setup.rules, time_limit=500))
    ).result
    assert (result.outcome, result.ticks) == ("timeout", 500)

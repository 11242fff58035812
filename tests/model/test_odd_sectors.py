"""A stranger may set a sector's figures anywhere within their limits, and it still plays."""

from dataclasses import fields, is_dataclass, replace
from math import isfinite
from random import Random
from typing import Annotated, get_args, get_origin

import pytest
from voyage.trials import one_sector

from mining_star.model.setup import Setup
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.session.practice import at_the_guardian
from mining_star.sprites.views import view_for
from mining_star.storage.schema import hints_of
from tests.sweeps import quick_and_swept


def at_the_limits(value, hint, dice):
    """With about one number in four, however deep, at its least or its most."""
    if is_dataclass(value):
        hints = hints_of(type(value))
        changes = {
            field.name: at_the_limits(getattr(value, field.name), hints[field.name], dice)
            for field in fields(value)
        }
        return replace(value, **changes)
    if isinstance(value, tuple):
        inner = get_args(get_args(hint)[0])[0]
        least = max(1, get_args(hint)[1].low)
        kept = value[:least] if dice.random() < 0.2 else value
        return tuple(at_the_limits(one, inner, dice) for one in kept)
    if get_origin(hint) is Annotated and type(value) in (int, float) and dice.random() < 0.25:
        return dice.choice(get_args(hint)[1])
    return value


@pytest.mark.parametrize("seed", quick_and_swept([0], range(10)))
@pytest.mark.parametrize("name", ["hive", "maelstrom"])
def test_nothing_raises_in_the_model_or_on_the_screen(driver, name, seed):
    dice, rules = Random(seed), one_sector(name, fare=0)
    sector = at_the_limits(rules.voyage.sectors[0], None, dice)
    sector = replace(sector, guardian=replace(sector.guardian, entrance=1, reeling=1))
    rules = replace(rules, voyage=replace(rules.voyage, sectors=(sector,)))
    setup = Setup("voyage", "normal", seed, rules)
    for world in (World(rules, seed), at_the_guardian(setup).world):
        pilot, view = Autopilot(SKILLS["expert"], seed), view_for(driver.game.paint, world)
        world.astronaut.shielded = True
        for step in range(900):
            world.step(pilot.command(world))
            if step % 150 == 0:
                view.draw_scenery(1, driver.game.settings)
                view.draw_action(1, driver.game.settings)
        things = [*world.field.stars.all, *world.field.turrets.all, world.astronaut]
        assert all(isfinite(thing.x + thing.y) for thing in things)

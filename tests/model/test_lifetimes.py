"""No part keeps a copy of a figure or of another part, so either can be replaced in a run."""

from dataclasses import replace

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.field.field import Field
from tests.helpers import (
    IDLE,
    MINE,
    add_star,
    add_turret,
    fire,
    flown,
    kinds,
    play,
    put,
    quiet_world,
)


def change(world, part, **figures):
    world.rules = replace(world.rules, **{part: replace(getattr(world.rules, part), **figures)})


def test_figures_can_change_during_a_run():
    world = quiet_world()
    change(world, "astronaut", speed=13, bag_slots=1)
    change(world, "stars", work_ticks=1)
    world.step(Command(2, 0))
    add_star(world, "coal")
    play(world, 3, MINE)
    assert (world.astronaut.x, world.player.bag_is_full) == (813, True)

    change(world, "stars", most=2, chance=1)
    change(world, "asteroids", most=1, chance=1, speed=20)
    change(world, "bullets", muzzle=100)
    change(world, "turrets", charge=60)
    add_turret(world, 400, 480).wait = 61
    assert Kind.TURRET_CHARGING in kinds(world.step(IDLE))
    play(world, 60)
    assert (len(world.field.stars.all), abs(world.field.asteroids.all[0].velocity)) == (2, 20)
    assert (500, 480) in list(world.field.bullets)


def test_a_new_field_takes_over_the_astronaut_with_all_that_they_carry():
    world = flown(3_000, skill="expert").world
    carried = (world.purse.gold, world.player.bag[:], world.astronaut.pickaxe)
    old, old_stars = world.field, world.field.stars.all[:]
    world.field = Field("another")
    world.astronaut.shielded = True
    events = play(world, 300)
    assert (world.purse.gold, world.player.bag, world.astronaut.pickaxe) == carried
    assert {Kind.STAR_APPEARED, Kind.TURRET_ARRIVED} <= set(kinds(events))
    assert old.stars.all == old_stars != world.field.stars.all


@pytest.mark.parametrize("speed", [10, 13, 40])
def test_no_bullet_passes_through_a_fast_astronaut(speed):
    world = quiet_world()
    change(world, "astronaut", speed=speed, hit_half_width=speed)
    put(world, 1500, 480)
    fire(world, 100, 480, [(1, 0)])
    play(world, 120, Command(-2, 0))
    assert world.hits == 1


def test_nor_through_one_that_has_jumped():
    world = quiet_world()
    fire(world, 100, 100, [(1, 0)])
    play(world, 5)
    put(world, 200, 100)
    play(world, 10)
    assert world.hits == 1

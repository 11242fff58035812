"""The calm at the start, the build-up after it, and that no place stays safe."""

from dataclasses import replace

import pytest

from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.rules import ENDLESS, HARD, NORMAL, RELAXED
from mining_star.model.world import World
from mining_star.progress.advice import Advice, advise
from tests.helpers import (
    CLOSE,
    IDLE,
    MINE,
    add_star,
    add_turret,
    buy,
    fire,
    in_shop,
    kinds,
    play,
    put,
    quiet_world,
)

DANGERS = {Kind.ASTEROID_WARNING, Kind.TURRET_ARRIVED}


@pytest.mark.parametrize("rules", [NORMAL, RELAXED, HARD, ENDLESS], ids=range(4))
def test_nothing_dangerous_comes_for_twenty_seconds(rules):
    for seed in range(10):
        world = World(rules, seed)
        assert not DANGERS & set(kinds(play(world, 20 * 60 - 1)))
        assert DANGERS & set(kinds(play(world, 5 * 60)))


def test_or_until_the_first_mineral_is_mined():
    world = quiet_world(asteroids=True)
    add_star(world, "coal")
    events = kinds(play(world, 6 * 60, MINE))
    assert events.index(Kind.MINED) < events.index(Kind.ASTEROID_WARNING)


@pytest.mark.parametrize(("earned", "most"), [(0, 3), (6_000, 6), (12_000, 10), (90_000, 10)])
def test_asteroids_build_up_to_their_ten(earned, most):
    world, counts = quiet_world(asteroids=True), set()
    world.astronaut.shielded, world.purse.earned = True, earned
    for _ in range(4_000):
        world.step(IDLE)
        counts.add(len(world.field.asteroids.all))
    assert max(counts) == most


@pytest.mark.parametrize(
    "pattern", [NORMAL.turrets.fan, *ENDLESS.turrets.reinforcements], ids=lambda p: p.name
)
def test_sitting_on_a_turret_or_beside_it_is_not_safe(pattern):
    for dx in range(-60, 61, 15):
        for dy in (0, 17, -40):
            world = quiet_world()
            add_turret(world, 800 + dx, 480 + dy, pattern, delay=20)
            play(world, 130)
            assert world.hits, (dx, dy)


def test_in_endless_time_brings_turrets_even_to_one_who_earns_nothing():
    world = quiet_world(rules=ENDLESS, turrets=True)
    world.astronaut.shielded, world.tick = True, 15 * 3_600
    play(world, 60)
    assert {"ring", "sweep"} <= {turret.pattern.name for turret in world.field.turrets.all}


def test_and_each_potion_costs_more():
    world, prices = in_shop(gold=1_000, rules=ENDLESS), []
    for _ in range(3):
        world.astronaut.hearts = 1
        prices.append(world.step(buy(3))[0].amount)
    assert prices == [100, 120, 140]


def test_the_checksum_sees_a_later_mechanics_state_only_when_it_is_on():
    for gold_a_minute, seen in ((0, False), (1, True)):
        world = World(
            replace(NORMAL, turrets=replace(NORMAL.turrets, gold_a_minute=gold_a_minute)), 1
        )
        before = world.checksum()
        world.field.turrets.reinforced += 1
        assert (world.checksum() != before) == seen


def hit_by(world, *hazards):
    put(world, 800, 480)
    for hazard in hazards:
        world.astronaut.safety = 0
        if hazard == "asteroid":
            world.field.asteroids.all.append(Asteroid(800, 480, 7, 0))
        else:
            fire(world, 800 - 60, 480, [(1, 0)])
        world.step(IDLE)
    return world


def test_advice_comes_from_the_whole_run_and_not_the_last_hit():
    world = hit_by(quiet_world(), "bullet", "bullet", "asteroid", "bullet", "asteroid")
    assert (world.cause, advise(world)) == ("asteroid", Advice("bullet", lost=3, total=5))
    world = hit_by(quiet_world(), "bullet")
    play(world, 3_600)
    assert advise(world) == Advice("suffocation", lost=4, total=5)


def test_advice_names_a_potion_or_a_pickaxe_that_was_never_bought():
    world = in_shop(gold=200)
    world.astronaut.hearts = 1
    assert advise(hit_by(quiet_world(), *["bullet"] * 5)).topic == "bullet"
    world.step(CLOSE)
    assert advise(hit_by(world, "bullet")) == Advice("potion", gold=100)
    world.purse.bought["potion"], world.purse.earned = 1, 2_000
    assert advise(world) == Advice("pickaxe", gold=1_000)

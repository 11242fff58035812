"""Cover, blocks, the chain, and the other rules of Voyage's field."""

from dataclasses import replace
from itertools import pairwise
from math import dist
from random import Random

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.geometry import turned
from mining_star.model.rules import VOYAGE
from mining_star.model.star import Star
from mining_star.model.world import World
from tests.helpers import (
    IDLE,
    MINE,
    add_turret,
    bring_turret,
    buy,
    fire,
    in_shop,
    kinds,
    play,
    put,
    quiet_world,
)
from tests.voyaging import (
    COAL,
    DIAMOND,
    EMERALD,
    FIRST_BLOCK,
    GOLD,
    before_the_swing,
    behind,
    flying_freely,
    shoot,
)

OLD_OPENING = replace(before_the_swing(VOYAGE), first_block=FIRST_BLOCK)


def test_a_bullet_headed_for_the_miner_is_a_block_that_bites_into_the_star():
    world = behind()
    (block,) = (event for event in shoot(world) if event.kind is Kind.BLOCKED)
    assert (block.name, block.amount, round(block.x, -1), world.hits) == ("emerald", 1, 850, 0)
    assert world.player.mining.progress == (45 + 400) / (22 * 48)
    assert not list(world.field.bullets)


def test_the_bite_stays_when_the_work_by_hand_is_lost():
    world = behind()
    shoot(world)
    world.step(IDLE)
    world.step(MINE)
    assert world.player.mining.progress == (1 + 400) / (22 * 48)


@pytest.mark.parametrize(
    ("x", "y", "command", "kind"),
    [
        (720, 480, IDLE, Kind.BULLET_STOPPED),  # cover, but not mined
        (800, 580, MINE, Kind.BULLET_STOPPED),  # mined, but the bullet would have missed
        (740, 540, MINE, Kind.BLOCKED),  # it is generous about that
        (900, 480, MINE, Kind.HIT),  # on the wrong side
        (800, 480, IDLE, Kind.HIT),  # on top of the star
    ],
)
def test_what_else_a_bullet_may_do(x, y, command, kind):
    happened = kinds(shoot(behind(x=x, y=y), command=command))
    assert {Kind.BULLET_STOPPED, Kind.BLOCKED, Kind.HIT} & set(happened) == {kind}


def test_one_volley_is_one_block():
    world = behind()
    happened = kinds(shoot(world, *(turned((-1, 0), angle) for angle in (-4, 0, 4))))
    assert (world.blocks, happened.count(Kind.BULLET_STOPPED)) == (1, 2)


def test_escape_has_no_cover():
    world = quiet_world()
    put(world, 720, 480)
    world.field.stars.all.append(Star(800, 480, EMERALD, 0))
    fire(world, 900, 480, [(-1, 0)])
    play(world, 45, MINE)
    assert (world.hits, world.blocks) == (1, 0)


@pytest.mark.parametrize(
    "mineral", [COAL, GOLD, DIAMOND, EMERALD], ids=lambda mineral: mineral.name
)
def test_no_star_takes_more_than_two_blocks_or_about_four_seconds(mineral):
    world = behind(mineral)
    for y in (470, 480, 490):
        add_turret(world, 1_300, y, delay=250).wait = VOYAGE.turrets.charge + 1
    while not world.player.bag:
        world.step(MINE)
    assert world.blocks <= 2
    assert world.tick <= 4.5 * 60


def test_a_chain_raises_the_worth_quickly_to_three_times_and_then_slowly_and_a_hit_ends_it():
    world, prices = behind(), []
    for _ in range(22):
        world.player.bag.clear()
        world.field.stars.all = [Star(800, 480, replace(DIAMOND, work=9, price=100), world.tick)]
        prices += [event.amount for event in shoot(world) if event.kind is Kind.MINED]
    assert prices == [*range(110, 301, 10), 301, 302]
    assert world.player.bag_worth == 302
    world.field.asteroids.all.append(Asteroid(720, 480, 1, 0))
    assert (world.step(IDLE)[1].amount, world.player.chain, world.best_chain) == (22, 0, 22)


def test_with_no_swing_mining_halves_the_speed_and_the_star_keeps_the_astronaut_off():
    world = flying_freely(behind())
    world.step(MINE)
    world.step(Command(0, 2, True))
    assert world.astronaut.y == 485
    for _ in range(60):  # one arrow slides the astronaut right round it
        world.step(Command(2, 0, True))
        assert dist((world.astronaut.x, world.astronaut.y), (800, 480)) >= 71.99
    assert world.astronaut.x > 800


def test_stars_drift_within_the_open_field_and_fade_unless_they_are_being_mined():
    world, places, faded = quiet_world(rules=VOYAGE, stars=True), {}, 0
    world.astronaut.shielded = True
    turrets = [add_turret(world, x, 600) for x in (400, 800, 1_200)]
    for _ in range(6_000):
        faded += kinds(world.step(IDLE)).count(Kind.STAR_FADED)
        for star in world.field.stars.all:
            assert world.tick - star.born <= 20 * 60
            others = [other for other in (*world.field.stars.all, *turrets) if other is not star]
            assert all(dist((star.x, star.y), (other.x, other.y)) > 120 for other in others)
            assert 80 <= star.x <= 1_520
            assert dist((star.x, star.y), (1_464, 108)) > 200 + VOYAGE.astronaut.reach
            assert dist(places.get(star.born, (star.x, star.y)), (star.x, star.y)) < 0.36
            places[star.born] = (star.x, star.y)
    assert faded >= 28
    assert any(x != int(x) for x, _ in places.values())
    world = behind()
    world.field.stars.all[0].fades_at = 5
    play(world, 100, MINE)
    assert world.player.mining.ticks == 100
    assert Kind.STAR_FADED in kinds(world.step(IDLE))


@pytest.mark.parametrize("swings", [True, False])
def test_the_miner_rides_along_with_a_moving_star(swings):
    world = behind(x=724) if swings else flying_freely(behind(x=724))
    world.field.stars.all[0].velocity = 0.3, 0.1
    play(world, 101, MINE)
    assert (world.astronaut.x, world.astronaut.y) == pytest.approx((754, 490), abs=0.4)


def test_after_eight_minutes_only_coal_comes():
    world = quiet_world(rules=VOYAGE, stars=True)
    world.field.ticks = 8 * 3_600
    assert {e.name for e in play(world, 2_500) if e.kind is Kind.STAR_APPEARED} == {"coal"}


def test_turrets_take_turns_and_each_gets_one():
    world, generator = quiet_world(rules=VOYAGE), Random(1)
    world.astronaut.shielded = True
    turrets = [
        add_turret(world, 100 + 150 * n, 800, delay=generator.randint(250, 280)) for n in range(8)
    ]
    fired = [
        (world.tick, e.x)
        for _ in range(3_000)
        for e in world.step(IDLE)
        if e.kind is Kind.TURRET_FIRED
    ]
    assert {b[0] - a[0] for a, b in pairwise(fired)} == {108}
    assert {x for _, x in fired[:8]} == {turret.x for turret in turrets}


def test_turrets_come_with_time_and_not_with_gold():
    world = quiet_world(rules=VOYAGE, turrets=True)
    world.astronaut.shielded, world.purse.earned = True, 99_999
    counts = [(play(world, ticks), len(world.field.turrets.all))[1] for ticks in (60, 900, 7_200)]
    assert counts == [1, 3, 5]


def test_a_turret_is_mined_for_scrap_but_only_between_its_volleys():
    world = quiet_world(rules=VOYAGE)
    world.astronaut.shielded = True
    bring_turret(world, VOYAGE.turrets.fan)
    (turret,) = world.field.turrets.all
    put(world, turret.x - 100, turret.y)
    turret.wait = VOYAGE.turrets.charge + 100
    play(world, 170, MINE)
    assert (world.player.mining.star, world.field.turrets.all) == (None, [turret])
    events = play(world, 160, MINE)
    assert [(e.name, e.amount) for e in events if e.kind is Kind.MINED] == [("scrap", 300)]
    assert world.field.turrets.all == []


def test_each_potion_costs_more():
    world, prices = in_shop(gold=1_000, rules=VOYAGE), []
    for _ in range(3):
        world.astronaut.hearts = 1
        prices.append(world.step(buy(3))[0].amount)
    assert prices == [100, 125, 150]


def test_a_new_voyage_opens_with_turrets_arriving_and_a_moment_in_which_nothing_can_hit():
    for seed in range(20):
        world = World(VOYAGE, seed)
        assert Kind.TURRET_ARRIVED in kinds(world.step(IDLE))
        first = kinds(play(world, 2 * 60))
        assert (Kind.STAR_APPEARED in first, Kind.HIT in first) == (True, False)
        assert Kind.TURRET_FIRED not in kinds(play(world, 2 * 60))
        assert Kind.TURRET_FIRED in kinds(play(world, 3 * 60))


def test_holding_the_key_is_all_that_the_first_block_of_an_old_voyage_takes():
    world = World(OLD_OPENING, 1)
    events = kinds(play(world, 4 * 60, MINE))
    assert events.index(Kind.BLOCKED) < events.index(Kind.MINED) < events.index(Kind.STAR_APPEARED)
    assert not world.is_teaching


@pytest.mark.parametrize("seed", range(5))
def test_until_then_nothing_can_go_wrong(seed):
    world, generator = World(OLD_OPENING, seed), Random(seed)
    for _ in range(39):
        play(world, 60, Command(generator.randint(-2, 2), generator.randint(-2, 2)))
    assert (world.is_teaching, world.hits, world.astronaut.oxygen) == (True, 0, 3)
    assert (
        len(world.field.stars.all),
        len(world.field.turrets.all),
        world.field.asteroids.all,
    ) == (1, 1, [])
    play(world, 180)
    assert not world.is_teaching
    assert len(world.field.stars.all) > 1

import math
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from mining_star.model.command import Act
from mining_star.model.events import Kind
from mining_star.model.geometry import turned
from mining_star.model.rules import ENDLESS, NORMAL, Pattern
from mining_star.model.turret import fan
from mining_star.session.turret_range import TurretRange
from tests.helpers import (
    IDLE,
    add_turret,
    bring_turret,
    fire,
    kinds,
    play,
    put,
    quiet_world,
    random_commands,
)

FAN = NORMAL.turrets.fan


def facing_a_turret(pattern, x=800, y=100, delay=200):
    world = quiet_world()
    add_turret(world, x, y, pattern, delay)
    return world


def first_volley(world):
    while not world.field.bullets.volleys:
        world.step(IDLE)
    return world.field.bullets.volleys[0]


def angles(directions, about):
    return sorted((math.degrees(math.atan2(y, x)) - about + 180) % 360 - 180 for x, y in directions)


@pytest.mark.parametrize("ways", range(1, 10))
def test_a_fan_is_fifteen_degrees_apart_and_centred_in_every_direction(ways):
    expected = [15 * way - 7.5 * (ways - 1) for way in range(ways)]
    for about in range(0, 360, 5):
        world = facing_a_turret(replace(FAN, ways=ways), 800, 450, delay=1)
        put(
            world,
            800 + 350 * math.cos(math.radians(about)),
            450 + 350 * math.sin(math.radians(about)),
        )
        first_volley(world)
        play(world, 10)
        places = [(x - 800, y - 450) for x, y in world.field.bullets][:ways]
        assert angles(places, about) == pytest.approx(expected, abs=1e-9)
        assert [math.hypot(*place) for place in places] == pytest.approx([56 + 47] * ways)


@pytest.mark.parametrize("ways", range(1, 10))
def test_with_the_astronaut_exactly_on_the_turret_it_fires_downwards(ways):
    volley = first_volley(facing_a_turret(replace(FAN, ways=ways), 800, 480))
    expected = [15 * way - 7.5 * (ways - 1) for way in range(ways)]
    assert angles(volley.directions, 90) == pytest.approx(expected, abs=1e-9)


def test_spacing_is_a_setting():
    assert angles(fan((1, 0), 3, 40), 0) == pytest.approx([-40, 0, 40])


def test_turning_agrees_with_trigonometry():
    for degrees in range(-6500, 6500, 37):
        expected = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        assert turned((1, 0), degrees) == pytest.approx(expected, abs=1e-13)


@pytest.mark.parametrize(("ways", "hits"), [(3, 1), (5, 1), (2, 0), (4, 0)])
def test_odd_fans_punish_standing_still(ways, hits):
    world = facing_a_turret(replace(FAN, ways=ways))
    first_volley(world)
    play(world, 90)
    assert (world.hits, len(list(world.field.bullets))) == (hits, ways - hits)


def test_a_bullet_starts_at_the_muzzle_at_four_and_gains_a_fifth_up_to_five():
    world = facing_a_turret(replace(FAN, ways=1))
    first_volley(world)
    heights = []
    for _ in range(9):
        heights += [y for _, y in world.field.bullets]
        world.step(IDLE)
    assert heights[0] == 100 + 56
    speeds = [b - a for a, b in pairwise(heights)]
    assert speeds == pytest.approx([4, 4.2, 4.4, 4.6, 4.8, 5, 5, 5])


def test_the_barrel_has_six_frames_of_five_ticks():
    world = facing_a_turret(FAN)
    frames = []
    for _ in range(35):
        frames.append(world.field.turrets.all[0].barrel_frame)
        world.step(IDLE)
    assert frames == [frame for frame in (0, 1, 2, 3, 4, 5, 0) for _ in range(5)]


def test_each_turret_draws_a_delay_of_200_to_300_and_arrives_away_from_the_astronaut():
    world, delays = quiet_world(), set()
    for _ in range(2000):
        bring_turret(world, FAN)
        turret = world.field.turrets.all.pop()
        delays.add(turret.delay)
        assert math.dist((turret.x, turret.y), (800, 480)) >= 300
        assert 56 < turret.x < 1600 - 56
        assert 56 < turret.y < 900 - 56
    assert delays == set(range(200, 301))


def test_it_keeps_its_delay_and_warns_half_a_second_before_each_volley():
    world = facing_a_turret(FAN, delay=237)
    story = [(world.tick, event.kind) for _ in range(1000) for event in world.step(IDLE)]
    fired = [tick for tick, kind in story if kind is Kind.TURRET_FIRED]
    assert [b - a for a, b in pairwise(fired)] == [237] * 3
    assert [t + 30 for t, kind in story if kind is Kind.TURRET_CHARGING] == fired


def test_one_three_way_turret_comes_in_the_first_half_minute_and_more_with_gold():
    world = quiet_world(turrets=True)
    world.astronaut.shielded = True
    play(world, 30 * 60)
    assert [turret.pattern.ways for turret in world.field.turrets.all] == [3]
    world.purse.earned = 15_000
    news = kinds(play(world, 30))
    ways = [turret.pattern.ways for turret in world.field.turrets.all]
    assert len(ways) >= 4
    assert {4, 5} <= set(ways)
    assert news.count(Kind.TURRET_ARRIVED) == len(ways) - 1
    assert Kind.TURRET_WIDENED in news


def test_endless_keeps_bringing_turrets_with_new_patterns():
    world = quiet_world(rules=ENDLESS, turrets=True)
    world.astronaut.shielded = True
    world.purse.earned = 200_000
    arrived = [e.name for e in play(world, 1800) if e.kind is Kind.TURRET_ARRIVED]
    assert set(arrived) == {"fan", "wide_fan", "ring", "sweep", "burst"}
    assert len(arrived) > 70
    assert len(world.field.turrets.all) == 24


def test_a_sweep_is_volleys_turned_across_the_aim():
    world = facing_a_turret(Pattern("sweep", ways=1, spacing=15, volleys=3, gap=6, turn=10))
    first_volley(world)
    play(world, 30)
    volleys = world.field.bullets.volleys
    assert [volley.born - volleys[0].born for volley in volleys] == [0, 6, 12]
    assert [angles(volley.directions, 90)[0] for volley in volleys] == pytest.approx([-10, 0, 10])


@pytest.mark.parametrize("seed", range(8))
def test_volleys_behave_like_bullets_moved_one_by_one(seed):
    dice = Random(seed)
    speeds = replace(NORMAL.bullets, speed=dice.uniform(1, 12), top_speed=dice.uniform(1, 15))
    world = quiet_world(rules=replace(NORMAL, bullets=speeds))
    astronaut, rim, plain, hits = world.astronaut, speeds.radius, [], 0
    astronaut.shielded = True
    for command in (c for c in random_commands(dice, 1500) if c.act is Act.FLY):
        if dice.random() < 0.08:
            x, y = dice.uniform(80, 1520), dice.uniform(80, 820)
            directions = fan(turned((1, 0), dice.uniform(0, 360)), dice.randint(1, 24), 15)
            fire(world, x, y, directions)
            plain += [[x + dx * 56, y + dy * 56, dx, dy, speeds.speed] for dx, dy in directions]
        exposed = astronaut.safety <= 1
        hit = Kind.HIT in kinds(world.step(command))
        for bullet in plain:
            bullet[0] += bullet[2] * bullet[4]
            bullet[1] += bullet[3] * bullet[4]
            bullet[4] = min(bullet[4] + speeds.gain, speeds.top_speed)
        plain = [b for b in plain if -rim <= b[0] <= 1600 + rim and -rim <= b[1] <= 900 + rim]
        touching = [b for b in plain if exposed and astronaut.touches(b[0], b[1], rim)]
        assert hit == bool(touching)
        left = list(world.field.bullets)
        if hit:
            hits += 1
            plain.remove(next(b for b in touching if all(math.dist(b[:2], p) > 1e-6 for p in left)))
        assert len(left) == len(plain)
    assert hits


def test_the_range_changes_turrets_while_they_fire_and_nobody_dies():
    practice = TurretRange(1)
    for name, steps in (("ways", 4), ("spacing", 5), ("speed", 5), ("delay", -99), ("turrets", 2)):
        practice.turn(name, steps)
    fired = [e for _ in range(3600) for e in practice.step(IDLE) if e.kind is Kind.TURRET_FIRED]
    world = practice.world
    assert {event.amount for event in fired} == {7}
    assert len(fired) == pytest.approx(3 * 3600 / 30, abs=10)
    assert world.field.turrets.all[0].pattern.spacing == 20
    flight = world.field.bullets.volleys[-1].flight
    assert flight[-1] - flight[-2] == pytest.approx(10)
    assert (world.outcome, world.astronaut.hearts, world.hits > 10) == (None, 5, True)
    practice.turn("turrets", -1)
    practice.step(IDLE)
    assert len(world.field.turrets.all) == 2

from dataclasses import replace
from random import Random

import pytest

from mining_star.model.field.bullets import Bullets
from mining_star.model.field.stars import Star
from mining_star.model.geometry import DOWN, length, turned
from mining_star.model.rules import VOYAGE
from mining_star.model.snapshot import copy_of, snapshot
from mining_star.model.turret import fan
from mining_star.model.world import World
from tests.helpers import fire

COAL = VOYAGE.stars.minerals[0]


def anywhere(generator):
    return generator.uniform(-50, 1650), generator.uniform(-50, 950)


def stir(stars, generator):
    """All that happens to stars: they drift, are towed or thrown, swell, come and go."""
    for star in stars:
        star.x += star.velocity[0]
        star.y += star.velocity[1]
    roll, star = generator.random(), generator.choice(stars)
    if roll < 0.03:
        star.x, star.y = anywhere(generator)
    elif roll < 0.06:
        star.velocity = turned((generator.choice((0, 0.35, 9)), 0), generator.randrange(360))
    elif roll < 0.08:
        star.girth = generator.choice((0, 30, 90))
    elif roll < 0.10 and len(stars) > 3:
        stars.remove(star)
    elif roll < 0.13:
        stars.insert(generator.randrange(len(stars)), Star(*anywhere(generator), COAL, 0))


@pytest.mark.parametrize("seed", range(6))
def test_no_bullet_in_cover_is_overlooked_whatever_stars_and_bullets_do(seed):
    generator, bullets, cover, seen = Random(seed), Bullets(), 52, 0
    stars = [Star(*anywhere(generator), COAL, 0) for _ in range(8)]
    for _ in range(500):
        stir(stars, generator)
        bullets.step()
        if generator.random() < 0.01:
            cover = generator.choice((10, 52, 120))
        if generator.random() < 0.005:
            bullets.volleys.clear()
        if generator.random() > 0.02:  # or else nobody asks in this tick
            reached = {id(star): volleys for star, volleys in bullets.reached(stars, cover)}
            for star in stars:
                gaps = {
                    volley: min(
                        length(x - star.x, y - star.y) - cover - star.girth
                        for x, y in map(volley.place_of, volley.directions)
                    )
                    for volley in bullets.volleys
                }
                found = reached.get(id(star), [])
                assert [v for v in found if gaps[v] < 0] == [v for v in gaps if gaps[v] < 0]
                seen += len(found)
        if generator.random() < 0.2:
            aim = turned(DOWN, generator.randrange(360))
            bullets.fire(*anywhere(generator), fan(aim, 7, 15), VOYAGE.bullets)
    assert seen > 300


def test_volleys_that_a_bot_puts_in_are_stopped_by_stars():
    world = World(VOYAGE, 1)
    bullets, star = world.field.bullets, Star(800, 500, COAL, 0)
    fire(world, 800, 100, [DOWN])
    assert not bullets.reached([star], 52)
    world.field.bullets.replace(copy_of(world.field.bullets.volleys))
    found = []
    for _ in range(60):
        bullets.step()
        found += bullets.reached([star], 52)
    assert found and found[0] == (star, [world.field.bullets.volleys[0]])


def test_nothing_piles_up_while_stars_race_among_slow_bullets():
    bullets, slow = Bullets(), replace(VOYAGE.bullets, speed=1, top_speed=1)
    stars = [Star(0, 100 * number, COAL, 0) for number in range(9)]
    for x in range(0, 1_600, 100):
        bullets.fire(x, 450, fan(DOWN, 72, 5), slow)
    at_first = len(snapshot(bullets))
    for _ in range(80):
        for star in stars:
            star.x += 20
        bullets.step()
        bullets.reached(stars, 52)
    assert len(snapshot(bullets)) < 1.5 * at_first

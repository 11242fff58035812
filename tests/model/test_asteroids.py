from itertools import pairwise

import pytest

from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid, Asteroids, room_for
from mining_star.model.rules import NORMAL
from tests.helpers import IDLE, kinds, play, quiet_world


def step(asteroids, events):
    """Late in a run, when all ten may come."""
    asteroids.step(NORMAL.asteroids)
    asteroids.send(room_for(15_000, NORMAL.asteroids), NORMAL.asteroids, events)


def test_one_enters_with_a_five_per_cent_chance_from_either_edge_at_any_height():
    asteroids, events = Asteroids(1), []
    for _ in range(100_000):
        step(asteroids, events)
        asteroids.all.clear()
    assert len(events) / 100_000 == pytest.approx(0.05, abs=0.003)
    assert all(not 0 <= event.x <= 1600 for event in events)
    assert sum(event.x < 0 for event in events) / len(events) == pytest.approx(0.5, abs=0.03)
    assert {int(event.y // 100) for event in events} == set(range(9))


def test_there_are_at_most_ten():
    asteroids, counts = Asteroids(1), set()
    for _ in range(5_000):
        step(asteroids, [])
        counts.add(len(asteroids.all))
    assert max(counts) == 10


def test_it_warns_then_flies_straight_at_seven_and_leaves():
    asteroids = Asteroids(2)
    while not asteroids.all:
        step(asteroids, [])
    asteroid, path = asteroids.all[0], []
    while asteroid in asteroids.all:
        path.append((asteroid.x, asteroid.y))
        step(asteroids, [])
    steps = [abs(b[0] - a[0]) for a, b in pairwise(path)]
    assert (set(steps[:45]), set(steps[45:])) == ({0}, {7})
    assert len({y for _, y in path}) == 1
    assert sum(steps) > 1600


def test_it_goes_when_it_hits_and_is_harmless_while_it_warns():
    world = quiet_world()
    world.field.asteroids.all.append(Asteroid(800, 480, 7, warning=10))
    assert play(world, 9) == []
    assert kinds(world.step(IDLE)) == [Kind.HIT]
    assert world.field.asteroids.all == []

from collections import Counter
from itertools import combinations
from math import dist

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.field.stars import Stars
from mining_star.model.rules import NORMAL
from tests.helpers import IDLE, MINE, MINERAL, add_star, bring_turret, kinds, play, quiet_world

UNIT = NORMAL.stars.work_ticks


def deal(seed, ticks, taken=()):
    """The stars of a seed, each taken away at once."""
    stars, dealt = Stars(seed), []
    for tick in range(ticks):
        stars.step(tick, False, NORMAL, lambda _: list(taken), [])
        dealt += stars.all
        stars.all.clear()
    return dealt


def test_the_mineral_table():
    assert [(m.name, m.odds, m.work, m.price) for m in NORMAL.stars.minerals] == [
        ("coal", 55, 3, 20),
        ("gold", 25, 5, 50),
        ("diamond", 15, 10, 300),
        ("emerald", 5, 15, 700),
    ]


def test_the_chance_and_the_odds_over_many_spawns():
    dealt = deal(1, 400_000)
    assert len(dealt) / 400_000 == pytest.approx(0.05, abs=0.0015)
    counts = Counter(star.mineral.name for star in dealt)
    shares = {name: count / len(dealt) for name, count in counts.items()}
    expected = {"coal": 0.55, "gold": 0.25, "diamond": 0.15, "emerald": 0.05}
    assert shares == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("seed", range(20))
def test_five_stars_stay_clear_of_the_alien_the_hud_turrets_and_each_other(seed):
    world = quiet_world(seed, stars=True)
    for _ in range(5):
        bring_turret(world, NORMAL.turrets.fan)
    world.astronaut.shielded = True
    play(world, 900)
    assert len(world.field.stars.all) == 5
    places = [(thing.x, thing.y) for thing in (*world.field.stars.all, *world.field.turrets.all)]
    assert min(dist(a, b) for a, b in combinations(places, 2)) >= 130
    # No place from which a star can be mined also opens the shop.
    assert all(dist(place, (1464, 108)) > 200 + NORMAL.astronaut.reach for place in places)
    assert not any(x < 440 + 44 and y < 200 + 44 for x, y in places)


def test_the_kth_star_is_the_same_however_the_run_is_played():
    free, blocked = deal(7, 4000), deal(7, 4000, taken=[(800, 450, 300)])
    assert [star.mineral for star in free] == [star.mineral for star in blocked]
    for one, other in zip(free, blocked, strict=True):
        place = one.x, one.y
        assert (place == (other.x, other.y)) == (dist(place, (800, 450)) >= 300)

    slow = quiet_world(7, stars=True)
    first_five = [e.name for e in play(slow, 1000) if e.kind is Kind.STAR_APPEARED]
    slow.field.stars.all.clear()
    next_five = [e.name for e in play(slow, 1000) if e.kind is Kind.STAR_APPEARED]
    assert first_five + next_five == [star.mineral.name for star in free[:10]]


@pytest.mark.parametrize(
    ("pickaxe", "units"), [(0, (3, 5, 10, 15)), (1, (1, 3, 8, 13)), (2, (1, 1, 5, 10))]
)
def test_mining_takes_work_less_power_and_at_least_one_unit(pickaxe, units):
    for name, needed in zip(MINERAL, units, strict=True):
        world = quiet_world()
        world.astronaut.pickaxe = NORMAL.pickaxes[pickaxe]
        add_star(world, name)
        play(world, needed * UNIT - 1, MINE)
        assert not world.player.bag
        world.step(MINE)
        assert (world.player.bag, world.field.stars.all) == ([MINERAL[name]], [])


def test_letting_go_or_leaving_resets_the_work_but_side_stepping_does_not():
    world = quiet_world()
    add_star(world, "emerald")
    add_star(world, "coal", dx=140)
    play(world, 30, MINE)
    play(world, 10, Command(2, 0, True))
    assert (world.player.mining.star.mineral.name, world.player.mining.ticks) == ("emerald", 40)
    world.step(IDLE)
    assert world.player.mining.ticks == 0
    play(world, 30, Command(0, 2, True))
    assert (world.player.mining.star, world.player.mining.ticks) == (None, 0)


def test_the_bag_holds_twelve_and_the_astronaut_says_so_once():
    world = quiet_world()
    for _ in range(13):
        add_star(world, "coal")
    events = play(world, 14 * 3 * UNIT, MINE)
    assert len(world.player.bag) == 12
    assert len(world.field.stars.all) == 1
    assert world.player.mining.ticks == 0
    assert kinds(events).count(Kind.BAG_FULL) == 1

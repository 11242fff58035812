"""Hunters, honey and the queen."""

from dataclasses import replace

import pytest
from voyage.trials import fight

from mining_star.model.events import Kind
from mining_star.model.field.places import is_open
from mining_star.model.geometry import apart, direction
from mining_star.model.rules.patterns import HUNTER
from mining_star.model.units import MINUTE, SECOND
from tests.helpers import IDLE, MINE, kinds, play, put
from tests.voyaging import BITE, EMERALD, behind, keys_towards

ENDLESS_ORE = replace(EMERALD, work=40)


def hunted(x=1_140, y=480, wait=MINUTE):
    """The astronaut hangs on the left of a star at (800, 480)."""
    world = behind(ENDLESS_ORE, sector="hive")
    world.astronaut.shielded = True
    world.field.add_turret(HUNTER, world.astronauts, world.rules, [])
    (hunter,) = world.field.turrets.all
    hunter.x, hunter.y, hunter.wait = x, y, wait
    return world, hunter, world.field.stars.all[0]


def bearing(star, thing):
    return direction(thing.x - star.x, thing.y - star.y)


@pytest.mark.parametrize("degrees", [180, 135, 270])
def test_a_hunter_is_led_to_the_side_that_is_held_and_keeps_its_distance(degrees):
    world, hunter, star = hunted()
    for _ in range(6 * SECOND):
        world.step(keys_towards(degrees))
        assert apart(hunter, star) > HUNTER.hunt.distance - 10
    assert bearing(star, hunter) == pytest.approx(bearing(star, world.astronaut), abs=0.05)
    assert (hunter.wreck.x, hunter.wreck.y) == (hunter.x, hunter.y)


def test_it_stands_still_from_its_charge_until_its_shot_has_landed():
    world, hunter, _ = hunted(wait=150)
    while not hunter.charge:
        world.step(MINE)
    place = hunter.x, hunter.y
    assert place != (1_140, 480)
    while Kind.BLOCKED not in kinds(world.step(keys_towards(225 if hunter.y > 480 else 135))):
        assert ((hunter.x, hunter.y), world.tick < 300) == (place, True)


def test_it_leaves_alone_one_who_flies_freely_and_can_be_mined():
    world, hunter, _ = hunted()
    play(world, 2 * SECOND, IDLE)
    assert (hunter.x, hunter.y) == (1_140, 480)
    put(world, 1_100, 480)
    assert Kind.TURRET_LEFT in kinds(play(world, 3 * SECOND, MINE))


def test_it_never_flies_under_the_hud():
    world, hunter, star = hunted(900, 200)
    star.x, star.y = 560, 330
    put(world, 500, 290)
    for _ in range(5 * SECOND):
        world.step(keys_towards(225))
        assert is_open((hunter.x, hunter.y), world.rules.field)
    assert hunter.x < 600


def test_led_through_a_comb_its_next_block_and_only_that_adds_to_the_price():
    world, hunter, star = hunted()
    honey = world.rules.twist.honey
    assert kinds(play(world, 4 * SECOND, keys_towards(270))).count(Kind.HUNTER_LADEN) == 1
    assert sum(map(bool, world.field.honey.full_in)) == 1
    hunter.wait = world.rules.turrets.charge + 1
    events = play(world, 2 * SECOND, keys_towards(90))
    assert ([e.amount for e in events if e.kind is Kind.GLAZED], hunter.honey) == ([honey.gold], 0)
    star.cracked = MINUTE
    play(world, 1, MINE)
    assert world.player.bag_worth == (EMERALD.price + honey.gold) * 110 // 100


@pytest.mark.parametrize(("ticks", "full_in"), [(0, 0), (8 * MINUTE, 5)])
def test_combs_fill_again_until_the_sector_is_mined_out(ticks, full_in):
    world, _, _ = hunted()
    world.field.ticks, world.field.honey.full_in[0] = ticks, 5
    play(world, 10)
    assert world.field.honey.full_in[0] == full_in


def before_the_queen(side):
    """She is charging, and the astronaut hangs on a cell: behind it at 1, and before it at -1."""
    world = fight("hive").world
    while not any(gun.charge for gun in world.field.turrets.all):
        world.step(IDLE)
    queen, cell = world.guardian.armour, world.field.stars.all[0]
    dx, dy = bearing(queen, cell)
    put(world, cell.x + 76 * dx * side, cell.y + 76 * dy * side)
    return world, queen, cell


def test_the_queens_dive_breaks_the_cell_that_blocks_it_and_ends_there():
    world, queen, cell = before_the_queen(1)
    assert (apart(queen, cell) > 350, cell.work) == (True, 3 * BITE)
    seen = kinds(play(world, 2 * SECOND + 30, MINE))  # before her escort's shot arrives
    assert [seen.count(k) for k in (Kind.DIVE_BEGAN, Kind.BLOCKED, Kind.ARMOUR_BROKEN)] == [1] * 3
    assert (150 < apart(queen, cell) < 220, world.hits) == (True, 0)


def test_her_dive_hurts_one_who_is_not_behind_a_cell():
    world, queen, _ = before_the_queen(-1)
    play(world, 3 * SECOND, MINE)
    assert (world.hits, queen.left) == (1, queen.whole)


def test_a_dive_that_misses_leaves_her_in_view():
    world, queen, _ = before_the_queen(-1)
    put(world, 1_260, 800)
    while Kind.DIVE_BEGAN not in kinds(world.step(IDLE)):
        pass
    put(world, 300, 800)
    play(world, 70)
    assert 700 < queen.y <= 740

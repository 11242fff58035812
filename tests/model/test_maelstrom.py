"""The whirlpool, the corkscrew and the leviathan."""

from itertools import combinations, pairwise
from math import atan2, degrees

import pytest
from voyage.trials import fight, one_sector

from mining_star.model.events import Kind
from mining_star.model.field.whirlpool import from_the_eye
from mining_star.model.forecast import next_firings
from mining_star.model.geometry import apart, length
from mining_star.model.rules.patterns import CORKSCREW
from mining_star.model.turret import Turret
from mining_star.model.units import MINUTE, SECOND
from mining_star.model.world import World
from tests.helpers import IDLE, MINE, fire, kinds, play, put
from tests.voyaging import DIAMOND, in_sector, ore

POOL = in_sector("maelstrom").rules.twist.whirlpool


def afloat(far):
    """A star so far out to the right of the eye, and the astronaut to the right of that."""
    world = in_sector("maelstrom")
    star = ore(world, POOL.eye.x + far * POOL.half_width, POOL.eye.y, DIAMOND)
    put(world, star.x + 76, star.y)
    return world, star


def how_far(star):
    return length(*from_the_eye(star, POOL))


def test_a_star_circles_in_grows_dearer_and_is_seen_to_be_going_before_it_is_swallowed():
    world, star = afloat(1)
    premiums, warned, lowest = [], 0, star.y
    while Kind.SWALLOWED not in kinds(world.step(IDLE)):
        assert world.tick < POOL.sinking
        premiums.append(star.premium)
        warned, lowest = warned + star.is_fading(world.tick), max(lowest, star.y)
    assert list(dict.fromkeys(premiums)) == [0, DIAMOND.price, 2 * DIAMOND.price]
    assert (warned >= 2.5 * SECOND, lowest > POOL.eye.y + 120) == (True, True)


@pytest.mark.parametrize(("far", "times"), [(0.9, 1), (0.6, 2), (0.3, 3)])
def test_it_pays_by_the_ring_in_which_it_is_finished(far, times):
    world, star = afloat(far)
    play(world, 5, MINE)
    star.cracked = MINUTE
    play(world, 1, MINE)
    assert world.player.bag_worth == times * DIAMOND.price


def test_the_eye_takes_a_star_from_its_miner_who_has_ridden_along():
    world, star = afloat(0.3)
    play(world, 2 * SECOND, MINE)
    assert apart(star, world.astronaut) == pytest.approx(76, abs=0.01)
    assert Kind.SWALLOWED in kinds(play(world, 3 * SECOND, MINE))
    assert (world.player.mining.star, world.player.bag) == (None, [])


def test_a_block_holds_it_back_for_a_while():
    world, star = afloat(0.7)
    fire(world, star.x - 170, star.y, [(1, 0)])
    assert Kind.BLOCKED in kinds(play(world, 20, MINE))
    held = how_far(star)
    play(world, POOL.hold - 20, MINE)
    assert how_far(star) == pytest.approx(held, abs=0.005)
    play(world, SECOND + 20, MINE)
    assert how_far(star) < held - 0.03


def test_stars_do_not_hide_each_other():
    world = World(one_sector("maelstrom"), 3)
    world.astronaut.shielded = True
    for _ in range(30):
        play(world, SECOND)
        assert all(apart(*pair) > 80 for pair in combinations(world.field.stars.all, 2))
    assert len(world.field.stars.all) > 4


def test_a_corkscrew_closes_in_from_each_side_in_turn_and_ends_on_its_aim():
    world = in_sector("maelstrom")
    put(world, 900, 480)
    gun, rules = Turret(100, 480, CORKSCREW, delay=MINUTE, wait=1), world.rules.turrets
    shots = [way for _ in range(SECOND) for way in gun.step(world.astronaut, rules, [])]
    assert [round(degrees(atan2(y, x))) for x, y in shots] == [-35, 28, -21, 14, -7, 0]


def coiled(phase=0):
    world = fight("maelstrom").world
    world.guardian.phase, world.astronaut.shielded = phase, True
    while Kind.COIL_CLOSED not in kinds(events := world.step(IDLE)):
        assert Kind.TURRET_CHARGING not in kinds(events) and world.tick < 10 * SECOND
    return world, world.guardian.armour


@pytest.mark.parametrize("phase", range(3))
def test_the_leviathan_surrounds_its_bait_and_fires_from_head_to_tail_as_foretold(phase):
    world, coils = coiled(phase)
    assert all(240 < apart(gun, coils.bait) < 400 for gun in coils.guns)
    foretold = [(firing.turret, world.tick + firing.ticks) for firing in next_firings(world)]
    fired = []
    while len(fired) < len(coils.guns):
        world.step(IDLE)
        fired += [(gun, world.tick) for gun in world.field.turrets.all if gun.fired == gun.age]
    assert [gun for gun, _ in fired] == coils.guns
    assert fired == foretold[: len(fired)]
    half_a_turn = 180 / world.rules.blocks.swing.speed + 5  # from rest to rest
    assert min(later - first for (_, first), (_, later) in pairwise(fired)) >= half_a_turn


def test_it_swallows_a_charged_bait_and_coils_round_the_next_while_its_pod_fires_once():
    world, coils = coiled()
    bait, (pod,) = coils.bait, (gun for gun in world.field.turrets.all if gun.duty == "pod")
    put(world, bait.x, bait.y + 76)
    bait.cracked = bait.work
    play(world, 2, MINE)
    assert (bait.locked, coils.left) == (True, 2)
    seen = kinds(play(world, 12 * SECOND))
    assert seen.index(Kind.ARMOUR_BROKEN) < seen.index(Kind.COIL_CLOSED)
    assert (coils.left, pod.firings, world.field.stars.all) == (1, 1, [coils.bait])
    assert all(240 < apart(gun, coils.bait) < 400 for gun in coils.guns)

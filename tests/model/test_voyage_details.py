"""The finer rules of a voyage, each of which a recorded run would show only as a checksum."""

from dataclasses import replace

import pytest
from voyage.trials import fight, holding

from mining_star.model.passage import leave_sector, wake_guardian
from mining_star.model.referee import Referee
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.setup import new_setup
from mining_star.model.units import SECOND
from mining_star.model.world import World
from tests.helpers import IDLE, MINE, add_turret, choose, fire, play, put
from tests.voyaging import GOLD, behind, in_sector


def on_the_way(rank=0):
    return World(replace(new_setup(VOYAGE_BOARD, 1, rank=rank).rules, first_block=None), 1)


def tow(world):
    wake_guardian(world, [])
    leave_sector(world, [])
    play(world, 2, choose(1))


def armed(sector, phase=0):
    world = fight(sector, leg=1).world
    world.astronaut.shielded, world.guardian.phase = True, phase
    play(world, world.rules.guardian.entrance)
    return world


def test_a_star_is_mined_before_a_nearer_turret():
    world = behind(x=700)
    add_turret(world, 690, 480).make_minable(VOYAGE.turrets.scrap)
    world.step(MINE)
    assert world.player.mining.star is world.field.stars.all[0]


def test_a_new_sector_begins_with_a_moment_of_safety_and_a_whole_fuse():
    world = on_the_way(rank=1)
    world.tick, world.player.chain = 60 * SECOND, 5
    tow(world)
    assert world.astronaut.safety == world.voyage.plan.arrival_safety > 0
    world.step(IDLE)
    assert world.player.chain == 5


def test_a_drone_that_is_away_sells_its_cargo_before_the_tow():
    world = holding(on_the_way(), "drone")
    world.player.bag += [GOLD] * 4
    world.step(IDLE)
    assert (world.player.bag, world.purse.gold) == ([], 0)
    tow(world)
    assert world.purse.gold == 4 * GOLD.price * 90 // 100


def test_gadgets_cost_more_from_sector_to_sector():
    world = on_the_way()
    tow(world)
    plan, name = world.voyage.plan, world.voyage.for_sale[0]
    assert plan.legs[1].gadget_prices > 100
    assert world.rules.price(name) == plan.gadget(name).price * plan.legs[1].gadget_prices // 100


def test_bullets_and_the_flare_make_way_for_a_guardian():
    world = in_sector("solar")
    fire(world, 1_000, 100, [(0, 1)])
    wake_guardian(world, [])
    assert (list(world.field.bullets), world.field.flare) == ([], None)


def test_a_broken_core_takes_the_bullets_with_it():
    world = armed("drift")
    world.guardian.armour.left = 0
    world.step(IDLE)
    fire(world, 1_000, 100, [(0, 1)])
    Referee(world, world.player, []).finish(world.field.stars.all[0])
    world.step(IDLE)
    assert (world.guardian.state, list(world.field.bullets)) == ("reeling", [])


@pytest.mark.parametrize("sector", ["ice", "blockade"])
def test_a_broken_shard_or_plate_stuns_the_guns(sector):
    world = armed(sector)
    put(world, 1_100, 512)  # by a plate, where there are plates
    left = world.guardian.armour.left
    Referee(world, world.player, []).finish(world.field.stars.all[0])
    world.step(IDLE)
    assert world.guardian.armour.left == left - 1
    assert world.field.turrets.until_turn == world.rules.guardian.stun - 1 > 0


def test_in_its_last_phase_the_sentrys_slabs_sway():
    world = armed("drift", phase=2)
    slab, heights = world.field.stars.all[0], []
    for _ in range(2 * world.rules.guardian.sway):
        world.step(IDLE)
        heights.append(slab.y)
    assert (max(heights) - min(heights), heights[-1]) == (100, 450)

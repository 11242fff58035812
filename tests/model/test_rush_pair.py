"""Rush for two: on one star, on two, and with one of them in the ice."""

import pytest

from mining_star.model.events import Kind
from mining_star.model.rules.rush import RUSH
from tests.helpers import IDLE, MINE, put
from tests.rushing import BAR, BEAT, add_ore, away_from, hang_on, rush_of, ticks_of, until

BLOCKING, ASIDE, IN_FRONT = away_from("W"), away_from("N"), away_from("E")
TURN = RUSH.rush.turn * BAR


def together(second=BLOCKING, blocks=40):
    world = rush_of("W", bars=16, players=2)
    star = add_ore(world, blocks=blocks)
    hang_on(world, hang_on(world, star, seat=1))
    world.step(second, 1)
    return world


def chains(world):
    return [player.chain for player in world.players]


def test_on_one_star_a_shot_is_a_block_for_each_who_is_behind_it():
    world = together(blocks=4)
    told = until(world, BAR + BEAT + 1, BLOCKING)
    assert (chains(world), world.blocks, len(ticks_of(Kind.MINED, told))) == ([2, 2], 4, 1)


def test_and_a_miss_for_the_one_who_is_not():
    world = together(second=ASIDE)
    told = until(world, BAR, BLOCKING)
    assert (ticks_of(Kind.MISSED, told, 0), ticks_of(Kind.MISSED, told, 1)) == ([], [BAR])
    assert chains(world) == [1, 0]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_longer_chain_prices_their_star(seat):
    world = together(blocks=2)
    world.players[seat].chain = 49
    (mined,) = (event for _, event in until(world, BAR + 2, BLOCKING) if event.kind is Kind.MINED)
    assert (mined.seat, world.purse.earned) == (seat, 100 + 50 * RUSH.blocks.link_worth)
    assert [player.mining.star for player in world.players] == [None, None]


def test_on_two_stars_they_take_turns_and_the_guns_are_in_place_for_each():
    world = rush_of("W", bars=16, players=2)
    hang_on(world, add_ore(world, 1100, 600), seat=1)
    hang_on(world, add_ore(world, 500, 360))
    world.step(BLOCKING, 1)
    told = until(world, 2 * TURN + BEAT, BLOCKING)
    assert ticks_of(Kind.BLOCKED, told, 0) == list(range(BAR, TURN + BEAT + 1, BEAT))
    assert ticks_of(Kind.BLOCKED, told, 1) == list(range(TURN + 2 * BEAT, world.tick + 1, BEAT))
    assert {event.y for _, event in told if event.kind is Kind.TURRET_FIRED} == {360, 600}


def test_the_guns_prefer_one_who_is_on_a_star():
    world = rush_of("W", players=2)
    put(world, 800, 100)
    hang_on(world, add_ore(world), seat=1)
    world.step(MINE)
    world.step(BLOCKING, 1)
    assert ticks_of(Kind.BLOCKED, until(world, BAR, IDLE), 1) == [BAR]


def one_down():
    world = together(second=IN_FRONT)
    world.players[1].astronaut.hearts = 1
    until(world, BAR, BLOCKING)
    assert (bool(world.ice), world.outcome) == (True, None)
    return world


def test_the_guns_hold_their_fire_while_the_ice_is_mined():
    world = one_down()
    world.step(IDLE)
    put(world, world.ice[0].x - 60, world.ice[0].y)
    world.step(MINE)
    world.rush.respite_until = 0
    told = until(world, world.tick + world.rules.crew.rescue_work - 1)
    assert (ticks_of(Kind.FREED, told), ticks_of(Kind.TURRET_FIRED, told)) == ([world.tick], [])
    assert (world.ice, world.purse.earned) == ([], 0)


def test_with_both_down_the_run_is_lost():
    world = one_down()
    world.astronaut.hearts = 1
    told = until(world, 4 * BAR, IN_FRONT)
    assert (world.outcome, len(ticks_of(Kind.DIED, told))) == ("dead", 1)


def test_one_who_lasts_does_so_for_both():
    world = rush_of("W", bars=2, players=2)
    hang_on(world, hang_on(world, add_ore(world), seat=1))
    world.step(IN_FRONT, 1)
    world.players[1].astronaut.hearts = 1
    until(world, 2 * BAR, BLOCKING)
    assert (world.outcome, len(world.ice)) == ("escaped", 1)


@pytest.mark.parametrize(("side", "misses"), [(BLOCKING, []), (ASIDE, [BAR])])
def test_a_shot_that_the_partners_star_takes_is_no_miss_for_one_who_was_ready(side, misses):
    world = rush_of("W", players=2)
    hang_on(world, add_ore(world, x=500), seat=1)
    hang_on(world, add_ore(world, x=1000))
    told = until(world, BAR, side)
    assert (ticks_of(Kind.MISSED, told), world.blocks) == (misses, 0)

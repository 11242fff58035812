"""Each of two players in a suit of their own."""

from dataclasses import replace
from itertools import permutations

import pytest

from mining_star.model.command import Command
from mining_star.model.playback import Playback
from mining_star.model.referee import Referee
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.rules.suits import SUITS
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.world import World
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from mining_star.storage.replay_file import decode_replay, encode_replay
from tests.helpers import OPEN, buy, put
from tests.voyaging import ore


def pair(first, second):
    return new_setup(VOYAGE_BOARD, 1, players=2, suit=first, second_suit=second)


def how_it_plays(world, seat):
    """Flight, tanks, bag, digging and pay, as the player in that seat finds them."""
    player = world.players[seat]
    astronaut, rules, start = player.astronaut, world.rules_of(player), player.astronaut.x
    for each in (1, 0):
        world.step(Command(x=2), each)
    flown, first_tank, world.purse.gold = astronaut.x - start, astronaut.tank, 500
    for mineral in world.rules.stars.minerals:
        Referee(world, player, []).pocket(ore(world, 800, 480, mineral))
    put(world, 1400, 150)
    world.step(OPEN)
    world.step(buy([offer.item for offer in world.rules.offers].index("small_tank") + 1))
    scrap = rules.as_paid(world.rules.turrets.scrap).price
    figures = rules.suit, astronaut.rules, rules.swing, rules.stars.work_ticks
    return flown, first_tank, astronaut.tank, player.bag, scrap, figures


@pytest.mark.parametrize("suits", list(permutations(SUITS, 2)), ids="+".join)
def test_each_plays_as_they_would_beside_one_in_the_same_suit(suits):
    for seat, suit in enumerate(suits):
        mixed, alike = World(pair(*suits).rules, 1), World(pair(suit, suit).rules, 1)
        assert how_it_plays(mixed, seat) == how_it_plays(alike, seat)


@pytest.mark.parametrize("suits", [("anchor", "wrecker"), ("wrecker", "anchor")])
def test_the_field_and_the_deck_serve_both_whoever_sits_where(suits):
    rules = pair(*suits).rules
    assert rules.turrets.arrivals == pair("wrecker", None).rules.turrets.arrivals
    assert rules.voyage.gadgets == pair("anchor", None).rules.voyage.gadgets


def test_a_replay_carries_both_suits():
    run = Run(pair("wrecker", "diver"))
    for command, seat in orders(run.world, SKILLS["expert"], 1):
        run.step(command, seat)
        if run.world.mined.total() > 1:
            break
    replay = decode_replay(encode_replay(run.replay()))
    assert Playback(replay).verify().world.checksum() == run.world.checksum()
    assert replay.setup.again(2).rules.suits == ["wrecker", "diver"]


def test_a_second_suit_needs_a_second_player_and_tanks_of_the_same_kinds():
    with pytest.raises(ValueError, match="no second player"):
        new_setup(VOYAGE_BOARD, 1, second_suit="diver")
    rules = pair("miner", "diver").rules
    with pytest.raises(ValueError, match="needs a crew"):
        replace(rules, crew=None)
    with pytest.raises(ValueError, match="kinds of tank"):
        replace(rules, second=replace(rules.second, tanks=rules.tanks[:1]))

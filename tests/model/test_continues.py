"""A lost voyage goes on from where its sector, guardian or dash began."""

from dataclasses import replace

import pytest

from mining_star.model.command import Act, Command
from mining_star.model.events import Kind
from mining_star.model.playback import Playback, Seeker
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.units import MOST_CONTINUES
from mining_star.model.world import World
from mining_star.storage.replay_file import decode_replay, encode_replay
from tests.helpers import CLOSE, IDLE, OPEN, buy, choose, kinds, lost_run, play, put, until_over
from tests.voyaging import FIRST_BLOCK, GOLD, at_the_dash, clear_the_sector

CONTINUE = Command(act=Act.CONTINUE)


def lose(world):
    for player in world.players:
        astronaut = player.astronaut
        astronaut.hearts, astronaut.oxygen, astronaut.breath = 1, 0, 1
        astronaut.shielded = False
    play(world, 1)
    assert world.outcome == "dead"


def purchase(world, item):
    put(world, 1400, 150)
    world.step(OPEN)
    world.step(buy([offer.item for offer in world.rules.offers].index(item) + 1))
    world.step(CLOSE)
    assert world.purse.bought[item]


def held(world):
    gear = [(p.astronaut.pickaxe, p.astronaut.tank, list(p.bag), p.chain) for p in world.players]
    return world.purse.gold, dict(world.purse.bought), world.voyage.held, gear, world.rules


def test_a_sector_begins_again_with_what_was_held_on_arriving_as_often_as_it_is_lost():
    world = World(VOYAGE, 1)
    world.purse.gold, world.player.chain = 9_000, 4
    purchase(world, "small_tank")
    clear_the_sector(world)
    world.step(choose(1))
    world.step(choose(1))
    on_arriving, sector = held(world), world.voyage.sector
    for count in (1, 2):
        purchase(world, "stone_pickaxe")
        purchase(world, world.voyage.for_sale[0])
        world.player.bag.append(GOLD)
        play(world, 60)
        lose(world)
        tick = world.tick
        (event,) = world.step(CONTINUE)
        assert (event.kind, event.name, event.amount) == (Kind.CONTINUED, "sector", count)
        assert (held(world), world.voyage.sector, world.tick) == (on_arriving, sector, tick)
        assert (world.outcome, world.cause, world.field.turrets.all) == (None, None, [])


def test_a_guardian_wakes_anew_with_no_second_fare_and_both_players_mended():
    world = World(new_setup(VOYAGE_BOARD, 1, players=2).rules, 1)
    world.purse.gold = world.rules.fare + 70
    partner = world.players[1].astronaut
    partner.hearts, partner.oxygen, partner.breath = 1, 0, 1
    play(world, 1)
    assert world.ice
    purchase(world, "fare")
    play(world, world.rules.guardian.entrance + 1)
    assert world.guardian.state == "armoured"
    lose(world)
    world.step(CONTINUE)
    assert (world.stage, world.guardian.state, world.purse.gold) == ("guardian", "waking", 70)
    assert [astronaut.hearts for astronaut in world.astronauts] == [VOYAGE.astronaut.hearts] * 2


def test_the_dash_begins_again_and_still_leads_home():
    world = at_the_dash()
    play(world, 30)
    lose(world)
    world.step(CONTINUE)
    assert (world.stage, world.dash.progress) == ("dash", 0)
    world.dash.pushes = 1_000
    assert Kind.LANDED in kinds(play(world, 1))


def test_a_saved_run_from_before_the_swing_is_not_left_with_its_opening_star():
    world = World(replace(VOYAGE, first_block=FIRST_BLOCK), 1)
    world.blocks = 1
    play(world, 1)
    lose(world)
    world.step(CONTINUE)
    play(world, 1)
    assert world.field.stars.all[0].role == "ore"


@pytest.mark.parametrize("make", [lambda: Run(new_setup(VOYAGE_BOARD, 1)), lost_run])
def test_only_a_lost_voyage_is_continued(make):
    run = make()
    before = run.world.checksum(), len(run.commands)
    assert run.step(CONTINUE) == run.world.step(CONTINUE) == []
    assert (run.world.checksum(), len(run.commands)) == before


def test_a_replay_of_continues_verifies_can_be_sought_and_has_a_limit():
    setup = new_setup(VOYAGE_BOARD, 1)
    frail = replace(
        VOYAGE,
        astronaut=replace(VOYAGE.astronaut, hearts=1),
        tanks=tuple(replace(tank, interval=2) for tank in VOYAGE.tanks),
    )
    run, sums = Run(replace(setup, rules=frail)), {}
    for _ in range(MOST_CONTINUES + 5):
        for _ in until_over(run.world):
            run.step(IDLE)
        run.step(CONTINUE)
        sums[len(run.commands)] = run.world.checksum()
    assert (run.result().continues, run.world.can_continue) == (MOST_CONTINUES, False)
    replay = decode_replay(encode_replay(run.replay()))
    padded = replace(replay, commands=replay.commands + bytes([Act.CONTINUE] * 9))
    assert Playback(padded).verify().result() == run.result()
    seeker = Seeker(replay)
    for position in (sorted(sums)[70], sorted(sums)[3]):
        seeker.jump_near(position)
        seeker.advance(position - seeker.position)
        assert seeker.world.checksum() == sums[position]

"""Two players: what is each one's own, what they share, and how they help each other."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from mining_star.model.command import Act, Command
from mining_star.model.events import Kind
from mining_star.model.passage import leave_sector, take_gadget, wake_guardian
from mining_star.model.playback import Playback
from mining_star.model.referee import Referee
from mining_star.model.rules.legs import LEGS
from mining_star.model.rules.modes import BOARDS, VOYAGE_BOARD, game_of
from mining_star.model.rules.suits import SUITS
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.snapshot import restore, snapshot
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from mining_star.progress.logbook import PAGES
from mining_star.session.practice import only_sector, practice_run
from mining_star.storage.replay_file import decode_replay, encode_replay
from tests.helpers import (
    CLOSE,
    IDLE,
    MINE,
    MINERAL,
    OPEN,
    SELL,
    add_star,
    add_turret,
    buy,
    choose,
    fire,
    kinds,
    play,
    quiet_world,
    random_commands,
)
from tests.model.test_properties import generous
from tests.model.test_voyage_properties import hurried
from tests.sweeps import quick_and_swept
from tests.visiting import recorded
from tests.voyaging import ore, shoot

NORMAL_FOR_TWO = new_setup(("escape", "normal"), 1, players=2).rules
VOYAGE_FOR_TWO = new_setup(VOYAGE_BOARD, 1, players=2)


def pair(first=(800, 480), second=(400, 700), sector=None):
    rules = only_sector(VOYAGE_FOR_TWO.rules, sector, 1, 0) if sector else NORMAL_FOR_TWO
    world = quiet_world(rules=rules)
    for astronaut, place in zip(world.astronauts, (first, second), strict=True):
        astronaut.x, astronaut.y = astronaut.last_x, astronaut.last_y = tuple(map(float, place))
    return world, *world.players


def knock_down(world, player):
    player.astronaut.hearts, events = 1, []
    Referee(world, player, events).hit("bullet")
    return kinds(events)


def test_the_second_steers_without_a_tick_and_is_written_down_only_when_that_changes():
    run = Run(new_setup(("escape", "normal"), 1, players=2))
    for _ in range(5):
        run.step(Command(2, 0), seat=1)
        run.step(Command(-1, 0))
    assert [astronaut.x for astronaut in run.world.astronauts] == [775, 850]
    assert (run.world.tick, len(run.commands), run.replay().ticks) == (5, 6, 5)
    assert run.replay().position_at(6, -5) == 1


def test_hearts_air_and_bags_are_each_players_own():
    world, first, _ = pair()
    add_star(world, "coal")
    fire(world, 400, 500, [(0, 1)])
    first.astronaut.oxygen = 2
    play(world, 110, MINE)
    assert [(p.astronaut.hearts, p.astronaut.oxygen, len(p.bag)) for p in world.players] == [
        (5, 2, 1),
        (4, 3, 0),
    ]


def test_two_on_one_star_take_half_as_long_and_get_one_mineral():
    world, _, _ = pair(second=(820, 480))
    add_star(world, "diamond")
    world.step(MINE, seat=1)
    while not world.mined:
        world.step(MINE)
    play(world, 5, MINE)
    assert (world.tick - 5, world.bags_worth) == (pytest.approx(350 / 2, abs=1), 300)


def test_a_turret_aims_at_the_nearer_and_keeps_to_that_one_while_it_charges():
    world, first, _ = pair(first=(900, 700), second=(400, 700))
    turret = add_turret(world, 400, 200)
    turret.wait = world.rules.turrets.charge
    play(world, 2)
    first.astronaut.x, first.astronaut.y = 500.0, 200.0
    while not world.field.bullets.volleys:
        world.step(IDLE)
    assert (turret.target, (0, 1) in world.field.bullets.volleys[0].directions) == (1, True)
    world.step(IDLE)
    assert turret.target == 0


@pytest.mark.parametrize(("partner", "blocks"), [((500, 480), 1), ((500, 800), 0)])
def test_a_shot_meant_for_the_partner_is_a_block_for_the_miner(partner, blocks):
    world, miner, decoy = pair(first=(800, 570), second=partner, sector="drift")
    ore(world, 800, 480)
    shoot(world)
    assert (world.blocks, miner.chain, decoy.chain, world.hits) == (blocks, blocks, 0, 0)


def test_one_who_sits_on_a_star_does_not_spoil_the_miners_cover():
    world, _, _ = pair(first=(720, 480), second=(800, 520), sector="drift")
    ore(world, 800, 480)
    shoot(world)
    assert (world.blocks, world.hits) == (1, 0)


@pytest.mark.parametrize("seat", [0, 1])
def test_one_with_no_hearts_drifts_until_the_other_mines_them_free(seat):
    world, *players = pair(first=(200, 800), second=(200, 800))
    down, other = players[seat], players[1 - seat]
    assert knock_down(world, down) == [Kind.HIT, Kind.DOWNED]
    other.astronaut.x = 1_400.0
    fire(world, 200, 700, [(0, 1)])
    world.step(Command(-2, 2), seat)
    play(world, 100, players[0].command)
    assert (world.outcome, world.hits, down.astronaut.breath) == (None, 1, 600)
    assert (240 < down.astronaut.x < 260, 760 < down.astronaut.y < 780) == (True, True)
    other.astronaut.x, other.astronaut.y = down.astronaut.x + 90, down.astronaut.y - 50
    world.step(MINE, seat=1)
    assert Kind.FREED not in kinds(play(world, 2 * SECOND - 1, MINE))
    assert Kind.FREED in kinds(world.step(MINE))
    assert (down.astronaut.hearts, down.astronaut.safety > 0, world.flying) == (2, True, players)


def test_one_who_is_down_has_no_chain_and_cannot_shop():
    world, first, _ = pair(first=(1_400, 150), sector="drift")
    first.chain, first.astronaut.hearts = 7, 0
    Referee(world, first, []).fall("suffocation")
    assert (first.chain, world.step(OPEN), world.beside_alien) == (0, [], [])


def test_one_who_is_freed_has_a_full_tank():
    world, first, second = pair()
    second.astronaut.oxygen, second.astronaut.breath = 0, 1
    knock_down(world, second)
    Referee(world, first, []).finish(second.ice)
    assert (second.astronaut.oxygen, second.astronaut.breath) == (3, 600)


@pytest.mark.parametrize(("flare_at", "hearts"), [(420, 1), (700, 2)])
def test_one_who_is_freed_is_burnt_only_by_a_flare_that_is_still_there(flare_at, hearts):
    world, first, second = pair(first=(1_500, 480), sector="solar")
    knock_down(world, second)
    world.field.flare.due_in, world.field.flare.x = 0, flare_at
    Referee(world, first, []).finish(second.ice)
    second.astronaut.safety = 0
    world.step(IDLE)
    assert second.astronaut.hearts == hearts


def test_two_pay_more_and_are_fired_at_more():
    legs = VOYAGE_FOR_TWO.rules.voyage.legs
    assert [leg.fare for leg in legs] == [leg.fare * 125 // 100 for leg in LEGS]
    assert [(leg.turn, leg.turrets) for leg in legs] == [
        (leg.turn * 84 // 100, leg.turrets + 1) for leg in LEGS
    ]
    assert (World(VOYAGE_FOR_TWO.rules, 1).rules.fare, NORMAL_FOR_TWO.fare) == (5_625, 27_000)


def test_an_event_is_about_whoever_did_it_even_with_the_other_nearer():
    world, _, _ = pair(first=(800, 480), second=(900, 480))
    add_star(world, "coal")
    fire(world, 900, 300, [(0, 1)])
    world.step(MINE, seat=1)
    seats = {event.kind: event.seat for event in play(world, 120)}
    assert seats == {Kind.STRUCK: 1, Kind.HIT: 1, Kind.MINED: 1}


def test_each_mineral_of_a_recorded_run_goes_into_the_bag_of_its_events_seat():
    playback, mined = Playback(recorded("pair-rank-8")), Counter()
    while mined.total() < 30:
        before = [len(player.bag) for player in playback.world.players]
        events = [event for event in playback.step() if event.kind in (Kind.MINED, Kind.SOLD)]
        if kinds(events) == [Kind.MINED]:
            before[events[0].seat] += 1
            mined[events[0].seat] += 1
            assert [len(player.bag) for player in playback.world.players] == before
    assert set(mined) == {0, 1}


def test_the_run_is_lost_when_both_are_down():
    world, first, second = pair()
    knock_down(world, second)
    assert (knock_down(world, first), world.outcome) == ([Kind.HIT, Kind.DIED], "dead")
    world, _, _ = pair()
    seen = kinds(play(world, 60 * SECOND))
    assert (seen.count(Kind.DOWNED), seen.count(Kind.DIED), world.cause) == (1, 1, "suffocation")


def test_no_damage_is_for_the_player_who_asked():
    world, first, second = pair()
    world.step(Command(act=Act.SHIELD_ON), seat=1)
    knock_down(world, second)
    assert (second.astronaut.hearts, first.astronaut.shielded, world.assisted) == (1, False, True)


def test_only_those_beside_the_alien_sell_breathe_and_drink_but_gear_is_for_both():
    world, far, near = pair(second=(1400, 150))
    for player in world.players:
        player.bag.append(MINERAL["emerald"])
        player.astronaut.oxygen = player.astronaut.hearts = 1
    assert (world.step(OPEN), world.in_shop) == ([], False)
    world.step(OPEN, seat=1)
    for command in (SELL, buy(3), buy(4), CLOSE):
        world.step(command)  # the far one steers
    state = [
        (len(p.bag), p.astronaut.oxygen, p.astronaut.hearts, p.astronaut.safety)
        for p in (far, near)
    ]
    assert (state, world.purse.gold) == ([(1, 1, 1, 0), (0, 4, 5, 60)], 100)
    assert far.astronaut.tank.name == near.astronaut.tank.name == "small_tank"


def test_a_gadget_works_for_both():
    world, first, second = pair(sector="drift")
    take_gadget(world, "airbag", [])
    for player in (first, second):
        Referee(world, player, []).hit("bullet")
    assert [(a.hearts, a.oxygen) for a in world.astronauts] == [(5, 2), (5, 2)]


def test_the_flare_judges_each_player_where_they_are():
    world, shaded, exposed = pair(first=(880, 480), second=(1_300, 200), sector="solar")
    ore(world, 800, 480)
    world.field.flare.due_in = 1
    play(world, 100, MINE)
    assert (shaded.chain, shaded.astronaut.hearts, exposed.astronaut.hearts) == (1, 5, 4)


def test_the_ram_follows_its_carrier_and_only_their_hit_drops_it():
    world = practice_run(VOYAGE_FOR_TWO, "warden").world
    first, second = world.players
    play(world, 4 * SECOND + 1)
    armour, ram = world.guardian.armour, world.field.stars.all[0]
    second.astronaut.x, second.astronaut.y = 300.0, 700.0
    Referee(world, second, []).finish(ram)
    Referee(world, first, []).hit("bullet")
    world.step(IDLE)
    assert (armour.carried, abs(ram.x - 300) <= 90) == (ram, True)
    Referee(world, second, []).hit("bullet")
    assert armour.carried is None


def test_broken_armour_gives_air_to_both():
    world = practice_run(VOYAGE_FOR_TWO, "sentry").world
    play(world, 4 * SECOND + 1)
    for astronaut in world.astronauts:
        astronaut.oxygen = 0
    Referee(world, world.player, []).finish(world.field.stars.all[0])
    assert [astronaut.oxygen for astronaut in world.astronauts] == [3, 3]


def test_beating_a_guardian_frees_the_partner():
    world = World(VOYAGE_FOR_TWO.rules, 1)
    wake_guardian(world, [])
    knock_down(world, world.players[1])
    leave_sector(world, [])
    assert (len(world.flying), world.is_choosing) == (2, True)


def wild_orders(world, dice):
    """Wild play by both, between stretches in which pilots get somewhere."""
    while True:
        for _, order in zip(
            range(500), orders(world, SKILLS["expert"], dice.randrange(99)), strict=False
        ):
            yield order
        for command in random_commands(dice, 400):
            yield choose(dice.randint(1, 4)) if dice.random() < 0.02 else command, dice.randrange(2)


def any_setup(seed):
    """Each mode that has a shop in turn, and Voyage hurried, in any suit and at any rank."""
    boards = [board for board in BOARDS if game_of(board[0]) != "rush"]
    dice, board = Random(seed), (*boards, *[VOYAGE_BOARD] * 6)[seed % 12]
    if board != VOYAGE_BOARD:
        setup = new_setup(board, seed, players=2)
        return replace(setup, rules=generous(setup.rules))
    setup = new_setup(board, seed, players=2, suit=dice.choice(list(SUITS)), rank=dice.randrange(9))
    short = hurried(dice)
    return replace(setup, rules=replace(setup.rules, voyage=short.voyage))


@pytest.mark.sweep
@pytest.mark.parametrize("seeds", [[0, 6, 11], range(12)], ids=["three", "twelve"])
def test_any_commands_by_two_keep_gold_hearts_and_places_in_bounds(seeds):
    seen = Counter()
    for seed in seeds:
        dice, world, sums = Random(seed), Run(any_setup(seed)).world, Counter()
        for name in dice.sample(PAGES["gadgets"], 8) if world.voyage else ():
            take_gadget(world, name, [])
        for _, order in zip(range(12_000), wild_orders(world, dice), strict=False):
            for event in world.step(*order):
                sums[event.kind] += event.amount
                seen[event.kind] += 1
            spent = sums[Kind.BOUGHT] + sums[Kind.TOLL_PAID]
            assert 0 <= world.purse.gold == sums[Kind.SOLD] - spent
            for player in world.players:
                me = player.astronaut
                assert (32 <= me.x <= 1_568, 48 <= me.y <= 852) == (True, True)
                assert (len(player.bag) <= me.rules.bag_slots, 0 <= me.oxygen <= me.tank.units) == (
                    True,
                    True,
                )
                assert 0 <= me.hearts <= me.rules.hearts
                assert (me.hearts == 0) == bool(player.ice or world.outcome == "dead")
            assert len(world.ice) <= 1
            if world.outcome:
                break
    assert {Kind.DOWNED, Kind.FREED, Kind.TOLL_PAID, Kind.GUARDIAN_BEATEN} <= seen.keys()
    assert Kind.DIED in seen or len(seeds) < 12  # which is rare


@pytest.mark.parametrize("seed", quick_and_swept([6], range(0, 12, 2)))
def test_saving_or_copying_a_run_for_two_at_any_moment_changes_nothing(seed):
    dice, setup = Random(seed), any_setup(seed)
    whole, resumed, stops = Run(setup), Run(setup), dice.sample(range(8_000), 12)
    for step, order in zip(range(8_000), wild_orders(whole.world, dice), strict=False):
        if step in stops[:2]:
            resumed = Playback(decode_replay(encode_replay(resumed.replay()))).verify()
        elif step in stops:
            resumed = restore(snapshot(resumed))
        assert resumed.step(*order) == whole.step(*order)
    assert resumed.replay() == whole.replay()


def test_the_checksum_covers_the_second_player():
    world, _, second = pair()
    before = world.checksum()
    second.astronaut.x += 1
    assert world.checksum() != before

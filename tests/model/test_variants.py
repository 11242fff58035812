"""What each suit and each rank changes."""

from dataclasses import fields

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.passage import choose, leave_sector, wake_guardian
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.rules.ranks import RANKS, hardships_at
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.setup import new_setup
from mining_star.model.shop.items import ITEMS, Refusal
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.session.practice import only_sector, practice_run
from tests.helpers import CLOSE, IDLE, MINE, OPEN, bring_turret, buy, kinds, play, put, quiet_world
from tests.voyaging import COAL, DIAMOND, flying_freely, ore, shoot


def rules_of(suit="miner", rule=None):
    return new_setup(VOYAGE_BOARD, 1, suit=suit, rank=rank_of(rule)).rules


def rank_of(rule):
    return list(RANKS).index(rule) + 1 if rule else 0


def behind_a_star(suit="miner", rule=None, mineral=None, **wanted):
    world = quiet_world(rules=only_sector(rules_of(suit, rule), "drift", 1, 0), **wanted)
    put(world, 720, 480)
    return world, ore(world, 800, 480, mineral or world.rules.stars.minerals[-1])


def both(rule):
    """The rule, and the one before it, so that a test sees what this rank adds."""
    return pytest.mark.parametrize(
        ("rule", "is_on"), [(rule, True), ([None, *RANKS][rank_of(rule) - 1], False)]
    )


def test_the_miner_at_rank_0_is_voyage_as_it_is():
    assert rules_of() == VOYAGE


@pytest.mark.parametrize(
    "wrong", [{"suit": "diver"}, {"rank": 1}, {"players": 3}, {"rank": 9}, {"suit": "tuxedo"}]
)
def test_a_setup_that_there_is_not_is_refused(wrong):
    with pytest.raises(ValueError, match=r"no suits|no run"):
        new_setup(("escape", "normal"), 1, **wrong)


def test_with_no_swing_the_anchor_lets_go_when_it_is_steered_and_its_work_stays():
    world, star = behind_a_star("anchor")
    flying_freely(world)
    play(world, 100, MINE)
    play(world, 3, Command(0, 2, mine=True))
    assert (world.player.mining.star, star.cracked, world.astronaut.y) == (None, 100, 480 + 3 * 8)
    world.step(MINE)
    assert world.player.mining.progress == 101 / world.player.mining.needed
    assert world.player.mining.needed < star.mineral.work * VOYAGE.stars.work_ticks


def test_the_wrecker_earns_more_from_turrets_and_less_from_stars():
    worlds = [World(rules_of(suit), 1) for suit in ("miner", "wrecker")]
    for world in worlds:
        world.astronaut.shielded = True
    arrived = [kinds(play(w, 22 * SECOND)).count(Kind.TURRET_ARRIVED) for w in worlds]
    miner, wrecker = (world.rules for world in worlds)
    assert arrived == [3, 4]
    assert wrecker.turrets.scrap.price > 1.5 * miner.turrets.scrap.price
    assert [m.price for m in wrecker.stars.minerals] == [m.price // 2 for m in miner.stars.minerals]


@pytest.mark.parametrize(("suit", "gained"), [("diver", 4 * SECOND), ("miner", 0)])
def test_a_block_is_a_breath_for_the_diver(suit, gained):
    world, _ = behind_a_star(suit)
    play(world, 6 * SECOND)
    before = world.astronaut.ticks_to_choking
    shoot(world)
    assert (world.blocks, world.astronaut.ticks_to_choking) == (1, before - 45 + gained)


def test_the_divers_full_bag_is_sold_by_radio():
    world, star = behind_a_star("diver", mineral=DIAMOND)
    world.player.bag += [DIAMOND] * 5
    star.cracked = 10_000
    world.step(MINE)
    assert (world.player.bag, world.purse.gold) == ([], 6 * DIAMOND.price * 90 // 100)


def test_each_rank_keeps_the_rules_below_it_and_adds_one():
    def switched_on(rank):
        return {f.name for f in fields(hardships_at(0)) if getattr(hardships_at(rank), f.name)}

    assert (len(RANKS), switched_on(0)) == (8, set())
    assert all(switched_on(rank) - {"rank"} < switched_on(rank + 1) - {"rank"} for rank in range(8))


@both("short_fuse")
def test_a_chain_burns_out(rule, is_on):
    world, _ = behind_a_star(rule=rule)
    shoot(world)
    play(world, 5 * SECOND)
    assert world.player.chain == 1
    assert (Kind.CHAIN_BROKEN in kinds(play(world, SECOND)), world.player.chain) == (
        is_on,
        not is_on,
    )


@both("toll")
def test_leaving_the_shop_costs_a_toll(rule, is_on):
    world, _ = behind_a_star(rule=rule)
    put(world, 1400, 150)
    world.purse.gold = 1_000
    world.step(OPEN)
    assert (Kind.TOLL_PAID in kinds(world.step(CLOSE)), world.purse.gold) == (
        is_on,
        1_000 - 50 * is_on,
    )


@both("booby_traps")
@pytest.mark.parametrize("mineral", [COAL, DIAMOND])
def test_a_rare_star_hides_a_gun_that_fires_once(rule, is_on, mineral):
    world, star = behind_a_star(rule=rule, mineral=mineral)
    star.cracked = 10_000
    seen = kinds(world.step(MINE) + play(world, 4 * SECOND))
    expected = is_on and mineral is DIAMOND
    assert [seen.count(k) for k in (Kind.TRAP_SPRUNG, Kind.TURRET_FIRED, Kind.HIT)] == [
        expected
    ] * 3
    assert world.field.turrets.all == []


@both("rations")
def test_potions_run_out(rule, is_on):
    world, _ = behind_a_star(rule=rule)
    put(world, 1400, 150)
    world.purse.gold = 10_000
    world.step(OPEN)
    for _ in range(5):
        world.astronaut.hearts = 1
        (event,) = world.step(buy(3))
    assert world.purse.bought["potion"] == (1 if is_on else 5)
    assert event.name == (Refusal.RATIONED if is_on else "potion")


@both("scars")
def test_a_potion_mends_one_heart_and_its_card_says_so(rule, is_on):
    world, _ = behind_a_star(rule=rule)
    put(world, 1400, 150)
    world.purse.gold, world.astronaut.hearts = 10_000, 1
    world.step(OPEN)
    world.step(buy(3))
    assert world.astronaut.hearts == (2 if is_on else 5)
    assert (ITEMS["potion"].card(world.rules).effect == "weak_potion") == is_on


@both("escort")
def test_asteroids_join_a_guardian(rule, is_on):
    world = practice_run(new_setup(VOYAGE_BOARD, 1, rank=rank_of(rule)), "sentry").world
    world.astronaut.shielded = True
    assert (Kind.ASTEROID_WARNING in kinds(play(world, 20 * SECOND))) == is_on


@both("leading_shots")
def test_turrets_aim_ahead(rule, is_on):
    world, _ = behind_a_star(rule=rule)
    bring_turret(world, world.rules.turrets.fan)
    (turret,) = world.field.turrets.all
    turret.x, turret.y = 1_400, 490
    world.step(Command(0, 2))
    assert (turret.aim(world.astronaut)[1] > 0.2) == is_on
    world.step(IDLE)
    assert turret.aim(world.astronaut) == (-1, 0)


@both("falling_stars")
def test_a_star_fades_in_the_hand(rule, is_on):
    world, star = behind_a_star(rule=rule)
    star.fades_at = 30
    assert (Kind.STAR_FADED in kinds(play(world, 60, MINE))) == is_on


@both("scars")
def test_the_tow_does_not_mend(rule, is_on):
    world = World(rules_of(rule=rule), 1)
    wake_guardian(world, [])
    world.astronaut.hearts = 2
    leave_sector(world, [])
    for _ in ("gadget", "sector"):
        choose(world, 0, [])
    assert (len(world.voyage.route), world.astronaut.hearts) == (2, 2 if is_on else 5)


@pytest.mark.parametrize("sector", SECTORS, ids=lambda sector: sector.name)
def test_each_sector_and_guardian_can_be_practised(sector):
    setup = new_setup(VOYAGE_BOARD, 1, suit="anchor")
    field, fight = (practice_run(setup, name).world for name in (sector.name, sector.guardian.name))
    assert (field.voyage.sector.name, field.guardian, field.rules.fare) == (
        sector.name,
        None,
        4_500,
    )
    assert (fight.rules.guardian, fight.guardian.state) == (sector.guardian, "waking")
    assert (field.is_teaching, fight.rules.suit.name) == (False, "anchor")

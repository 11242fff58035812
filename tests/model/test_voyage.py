"""The way from sector to sector, and the last dash."""

from dataclasses import replace

import pytest

from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.passage import wake_guardian
from mining_star.model.rules import VOYAGE, Offer
from mining_star.model.rules.legs import LEGS
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.world import World
from mining_star.progress.ghost import Ghost
from tests.helpers import IDLE, MINE, OPEN, buy, choose, fire, in_shop, kinds, play, put
from tests.visiting import recorded
from tests.voyaging import DIAMOND, at_the_dash, clear_the_sector

# The map that released replays have. `test_chart.py` is about the one with branches.
FIVE = tuple(s for s in SECTORS if s.name in ("drift", "ice", "wrecks", "solar", "blockade"))
ANY_ORDER = replace(VOYAGE, voyage=replace(VOYAGE.voyage, sectors=FIVE, branches=()))


def test_after_a_guardian_the_world_waits_for_a_gadget_and_then_for_a_way_on():
    world = World(ANY_ORDER, 1)
    assert world.step(choose(1)) == []
    world.astronaut.hearts, world.astronaut.oxygen = 1, 0
    clear_the_sector(world)
    offered, waiting = world.voyage.choices, world.checksum()
    for command in (MINE, OPEN, choose(4)):
        assert (world.step(command), world.checksum()) == ([], waiting)
    world.step(choose(2))
    assert (len(offered), [gadget.name for gadget in world.gadgets]) == (3, [offered[1]])
    assert world.voyage.choices == ["ice", "wrecks", "solar"]
    (began,) = world.step(choose(3))
    assert (began.name, began.amount, world.field.flare is not None) == ("solar", 2, True)
    assert (world.astronaut.hearts, world.astronaut.oxygen, world.is_choosing) == (5, 3, False)


@pytest.mark.parametrize(
    ("keys", "route"), [("1111", "ice wrecks solar"), ("3211", "solar wrecks ice")]
)
def test_the_blockade_comes_last_and_danger_follows_the_place_in_the_order(keys, route):
    world, met = World(ANY_ORDER, 1), []
    for key in keys:
        clear_the_sector(world)
        world.voyage.state = "map"
        world.step(choose(int(key)))
        rules = world.rules
        met.append((rules.fare, rules.turrets.turn, round(10 * rules.bullets.top_speed)))
    assert [sector.name for sector in world.voyage.route] == ["drift", *route.split(), "blockade"]
    assert met == [(leg.fare, leg.turn, leg.bullet_speed) for leg in LEGS[1:]]


def test_the_seed_deals_each_gadget_at_most_once_whatever_is_chosen():
    def dealt(seed, key):
        world, names = World(ANY_ORDER, seed), []
        for _ in range(4):
            names += [offer.item for offer in world.rules.offers[-2:]]
            clear_the_sector(world)
            names += world.voyage.choices
            world.step(choose(key))
            world.step(choose(1))
        return [*names, *(offer.item for offer in world.rules.offers[-2:])]

    assert dealt(1, 1) == dealt(1, 3) != dealt(2, 1)
    assert len(set(dealt(1, 1))) == 22


def test_a_gadget_is_bought_once():
    world = in_shop(gold=5_000, rules=VOYAGE)
    offer = world.rules.offers[4]
    assert kinds(world.step(buy(5))) == [Kind.BOUGHT, Kind.GADGET_TAKEN]
    assert world.step(buy(5))[0].name == "sold_out"
    assert ([g.name for g in world.gadgets], world.purse.gold) == (
        [offer.item],
        5_000 - offer.price,
    )


def test_the_alien_buys_what_is_left_in_the_bag_when_the_fare_is_paid():
    world = in_shop(gold=4_500, rules=VOYAGE)
    world.player.bag.append(DIAMOND)
    world.step(buy(4))
    assert (world.purse.gold, world.player.bag, world.has_alien) == (270, [], False)


def test_the_dash_takes_a_minute_with_no_block_and_has_no_shop():
    world = at_the_dash()
    put(world, 1_400, 150)
    assert world.step(OPEN) == []
    assert Kind.LANDED not in kinds(play(world, 3_599))
    assert (kinds(world.step(IDLE))[-1], world.outcome) == (Kind.LANDED, "escaped")


def test_a_block_on_a_passing_rock_is_a_push_and_a_breath():
    world = at_the_dash()
    rock = world.field.stars.all[0]
    put(world, rock.x + 80, rock.y)
    world.astronaut.oxygen = 0
    fire(world, rock.x - 250, rock.y, [(1, 0)])
    assert kinds(play(world, 30, MINE)).count(Kind.PUSHED) == 1
    assert (world.dash.progress, world.astronaut.oxygen) == ((30 + 90) / 3_600, 3)


def test_the_recorded_voyage_is_of_todays_rules_and_its_result_names_sector_and_gadgets():
    replay = recorded("voyage-expert")
    assert replay.setup.rules == VOYAGE, "run tools/record_voyage.py"
    assert (replay.result.sector, len(replay.result.gadgets) >= 8) == (5, True)
    assert Run(new_setup(("voyage", "normal"), 1)).figures().sector == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: replace(VOYAGE, voyage=None, offers=(Offer("echo", 1),)), "echo is for sale"),
        (lambda: replace(VOYAGE, blocks=None), "need blocks"),
        (lambda: replace(VOYAGE.voyage, sectors=SECTORS[:2]), "a sector for each leg"),
        (lambda: replace(VOYAGE.voyage.sectors[2].guardian, marks=()), "corners of the track"),
    ],
)
def test_tables_that_do_not_fit_together_are_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        change()


def test_a_ghost_is_seen_only_on_the_same_field():
    replay = recorded("voyage-novice")
    ghost, world = Ghost(replay), World(VOYAGE, replay.setup.seed)
    assert not ghost.is_beside(World(VOYAGE, replay.setup.seed + 1))
    assert ghost.is_beside(world)
    world.voyage.go_on(world.voyage.ways_on[0])
    assert not ghost.is_beside(world)


@pytest.mark.parametrize(("truce", "outcome"), [(True, None), (False, "dead")])
@pytest.mark.parametrize("danger", ["asteroid", "suffocation"])
def test_nothing_hurts_while_a_beaten_guardian_blows_up(truce, outcome, danger):
    rules = new_setup(("voyage", "normal"), 1, rank=5).rules
    assert rules.voyage.truce
    world = World(replace(rules, voyage=replace(rules.voyage, truce=truce)), 1)
    wake_guardian(world, [])
    me, world.guardian.state = world.astronaut, "dying"
    me.hearts = 1
    if danger == "asteroid":
        world.field.asteroids.all.append(Asteroid(me.x - 100, me.y, 7, 0))
    else:
        me.oxygen, me.breath = 0, 20
    play(world, 200)
    assert world.outcome == outcome
    assert not (truce and world.field.asteroids.all)


def test_nor_in_the_tick_in_which_the_dash_is_flown():
    world = at_the_dash()
    world.dash.ticks, world.astronaut.hearts, world.astronaut.safety = 3_599, 1, 0
    world.field.asteroids.all.append(Asteroid(world.astronaut.x, world.astronaut.y, 7, 0))
    world.step(IDLE)
    assert world.outcome == "escaped"

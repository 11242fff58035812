"""Each gadget does what its card says, and is seen to."""

from dataclasses import replace
from math import dist

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.rules import VOYAGE
from tests.helpers import IDLE, MINE, OPEN, SELL, add_turret, buy, fire, kinds, play, put
from tests.voyaging import (
    BITE,
    COAL,
    DIAMOND,
    EMERALD,
    GOLD,
    behind,
    flying_freely,
    in_sector,
    named,
    ore,
    shoot,
)

HARD_ROCK = replace(EMERALD, work=40)
card = VOYAGE.voyage.gadget
FULL_TANK = 2_880  # ticks


def acted(events):
    return named(events, Kind.GADGET_ACTED)


def bag(world):
    return [mineral.name for mineral in world.player.bag]


def hit(world):
    world.astronaut.safety = 0
    world.field.asteroids.all.append(Asteroid(world.astronaut.x, world.astronaut.y, 1, 0))
    return world.step(IDLE)


def mine_one(world, mineral):
    ore(world, world.astronaut.x + 80, world.astronaut.y, mineral).cracked = 10_000
    return world.step(MINE)


def idle_turrets(world, *places):
    turrets = [add_turret(world, *place, delay=100_000) for place in places]
    for turret in turrets:
        turret.make_minable(VOYAGE.turrets.scrap)
    return turrets


def test_echo_breaks_a_turret_with_its_own_shots_and_another_comes():
    world = behind(replace(HARD_ROCK, work=400), holding=["echo"])
    (turret,) = idle_turrets(world, (1_200, 480))
    for _ in range(card("echo").count):
        assert bag(world) == []
        assert acted(shoot(world) + play(world, 40, MINE)) == ["echo"]
    (another,) = world.field.turrets.all
    assert (bag(world), another is turret, world.hits) == (["scrap"], False, 0)


def test_red_rag_keeps_a_blocked_turret_firing_while_the_others_wait():
    world = behind(replace(HARD_ROCK, work=400), holding=["red_rag"])
    add_turret(world, 1_200, 480).wait = 80
    add_turret(world, 100, 800).wait = 150
    events = play(world, 500, MINE)
    assert [e.x for e in events if e.kind is Kind.TURRET_FIRED] == [1_200] * 5
    assert (acted(events), world.blocks) == (["red_rag"] * 5, 5)
    assert world.player.chain == 5 + 4 * card("red_rag").count


def test_lodestone_widens_cover():
    plain, pulling = (behind(y=540, x=740, holding=held) for held in ([], ["lodestone"]))
    for world in (plain, pulling):
        shoot(world, y=540)
    assert (plain.blocks, plain.hits, pulling.blocks, pulling.hits) == (0, 1, 1, 0)


def test_lodestone_makes_a_block_of_a_stray_bullet():
    world = behind(x=800, y=590, holding=["lodestone"])
    shoot(world, y=440)
    assert world.blocks == 1


def test_shockwave_clears_dangers_and_cracks_ores_within_its_reach():
    world = behind(holding=["shockwave"])
    near, far = ore(world, 800, 700), ore(world, 300, 800)
    world.field.asteroids.all += [Asteroid(800, 300, 0, 0), Asteroid(100, 100, 0, 0)]
    fire(world, 1_100, 480, [(-1, 0), (-0.8, -0.6)])
    assert acted(play(world, 26, MINE)) == ["shockwave"]
    assert (near.cracked, far.cracked) == (BITE * card("shockwave").percent // 100, 0)
    assert list(world.field.bullets) == []
    assert [rock.x for rock in world.field.asteroids.all] == [100]


def test_high_wire_makes_links_worth_more_and_a_hit_spill_the_newest_mineral():
    world = in_sector("drift", "high_wire")
    world.player.chain = 10
    assert acted(mine_one(world, DIAMOND)) == ["high_wire"]
    assert world.player.bag_worth == 270 * (100 + card("high_wire").percent) // 100
    mine_one(world, COAL)
    assert (named(hit(world), Kind.SPILLED), bag(world)) == (["coal"], ["diamond"])


@pytest.mark.parametrize(("y", "links"), [(420, 1), (300, 0)])
def test_daredevil_counts_a_near_miss_once(y, links):
    world = behind(holding=["daredevil"])
    events = shoot(world, y=y)
    assert (world.player.chain, acted(events), world.hits) == (links, ["daredevil"] * links, 0)
    assert world.field.stars.all[0].cracked == links * BITE


def test_domino_runs_from_each_finished_ore_to_the_nearest():
    world = in_sector("drift", "domino")
    first, second, third = (ore(world, x, 480, COAL) for x in (900, 1_200, 1_500))
    first.cracked = 200
    assert acted(mine_one(world, GOLD)) == ["domino"] * 2
    bite = BITE * card("domino").percent // 100
    assert (bag(world), second.cracked, third.cracked) == (["gold", "coal"], bite, 0)


@pytest.mark.parametrize("swings", [True, False])
def test_tow_hook_drags_the_ore_along_and_into_another_once(swings):
    world = behind(HARD_ROCK, holding=["tow_hook"])
    rope = world.rules.swing.radius if swings else 110  # as in the replays that have no swing
    if not swings:
        (hook,) = flying_freely(world).gadgets
        hook.rules = replace(hook.rules, reach=rope)
    star, other = world.field.stars.all[0], ore(world, 500, 480, HARD_ROCK)
    world.step(MINE)
    assert acted(play(world, 90, Command(-2, 0, True))) == ["tow_hook"]
    assert (world.player.mining.star, star.x - world.astronaut.x) == (star, rope)
    assert other.cracked == card("tow_hook").count * BITE


def test_bumper_blocks_asteroids_and_brings_more():
    world = behind(holding=["bumper"])
    world.field.asteroids.all.append(Asteroid(1_000, 480, -7, 0))
    assert acted(play(world, 45, MINE)) == ["bumper"]
    assert (world.blocks, world.hits, world.field.stars.all[0].cracked) == (1, 0, BITE)
    assert world.rules.asteroids.most == card("bumper").count


def test_refiner_turns_coal_into_gold_into_diamond():
    world, seen = behind(COAL, holding=["refiner"]), []
    for _ in range(3):
        seen.append(
            (
                acted(shoot(world)),
                world.field.stars.all[0].mineral.name,
                world.field.stars.all[0].cracked,
            )
        )
    assert seen == [(["refiner"], "gold", 0), (["refiner"], "diamond", 0), ([], "diamond", BITE)]


def test_anvil_leaves_an_ore_to_four_blocks_and_raises_its_price():
    world = behind(HARD_ROCK, holding=["anvil"])
    play(world, 200, MINE)
    assert world.player.mining.progress == 0
    for _ in range(4):
        assert not world.player.bag
        assert acted(shoot(world)) == ["anvil"]
    assert world.player.bag_worth == 540 * (100 + card("anvil").percent) // 100 * 140 // 100


def test_moonlet_leaves_pebbles_that_each_stop_a_bullet():
    world = in_sector("drift", "moonlet")
    for _ in range(8):
        mine_one(world, COAL)
    (moonlet,) = world.gadgets
    pebbles = moonlet.pebbles(world.astronaut)
    assert len(pebbles) == card("moonlet").count
    fire(world, pebbles[0].x, pebbles[0].y - 63, [(0, 1)])
    assert (acted(world.step(IDLE)), list(world.field.bullets)) == (["moonlet"], [])
    assert len(moonlet.pebbles(world.astronaut)) == len(pebbles) - 1


@pytest.mark.parametrize(("used", "links"), [(60, 2), (1_500, 1)])
def test_gills_give_air_for_a_block_up_to_a_full_tank(used, links):
    world = behind(holding=["gills"])
    play(world, used)
    assert (acted(shoot(world)), world.player.chain) == (["gills"], links)
    missing = FULL_TANK - world.astronaut.air
    assert missing == pytest.approx(max(22, used + 45 - card("gills").ticks), abs=3)


def test_airbag_takes_a_hit_for_a_unit_of_air_and_then_has_to_rest():
    world = in_sector("drift", "airbag")
    world.player.chain = 4
    assert acted(hit(world)) == ["airbag"]
    assert (world.astronaut.hearts, world.astronaut.oxygen, world.player.chain) == (5, 2, 4)
    hit(world)
    assert world.astronaut.hearts == 4
    for _ in range(card("airbag").ticks):
        world.astronaut.refill()
        world.step(IDLE)
    assert acted(hit(world)) == ["airbag"]


def test_bubble_bomb_bursts_with_each_unit_and_farthest_with_the_last():
    world, seen = behind(HARD_ROCK, holding=["bubble_bomb"]), []
    near, far = world.field.stars.all[0], ore(world, 1_400, 800, HARD_ROCK)
    for _ in range(4):
        play(world, FULL_TANK // 3 - 5)
        fire(world, 600, 600, [(0, 1)])
        bursts = len(acted(play(world, 5)))
        seen.append(
            (bursts, len(list(world.field.bullets)), near.cracked // BITE, far.cracked // BITE)
        )
    assert seen == [(1, 0, 1, 0), (1, 0, 2, 0), (1, 0, 3, 1), (0, 1, 3, 1)]


@pytest.mark.parametrize("missing", [0, 1, 3])
def test_rapture_pays_for_each_unit_of_air_that_is_missing(missing):
    world = in_sector("drift", "rapture")
    world.astronaut.oxygen -= missing
    assert acted(mine_one(world, DIAMOND)) == ["rapture"] * bool(missing)
    assert world.player.bag_worth == 270 * (100 + missing * card("rapture").percent) // 100


@pytest.mark.parametrize(("flight", "rammed"), [(45, 1), (10, 0)])
def test_burner_rams_an_ore_after_a_long_flight_for_some_air(flight, rammed):
    world = behind(x=700 - 10 * flight, holding=["burner"])
    play(world, flight, Command(2, 0))
    assert acted(world.step(MINE)) == ["burner"] * rammed
    assert world.field.stars.all[0].cracked == rammed * BITE
    assert world.astronaut.air == FULL_TANK - world.tick - rammed * card("burner").count * 60


def test_second_wind_gives_a_heart_for_every_so_many_links():
    world, count = (
        behind(replace(HARD_ROCK, work=400), holding=["second_wind"]),
        card("second_wind").count,
    )
    world.astronaut.hearts, hearts = 3, []
    for _ in range(3 * count):
        shoot(world)
        hearts.append(world.astronaut.hearts)
    assert hearts == [3] * (count - 1) + [4] * count + [5] * (count + 1)


def test_press_makes_a_diamond_of_coal():
    world = in_sector("drift", "press")
    for mineral in (GOLD, *[COAL] * (card("press").count - 1)):
        assert acted(mine_one(world, mineral)) == []
    world.player.chain = 5
    assert acted(mine_one(world, COAL)) == ["press"]
    assert (bag(world), world.player.bag_worth) == (["gold", "diamond"], 55 + 405)


def test_drone_sells_the_bag_and_brings_air_and_a_heart():
    world, drone = in_sector("drift", "drone"), card("drone")
    for _ in range(drone.count):
        mine_one(world, DIAMOND)
    world.astronaut.hearts = 2
    assert (bag(world), world.purse.gold) == ([], 0)
    assert (acted(play(world, drone.ticks)), world.astronaut.hearts) == (["drone"], 3)
    assert (world.purse.gold, world.astronaut.air) == (
        270 * drone.count * drone.percent // 100,
        FULL_TANK - 1,
    )


def test_lifeline_saves_most_of_a_chain_and_makes_potions_dear():
    world, lifeline = in_sector("drift", "lifeline"), card("lifeline")
    world.player.chain, world.purse.gold = 9, 1_000
    events = hit(world)
    assert (acted(events), world.player.chain) == (["lifeline"], 9 - lifeline.count)
    assert Kind.CHAIN_BROKEN not in kinds(events)
    put(world, 1_400, 150)
    world.step(OPEN)
    assert world.step(buy(3))[0].amount == lifeline.percent


def test_collector_pays_for_each_further_kind_in_a_sale():
    world = in_sector("drift", "collector")
    shown = [acted(mine_one(world, m)) for m in (COAL, GOLD, GOLD, DIAMOND, EMERALD)]
    assert shown == [[], [], [], ["collector"], ["collector"]]
    put(world, 1_400, 150)
    world.step(OPEN)
    assert (
        world.shop.offer_for_bag == world.step(SELL)[0].amount == 935 + 2 * card("collector").gold
    )


def test_torch_brings_broken_turrets_back_one_at_a_time():
    world, back = in_sector("drift", "torch"), []
    world.astronaut.shielded = True
    idle_turrets(world, (500, 480), (620, 480))
    for _ in range(2 * card("torch").ticks + 400):
        back += [world.tick] * len(acted(world.step(MINE)))
    assert (bag(world), back[1:]) == (["scrap"] * 2, [back[0] + card("torch").ticks])
    assert len(world.field.turrets.all) == 2


def test_bounty_marks_the_farthest_ore_and_pays_for_it():
    world = behind(holding=["bounty"])
    far = ore(world, 1_400, 800, COAL)
    (marked,) = (e for e in play(world, 900) if e.kind is Kind.GADGET_ACTED)
    assert dist((marked.x, marked.y), (far.x, far.y)) == 0
    put(world, 1_320, 800)
    play(world, 7 * 48, MINE)
    assert world.player.bag_worth == 15 + card("bounty").gold


def test_every_gadget_has_a_test_here():
    tested = [name for name in globals() if name.startswith("test_")]
    assert all(
        any(name.startswith(f"test_{g.name}_") for name in tested) for g in VOYAGE.voyage.gadgets
    )

"""The guardians, which the fare wakes, and the ways in which they are beaten."""

from dataclasses import replace
from math import atan2, degrees, dist

import pytest
from voyage.trials import fight

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.geometry import apart, direction
from mining_star.model.playback import Playback
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.setup import Setup
from mining_star.session.practice import at_the_guardian, only_sector
from tests.helpers import IDLE, MINE, MINERAL, OPEN, fire, kinds, play, put
from tests.visiting import recorded
from tests.voyaging import flying_freely, keys_towards

every_sector = pytest.mark.parametrize("sector", SECTORS, ids=lambda sector: sector.guardian.name)


def armed(sector="drift", *, guns=True, phase=0, rules=VOYAGE, **changes):
    """The fight from that phase on, with these changes to it."""
    rules = only_sector(rules, sector, leg=1, fare=0)
    (only,) = rules.voyage.sectors
    first, *later = only.guardian.phases[phase:]
    guardian = replace(only.guardian, phases=(replace(first, **changes), *later))
    plan = replace(rules.voyage, sectors=(replace(only, guardian=guardian),))
    world = at_the_guardian(Setup("voyage", "normal", 0, replace(rules, voyage=plan))).world
    world.astronaut.shielded = True
    assert Kind.GUARDIAN_ARMED in kinds(play(world, world.rules.guardian.entrance))
    if not guns:
        world.field.turrets.hold_fire(100_000)
    return world


def block_on(world, piece, command=MINE):
    """Get to the left of it, and have one bullet come from its right."""
    put(world, piece.x - 80, piece.y)
    fire(world, piece.x + 130, piece.y, [(-1, 0)])
    return kinds(play(world, 8, command))


def test_the_shop_is_shut_and_nothing_else_comes():
    world = armed()
    assert (world.in_shop, world.shop.in_reach, world.step(OPEN)) == (False, False, [])
    play(world, 1_500)
    assert [star.role for star in world.field.stars.all] == ["slab"] * 2
    assert world.field.asteroids.all == []
    assert len(world.field.turrets.all) == 1


def test_only_blocks_crack_a_slab_which_then_gives_air_and_needs_no_room_in_the_bag():
    world = armed()
    world.player.bag += [MINERAL["coal"]] * 12
    slab = world.field.stars.all[0]
    put(world, slab.x + 90, slab.y)
    play(world, 1_000, MINE)
    assert world.player.mining.star == slab
    assert world.player.mining.progress == 0
    assert world.astronaut.oxygen == 2
    play(world, 30, Command(-2, 0, True))
    while Kind.ARMOUR_BROKEN not in kinds(world.step(MINE)):
        assert world.tick < 2_000
    assert (world.blocks, world.astronaut.oxygen, len(world.player.bag)) == (2, 3, 12)


def test_each_gun_fires_slowly_once_before_it_fires_in_earnest():
    world, speeds = armed(), []
    while len(speeds) < 2:
        if Kind.TURRET_FIRED in kinds(world.step(IDLE)):
            flight = world.field.bullets.volleys[-1].flight
            speeds.append(round(flight[-1] - flight[-2]))
    assert speeds == [5, 10]


def test_the_orrerys_shards_orbit_and_only_the_flawed_one_breaks():
    world = armed("ice", guns=False, path=())
    flawed, sound, *_ = shards = world.field.stars.all[:]
    before = flawed.y
    play(world, 60)
    assert before - flawed.y == pytest.approx(48, abs=1)
    assert [apart(s, world.rules.guardian.place) for s in shards] == pytest.approx([260] * 6, abs=1)
    assert Kind.BULLET_STOPPED in block_on(world, sound)
    assert block_on(world, flawed).count(Kind.ARMOUR_BROKEN) == 2
    assert [shard for shard in world.field.stars.all if not shard.locked] in (
        [shards[2]],
        [shards[4]],
    )
    before = shards[3].y
    play(world, 60)
    assert shards[3].y < before  # on the other side, so the ring has turned about


def test_the_train_shoots_its_own_tail_off_with_no_mining_and_loses_a_gun_each_time():
    world = armed("wrecks")
    cars, guns = world.guardian.armour, []
    while world.guardian.state == "armoured":
        assert world.tick < 3_000
        charging = [gun for gun in world.field.turrets.all if gun.charge]
        if charging and cars.tail:
            dx, dy = direction(cars.tail.x - charging[0].x, cars.tail.y - charging[0].y)
            put(world, cars.tail.x + 80 * dx, cars.tail.y + 80 * dy)
        if Kind.ARMOUR_BROKEN in kinds(world.step(IDLE)):
            guns.append(len(cars.guns))
    assert (guns, world.blocks) == ([2, 1, 1], 6)
    first = world.field.stars.all[0]
    assert (first.x, first.y) == (cars.x, cars.y)


def test_whoever_hangs_on_the_tail_rides_along_and_does_it_no_harm():
    world = armed("wrecks", guns=False)
    cars = world.guardian.armour
    put(world, cars.tail.x, cars.tail.y + 76)
    for _ in range(2 * (300 + 90)):
        world.step(MINE)
        place = world.astronaut.x - cars.tail.x, world.astronaut.y - cars.tail.y
        assert place == pytest.approx((0, 76), abs=1e-6)
    assert (cars.travelled > 700, world.progress_on(cars.tail)) == (True, 0)


def test_with_no_swing_the_tail_cannot_be_held():
    world = flying_freely(fight("wrecks", leg=1).world)
    play(world, world.rules.guardian.entrance)
    tail = world.guardian.armour.tail
    put(world, tail.x - 80, tail.y)
    world.step(MINE)
    assert world.player.mining.star is None


@every_sector
def test_pressing_away_from_each_gun_breaks_a_piece_of_any_guardian(sector):
    world, keys = armed(sector.name), MINE
    piece = next(star for star in world.field.stars.all if not star.locked)
    put(world, piece.x, piece.y - 100)
    world.step(MINE)
    while world.player.mining.star is piece:
        assert world.tick < 15 * 60
        gun = max(world.field.turrets.all, key=lambda gun: gun.charge)
        if gun.charge > 0.2 and not world.field.bullets.volleys:
            keys = keys_towards(degrees(atan2(piece.y - gun.y, piece.x - gun.x)))
        world.step(keys)
    assert piece.cracked >= piece.work


def test_the_trains_own_guns_fire_only_while_it_halts():
    world, moved, fired = armed("wrecks"), set(), set()
    cars = world.guardian.armour
    put(world, 1_560, 60)
    for tick in range(3 * (300 + 90)):  # three halts, and three runs
        before = cars.travelled
        shots = {(e.x, e.y) for e in world.step(IDLE) if e.kind is Kind.TURRET_FIRED}
        moved |= {tick} if cars.travelled > before else set()
        fired |= {tick for gun in cars.guns if (gun.x, gun.y) in shots}
    assert (len(moved), len(fired) >= 3, moved & fired) == (270, True, set())


def test_the_corona_opens_only_with_all_its_mirrors_lit_at_once():
    world = armed("solar", guns=False)
    first, second = world.field.stars.all
    assert Kind.MIRROR_LIT in block_on(world, first)
    assert Kind.MIRROR_DARK in kinds(play(world, 12 * 60))
    assert Kind.CORE_OPENED not in block_on(world, second)
    assert Kind.CORE_OPENED in block_on(world, first)


def test_the_gap_in_the_coronas_ring_turns_and_the_aim_line_is_true_to_it():
    world, on_the_aim, lines = armed("solar", path=()), [], []
    (gun,) = world.field.turrets.all
    put(world, 840, 850)
    while len(on_the_aim) < 6:
        line = gun.nearest_shots(world.astronaut)
        if Kind.TURRET_FIRED in kinds(world.step(IDLE)):
            ways = world.field.bullets.volleys[-1].directions
            on_the_aim.append(any(dist(way, (0, 1)) < 0.01 for way in ways))
            lines.append(bool(line))
    assert on_the_aim == lines == [True, True, False, True, True, True]


def test_a_charged_ram_follows_the_astronaut_and_breaks_one_of_the_wardens_plates():
    world = armed("blockade", guns=False)
    plates, ram = world.guardian.armour, world.field.stars.all[0]
    assert Kind.RAM_ARMED in block_on(world, ram)
    play(world, 25, Command(2, 0))
    assert (apart(ram, world.astronaut), plates.left) == (pytest.approx(90), 3)
    assert Kind.ARMOUR_BROKEN in kinds(play(world, 25, Command(2, 0)))
    assert (len(plates.plates), plates.carried) == (2, None)
    assert {(star.x, star.y) for star in world.minable()} == {(720, 400), (720, 640)}


def test_a_hit_drops_the_ram():
    world = armed("blockade", guns=False)
    block_on(world, world.field.stars.all[0])
    world.field.asteroids.all.append(Asteroid(world.astronaut.x, world.astronaut.y, 1, 0))
    assert Kind.RAM_DROPPED in kinds(world.step(IDLE))
    assert Kind.ARMOUR_BROKEN not in kinds(play(world, 80, Command(2, 0)))


@every_sector
def test_a_recorded_fight_with_no_gadget_and_no_hit_goes_through_each_phase_in_good_time(sector):
    replay = recorded(f"fight-{sector.guardian.name}")
    assert replay.setup.rules == fight(sector.name).setup.rules, "run tools/record_voyage.py"
    turning = (
        *(Kind.GUARDIAN_WOKE, Kind.GUARDIAN_ARMED, Kind.CORE_OPENED),
        *(Kind.CORE_BROKEN, Kind.GUARDIAN_BEATEN, Kind.SECTOR_CLEARED),
    )
    playback, story = Playback(replay), []
    while not playback.finished:
        story += [kind for kind in kinds(playback.step()) if kind in (*turning, Kind.CHOKED)]
    woke, armed, opened, broken, beaten, cleared = turning
    phases = len(sector.guardian.phases)
    assert story == [woke, *[armed, opened, broken] * (phases - 1), armed, opened, beaten, cleared]
    result = playback.verify().result()
    assert (result.outcome, result.hits, result.gadgets) == ("escaped", 0, ())
    least, most = (120, 180) if sector is SECTORS[-1] else (40, 90)
    assert least < result.ticks / 60 < most

"""The sentry, which the fare wakes."""

from dataclasses import replace

from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.rules import VOYAGE
from mining_star.storage.replay_file import read_replay
from tests.helpers import DATA, IDLE, MINE, MINERAL, OPEN, buy, in_shop, kinds, play, put

UNHIT = read_replay(DATA / "replays/voyage-expert-unhit.msr")


def armed():
    world = in_shop(
        gold=4_500,
        rules=replace(VOYAGE, first_block=None),
        stars=True,
        asteroids=True,
        turrets=True,
    )
    assert Kind.GUARDIAN_WOKE in kinds(world.step(buy(4)))
    assert Kind.GUARDIAN_ARMED in kinds(play(world, VOYAGE.guardian.entrance))
    return world


def test_the_shop_is_shut_and_nothing_else_comes():
    world = armed()
    assert (world.in_shop, world.shop.in_reach, world.step(OPEN)) == (False, False, [])
    world.astronaut.shielded = True
    play(world, 1_500)
    assert ([star.role for star in world.stars.all], world.asteroids.all) == (["armour"] * 2, [])
    assert len(world.battery.turrets) == 1


def test_only_blocks_crack_a_slab_which_then_gives_air_and_needs_no_room_in_the_bag():
    world = armed()
    world.astronaut.shielded = True
    world.inventory.bag += [MINERAL["coal"]] * 12
    slab = world.stars.all[0]
    put(world, slab.x + 90, slab.y)
    play(world, 1_000, MINE)
    assert (world.mining.star, world.mining.progress, world.astronaut.oxygen) == (slab, 0, 1)
    put(world, slab.x - 80, slab.y - 24)
    while Kind.ARMOUR_BROKEN not in kinds(world.step(MINE)):
        assert world.tick < 2_000
    assert (world.blocks, world.astronaut.oxygen, len(world.inventory.bag)) == (2, 3, 12)


def test_each_gun_fires_slowly_once_before_it_fires_in_earnest():
    world, speeds = armed(), []
    while len(speeds) < 2:
        if Kind.TURRET_FIRED in kinds(world.step(IDLE)):
            flight = world.bullets.volleys[-1].flight
            speeds.append(round(flight[-1] - flight[-2]))
    assert speeds == [5, 10]


def test_a_recorded_run_beats_all_three_phases_in_about_a_minute_with_no_hit():
    playback, story = Playback(UNHIT), []
    turning = (
        Kind.GUARDIAN_WOKE,
        Kind.GUARDIAN_ARMED,
        Kind.CORE_OPENED,
        Kind.CORE_BROKEN,
        Kind.GUARDIAN_BEATEN,
        Kind.SECTOR_CLEARED,
    )
    while not playback.finished:
        story += [(playback.world.tick, e.kind) for e in playback.step() if e.kind in turning]
    woke, armed, opened, broken, beaten, cleared = turning
    assert [kind for _, kind in story] == [
        woke,
        *[armed, opened, broken] * 2,
        armed,
        opened,
        beaten,
        cleared,
    ]
    assert 45 < (story[-1][0] - story[0][0]) / 60 < 75
    result = playback.verify().result()
    assert (result.outcome, result.hits, result.sector, result.gadgets) == ("escaped", 0, 1, ())

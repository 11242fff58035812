"""What each sector does that the others do not."""

from itertools import pairwise

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.rules.patterns import CANNON, NEEDLE
from mining_star.model.rules.sectors import SECTORS
from tests.helpers import IDLE, MINE, add_turret, fire, kinds, play, put
from tests.voyaging import BITE, COAL, behind, in_sector, named, ore


def unharmed(world):
    world.astronaut.shielded = True
    return world


@pytest.mark.sweep
@pytest.mark.parametrize("sector", SECTORS, ids=lambda sector: sector.name)
def test_each_has_a_mineral_and_a_first_turret_of_its_own(sector):
    events = play(unharmed(in_sector(sector.name, stars=True, turrets=True)), 9_000)
    assert set(named(events, Kind.STAR_APPEARED)) == {
        "coal",
        "gold",
        "diamond",
        sector.mineral.name,
    }
    others = [other for other in SECTORS if other is not sector]
    assert sector.mineral.name not in [other.mineral.name for other in others]
    assert named(events, Kind.TURRET_ARRIVED)[0] not in [other.turrets[0].name for other in others]


@pytest.mark.parametrize(("pattern", "speed"), [(NEEDLE, 17), (CANNON, 7.5)])
def test_a_pattern_has_its_own_pace(pattern, speed):
    world = in_sector()
    add_turret(world, 100, 800, pattern).wait = 1
    world.step(IDLE)
    flight = world.field.bullets.volleys[0].flight
    assert flight[-1] - flight[-2] == pytest.approx(speed)


def test_in_the_ice_ring_stars_ride_the_current_and_turrets_keep_to_its_banks():
    world, places = unharmed(in_sector("ice", stars=True, turrets=True)), {}
    for _ in range(3_000):
        world.step(IDLE)
        for star in world.field.stars.all:
            x, y = places.get(star.born, (star.x + 1.1, star.y))
            assert (star.x, star.y) == pytest.approx((x - 1.1, y))
            assert (star.x >= 80, 330 <= star.y <= 690) == (True, True)
            places[star.born] = (star.x, star.y)
    assert len(places) > 20
    assert [200 < turret.y < 800 for turret in world.field.turrets.all] == [False] * 3


def test_a_finished_star_shatters_into_its_neighbours_and_they_into_theirs():
    world = behind(COAL, sector="ice")
    near, beyond, far = ore(world, 950, 480, COAL), ore(world, 1_100, 480), ore(world, 800, 700)
    play(world, 7 * 48, MINE)
    assert [mineral.name for mineral in world.player.bag] == ["coal", "coal"]
    assert (near in world.field.stars.all, beyond.cracked, far.cracked) == (False, BITE, 0)


def test_a_star_that_is_cracked_through_waits_for_room_in_the_bag():
    world = behind(COAL, sector="ice")
    near = ore(world, 950, 480, COAL)
    world.player.bag += [COAL] * 11
    play(world, 7 * 48, MINE)
    assert (len(world.player.bag), world.field.stars.all) == (12, [near])


def test_a_hulk_fills_the_tank_and_then_takes_forty_seconds_to_fill_again():
    world = unharmed(in_sector("wrecks"))
    hulk = world.field.stars.all[0]
    put(world, hulk.x - 120, hulk.y)
    world.astronaut.oxygen = 0
    tapped = [
        (world.tick, world.astronaut.oxygen)
        for _ in range(2_600)
        if Kind.HULK_TAPPED in kinds(world.step(MINE))
    ]
    assert (tapped, world.player.bag) == ([(60, 3), (2_519, 3)], [])


def test_a_hulk_is_wider_cover_than_a_star():
    world = in_sector("wrecks")
    hulk = world.field.stars.all[0]
    put(world, hulk.x - 120, hulk.y + 80)
    fire(world, hulk.x + 300, hulk.y + 80, [(-1, 0)])
    assert (Kind.BULLET_STOPPED in kinds(play(world, 60)), world.hits) == (True, 0)


def test_turrets_crawl_along_their_rails_and_halt_to_fire():
    world, path = unharmed(in_sector("wrecks", turrets=True)), []
    world.step(IDLE)
    (turret,) = world.field.turrets.all
    for _ in range(3_500):
        was_busy, before = turret.is_busy, turret.x
        world.step(IDLE)
        assert abs(turret.x - before) == (0 if was_busy else 1.5)
        assert (turret.wreck.x, turret.wreck.y) == (turret.x, 820)
        path.append(turret.x)
    assert (min(path), max(path)) == pytest.approx((120, 1_480), abs=1.5)


@pytest.mark.parametrize(
    ("x", "y", "command", "hits", "blocks"),
    [
        (880, 480, MINE, 0, 1),
        (1_090, 530, IDLE, 0, 0),  # the far corner of the shadow
        (1_110, 480, IDLE, 1, 0),
        (850, 540, MINE, 1, 0),
        (720, 480, MINE, 1, 0),  # on the sunny side
        (1_500, 100, Command(-2, 0), 1, 0),  # there is no flying through it
    ],
)
def test_only_a_shadow_is_safe_from_the_flare(x, y, command, hits, blocks):
    world = behind(x=x, y=y, sector="solar")
    world.field.flare.due_in = 1
    events = play(world, 120, command)
    assert (named(events, Kind.HIT), world.blocks) == (["flare"] * hits, blocks)


def test_a_flare_is_announced_three_seconds_ahead_and_no_turret_fires_into_it():
    world, times = unharmed(in_sector("solar", turrets=True)), {}
    for _ in range(3_600):
        for kind in kinds(world.step(IDLE)):
            times.setdefault(kind, []).append(world.tick)
    flares = times[Kind.FLARE_BROKE]
    assert [tick + 180 for tick in times[Kind.FLARE_WARNING]] == flares != []
    assert not [t for t in times[Kind.TURRET_FIRED] for flare in flares if -15 < t - flare < 100]


def test_the_picket_fires_a_rolling_salvo_for_which_the_others_wait_and_cannot_be_mined():
    world, salvo, others = unharmed(in_sector("blockade", turrets=True)), [], []
    put(world, 1_440, 640)
    for _ in range(3_000):
        for event in world.step(MINE):
            if event.kind is Kind.TURRET_FIRED:
                (salvo if event.x == 1_520 else others).append(world.tick)
    assert [b - a for a, b in pairwise(salvo)] == [14, 14, 1_412, 14, 14]
    assert min(abs(a - b) for a in salvo for b in others) > 60
    assert len(world.field.turrets.all) - len(world.field.turrets.free) == 3

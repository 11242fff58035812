"""A sector's turrets playing one of Rush's phrases."""

from dataclasses import replace
from itertools import pairwise

import pytest
from voyage.trials import one_sector

from mining_star.model.command import Command
from mining_star.model.geometry import direction
from mining_star.model.rules.legs import LEGS
from mining_star.model.units import SECOND
from mining_star.model.world import World
from tests.helpers import put, quiet
from tests.voyaging import EMERALD, ore

MINE = Command(mine=True)


def at_a_phrase(leg=3, command=MINE):
    """Beside a star that no block finishes, as the silent bar begins."""
    world = World(quiet(one_sector("drift", leg), turrets=True), 1)
    world.astronaut.shielded = True
    star = ore(world, 800, 480, replace(EMERALD, work=200))
    star.fades_at = 0
    put(world, 724, 480)
    while not world.chorus.phrase:
        world.step(command)
        assert world.tick < 30 * SECOND
    return world, star


def firings(world, command=MINE):
    """The field's ticks of those that are played at the star, until the phrase ends."""
    ticks = []
    while world.chorus.phrase:
        known = list(world.field.bullets.volleys)
        world.step(command)
        ticks += [
            world.field.ticks for v in world.field.bullets.volleys if v.mark and v not in known
        ]
    return ticks


@pytest.mark.parametrize("leg", [2, 3, 4, 5])
def test_after_a_silent_bar_every_cue_is_fired_on_its_beat(leg):
    world, _ = at_a_phrase(leg)
    chorus, began = world.chorus, world.field.ticks
    cues = [cue.tick for cue in chorus.cues]
    assert firings(world) == cues != []
    assert cues[0] - began >= chorus.rules.bar - chorus.rules.beat
    assert all((after - before) % chorus.rules.beat == 0 for before, after in pairwise(cues))
    assert chorus.due_at == world.field.ticks + chorus.rules.rest


def test_a_shot_lands_on_the_star_one_beat_later_as_a_block():
    world, star = at_a_phrase()
    cue = world.chorus.cues[0]
    gun = world.chorus.guns[cue.bearing]
    away = Command(*(round(2 * part) for part in direction(star.x - gun.x, star.y - gun.y)), True)
    while world.field.ticks < cue.tick:
        world.step(away)
    before = world.blocks
    while world.blocks == before and world.chorus.phrase:
        world.step(away)
    assert world.field.ticks - cue.tick == pytest.approx(world.chorus.rules.beat, abs=1)


def test_nothing_is_fired_at_one_who_is_off_a_star():
    world, _ = at_a_phrase(command=Command())
    assert firings(world, Command()) == []


def test_a_broken_turrets_part_goes_to_one_that_has_none():
    world, _ = at_a_phrase()
    chorus, field = world.chorus, world.field
    cues, bearing = len(chorus.cues), chorus.cues[0].bearing
    field.turrets.remove(chorus.guns[bearing], [])
    field.add_turret(world.rules.turrets.fan, world.astronauts, world.rules, [])
    assert len(firings(world)) == cues


def test_with_no_turret_to_spare_that_part_falls_silent():
    world, _ = at_a_phrase()
    chorus, turrets = world.chorus, world.field.turrets
    gone = chorus.guns[chorus.cues[0].bearing]
    left = [cue.tick for cue in chorus.cues if chorus.guns[cue.bearing] is not gone]
    for gun in [gun for gun in turrets.all if gun is gone or gun not in chorus.guns.values()]:
        turrets.remove(gun, [])
    assert firings(world) == left != []


def test_each_leg_is_faster_than_the_last():
    for before, after in pairwise(LEGS):
        assert after.turn < before.turn and after.hardness > before.hardness
        if before.chorus:
            assert after.chorus.beat < before.chorus.beat and after.chorus.rest < before.chorus.rest

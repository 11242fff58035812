"""Through recorded Rushes nothing is hidden, pink is only what hurts, and nothing flashes."""

from dataclasses import replace
from itertools import islice
from math import dist

import numpy as np
import pytest
from pygame import Rect

from mining_star.model.command import ORDER_OF_BYTE
from mining_star.model.field.cover import along_and_aside
from mining_star.model.geometry import direction
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.rush import HARD_RUSH
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from mining_star.ui import sheets
from tests.assets.test_art import LUMINANCE
from tests.pictures import cut, share
from tests.sprites import test_nothing_is_hidden as audit
from tests.sprites.flashes import FLASH, LEAST_AREA, LINEAR, RED, FlashMeter, most_in_a_ninth
from tests.sprites.rush_show import PINKS, Show
from tests.sweeps import visits_recorded_runs
from tests.visiting import recorded

RUSHES = ["rush-expert", "rush-hard-pair"]
GUN, BULLET, LINE = 100, 24, 24  # how far from each its pink may lie


RUNS = ["storm", *(pytest.param(name, marks=pytest.mark.sweep) for name in RUSHES)]


def frames(name, every, ticks=None, **settings):
    """The show, after each so many ticks: of a whole recorded run, or so much of Hard's storm."""
    if name == "storm":
        storm = replace(HARD_RUSH.rush, waves=HARD_RUSH.rush.waves[-1:])
        world = World(replace(HARD_RUSH, rush=storm), 1)
        commands = islice(orders(world, SKILLS["expert"], 1), ticks)
    else:
        replay = recorded(name)
        world = World(replay.setup.rules, replay.setup.seed)
        commands = (ORDER_OF_BYTE[byte] for byte in replay.commands)
    show = Show(world, **settings)
    for command, seat in commands:
        show.step(command, seat)
        if not (seat or world.outcome or world.tick % every) and world.tick > world.rush.rules.bar:
            yield show


@visits_recorded_runs
@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("rush-expert", 0.12),
        *(pytest.param(name, 0.85, marks=pytest.mark.sweep) for name in RUSHES),
    ],
)
def test_nothing_is_hidden_as_a_wave_begins_or_in_the_storm(driver, monkeypatch, name, part):
    start = int(part * len(recorded(name).commands))
    watcher = audit.watch(driver, monkeypatch, name, 37, start, commands=900)
    assert watcher.faults == []
    assert min(watcher.seen["turret_base"], watcher.seen["stars"]) > 40


def stray_pink(show):
    """The pink art pixels that are on no gun, no bullet, and no line from a gun that may fire."""
    world, screen = show.world, show.look(every=4)
    is_pink = np.any([(screen == colour).all(axis=2) for colour in PINKS], axis=0)
    guns, bullets = world.field.turrets.all, list(world.field.bullets)
    lines = [(gun, gun.aim(world.players[gun.target].astronaut)) for gun in guns if gun.charge]
    lines += [
        (shot.volley, direction(shot.star.x - shot.volley.x, shot.star.y - shot.volley.y))
        for shot in world.rush.shots
    ]
    places = [(4 * x, 4 * y) for y, x in zip(*is_pink.nonzero(), strict=True)]
    assert places
    return [
        place
        for place in places
        if all(dist(place, (gun.x, gun.y)) > GUN for gun in guns)
        and all(dist(place, bullet) > BULLET for bullet in bullets)
        and all(along_and_aside(at.x, at.y, way, Place(*place))[1] > LINE for at, way in lines)
    ]


@pytest.mark.parametrize("name", RUNS)
def test_pink_is_only_on_guns_bullets_and_their_lines(name):
    strays = [stray_pink(show) for show in frames(name, every=59, ticks=600)]
    assert len(strays) >= 8 and not any(strays)


@pytest.mark.parametrize(("a_second", "worst"), [(3, 0), (4, 1)])
def test_the_meter_allows_three_flashes_a_second_and_not_four(a_second, worst):
    meter = FlashMeter(SECOND)
    for tick in range(2 * SECOND):
        meter.see(np.full((9, 9), 0.2 * (tick * 2 * a_second // SECOND % 2)))
    assert meter.worst == worst


@pytest.mark.parametrize("name", RUNS)
def test_frames_keep_within_the_limits_on_flashing(name):
    meter, means = FlashMeter(SECOND // 2), []
    for show in frames(name, every=2, ticks=300, flashes=True, shake=True):
        light = LINEAR[show.look(every=12)]
        luminance = light @ LUMINANCE
        meter.see(luminance)
        means.append(luminance.mean())
        assert most_in_a_ninth(light[..., 0] > RED * light.sum(axis=2)) < LEAST_AREA
    assert meter.worst < LEAST_AREA
    assert 0 < np.abs(np.diff(means)).max() < FLASH / 2


@pytest.mark.parametrize("flashes", [True, False])
def test_the_sky_pulses_once_a_beat_unless_flashes_are_off(flashes):
    beat, sky = HARD_RUSH.rush.beat, sheets.SKY_ECLIPSE
    corner = Rect(0, 640, 100, 200)  # outside the rail
    corners = [
        cut(sky.file, sky.across, sky.down, column, sky.down - 2)[640:840, :100]
        for column in range(sky.across)
    ]
    seen = []
    for show in frames("storm", every=beat // 3, ticks=6 * beat, flashes=flashes):
        screen = show.look()
        seen.append(np.argmax([share(screen, one, *corner.center) for one in corners]))
    assert seen == ([2, 5, 0] * 2 if flashes else [sky.across - 1] * 6)

"""A state of the world puts the right picture in the right place."""

from dataclasses import replace

import numpy as np
import pytest
from pygame import Rect

from mining_star.model.command import Command
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.rules import NORMAL
from mining_star.model.star import Star
from mining_star.ui import palette
from mining_star.ui.sheets import MINERAL_NAMES, PATTERN_NAMES
from tests.helpers import MINERAL, add_star, add_turret, fire, put
from tests.pictures import count, cut, look, share, shows, which

BULLET = cut("bullet", 1)


def pose(screen, x, y, mirrored=False):
    frames = [cut("astronaut", 14, 8, column=column) for column in range(14)]
    shares = [share(screen, frame[:, ::-1] if mirrored else frame, x, y) for frame in frames]
    return int(np.argmax(shares)) if max(shares) > 0.7 else None


@pytest.mark.parametrize(("blend", "x"), [(1, 400 + 56 + 8.2), (0, 400 + 56 + 4), (0.5, 462.1)])
def test_a_bullet_is_drawn_between_its_last_two_places(alone, blend, x):
    fire(alone.world, 400, 600, [(1, 0)])
    alone.wait(2)
    assert shows(look(alone, blend), BULLET, x, 600)


def test_bullets_are_above_the_hud_and_the_astronaut(alone):
    for x, y in ((200, 100), (800, 480)):
        fire(alone.world, x - 56, y, [(1, 0)])
        assert shows(look(alone), BULLET, x, y)


@pytest.mark.parametrize(("blend", "x"), [(1, 500), (0, 493)])
def test_an_asteroid_is_drawn_between_its_last_two_places(alone, blend, x):
    alone.world.field.asteroids.all.append(Asteroid(500, 600, 7, 0))
    assert shows(look(alone, blend), cut("asteroid", 16, 3, column=15), x, 600)


def test_a_warning_is_at_the_edge_that_the_asteroid_comes_from(alone):
    alone.world.field.asteroids.all += [Asteroid(-26, 600, 7, 5), Asteroid(1626, 700, -7, 5)]
    screen, marker = look(alone), cut("warning", 2)
    assert shows(screen, marker, 32, 600)
    assert shows(screen, marker[:, ::-1], 1568, 700)


@pytest.mark.parametrize(("blend", "x"), [(1, 810), (0, 800), (0.5, 805)])
def test_the_astronaut_flies_between_two_ticks(alone, blend, x):
    alone.tap("right")
    assert pose(look(alone, blend), x, 480) in range(4, 8)


def test_the_astronaut_rests_turns_swings_and_is_hurt(alone):
    assert pose(look(alone), 800, 480) in range(4)
    alone.tap("left")
    assert pose(look(alone), 790, 480, mirrored=True) in range(4, 8)
    add_star(alone.world, "emerald", dx=100)
    alone.key("space", True)
    alone.wait(40)
    assert pose(look(alone), 790, 480) in range(8, 12)
    alone.game.change(shake=False)
    alone.world.field.asteroids.all.append(Asteroid(780, 480, 7, 0))
    alone.wait(22)
    screen = look(alone)
    assert pose(screen, 790, 480, mirrored=True) in (12, 13)
    assert which(screen, "shield", 4, 1, 790, 480)


@pytest.mark.parametrize("tier", range(3))
def test_the_gear_in_use_shows_on_the_figure(alone, tier):
    astronaut = alone.world.astronaut
    astronaut.pickaxe, astronaut.tank = NORMAL.pickaxes[tier], NORMAL.tanks[2 - tier]
    screen = look(alone)
    assert which(screen, "astronaut_pickaxe", 14, 3, 800, 480)[1] == tier
    assert which(screen, "astronaut_tank", 14, 3, 800, 480)[1] == 2 - tier


@pytest.mark.parametrize(
    ("name", "colour"),
    [
        ("coal", palette.STONE),
        ("gold", palette.GOLD),
        ("diamond", palette.SKY),
        ("emerald", palette.GREEN),
    ],
)
def test_each_mineral_has_its_own_picture(alone, name, colour):
    alone.world.field.stars.all.append(Star(400, 600, MINERAL[name], born=-99))
    assert count(look(alone), colour, Rect(360, 560, 80, 80)) > 300


def test_a_star_cracks_and_the_bar_fills_as_it_is_mined(alone):
    add_star(alone.world, "emerald", dx=-110)
    alone.key("space", True)
    for cracks, ticks in ((0, 50), (1, 140), (2, 140), (3, 140)):
        alone.wait(ticks)
        screen = look(alone)
        fits = {
            column: max(
                share(screen, cut("stars", 4, len(MINERAL_NAMES), column, 3), 690, y)
                for y in range(476, 485)
            )
            for column in range(4)
        }
        assert max(fits, key=fits.get) == cracks
        filled = count(screen, palette.LIME, Rect(752, 408, 96, 1))
        assert filled == pytest.approx(88 * alone.world.player.mining.progress, abs=1)


@pytest.mark.parametrize(
    ("x", "y", "dx", "dy"), [(400, 480, 1, 0), (1200, 480, -1, 0), (800, 780, 0, -1)]
)
def test_a_turrets_barrel_points_at_the_astronaut(alone, x, y, dx, dy):
    add_turret(alone.world, x, y)
    alone.wait(60)
    screen = look(alone)
    near, far = (Rect(x + side * 36 * dx - 6, y + side * 36 * dy - 6, 12, 12) for side in (1, -1))
    assert count(screen, palette.WHITE, near) > 0 == count(screen, palette.WHITE, far)


def test_a_turret_warps_in_glows_and_flashes(alone):
    turret = add_turret(alone.world, 400, 480)
    alone.wait(12)
    assert which(look(alone), "turret_warp", 8, 1, 400, 480) == (2, 0)
    for wait, glow in ((100, 0), (25, 1), (2, 3)):
        alone.wait(turret.wait - wait)
        assert which(look(alone), "turret_base", 4, len(PATTERN_NAMES), 400, 480) == (glow, 0)
    alone.wait(2)
    alone.world.field.bullets.volleys.clear()
    assert shows(look(alone), cut("muzzle_flash", 3), 456, 480)


def test_the_alien_waves_and_the_pointer_leads_there_when_air_is_low(alone):
    def waving():
        screen = look(alone)
        fits = {
            row: max(
                share(screen, cut("shop_ship", 4, 2, 0, row), 1464, y) for y in range(102, 115)
            )
            for row in (0, 1)
        }
        return max(fits, key=fits.get)

    put(alone.world, 800, 108)
    assert not waving()
    alone.world.astronaut.oxygen = 1
    assert waving()
    screen = look(alone)
    assert any(shows(screen, cut("pointer", 16), x, 108) for x in range(896, 913))


def test_the_dark_closes_in_as_the_air_runs_out(alone):
    rim = Rect(500, 860, 600, 40)
    before = count(look(alone), palette.INK, rim)
    alone.world.astronaut.oxygen, alone.world.astronaut.breath = 0, 1
    assert before < count(look(alone), palette.INK, rim) == rim.width * rim.height


def test_the_hit_box_that_is_shown_is_the_one_that_is_hit(alone):
    alone.game.change(show_hit_box=True)
    rules = alone.world.rules
    alone.world.rules = replace(rules, astronaut=replace(rules.astronaut, hit_half_width=30))
    alone.world.step(Command())
    assert count(look(alone), palette.LIME, Rect(700, 460, 200, 1)) == 60

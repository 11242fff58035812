"""A guardian's forms, attacks and wreck, and the dash's sky, as they show."""

from copy import copy

import numpy as np
import pytest

from mining_star.model.field.cover import is_cover
from mining_star.model.geometry import apart
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.voyage.guardians.attacks import shading
from mining_star.session.stage import Stage
from mining_star.sprites.guardian import BODIES
from mining_star.ui import palette, sheets
from tests.helpers import MINE, play
from tests.model.test_guardian import armed
from tests.model.test_guardian_attacks import MET, warned
from tests.pictures import count, cut, look, share
from tests.sweeps import in_the_sweep, quick_and_swept
from tests.voyaging import at_the_dash

PINK = (palette.DANGER_DEEP, palette.DANGER, palette.DANGER_LIGHT)
CHANGING = [name for name, body in BODIES.items() if body.later]
SECTOR_OF = {sector.guardian.name: sector for sector in SECTORS}


def picture(driver, world, stage=None):
    driver.app.flow.scene.draw = (stage or Stage(driver.game.paint, world, hud=False)).draw
    return look(driver)


def shown(screen, sheet, x, y, column=0, row=0):
    frame = cut(sheet.file, sheet.across, sheet.down, column, row)
    return share(screen, frame, x, y)


@pytest.mark.parametrize("name", quick_and_swept(["warden"], CHANGING))
def test_each_phase_has_a_form_of_its_own_and_the_last_leaves_a_wreck(driver, name):
    world, body = armed(SECTOR_OF[name].name, guns=False), BODIES[name]
    guardian, rules, forms = world.guardian, world.rules.guardian, (body.sheet, *body.later)
    x, y = guardian.armour.x, guardian.armour.y
    assert len(set(forms)) == len(rules.phases)
    for guardian.phase, form in enumerate(forms):
        assert shown(picture(driver, world), form, x, y, row=1) > 0.75
    guardian.state, guardian.ticks = "dying", rules.last_throes
    world.field.stars.all.clear()
    screen = picture(driver, world)
    assert shown(screen, forms[-1], x, y, row=3) < 0.3
    assert shown(screen, body.wreck, x - 55, y + 4, column=1) > 0.8


def places(world):
    """Each with whether a piece shades it. None is on the body, a piece or a shadow's edge."""
    attack, blocks, stars = world.guardian.attack, world.rules.blocks, world.field.stars.all
    cover = [star for star in stars if is_cover(star, world.flying, blocks)]
    things = [*stars, *world.field.turrets.all, world.astronaut]
    things += getattr(world.guardian.armour, "plates", ())
    for x in range(22, 1_600, 40):
        for y in range(22, 900, 40):
            spots = [copy(world.astronaut) for _ in range(5)]
            for spot, dx, dy in zip(spots, (0, -8, 8, 0, 0), (0, 0, 0, -8, 8), strict=True):
                spot.x, spot.y = x + dx, y + dy
            kinds = {(attack.touches(s), bool(shading(attack, s, cover, blocks))) for s in spots}
            is_clear = all(apart(spots[0], thing) > 156 for thing in things)
            if len(kinds) == 1 and is_clear and apart(spots[0], attack) > 280:
                yield x, y, *kinds.pop()


@pytest.mark.parametrize(
    ("name", "ticks"), [in_the_sweep("hand", 14), in_the_sweep("nova", 22), ("lance", 30)]
)
def test_an_attack_is_drawn_where_it_hurts_and_never_in_a_shadow(driver, name, ticks):
    world, _ = warned(name)
    attack = world.guardian.attack
    play(world, attack.rules.warning + ticks, MINE)
    screen, hurting = picture(driver, world), []
    for x, y, is_touched, is_shaded in places(world):
        colour = tuple(screen[y, x])
        if is_touched and not is_shaded:
            hurting.append(colour)
        elif is_shaded or name != "nova":  # whose flames trail a little
            assert colour not in PINK, (x, y)
    assert len(hurting) > 3
    assert set(hurting) <= {*PINK, palette.WHITE}


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["hand", "nova"])
def test_its_warning_washes_all_but_the_shadows(driver, name):
    world, _ = warned(name)
    attack = world.guardian.attack
    play(world, attack.rules.warning - 1, MINE)
    warning = picture(driver, world)[..., 0].astype(int)
    attack.state = "resting"
    redder = warning - picture(driver, world)[..., 0]
    for shaded, least in ((True, 0.95), (False, 0.9)):
        seen = [redder[y, x] for x, y, _, is_shaded in places(world) if is_shaded == shaded]
        assert np.mean([gain == 0 if shaded else gain > 20 for gain in seen]) > least


@pytest.mark.parametrize("name", quick_and_swept(["punch"], list(MET)))
def test_once_it_is_blocked_nothing_but_the_guns_is_pink(driver, name):
    world, _ = warned(name)
    attack, field = world.guardian.attack, driver.game.paint.canvas.get_rect()

    def pink():
        screen = picture(driver, world)
        return sum(count(screen, colour, field) for colour in PINK)

    while attack.is_coming:
        world.step(MINE)
    blocked, attack.state = pink(), "resting"
    resting, attack.state = pink(), "striking"
    assert blocked <= resting < pink() - 1_000


def test_the_dash_flies_along_its_sky_and_a_push_does_not_make_that_jump(driver):
    world = at_the_dash()
    stage, sky = Stage(driver.game.paint, world, hud=False), cut(sheets.SKY_DASH.file, 1)
    assert share(picture(driver, world, stage), sky[:, :1_600], 800, 450) > 0.9
    world.dash.pushes = 100
    assert share(picture(driver, world, stage), sky[:, :1_600], 800, 450) > 0.9
    world.dash.ticks += 300
    assert share(picture(driver, world, stage), sky[:, -1_604:-4], 800, 450) > 0.9

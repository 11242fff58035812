"""A voyage's state puts the right picture in the right place."""

from itertools import combinations

import pytest
from pygame import Rect
from voyage.trials import fight, holding, one_sector

from mining_star.model.events import Event, Kind
from mining_star.model.field.twists import shades
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.run import Run
from mining_star.model.setup import Setup
from mining_star.scenes.requests import Resume
from mining_star.sprites.sky import SECTOR_SKIES
from mining_star.ui import art, palette
from tests.helpers import play, put, quiet
from tests.pictures import count, cut, look, share, which, words
from tests.voyaging import COAL, ore

SKIES = {"drift": "backdrop", **{s.name: f"sky_{s.name}" for s in SECTORS[1:]}}


def show(driver, run):
    driver.app.follow(Resume(run, practice=True, paused=False))
    driver.app.flow.session.was_away = False
    return driver.world


def in_sector(driver, name, *gadgets):
    return holding(
        show(driver, Run(Setup("voyage", "normal", 1, quiet(one_sector(name))))), *gadgets
    )


def armed(driver, name):
    world = show(driver, fight(name))
    play(world, world.rules.guardian.entrance + 1)
    put(world, 40, 860)
    return world


def near(screen, file, across, down, x, y, least=0.8):
    """For what bobs up and down."""
    fits = (which(screen, file, across, down, x, y + dy, least) for dy in range(-4, 5))
    return next(filter(None, fits), None)


@pytest.mark.parametrize("name", SKIES)
def test_each_sector_has_its_sky(driver, name):
    in_sector(driver, name)
    screen = look(driver)
    assert max(SKIES, key=lambda other: share(screen, cut(SKIES[other], 1), 800, 450)) == name


def test_earth_grows_behind_the_blockade(driver):
    world, sizes = in_sector(driver, "blockade"), []
    for world.field.ticks in (0, 3_600, 7_200):
        sizes.append(which(look(driver), "earth_near", 8, 1, 1_200, 560, least=0.95)[0])
    assert sizes == [2, 3, 5]


def test_the_far_stars_pass_behind_earth(driver):
    earth = cut("earth_near", 8, column=7)
    driver.app.flow.scene.draw = lambda time: driver.game.sky.draw(
        time, look=SECTOR_SKIES["blockade"], nearness=1
    )
    shares = [share(look(driver, time), earth, 1_200, 560) for time in range(0, 9_000, 900)]
    assert min(shares) == max(shares) > 0.95  # its foot is off the field


def test_the_fullest_picture_fits_in_what_is_kept(driver, monkeypatch):
    """Or every frame would enlarge the guardian again."""
    world = armed(driver, "blockade")
    world.astronaut.oxygen = 0
    driver.app.flow.session.stage.show([Event(Kind.HIT, 40, 860, "bullet")])
    look(driver)
    made, enlarge = [], art.enlarged
    monkeypatch.setattr(art, "enlarged", lambda frame: made.append(frame) or enlarge(frame))
    look(driver)
    assert not made


def test_hulks_show_whether_they_hold_air_and_rails_are_under_the_turrets(driver):
    in_sector(driver, "wrecks").field.stars.all[1].locked = True
    screen = look(driver)
    assert [near(screen, "hulk", 2, 3, *place)[0] for place in ((440, 560), (1_060, 500))] == [0, 1]
    assert which(screen, "rail", 3, 1, 600, 820, least=0.99) == (1, 0)


def test_the_glare_rises_from_the_warning_and_then_the_flare_crosses(driver):
    world, brightness = in_sector(driver, "solar"), []
    for world.field.flare.due_in in (400, 150, 10):
        brightness.append(look(driver)[600:, 900:].mean())
    assert brightness[0] + 10 < brightness[1] < brightness[2] - 5
    world.field.flare.due_in, world.field.flare.x = 0, 1_256
    assert which(look(driver), "flare", 4, 1, 1_200, 450, least=0.9)


@pytest.mark.parametrize("girth", [0, 36])
def test_a_shadow_is_dark_and_is_where_the_flare_does_not_hurt(driver, girth):
    world = in_sector(driver, "solar")
    world.field.flare.due_in, rules = 60, world.rules
    lit = look(driver).sum(axis=2)
    star = ore(world, 900, 700)
    star.extra_radius, star.born = girth, -99
    shaded = look(driver).sum(axis=2)
    places = [Place(x, y) for x in range(950, 1_300, 8) for y in range(562, 840, 8)]
    safe = {place for place in places if shades(star, place, rules.twist.flare, rules.blocks)}
    darker = {place for place in places if shaded[place.y, place.x] < lit[place.y, place.x]}
    assert darker <= safe
    assert len(darker) > 0.8 * len(safe)  # but for its fringe
    assert 2 * shaded[690:710, 960:1_080].mean() < lit[690:710, 960:1_080].mean()


def test_the_flawed_shard_is_told_from_the_sound_ones(driver):
    shards = armed(driver, "ice").field.stars.all
    screen = look(driver)
    assert [near(screen, "shard", 4, 2, s.x, s.y)[1] for s in shards] == [1, 0, 0, 0, 0, 0]
    assert near(screen, "orrery", 4, 4, 840, 490)[1] == 1


def test_the_train_faces_along_its_track_with_its_tail_last(driver):
    cars = armed(driver, "wrecks").guardian.armour
    screen = look(driver)
    assert which(screen, "car", 16, 5, cars.tail.x, cars.tail.y, least=0.9) == (0, 1)
    assert which(screen, "engine", 16, 4, cars.x, cars.y, least=0.8) == (2, 1)


def test_a_mirror_is_as_bright_as_it_has_time_left(driver):
    mirrors, seen = armed(driver, "solar").guardian.armour, []
    first = mirrors.mirrors[0]
    for mirrors.lit_for[0] in (720, 100, 0):
        first.locked = mirrors.lit_for[0] > 0
        seen.append(near(look(driver), "mirror", 4, 1, first.x, first.y, least=0.95)[0])
    assert seen == [3, 1, 0]


def test_the_wardens_plates_go_one_by_one(driver):
    world = armed(driver, "blockade")
    del world.guardian.armour.plates[1]
    screen = look(driver)
    plates = [near(screen, "plate", 4, 1, mark.x, mark.y) for mark in world.rules.guardian.marks]
    assert [plate is not None for plate in plates] == [True, False, True]


def test_each_gadgets_icon_shows_by_the_hud_as_it_acts(driver):
    in_sector(driver, "drift")
    stage = driver.app.flow.session.stage
    for column, gadget in enumerate(GADGETS):
        stage.show([Event(Kind.GADGET_ACTED, 300, 700, gadget.name)])
        assert which(look(driver), "gadgets", 24, 1, 488, 48, least=0.99) == (column, 0)
        for _ in range(91):
            stage.tick()
        look(driver)


def test_gadgets_icons_keep_to_one_row_on_a_crowded_field(driver):
    world = in_sector(driver, "drift")
    for x in range(480, 900, 100):
        ore(world, x, 150)
    driver.app.flow.session.stage.show(
        [Event(Kind.GADGET_ACTED, 0, 0, g.name) for g in GADGETS[:4]]
    )
    screen = look(driver)
    found = [which(screen, "gadgets", 24, 1, 488 + 80 * place, 48, least=0.9) for place in range(4)]
    assert found == [(place, 0) for place in range(4)]


def test_the_shout_says_what_the_hud_does_when_a_gadget_adds_to_the_chain(driver):
    world = in_sector(driver, "drift")
    driver.app.flow.session.stage.show([Event(Kind.BLOCKED, 700, 480, "coal", 33).about(0)])
    world.player.chain = 36
    assert {"Chain 36!", "36"} <= words(driver).keys()


def test_sums_and_the_shout_keep_off_each_other_and_the_astronaut(driver):
    world = in_sector(driver, "drift")
    me, world.player.chain = world.astronaut, 36
    sums = [Event(Kind.MINED, me.x, me.y + 76, "gold", price) for price in (110, 540, 1_400)]
    driver.app.flow.session.stage.show([Event(Kind.BLOCKED, me.x, me.y, "gold", 36), *sums])
    written = words(driver)
    boxes = [written[text] for text in ("Chain 36!", "+110 G", "+540 G", "+1,400 G")]
    boxes.append(Rect(me.x - 40, me.y - 56, 80, 112))
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_the_things_that_gadgets_add_are_drawn(driver):
    world = in_sector(driver, "drift", "echo", "moonlet", "drone", "lodestone")
    echo, moonlet, *_ = world.gadgets
    echo.shots.fire(200, 700, [(1, 0)], world.rules.bullets)
    moonlet.in_orbit = 1
    ore(world, 1_200, 700, COAL).bounty = 1
    world.player.mining.star = ore(world, 1_200, 400, COAL)
    screen = look(driver)
    assert which(screen, "return_shot", 1, 1, 256, 700, least=0.99)
    assert which(screen, "pebble", 4, 1, 560, 544, least=0.6)
    assert near(screen, "drone", 4, 2, 496, 416, least=0.7)[1] == 0
    assert near(screen, "bounty_mark", 4, 1, 1_200, 700)
    assert count(screen, palette.SKY, Rect(1_120, 320, 160, 160)) > 300

"""The real scenes, driven by input events."""

from dataclasses import replace

import pygame
import pytest

from mining_star.model.field.asteroids import Asteroid
from mining_star.model.playback import Playback
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from tests.helpers import (
    MINERAL,
    add_star,
    add_turret,
    fly_by_keyboard,
    put,
    read_trace,
    until_over,
    wait_for,
)
from tests.pictures import words


def scenes_in(trace):
    return [line for line in read_trace(trace) if line["event"] == "scene"]


def at_the_alien(driver, gold=0):
    put(driver.world, 1400, 150)
    driver.world.purse.gold = gold


def test_from_the_title_to_the_first_sale_by_keyboard(start, tmp_path):
    driver = start(trace=tmp_path / "trace")
    driver.tap("enter")
    for _ in fly_by_keyboard(driver, Autopilot(SKILLS["expert"], 1)):
        if driver.world.purse.earned and driver.scene == "play":
            break
    assert set(driver.game.profile.records.lessons) >= {"move", "mine", "sell"}
    assert scenes_in(tmp_path / "trace")[:2] == [
        {"tick": 0, "event": "scene", "name": "title"},
        {"tick": 0, "event": "scene", "name": "play"}
        | {"x": 800, "y": 480, "hearts": 5, "oxygen": 3, "gold": 0},
    ]


def test_the_ticket_leads_to_the_ending_and_then_to_a_new_run(start, tmp_path):
    driver = start(trace=tmp_path / "trace")
    driver.tap("enter")
    at_the_alien(driver, gold=driver.world.rules.fare)
    driver.tap("space", "6")
    assert (driver.scene, driver.game.audio.tune) == ("ending", "ending")
    driver.wait(15 * 60)
    assert "homeward" in driver.game.profile.records.achievements
    assert driver.game.profile.runs.saved is None
    driver.tap("enter")
    assert (driver.scene, driver.world.purse.gold) == ("play", 0)
    assert [line["name"] for line in scenes_in(tmp_path / "trace")[-3:]] == [
        "shop",
        "ending",
        "play",
    ]


@pytest.mark.sweep
def test_from_the_title_to_the_ending_by_keyboard(playing):
    driver, world = playing, playing.world
    list(fly_by_keyboard(driver, Autopilot(SKILLS["expert"], 1)))
    assert (driver.scene, world.astronaut.pickaxe.name) == ("ending", "steel_pickaxe")
    driver.wait(15 * 60)
    records = driver.game.profile.records
    assert "homeward" in records.achievements
    assert set(records.lessons) >= {"move", "mine", "sell", "dodge"}
    replay = driver.game.profile.runs.replay_of(records.table(("escape", "normal"))[0])
    assert Playback(replay).verify().world.checksum() == world.checksum()


@pytest.mark.parametrize("cause", ["asteroid", "bullet", "suffocation"])
def test_game_over_by_each_cause(playing, cause):
    world = playing.world
    for _ in until_over(world):
        world.field.asteroids.all.clear()
        if cause == "asteroid":
            world.field.asteroids.all.append(Asteroid(790, 480, 7, 0))
        elif cause == "bullet":
            world.astronaut.refill()
        else:
            world.field.bullets.volleys.clear()
        playing.wait()
    assert playing.game.audio.tune is None
    playing.tap("space", "enter")
    wait_for(playing, "game_over")
    written = words(playing)
    names = {"asteroid": "Struck by an asteroid", "bullet": "Shot down by a turret"}
    assert names.get(cause, "Out of air") in written
    playing.wait(45)
    playing.tap("enter")
    assert (playing.scene, playing.world.astronaut.hearts) == ("play", 5)


@pytest.mark.parametrize(
    ("keys", "scene", "closers"),
    [
        (["e"], "inventory", ["e"]),
        (["e"], "inventory", ["esc"]),
        (["p"], "pause", ["p"]),
        (["esc"], "pause", ["1"]),
        (["p", "2"], "how_to_play", ["esc", "esc"]),
        (["p", "num4"], "options", ["esc", "up", "up", "up", "numenter"]),
        (["z"], "shop", ["esc"]),
    ],
)
def test_the_world_stands_still_while_a_screen_is_open(playing, keys, scene, closers):
    playing.wait(200)
    at_the_alien(playing)
    playing.tap(*keys)
    before, tick = playing.world.checksum(), playing.world.tick
    playing.key("left", True)
    playing.wait(700)
    playing.key("left", False)
    assert (playing.scene, playing.world.checksum()) == (scene, before)
    playing.tap(*closers)
    beat = keys[0] in ("p", "esc")
    assert (playing.scene, playing.world.tick) == ("play", tick + (not beat))


def test_a_held_key_does_nothing_in_a_new_screen_and_one_press_buys_once(playing):
    world = playing.world
    world.player.bag.append(MINERAL["gold"])
    playing.key("s", True)
    playing.wait()
    at_the_alien(playing, gold=1_000)
    playing.key("space", True)
    playing.wait(90)
    assert (playing.scene, world.purse.gold, playing.app.flow.scene.menu.index) == (
        "shop",
        1000,
        0,
    )
    playing.key("3", True)
    for _ in range(90):
        world.astronaut.hearts = 1
        playing.wait()
    assert world.purse.gold == 900
    playing.key("s", False)
    playing.tap("s")
    assert world.purse.gold == 950


def test_the_shop_by_arrows_and_by_mouse(playing):
    at_the_alien(playing, gold=1_500)
    playing.tap("space", "right", "enter")
    playing.choose("item.stone_pickaxe")
    assert set(playing.world.shop.bought) == {"small_tank", "stone_pickaxe"}
    playing.click(0, 0, pygame.BUTTON_RIGHT)
    assert playing.scene == "play"


def test_a_pointer_at_rest_leaves_the_first_item_in_focus(driver):
    menu = driver.app.flow.scene.menu
    for nudge, focus in ((0, 0), (0, 0), (1, 5)):
        x, y = driver.to_window(*menu.boxes[5].center)
        driver.post(pygame.MOUSEMOTION, pos=(x + nudge, y))
        driver.wait()
        assert menu.index == focus


def test_the_ending_can_be_skipped(playing):
    at_the_alien(playing, gold=15_000)
    playing.tap("space", "6")
    playing.wait(45)
    playing.tap("enter")
    assert playing.scene == "ending"
    playing.wait(45)
    playing.tap("enter")
    assert playing.scene == "play"


def test_each_lesson_comes_when_needed_and_goes_for_good(start):
    driver = start(no_damage=True, knows_the_swing=False)
    driver.tap("enter")
    lessons = driver.app.flow.session.lessons
    assert lessons.current == "move"
    driver.key("left", True)
    driver.wait(100)
    driver.key("left", False)
    assert lessons.current == "mine"
    add_star(driver.world, "coal")
    driver.key("space", True)
    driver.wait(150)
    assert lessons.current is None
    driver.wait(1_000)
    assert lessons.current == "breathe"
    kept = start(knows_the_swing=False).game.profile.records
    assert kept.lessons == ("move", "mine", "asteroid", "story")


def test_options_apply_at_once_and_are_remembered(start):
    driver = start()
    driver.tap("enter", "p", "4", "left", "down", "down", "right")
    pygame.mixer.stop()  # so many clicks at once would turn the limiter on
    driver.wait(60)
    assert pygame.mixer.music.get_volume() == pytest.approx(0.6, abs=0.01)
    assert driver.game.texts("title.options") == "Opciones"
    driver.choose("option.no_damage")
    driver.choose("option.auto_mine")
    driver.tap("esc", "esc")
    add_star(driver.world, "coal")
    driver.wait(60 * 60)
    world = driver.world
    assert (world.astronaut.hearts, world.assisted, world.mined.total() > 0) == (5, True, True)
    driver.game.change(no_damage=False)
    wait_for(driver, "game_over")
    profile = start().game.profile
    assert (profile.settings.music_volume, profile.settings.auto_mine) == (60, True)
    assert profile.records.latest.result.assisted


@pytest.mark.parametrize("setting", ["shake", "flashes", "show_hit_box"])
def test_comfort_settings_change_the_picture_and_not_the_world(playing, setting):
    playing.world.field.asteroids.all.append(Asteroid(790, 480, 7, 0))
    playing.wait()
    playing.settle()
    checksum, pictures = playing.world.checksum(), set()
    for value in (True, False, True):
        playing.game.change(**{setting: value})
        pictures.add(pygame.image.tobytes(playing.picture(), "RGB"))
    assert (len(pictures), playing.world.checksum()) == (2, checksum)


def test_the_lesson_on_dodging_stays_until_a_volley_is_dodged(playing):
    playing.game.change(no_damage=True)
    turret = add_turret(playing.world, 500, 480, delay=100)
    playing.wait(600)
    assert "dodge" not in playing.game.profile.records.lessons
    turret.pattern = replace(turret.pattern, ways=2)
    playing.wait(400)
    assert "dodge" in playing.game.profile.records.lessons

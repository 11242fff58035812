"""The real scenes, driven by input events."""

import math
from dataclasses import replace
from datetime import UTC, date, datetime

import pygame
import pytest
from helpers import DATA, MINERAL, add_star, flown, lost_run, put, read_trace

from mining_star.model.asteroids import Asteroid
from mining_star.model.command import Act
from mining_star.model.playback import Playback
from mining_star.model.setup import daily_seed
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes import summary
from mining_star.scenes.title import IDLE_TICKS

ESCAPE = DATA / "replays" / "normal-expert.msr"


def wait_for(driver, scene, frames=4_000):
    for _ in range(frames):
        if driver.scene == scene:
            return
        driver.wait()
    assert driver.scene == scene


def at_the_alien(driver, gold=0):
    put(driver.world, 1400, 150)
    driver.world.inventory.gold = gold


def test_from_the_title_to_the_ending_by_keyboard(start, tmp_path):
    driver = start(trace=tmp_path / "trace")
    driver.tap("enter")
    pilot, world, held = Autopilot(SKILLS["expert"], 1), driver.world, set()
    while not world.outcome:
        command = pilot.command(world)
        x, y, mine, act, offer = command
        near = math.dist((world.astronaut.x, world.astronaut.y), (1464, 108)) < 250
        keys = {"left": x < 0, "right": x > 0, "up": y < 0, "down": y > 0, "z": mine and not near}
        wanted = {key for key in keys if keys[key] and driver.scene == "play"}
        for key in wanted ^ held:
            driver.key(key, key in wanted)
        held = wanted
        taps = {
            Act.OPEN_SHOP: "space",
            Act.CLOSE_SHOP: "esc",
            Act.SELL: "s",
            Act.BUY: str(offer + 1),
        }
        driver.tap(taps[act]) if act in taps else driver.wait()
    assert (driver.scene, driver.game.audio.tune) == ("ending", "ending")
    assert world.astronaut.pickaxe.name == "steel_pickaxe"

    driver.wait(15 * 60)
    records = driver.game.profile.records
    assert "homeward" in records.achievements
    assert set(records.lessons) >= {"move", "mine", "sell", "dodge"}
    assert driver.game.profile.saved_run is None
    replay = driver.game.profile.replay_of(records.table(("escape", "normal"))[0])
    assert Playback(replay).verify().world.checksum() == world.checksum()

    driver.tap("enter")
    assert (driver.scene, driver.world.inventory.gold) == ("play", 0)
    scenes = [line for line in read_trace(tmp_path / "trace") if line["event"] == "scene"]
    assert scenes[:2] == [
        {"tick": 0, "event": "scene", "name": "title"},
        {"tick": 0, "event": "scene", "name": "play"}
        | {"x": 800, "y": 480, "hearts": 5, "oxygen": 3, "gold": 0},
    ]
    assert [line["name"] for line in scenes[-3:]] == ["shop", "ending", "play"]


@pytest.mark.parametrize("cause", ["asteroid", "bullet", "suffocation"])
def test_game_over_by_each_cause(playing, cause, monkeypatch):
    world = playing.world
    while not world.outcome:
        world.asteroids.all.clear()
        if cause == "asteroid":
            world.asteroids.all.append(Asteroid(790, 480, 7, 0))
        elif cause == "bullet":
            world.astronaut.refill()
        else:
            world.bullets.volleys.clear()
        playing.wait()
    assert playing.game.audio.tune is None
    playing.tap("space", "enter")
    wait_for(playing, "game_over")
    written = []
    monkeypatch.setattr(playing.game.paint, "write", lambda text, *_, **__: written.append(text))
    playing.picture()
    names = {"asteroid": "Struck by an asteroid", "bullet": "Shot down by a turret"}
    assert names.get(cause, "Out of air") in written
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
    assert (playing.scene, playing.world.tick) == ("play", tick + 1)


def test_a_held_key_does_nothing_in_a_new_screen_and_one_press_buys_once(playing):
    world = playing.world
    world.inventory.bag.append(MINERAL["gold"])
    playing.key("s", True)
    playing.wait()
    at_the_alien(playing, gold=1_000)
    playing.key("space", True)
    playing.wait(90)
    assert (playing.scene, world.inventory.gold, playing.app.flow.scene.menu.index) == (
        "shop",
        1000,
        0,
    )
    playing.key("3", True)
    for _ in range(90):
        world.astronaut.hearts = 1
        playing.wait()
    assert world.inventory.gold == 900
    playing.key("s", False)
    playing.tap("s")
    assert world.inventory.gold == 950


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
    playing.wait(30)
    playing.tap("enter")
    assert playing.scene == "ending"
    playing.tap("enter")
    assert playing.scene == "play"


@pytest.mark.parametrize("way_out", ["menu", "window", "none"])
def test_continue_resumes_paused_exactly_where_the_run_was_saved(start, way_out):
    driver = start()
    driver.tap("enter")
    driver.key("up", True)
    driver.wait(599 if way_out == "none" else 777)
    checksum = driver.world.checksum()
    if way_out == "menu":
        driver.tap("p", "3")
    elif way_out == "window":
        driver.post(pygame.QUIT)
        driver.wait()
    assert driver.app.running == (way_out == "none")
    driver = start()
    driver.tap("enter")
    assert (driver.scene, driver.world.checksum()) == ("pause", checksum)


def test_a_run_left_in_the_shop_continues_there(start):
    driver = start()
    driver.tap("enter")
    driver.key("up", True)
    driver.key("right", True)
    driver.wait(70)
    driver.tap("space")
    driver = start()
    driver.tap("enter")
    assert driver.scene == "shop"
    driver.tap("esc")
    assert (driver.scene, driver.world.tick) == ("play", 72)


def test_a_saved_run_that_plays_differently_is_set_aside(start, tmp_path):
    start().game.profile.save_run(replace(flown(700).replay(), checkpoints=("00000000",)))
    driver = start()
    driver.tap("enter")
    assert (driver.scene, driver.game.toasts.showing.key) == ("title", "notice.damaged")
    assert (tmp_path / "data" / "run.msr.damaged-1").exists()


def test_a_new_game_asks_before_it_replaces_the_saved_run(playing):
    playing.wait(100)
    playing.tap("p", "5", "down", "enter")
    assert playing.scene == "confirm"
    playing.tap("enter")
    assert (playing.scene, len(playing.game.profile.saved_run.commands)) == ("title", 101)
    playing.tap("enter", "down", "enter")
    assert (playing.scene, playing.game.profile.saved_run.commands) == ("play", b"")


def test_each_lesson_comes_when_needed_and_goes_for_good(start):
    driver = start(no_damage=True)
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
    assert start().game.profile.records.lessons == ("move", "mine")


def test_left_idle_the_title_shows_the_autopilot_which_keeps_nothing(driver):
    driver.wait(IDLE_TICKS + 900)
    assert driver.scene == "demo"
    assert driver.app.flow.scene.world.mined.total() > 0
    driver.tap("k")
    assert (driver.scene, driver.game.profile.saved_run) == ("title", None)


def test_the_daily_run_takes_its_seed_from_the_date_and_can_be_copied(driver, monkeypatch):
    assert daily_seed(date(2027, 1, 31)) == 20270131
    days = [datetime.now(UTC).date()]
    driver.choose("title.modes")
    driver.choose("board.daily_normal")
    days.append(datetime.now(UTC).date())
    (day,) = {d for d in days if daily_seed(d) == driver.app.flow.session.run.setup.seed}
    wait_for(driver, "game_over")
    copied = []
    monkeypatch.setattr(summary, "copy_text", copied.append)
    driver.choose("summary.copy")
    time, hits = f"0:{driver.world.tick // 60:02}", driver.world.hits
    assert copied == [f"Mining Star daily {day}: lost after {time}, 0 G earned, hits: {hits}"]


def test_racing_a_seed_again_brings_the_ghost_of_the_best_run(start):
    driver = start(seed=None)
    driver.tap("enter")
    assert driver.app.flow.session.ghost is None
    driver.key("left", True)
    wait_for(driver, "game_over")
    driver.key("left", False)
    driver.choose("summary.race")
    driver.wait(19)
    ghost = driver.app.flow.session.ghost
    assert (ghost.world.tick, ghost.world.astronaut.x, driver.world.astronaut.x) == (20, 610, 800)


def test_a_dropped_replay_can_be_paused_sped_up_and_sought(driver):
    driver.post(pygame.DROPFILE, file=str(ESCAPE))
    driver.wait(100)
    playback = driver.app.flow.scene.playback
    assert (driver.scene, playback.position) == ("replay", 100)
    driver.tap("enter", "right", "right", "left")
    driver.wait(10)
    assert playback.position == 700
    driver.tap("enter", "down", "enter")
    position = playback.position
    driver.wait(10)
    assert playback.position == position + 20


def test_taking_over_a_replay_sets_no_record_and_spares_the_saved_run(playing):
    playing.wait(50)
    playing.post(pygame.DROPFILE, file=str(ESCAPE))
    playing.wait()
    playing.tap("enter", *["right"] * 12)
    checksum, profile = playing.app.flow.scene.playback.world.checksum(), playing.game.profile
    playing.choose("replay.take_over")
    assert (playing.scene, playing.world.checksum()) == ("pause", checksum)
    playing.tap("1")
    wait_for(playing, "game_over", 6_000)
    assert (profile.records.latest, len(profile.saved_run.commands)) == (None, 51)


def test_a_dropped_file_that_is_no_replay_is_refused_on_screen(driver):
    driver.post(pygame.DROPFILE, file=__file__)
    driver.wait()
    assert (driver.scene, driver.game.toasts.showing.key) == ("title", "notice.replay_damaged")


def test_a_record_is_watched_from_the_records_unless_its_file_has_gone(start, tmp_path):
    run = lost_run()
    entry = start().game.profile.finish_run(run.replay(), run.result())
    driver = start()
    driver.choose("title.records")
    driver.tap("down", "enter")
    assert driver.app.flow.scene.playback.replay == run.replay()
    (tmp_path / "data" / entry.replay_name).unlink()
    driver.tap("esc", "enter")
    assert (driver.scene, driver.game.toasts.showing.key) == ("records", "notice.replay_gone")


def test_options_apply_at_once_and_are_remembered(start):
    driver = start()
    driver.tap("enter", "p", "4", "left", "down", "down", "right")
    assert pygame.mixer.music.get_volume() == pytest.approx(0.6, abs=0.01)
    assert driver.game.texts("title.options") == "설정"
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
    playing.world.asteroids.all.append(Asteroid(790, 480, 7, 0))
    playing.wait()
    playing.settle()
    checksum, pictures = playing.world.checksum(), set()
    for value in (True, False, True):
        playing.game.change(**{setting: value})
        pictures.add(pygame.image.tobytes(playing.picture(), "RGB"))
    assert (len(pictures), playing.world.checksum()) == (2, checksum)

"""What a newcomer is told, and what happens when they lose."""

import pygame
import pytest
from pygame import Rect

from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.history import Happening
from mining_star.ui import palette
from tests.helpers import DATA, MINERAL, flown, place, put, wait_for
from tests.pictures import count, cut, look, shows, words


def says(driver, part):
    return any(part in text for text in words(driver))


def lose(driver):
    driver.world.astronaut.hearts, driver.world.astronaut.safety = 1, 0
    driver.world.field.asteroids.all.append(Asteroid(*place(driver), 1, 0))
    wait_for(driver, "game_over")


def test_the_alien_tells_the_story_within_the_calm_and_only_once(start):
    driver = start()
    driver.tap("enter")
    for part in ("Stranded", "15,000 G", "buy the minerals", "That bar"):
        assert (says(driver, part), driver.world.is_calm) == (True, True)
        driver.wait(270)
    driver = start()
    driver.tap("down", "enter", "down", "enter")
    assert (driver.scene, says(driver, "Stranded"), says(driver, "Fly with")) == (
        "play",
        False,
        True,
    )


def test_lessons_cover_asteroids_and_potions(playing):
    playing.game.change(no_damage=True)
    playing.game.profile.learn("move")
    playing.world.field.asteroids.all.append(Asteroid(0, 100, 1, 0))
    playing.wait()
    assert says(playing, "Asteroids hurt")
    playing.wait(301)
    assert says(playing, "Fly to a star")
    playing.world.astronaut.hearts, playing.world.purse.gold = 2, 100
    playing.wait()
    assert says(playing, "potion brings")
    put(playing.world, 1400, 150)
    playing.tap("space", "3")
    assert {"asteroid", "potion"} <= set(playing.game.profile.records.lessons)


def test_the_difficulty_is_shown_changed_and_remembered_on_new_game(start):
    driver = start()
    assert "Normal" in words(driver)
    driver.tap("down", "left")
    driver = start()
    assert "Relaxed" in words(driver)
    box = driver.app.flow.scene.menu.boxes[-1]
    for x, shown in (
        (box.right - 30, "Normal"),
        (box.right - 30, "Hard"),
        (box.right - 210, "Normal"),
        (box.right - 30, "Hard"),
    ):
        driver.click(x, box.centery)
        assert shown in words(driver)
    driver.tap("enter")
    assert driver.app.flow.session.run.setup.difficulty == "hard"


def test_the_greeting_follows_the_run_and_the_farewell_is_seen(alone):
    world = alone.world
    put(world, 1400, 150)
    for hearts, gold, bag, greeting in [
        (5, 0, [], "Welcome"),
        (5, 0, [], "for the air"),
        (2, 0, [], "dents"),
        (5, 0, ["emerald"] * 3, "sparkle"),
        (5, 8_000, ["coal"], "halfway"),
        (5, 11_000, ["coal"], "So close"),
        (5, 0, ["coal"], "favourite"),
        (5, 14_990, ["coal"], "enough for the ticket"),
    ]:
        world.astronaut.hearts, world.purse.gold = hearts, gold
        world.player.bag = [MINERAL[name] for name in bag]
        alone.tap("space")
        assert says(alone, greeting)
        alone.tap("esc")
    assert says(alone, "See you soon")
    alone.wait(90)
    assert not says(alone, "See you soon")
    alone.tap("space", "s", "6")
    alone.wait(240)
    assert says(alone, "I will miss you")


def test_game_over_says_how_near_it_was_and_charts_the_run(playing):
    playing.game.profile.runs.save(flown(0, board=("voyage", "normal")).replay())  # no invitation
    world = playing.world
    world.tick, world.purse.gold = 1_000, 5_700
    world.player.bag.append(MINERAL["diamond"])
    world.history.append(Happening(250, Kind.SOLD, "", 8_000))
    world.history.append(Happening(500, Kind.BOUGHT, "potion", 4_000))
    lose(playing)
    assert "You had 6,000 G: 40% of the ticket, 9,000 G short." in words(playing)
    screen, left, width = look(playing), 228, 624
    early, rich, spent = (
        count(screen, palette.BROWN, Rect(left + int(width * part), 480, 1, 184))
        for part in (0.1, 0.4, 0.7)
    )
    assert (early, rich / spent) == (0, pytest.approx(2, abs=0.15))
    marks = Rect(left, 668, width, 64)
    assert (
        count(screen, palette.LIME, marks)
        == count(screen, palette.LIME, Rect(left + width // 2 - 8, 668, 16, 64))
        > 0
    )
    assert (
        count(screen, palette.CORAL, marks)
        == count(screen, palette.CORAL, Rect(marks.right - 8, 668, 8, 64))
        > 0
    )


def test_after_two_early_losses_relaxed_is_offered(playing):
    lose(playing)
    assert "Try Relaxed" not in words(playing)
    playing.choose("summary.try_again")
    lose(playing)
    playing.choose("summary.try_relaxed")
    assert playing.app.flow.session.run.setup.difficulty == "relaxed"
    lose(playing)
    assert "Try Relaxed" not in words(playing)


def test_one_key_shows_the_last_ten_seconds(playing):
    wait_for(playing, "game_over")
    end = playing.world.tick
    playing.tap("e")
    playing.wait()
    assert (playing.scene, playing.app.flow.scene.playback.world.tick) == (
        "replay",
        pytest.approx(end - 600, abs=2),
    )
    playing.tap("esc")
    assert playing.scene == "game_over"


@pytest.mark.sweep
@pytest.mark.parametrize("keys", [["space"], ["enter"], ["z", "space"], ["esc"]])
@pytest.mark.parametrize("gap", [4, 20])
@pytest.mark.parametrize("ending", ["game_over", "ending"])
def test_no_mashing_dismisses_the_end_of_a_run(playing, keys, gap, ending):
    if ending == "ending":
        put(playing.world, 1400, 150)
        playing.world.purse.gold = 15_000
        playing.tap("space", "6")
    else:
        playing.world.astronaut.hearts = 1
        playing.world.field.asteroids.all.append(Asteroid(800, 480, 1, 0))
        playing.wait()
    for key in keys * (1_100 // gap // len(keys)):
        playing.tap(key)
        playing.wait(gap)
    assert playing.scene == ending
    playing.wait(45)
    playing.tap(keys[0])
    assert playing.scene == ("title" if keys == ["esc"] else "play")


@pytest.mark.parametrize(("opener", "scene"), [("p", "pause"), ("e", "inventory")])
def test_nor_does_mining_dismiss_what_opens_over_the_field(playing, opener, scene):
    playing.tap("space", "space", "space", opener, "space", "space")
    assert playing.scene == scene
    playing.tap("enter")
    assert playing.scene == "play"


def test_restart_asks_and_then_starts_the_same_mode_afresh(driver):
    driver.tap("down", "left", "enter")
    driver.wait(100)
    driver.tap("p", "6")
    driver.choose("confirm.replace")
    assert (driver.scene, driver.world.tick, driver.world.rules.astronaut.hearts) == ("play", 1, 7)


def test_coming_back_gives_a_beat_to_find_the_astronaut_which_any_key_ends(alone):
    tick = alone.world.tick
    alone.tap("p", "p")
    alone.wait(42)
    assert alone.world.tick == tick
    assert shows(look(alone), cut("pointer", 16), 800 - 84, 480)
    alone.wait(17)
    assert alone.world.tick == tick + 15
    alone.tap("p", "p", "right")
    assert place(alone) == (810, 480)


@pytest.mark.sweep
def test_try_again_after_a_take_over_returns_to_that_moment(driver):
    driver.post(pygame.DROPFILE, file=str(DATA / "replays/normal-expert.msr"))
    driver.wait(200)
    driver.choose("replay.take_over")
    moment = driver.world.checksum()
    for _ in range(2):
        driver.tap("1")
        lose(driver)
        driver.choose("summary.try_again")
        assert (driver.scene, driver.world.checksum()) == ("play", moment)
    assert driver.game.profile.records.latest is None

"""Seeds, shared replays and races against a friend."""

import os
import sys

import platformdirs
import pygame
import pytest
from pygame import Rect

from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.scenes.requests import Go, Watch
from mining_star.storage.replay_file import encode_replay, read_replay
from mining_star.ui import palette
from tests.desk import until
from tests.helpers import DATA, IDLE, flown, lost_run, wait_for
from tests.pictures import count, look, words
from tests.virtual_pad import VirtualPad

ESCAPE = read_replay(DATA / "replays/normal-expert.msr")


def setup_of(driver):
    setup = driver.app.flow.session.run.setup
    return setup.mode, setup.difficulty, setup.seed


@pytest.fixture
def entering(driver):
    driver.choose("title.modes")
    driver.choose("board.seed")
    return driver


def test_a_seed_is_typed_and_kept_for_the_next_try(entering):
    entering.choose("seed.start")
    assert (entering.scene, entering.game.toasts.showing.key) == ("seed", "toast.no_seed")
    entering.post(pygame.TEXTINPUT, text="4x09")
    entering.tap("backspace")
    entering.post(pygame.TEXTINPUT, text="2")
    entering.tap("enter")
    assert setup_of(entering) == ("escape", "normal", 402)
    wait_for(entering, "game_over")
    entering.choose("summary.try_again")
    assert setup_of(entering) == ("escape", "normal", 402)


def test_a_seed_is_entered_by_pad_or_mouse_and_cannot_grow_too_large(entering):
    pad = VirtualPad(entering)
    entering.app.flow.scene.menu.index = 0
    pad.tap("right", "a", "down", "a", "down", "down", "left")
    for _ in range(30):
        entering.click(*entering.app.flow.scene.menu.boxes[9].center)
    entering.choose("seed.start")
    assert setup_of(entering) == ("voyage", "normal", 27 * 10**17)


def test_a_replay_is_saved_to_share_and_opened_again(playing, tmp_path):
    wait_for(playing, "game_over")
    replay = playing.app.flow.session.run.replay()
    for _ in range(2):
        playing.choose("summary.share")
    (path,) = (tmp_path / "data/shared").iterdir()
    assert (read_replay(path), playing.game.toasts.showing.values) == (
        replay,
        {"file": f"shared/{path.name}"},
    )
    playing.choose("menu.title")
    playing.choose("title.records")
    playing.choose("records.open")
    VirtualPad(playing).tap("a")
    assert playing.app.flow.scene.playback.replay == replay


def test_a_replay_that_cannot_be_saved_says_why(driver, tmp_path):
    (tmp_path / "data/shared").touch()
    driver.app.follow(Watch(ESCAPE))
    driver.choose("summary.share")
    assert driver.game.toasts.showing.key == "notice.not_shared"


def test_downloads_are_listed_newest_first_in_pages_when_the_player_comes_back(driver):
    driver.app.follow(Go.OPEN_REPLAY)
    assert "No .msr file is there yet." in words(driver)
    downloads = platformdirs.user_downloads_path()
    downloads.mkdir()
    for age in range(9):
        path = downloads / f"{age}.MSR"
        path.write_bytes(encode_replay(flown(age).replay()) if age else b"junk")
        os.utime(path, (1_000 - age, 1_000 - age))
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.tap("enter")
    assert (driver.scene, driver.game.toasts.showing.key) == (
        "open_replay",
        "notice.replay_damaged",
    )
    driver.choose("open.page")
    driver.tap("up", "enter")
    assert len(driver.app.flow.scene.playback.replay.commands) == 8


@pytest.mark.skipif(sys.platform == "win32", reason="there the system opens it")
def test_the_data_folder_opens_in_the_file_manager_if_there_is_one(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    driver.app.follow(Go.OPEN_REPLAY)
    driver.choose("open.folder")
    assert driver.game.toasts.showing.key == "notice.no_file_manager"
    opener = tmp_path / ("open" if sys.platform == "darwin" else "xdg-open")
    opener.write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/asked"', "utf-8")
    opener.chmod(0o700)
    driver.choose("open.folder")
    asked = tmp_path / "asked"
    assert (
        until(lambda: asked.exists() and asked.read_text("utf-8"))
        == f"{(tmp_path / 'data').resolve()}\n"
    )


def test_racing_a_friend_races_the_friend_also_after_continue_and_on_the_next_try(start):
    def ghost_is_the_friend():
        driver.wait(100)
        ghost = driver.app.flow.session.ghost.world
        assert ghost.tick == driver.world.tick
        return (ghost.astronaut.x, ghost.astronaut.y) != (800, 480)  # one's own best never moves

    driver, own = start(), lost_run(ESCAPE.setup.seed)
    driver.game.profile.runs.finish(own.replay(), own.result())
    driver.app.follow(Watch(ESCAPE))
    driver.choose("summary.race")
    assert ghost_is_the_friend()
    driver.tap("p", "3")
    driver = start()
    driver.tap("enter", "1")
    assert ghost_is_the_friend()
    wait_for(driver, "game_over")
    driver.choose("summary.try_again")
    assert ghost_is_the_friend()
    wait_for(driver, "game_over")
    driver.choose("summary.race")
    driver.tap("p", "3")
    driver = start()
    driver.tap("enter", "1")
    assert not ghost_is_the_friend()


@pytest.mark.sweep
def test_the_timeline_marks_hits_and_purchases_where_they_are(driver):
    run = lost_run()
    driver.app.follow(Watch(run.replay()))
    driver.tap("enter")
    until(lambda: driver.wait() or driver.app.flow.scene.timeline.is_complete)
    screen = look(driver)
    for happening in run.world.history:
        x = 112 + 896 * happening.tick // run.world.tick
        assert count(screen, palette.CORAL, Rect(x - 10, 722, 20, 12))
    assert not count(screen, palette.CORAL, Rect(112, 722, 372, 12))
    assert not count(screen, palette.LIME, Rect(112, 754, 896, 12))
    driver.app.follow(Watch(ESCAPE))
    driver.tap("enter")
    until(lambda: driver.wait() or driver.app.flow.scene.timeline.is_complete)
    assert count(look(driver), palette.LIME, Rect(1_000, 754, 8, 12))  # the ticket


@pytest.mark.sweep
def test_a_winning_replay_ends_with_the_ending_and_can_be_sought_back(driver):
    driver.app.follow(Watch(ESCAPE, start=len(ESCAPE.commands) - 5))
    driver.wait(60)
    assert any("miss you" in text for text in words(driver))
    driver.wait(15 * 60)
    assert ("Home at last. Thank you for playing!" in words(driver), driver.game.audio.tune) == (
        True,
        "ending",
    )
    driver.tap("left")
    assert not any("Home at last" in text for text in words(driver))
    assert driver.game.audio.tune == "play"


@pytest.mark.parametrize(
    ("suit", "rank", "open_all", "is_practice"),
    [("diver", 0, False, True), ("miner", 8, False, True), ("diver", 8, True, False)],
)
def test_racing_what_is_not_open_is_practice(start, suit, rank, open_all, is_practice):
    friends = Run(new_setup(("voyage", "normal"), 5, suit=suit, rank=rank))
    for _ in range(100):
        friends.step(IDLE)
    driver = start(open_all=open_all)
    driver.app.follow(Watch(friends.replay()))
    driver.choose("summary.race")
    for _ in ("at first", "after a restart"):
        driver.wait(60)
        session = driver.app.flow.session
        assert (session.practice, session.ghost.is_beside(session.world)) == (is_practice, True)
        assert (driver.game.profile.runs.saved is None, "Practice" in words(driver)) == (
            is_practice,
        ) * 2
        assert not is_practice or driver.game.toasts.showing.key == "toast.not_open"
        driver.tap("p", "6")
        if not is_practice:
            driver.choose("confirm.replace")

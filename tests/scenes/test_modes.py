"""The demo, the daily run, the ghost and the replay viewer, driven by input events."""

from datetime import UTC, date, datetime

import pygame
import pytest

from mining_star.model.rules.modes import daily_seed
from mining_star.scenes import sharing
from mining_star.scenes.menus.title import IDLE_TICKS
from tests.helpers import DATA, lost_run, wait_for

ESCAPE = DATA / "replays" / "normal-expert.msr"


def test_left_idle_the_title_shows_the_autopilot_which_keeps_nothing(driver):
    driver.wait(IDLE_TICKS + 900)
    assert driver.scene == "demo"
    assert driver.app.flow.scene.world.mined.total() > 0
    driver.tap("k")
    assert (driver.scene, driver.game.profile.runs.saved) == ("title", None)


def test_the_daily_run_takes_its_seed_from_the_date_and_can_be_copied(driver, monkeypatch):
    assert daily_seed(date(2027, 1, 31)) == 20270131
    days = [datetime.now(UTC).date()]
    driver.choose("title.modes")
    driver.choose("board.daily_normal")
    days.append(datetime.now(UTC).date())
    (day,) = {d for d in days if daily_seed(d) == driver.app.flow.session.run.setup.seed}
    driver.tap("p", "6")
    driver.choose("confirm.replace")
    wait_for(driver, "game_over")
    assert driver.game.profile.records.daily.streak_on(day) == 1
    copied = []
    monkeypatch.setattr(sharing, "copy_text", copied.append)
    driver.choose("summary.copy")
    time, hits = f"0:{driver.world.tick // 60:02}", driver.world.hits
    assert copied == [
        f"Mining Star · Daily {day} · lost after {time}, 0 G earned, {hits} hits (try 2)"
    ]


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


@pytest.mark.sweep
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
    assert (profile.records.latest, len(profile.runs.saved.commands)) == (None, 51)


def test_a_dropped_file_that_is_no_replay_is_refused_on_screen(driver):
    driver.post(pygame.DROPFILE, file=__file__)
    driver.wait()
    assert (driver.scene, driver.game.toasts.showing.key) == ("title", "notice.replay_damaged")


def test_a_record_is_watched_from_the_records_unless_its_file_has_gone(start, tmp_path):
    run = lost_run()
    entry = start().game.profile.runs.finish(run.replay(), run.result())
    driver = start()
    driver.choose("title.records")
    driver.tap("down", "enter")
    assert driver.app.flow.scene.playback.replay == run.replay()
    (tmp_path / "data" / entry.replay_name).unlink()
    driver.tap("esc", "enter")
    assert (driver.scene, driver.game.toasts.showing.key) == ("records", "notice.replay_gone")

"""Menus and overlays show what is true."""

from dataclasses import replace

import pygame
import pytest
from pygame import Rect

from mining_star.scenes.requests import Go, NewRun
from mining_star.storage.folder import Folder
from mining_star.ui import palette
from mining_star.ui.sheets import PATTERN_NAMES
from tests.helpers import MINERAL, flown, lost_run, put, wait_for
from tests.pictures import count, look, which, words


def whole(driver):
    return pygame.surfarray.array3d(driver.picture()).swapaxes(0, 1)


def test_only_the_button_in_focus_is_lit_and_a_held_arrow_moves_on(driver):
    driver.choose("title.options")
    driver.key("down", True)
    driver.wait(31)
    screen, boxes = look(driver), driver.app.flow.scene.menu.boxes
    assert [index for index, box in enumerate(boxes) if count(screen, palette.GOLD, box)] == [3]


def test_a_prompt_is_drawn_as_a_key_cap(driver):
    footer = Rect(112, 844, 520, 44)
    before = look(driver)[844:888, 112:632].copy()
    driver.game.paint.prompts["confirm"] = ["Other"]
    assert (look(driver)[footer.top : footer.bottom, footer.left : footer.right] != before).any()


def test_screens_fade_into_each_other_and_f3_shows_the_frame_time(driver):
    driver.picture()
    driver.choose("title.records")
    assert (whole(driver) != look(driver)).any()
    driver.settle()
    assert (whole(driver) == look(driver)).all()
    driver.tap("f3")
    assert count(whole(driver), palette.LIME, Rect(900, 836, 700, 64))


@pytest.mark.parametrize("scene", ["records", "game_over"])
def test_a_toast_shows_and_covers_no_heading_or_button(playing, scene):
    if scene == "records":
        playing.app.follow(Go.RECORDS)
    wait_for(playing, scene)
    playing.settle()
    playing.game.toasts.add("toast.copied", line="Mining Star daily 2027-01-31: lost after 10:00")
    playing.wait()
    changed = (whole(playing) != look(playing)).any(axis=(1, 2)).nonzero()[0]
    assert changed.min() > max(box.bottom for box in playing.app.flow.scene.menu.boxes)


def test_a_right_click_while_rebinding_a_pad_only_cancels(driver):
    driver.app.follow(Go.CONTROLS)
    driver.tap("right", "right", "enter")
    assert not any(text.startswith("Menus always") for text in words(driver))
    driver.click(0, 0, pygame.BUTTON_RIGHT)
    assert any(text.startswith("Menus always") for text in words(driver))


def test_pause_says_when_the_run_cannot_be_kept(tmp_path, start):
    first_copy = Folder(tmp_path / "data")
    driver = start()
    driver.tap("enter", "p")
    assert "This run cannot be saved. If you quit, it is lost." in words(driver)
    first_copy.close()


def test_the_records_and_achievements_show_their_figures(driver):
    run, profile = lost_run(), driver.game.profile
    other = lost_run(board=("escape", "hard"))  # or the figures of all time would be the same
    profile.runs.finish(other.replay(), replace(other.result(), gold_earned=15))
    profile.runs.finish(
        run.replay(), replace(run.result(), ticks=200 * 60, gold_earned=1_234, hits=77)
    )
    profile.award("express")
    driver.choose("title.records")
    first_row = driver.app.flow.scene.menu.boxes[1]
    cells = [text for text, box in words(driver).items() if first_row.contains(box)]
    assert cells[2:5] == ["3:20", "1,234 G", "77"]
    driver.choose("records.achievements")
    screen = look(driver)
    assert [which(screen, "badges", 22, 1, 128, y)[0] for y in (209, 359)] == [21, 3]


def test_the_summary_shows_the_runs_figures(playing):
    playing.world.mined["coal"], playing.world.purse.earned = 41, 4_321
    wait_for(playing, "game_over")
    assert {"41", "4,321 G", str(playing.world.hits)} <= words(playing).keys()


def test_the_ghost_is_drawn_where_it_flies(alone):
    rival = flown(60, skill="expert")
    alone.app.follow(NewRun(rival.setup, rival.replay(), confirmed=True))
    alone.wait(60)
    ghost, session = rival.world.astronaut, alone.app.flow.session
    with_it = look(alone).copy()
    session.ghost = None
    rows, columns = (with_it != look(alone)).any(axis=2)[280:].nonzero()
    assert (columns.mean(), rows.mean() + 280) == pytest.approx((ghost.x, ghost.y), abs=20)


def test_endless_scores_the_gold_earned_and_gets_tense_when_crowded(driver):
    driver.app.follow(NewRun(driver.game.new_setup(("endless", "normal"))))
    world = driver.world
    world.purse.earned, world.tick = 30_000, 2_000
    driver.wait(30)
    assert "30,000 G" in words(driver)
    driver.tap("p", "p")
    assert driver.game.audio.tune == "tense"


def test_gold_counts_up_and_each_card_has_its_badge(alone):
    put(alone.world, 1400, 150)
    alone.world.player.bag.append(MINERAL["emerald"])
    alone.tap("space", "s")
    assert "87 G" in words(alone)
    screen, cards = look(alone), alone.app.flow.scene.menu.boxes[2:]
    padlock, check = 9, 8
    badges = [
        which(screen, "icons", 16, 1, cards[n].right - 36, cards[n].y + 36)[0] for n in (0, 2)
    ]
    assert badges == [padlock, check]


def test_the_range_has_every_kind_of_turret_each_in_its_own_shape(driver):
    driver.app.follow(Go.TURRET_RANGE)
    world, fired = driver.app.flow.scene.range.world, {}
    driver.tap("e")
    for _ in range(5):
        driver.wait(60)
        (turret,) = world.field.turrets.all
        world.field.bullets.volleys.clear()
        fired[turret.pattern.name] = which(
            look(driver), "turret_base", 4, len(PATTERN_NAMES), turret.x, turret.y, least=0.3
        )[1]
        driver.tap("right")
    assert fired == {"fan": 0, "wide_fan": 1, "ring": 2, "sweep": 3, "burst": 4}

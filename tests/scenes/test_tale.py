"""Oolo's tale: told in the shop and under tow, once, and kept in the logbook."""

import pytest

from mining_star.model.units import SECOND
from mining_star.progress.tale import CHAPTERS, LANDING, PARTS, entries_of
from mining_star.scenes.requests import Go, NewRun, Resume
from mining_star.storage.bindings import HALVES
from tests.helpers import MINERAL, put
from tests.pictures import words
from tests.voyage_tour import open_the_map

LINES = [line for lines in CHAPTERS.values() for line in lines]


@pytest.fixture
def voyaging(driver):
    driver.choose("board.voyage_normal")
    return driver


def on_show(driver):
    shown = words(driver)
    return [line for line in LINES if driver.game.texts(line) in shown]


def heard(driver):
    return [line for line in driver.game.profile.records.progress.met if line in LINES]


def hear_it_all(driver):
    driver.game.profile.meet([entry for line in LINES for entry in entries_of(line)])


def visit_the_shop(driver):
    put(driver.world, 1400, 150)
    driver.app.follow(Go.SHOP)


def move_on(driver):
    open_the_map(driver)
    driver.tap("1")


def land(driver):
    driver.world.outcome = "escaped"
    driver.app.follow(Go.END_OF_RUN)


def test_each_visit_to_the_shop_has_a_line_which_a_sale_does_not_cut_short(voyaging):
    told = []
    for _ in range(3):
        voyaging.world.player.bag.append(MINERAL["gold"])
        visit_the_shop(voyaging)
        voyaging.tap("s")
        told += on_show(voyaging)
        voyaging.wait(3 * SECOND)
        voyaging.tap("esc")
    assert told == heard(voyaging) == ["tale.name", "tale.stayed"]
    assert voyaging.world.purse.gold > 0


def test_a_warning_comes_before_the_tale(voyaging):
    voyaging.world.purse.gold = voyaging.world.rules.fare
    visit_the_shop(voyaging)
    voyaging.wait(3 * SECOND)
    assert on_show(voyaging) == heard(voyaging) == []


def test_one_who_hurries_through_every_shop_hears_it_all_under_tow_and_in_order(voyaging):
    told = []
    for _ in range(4):
        visit_the_shop(voyaging)
        voyaging.tap("s", "esc")
        move_on(voyaging)
        while voyaging.scene == "tow":
            told += on_show(voyaging)
            voyaging.wait(2 * SECOND)
            voyaging.tap("enter")
    assert [line for line in told if line.startswith("tale.")] == [
        line for chapter in PARTS for line in CHAPTERS[chapter]
    ]
    route = voyaging.world.voyage.route
    assert {f"ahead.{sector.name}" for sector in route[1:]} <= set(told)
    assert {f"behind.{sector.guardian.name}" for sector in route[:-1]} <= set(told)
    assert heard(voyaging) == told


def test_under_tow_a_line_outlasts_hammering_and_then_waits_as_the_world_does(voyaging):
    move_on(voyaging)
    tick = voyaging.world.tick
    for _ in range(SECOND // 2):
        voyaging.tap("space")
        voyaging.click(800, 450)
    voyaging.tap("esc")
    assert voyaging.scene == "pause"
    voyaging.tap("esc")
    voyaging.wait(10 * SECOND)
    assert (on_show(voyaging), voyaging.world.tick) == (["behind.sentry"], tick)
    voyaging.click(800, 450)
    assert (on_show(voyaging), heard(voyaging)) == (["tale.name"], ["behind.sentry"])


def test_nothing_holds_up_one_who_has_heard_it_even_after_a_restart(start):
    hear_it_all(start())
    driver = start()
    driver.choose("board.voyage_normal")
    visit_the_shop(driver)
    assert on_show(driver) == []
    driver.tap("esc")
    move_on(driver)
    assert driver.scene == "play"


def test_practice_tells_nothing(voyaging):
    voyaging.app.follow(Resume(voyaging.app.flow.session.run, practice=True, paused=False))
    move_on(voyaging)
    assert (voyaging.scene, heard(voyaging)) == ("play", [])


def test_the_landing_can_be_skipped_only_once_it_has_been_heard(voyaging):
    for is_skipped in (False, True):
        setup = voyaging.game.new_setup(("voyage", "normal"))
        voyaging.app.follow(NewRun(setup, confirmed=True))
        land(voyaging)
        voyaging.wait(SECOND)
        voyaging.tap("enter")
        assert ("Home together!" in words(voyaging)) == is_skipped
        voyaging.wait(12 * SECOND)
        assert heard(voyaging) == list(LANDING)


def test_the_logbook_shows_the_lines_that_were_heard_and_no_others(driver):
    driver.game.profile.meet(entries_of("tale.map"))
    driver.app.follow(Go.LOGBOOK)
    driver.tap("left", "down", "down")
    assert on_show(driver) == ["tale.map"]
    assert {"Oolo's tale 1/7", "The golden disc"} <= words(driver).keys()


def test_two_are_greeted_as_two(driver):
    driver.game.controls.seats.sources = [*HALVES]
    driver.app.follow(NewRun(driver.game.new_setup(("escape", "normal"), players=2)))
    visit_the_shop(driver)
    assert driver.game.texts("to_both.greeting") in words(driver)

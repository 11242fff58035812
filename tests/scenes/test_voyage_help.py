"""Relaxed, continues, the Daily Voyage and two suits, through the real scenes."""

from dataclasses import replace

import pytest

from mining_star.model.playback import Playback
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.modes import VOYAGE_BOARD, daily_seed
from mining_star.model.setup import Setup, new_setup
from mining_star.scenes.requests import Go, NewRun, Start, Watch
from mining_star.sprites.astronaut import looks_of
from mining_star.storage.daily import daily_today
from tests.helpers import IDLE, choose, wait_for
from tests.pictures import words
from tests.voyaging import clear_the_sector

RELAXED, DAILY = ("voyage", "relaxed"), ("daily_voyage", "normal")
FRAIL = replace(
    VOYAGE,
    astronaut=replace(VOYAGE.astronaut, hearts=1),
    tanks=tuple(replace(tank, interval=5) for tank in VOYAGE.tanks),
)


def lose(driver):
    session = driver.app.flow.session
    while not driver.world.outcome:
        session.fly(IDLE)
    wait_for(driver, "game_over")
    driver.wait(60)


def lose_a_new_one(driver, board=VOYAGE_BOARD, seed=1):
    driver.app.follow(NewRun(Setup(*board, seed, FRAIL)))
    lose(driver)


def go_home(driver):
    driver.world.outcome = "escaped"
    driver.app.flow.session.save()
    wait_for(driver, "ending")
    driver.app.flow.scene._film.skip()


def says(driver, part):
    return any(part in text for text in words(driver))


def focus(driver):
    return driver.app.flow.scene.menu.focus.key


@pytest.mark.sweep
def test_a_continue_survives_kills_and_never_displaces_the_run_without_one(start):
    driver = start()
    lose_a_new_one(driver)
    first, lives = driver.app.flow.session.entry, driver.world.tick
    for count in (1, 2):
        driver = start()
        assert says(driver, "Voyage \u00b7 Lost")
        driver.tap("enter")
        wait_for(driver, "game_over")
        assert driver.game.profile.records.lifetime.runs == count
        driver.wait(60)
        driver.choose("summary.continue_sector")
        driver = start()
        driver.tap("enter")
        wait_for(driver, "pause")
        driver.tap("esc")
        lose(driver)
        assert says(driver, f"{count} continue")
    profile = driver.game.profile
    records = profile.records
    assert records.table(VOYAGE_BOARD) == [first] == [records.best_on(VOYAGE_BOARD, 1)]
    (entry,) = records.table(VOYAGE_BOARD, continued=True)
    assert records.lifetime.ticks == entry.result.ticks == 3 * lives
    replay = profile.runs.replay_of(entry)
    assert Playback(replay).verify().result().continues == 2
    driver.app.follow(Watch(replay))
    viewer = driver.app.flow.scene
    driver.wait_until(lambda: viewer.playback.finished)
    assert viewer._stage._view._crew._sprites[0].player is viewer.playback.world.player
    driver.app.follow(Go.RECORDS)
    assert {"Voyage (with continues)", "Continues"} <= words(driver).keys()


def test_a_run_that_is_continued_after_a_kill_reaches_the_ending_and_opens_no_rank(start):
    driver = start()
    lose_a_new_one(driver)
    loss, driver = driver.app.flow.session.entry, start()
    driver.tap("enter")
    wait_for(driver, "game_over")
    assert focus(driver) == "summary.new_voyage"
    driver.wait(60)
    driver.choose("summary.continue_sector")
    go_home(driver)
    profile = driver.game.profile
    assert says(driver, "1 continue")
    assert (profile.records.progress.open_rank, profile.runs.saved) == (0, None)
    assert profile.records.table(VOYAGE_BOARD) == [loss]


def test_far_from_the_start_the_continue_has_the_focus_and_is_not_replaced_unasked(driver):
    driver.app.follow(NewRun(Setup(*VOYAGE_BOARD, 1, FRAIL)))
    for _ in range(2):
        clear_the_sector(driver.world)
        driver.app.flow.session.send(choose(1))
        driver.app.flow.session.send(choose(1))
    for continues in range(3):
        if continues:
            driver.tap("enter")
        lose(driver)
        assert focus(driver) == "summary.continue_sector"
        assert says(driver, "Try Relaxed") == (continues == 2)
    driver.tap("esc")
    driver.app.follow(NewRun(new_setup(VOYAGE_BOARD, 2)))
    assert driver.scene == "confirm"


def test_two_early_losses_bring_an_offer_of_relaxed_and_the_assists(driver):
    lose_a_new_one(driver)
    assert not says(driver, "Relaxed")
    lose_a_new_one(driver)
    driver.choose("help.see_assists")
    assert (driver.scene, focus(driver)) == ("options", "option.game_speed")
    driver.tap("esc")
    driver.wait(60)
    driver.choose("summary.try_relaxed")
    assert (driver.scene, driver.app.flow.session.run.setup.board) == ("play", RELAXED)
    assert driver.game.settings.voyage_difficulty == "relaxed"


def test_relaxed_is_chosen_on_the_title_and_opens_suits_but_no_rank(driver):
    driver.tap("right", "down", "left", "enter")
    assert driver.app.flow.session.run.setup.board == RELAXED
    assert driver.world.astronaut.hearts > VOYAGE.astronaut.hearts
    assert driver.world.rules.fare < VOYAGE.voyage.legs[0].fare
    driver.world.best_chain = 20
    driver.wait_until(lambda: driver.game.is_open("anchor"))
    go_home(driver)
    records = driver.game.profile.records
    assert (len(records.table(RELAXED)), records.table(VOYAGE_BOARD)) == (1, [])
    assert driver.game.open_rank == 0
    driver.game.change(open_all=True, rank=3)
    assert driver.game.new_setup(RELAXED).rank == 0


def test_the_daily_voyage_is_the_same_for_everybody_and_has_its_own_streak(start):
    driver, today = start(open_all=True, suit="diver", rank=4), daily_today()
    driver.app.follow(Go.MODES)
    driver.choose("board.daily_voyage_normal")
    assert driver.app.flow.session.run.setup == new_setup(DAILY, daily_seed(today))
    driver.world.astronaut.hearts = 1
    lose(driver)
    driver.choose("summary.continue_sector")
    go_home(driver)
    line = driver.app.flow.scene.share_line()
    assert line.startswith(f"Mining Star · Daily Voyage {today} · home in")
    assert line.endswith("(try 1, 1 continue)")
    records = driver.game.profile.records
    streaks = [records.daily_of(mode).streak for mode in ("daily_voyage", "daily", "daily_rush")]
    assert (streaks, len(records.table(DAILY, seed=daily_seed(today)))) == ([1, 0, 0], 1)


@pytest.mark.parametrize(("board", "variant"), [(DAILY, {"suit": "diver"}), (RELAXED, {"rank": 1})])
def test_a_run_that_its_board_does_not_have_is_refused(board, variant):
    with pytest.raises(ValueError, match="has no"):
        Setup(*board, 1, new_setup(VOYAGE_BOARD, 1, **variant).rules)


def test_each_of_two_picks_a_suit_in_the_hangar_and_both_get_home(start):
    driver = start(open_all=True)
    driver.app.follow(Go.JOIN)
    driver.tap("f", "/")
    driver.app.follow(Start(VOYAGE_BOARD, players=2))
    driver.tap("down", "right", "down", "left")
    driver.choose("hangar.launch")
    assert looks_of(driver.world) == ["anchor_1", "diver_2"]
    go_home(driver)
    progress = driver.game.profile.records.progress
    assert [progress.home_in(suit) for suit in ("anchor", "diver", "miner")] == [0, 0, None]
    driver.app.follow(Go.RECORDS)
    assert says(driver, "Anchor+Diver")

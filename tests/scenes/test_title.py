"""The title's games and saved runs, Modes, and the way from a first Escape to Voyage."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from mining_star.model.rules.modes import BOARDS, MODES
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.units import MINUTE
from mining_star.scenes.menus import game_cards, title
from mining_star.scenes.requests import Go, NewRun
from mining_star.sprites.previews import PREVIEWS
from tests.helpers import wait_for
from tests.proofreader import Proofreader


def board_of(driver):
    return driver.app.flow.session.run.setup.board


def menu_of(driver):
    return driver.app.flow.scene.menu


def reached_by_arrows(driver):
    """By a seeded walk, since the menu changes as its cards open."""
    dice, reached = Random(1), set()
    for _ in range(300):
        reached.add(menu_of(driver).index)
        driver.tap(dice.choice(("up", "down", "left", "right")))
    return reached


@pytest.fixture
def two_saved(driver, start):
    """An Escape and, played after it, a voyage."""
    driver.choose("title.new_game")
    driver.wait(70)
    driver.tap("p", "5")
    driver.choose("board.voyage_normal")
    assert driver.scene == "play", "it asks nothing"
    driver.wait(130)
    driver.tap("p", "3")
    return start()


@pytest.mark.parametrize(
    ("keys", "board"),
    [
        ((), ("escape", "normal")),
        (("right",), ("voyage", "normal")),
        (("down", "right"), ("escape", "hard")),
        (("down", "left", "up"), ("escape", "relaxed")),
        (("down", "left", "up", "right"), ("voyage", "normal")),
    ],
)
def test_enter_starts_the_game_in_focus(driver, keys, board):
    driver.tap(*keys, "enter")
    assert (driver.scene, board_of(driver)) == ("play", board)


def test_the_arrows_reach_all_of_the_title(two_saved):
    assert len(reached_by_arrows(two_saved)) == len(title.CARDS) + len(title.OTHER_ITEMS) + 3


@pytest.mark.parametrize(
    ("keys", "mode", "name"),
    [
        ((), "voyage", "Voyage · 0:02  (1/2)"),
        (("right",), "escape", "Escape: Normal · 0:01  (2/2)"),
    ],
)
def test_continue_names_the_latest_run_and_turns_to_the_others(two_saved, keys, mode, name):
    two_saved.tap(*keys)
    assert menu_of(two_saved).focus.value() == name
    two_saved.tap("enter")
    assert (two_saved.scene, board_of(two_saved)[0]) == ("pause", mode)


def test_the_mouse_turns_continue_by_its_arrows_and_goes_on_by_its_name(two_saved):
    two_saved.click(title.CONTINUE.right - 32, title.CONTINUE.centery)
    two_saved.click(*title.RUN_NAME.center)
    assert (two_saved.scene, board_of(two_saved)[0]) == ("pause", "escape")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_longest_names_of_saved_runs_fit(start, monkeypatch, language):
    driver = start(language=language)
    for board, variant in (
        (("escape", "relaxed"), {"players": 2}),
        (("voyage", "normal"), {"players": 2, "rank": 8}),
        (("daily", "normal"), {}),
    ):
        run = Run(new_setup(board, 20280828, **variant)).replay()
        driver.game.profile.runs.save(replace(run, commands=bytes(48 * MINUTE)))
    driver.app.follow(Go.TITLE)
    reader = Proofreader(driver, monkeypatch)
    for _ in range(3):
        reader.read()
        driver.tap("right")
    assert reader.faults == set()


def test_a_game_with_a_saved_run_asks_and_can_go_on_with_it(two_saved):
    saved = two_saved.game.profile.runs.saved_of("escape")
    two_saved.choose("title.new_game")
    two_saved.choose("confirm.go_on")
    wait_for(two_saved, "pause")
    assert two_saved.app.flow.session.run.replay() == saved


def test_replacing_one_games_run_spares_the_others(two_saved, start):
    voyage = two_saved.game.profile.runs.saved_of("voyage")
    two_saved.choose("title.new_game")
    two_saved.choose("confirm.replace")
    escape, other = start().game.profile.runs.all_saved
    assert (escape.commands, other) == (b"", voyage)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_game_opens_within_the_same_menu(start, monkeypatch, language):
    driver = start(language=language)
    before = menu_of(driver).boxes
    reader = Proofreader(driver, monkeypatch)
    for card in game_cards.CARDS:
        menu = menu_of(driver)
        assert (menu.focus.key, game_cards.is_open(menu.boxes[menu.index])) == (card.key, True)
        assert before[0].unionall(before).contains(menu.boxes[0].unionall(menu.boxes))
        assert all(len(box.collidelistall(menu.boxes)) == 1 for box in menu.boxes)
        reader.read()
        driver.tap("right")
    assert reader.faults == set()


@pytest.mark.parametrize("board", BOARDS)
def test_modes_starts_every_board(driver, board):
    driver.choose("title.modes")
    driver.tap(*["down"] * list(MODES).index(board[0]))
    driver.tap(*{"normal": [], "relaxed": ["left"], "hard": ["right"]}[board[1]], "enter")
    assert board_of(driver) == board


def test_every_mode_has_a_moving_picture_of_its_own(driver):
    paint, box, seen = driver.game.paint, pygame.Rect(0, 0, 420, 192), set()
    for mode in MODES:
        for time in (30, 70):
            PREVIEWS[mode].draw(paint, box, time)
            seen.add(pygame.image.tobytes(paint.canvas.subsurface(box), "RGB"))
    assert len(seen) == 2 * len(MODES)


def end_a_run(driver, mode="escape", outcome="dead"):
    """Returns whether its last screen points to Voyage."""
    driver.app.follow(NewRun(driver.game.new_setup((mode, "normal")), confirmed=True))
    driver.world.outcome = outcome
    driver.app.flow.session.save()
    driver.app.follow(Go.END_OF_RUN)
    return "summary.try_voyage" in [button.key for button in menu_of(driver).buttons]


@pytest.mark.parametrize("outcome", ["dead", "escaped"])
def test_the_end_of_an_escape_leads_to_voyage_until_that_is_tried(driver, outcome):
    assert not end_a_run(driver, "endless")
    assert end_a_run(driver, outcome=outcome)
    if outcome == "escaped":
        driver.wait_until(lambda: driver.app.flow.scene._film.arrived)
    assert len(reached_by_arrows(driver)) == len(menu_of(driver).buttons)
    driver.choose("summary.try_voyage")
    assert board_of(driver) == ("voyage", "normal")
    assert not end_a_run(driver, outcome=outcome)
    end_a_run(driver, "voyage")
    assert not end_a_run(driver, outcome=outcome)

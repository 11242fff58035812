"""As on a Steam Deck: every screen is reached, worked and left with only a pad.

A test may set a world up, to save playing for minutes. All input is the pad's.
"""

import pygame
import pytest

from mining_star.model.rules.modes import LARGEST_SEED
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Receive
from mining_star.storage.shipped_trials import shipped_trials
from tests.clip_tour import wait_for_the_clip
from tests.driver import scene_names
from tests.editing import walk
from tests.helpers import put
from tests.thumbs import Thumbs
from tests.virtual_pad import VirtualPad
from tests.visiting import follow_replay
from tests.voyaging import clear_the_sector

DECK = 1280, 800
FROM_THE_TITLE = {
    "modes": ["title.modes"],
    "lesson": ["title.modes", "board.lesson"],
    "turret_range": ["title.modes", "board.turret_range"],
    "records": ["title.records"],
    "open_replay": ["title.records", "records.open"],
    "achievements": ["title.records", "records.achievements"],
    "logbook": ["title.records", "records.logbook"],
    "how_to_play": ["title.how_to_play"],
    "options": ["title.options"],
    "controls": ["title.options", "option.controls"],
    "pair_options": ["title.options", "option.two_players"],
    "languages": ["option.language"],
    "hangar": ["board.voyage_normal"],
}


@pytest.fixture
def pad(start):
    driver = start(open_all=True)
    driver.game.window.screen.window.size = DECK
    pygame.event.set_blocked([pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.TEXTINPUT])
    return Thumbs(driver)


def lose(pad):
    for astronaut in pad.driver.world.astronauts:
        astronaut.oxygen, astronaut.hearts, astronaut.breath = 0, 1, 1


def the_menus(pad):
    for scene, buttons in FROM_THE_TITLE.items():
        pad.choose(*buttons)
        pad.expect(scene)
        pad.go_to_the_title()
    pad.expect("title")
    pad.expect("demo")
    pad.tap("b")


def a_seed(pad):
    pad.choose("title.modes", "board.seed")
    pad.expect("seed")
    pad.choose(*str(LARGEST_SEED), "typing.erase", "0", "1")  # the last digit is one too many
    pad.tap("x")
    pad.choose("5")
    pad.focus("seed.mode")
    pad.tap("right")
    pad.choose("seed.start")
    setup = pad.driver.app.flow.session.run.setup
    assert (setup.seed, setup.board) == (LARGEST_SEED - 2, ("escape", "relaxed"))


def a_lost_run(pad):
    pad.choose("title.new_game")
    pad.expect("confirm")
    pad.choose("confirm.replace")
    pad.tap("y")
    pad.expect("inventory")
    pad.tap("b", "start")
    pad.expect("pause")
    pad.tap("b")
    lose(pad)
    pad.expect("game_over")
    pad.choose("summary.watch")
    pad.expect("replay")
    pad.choose("clip.save")
    wait_for_the_clip(pad.driver)
    pad.expect("clip")
    assert pad.driver.show_folder.called


def a_won_run(pad):
    pad.choose("title.new_game")
    world = pad.driver.world
    put(world, 1400, 150)
    world.purse.gold = 99_999
    pad.tap("a")
    pad.expect("shop")
    pad.choose("item.ticket")
    pad.expect("ending")
    pad.tap("a")  # past the film


def a_voyage(pad):
    pad.choose("board.voyage_normal", "hangar.launch")
    clear_the_sector(pad.driver.world)
    for scene in ("pick", "star_map"):
        pad.expect(scene)
        pad.tap("a")
    pad.expect("tow")
    for _ in range(10):
        pad.driver.wait(2 * SECOND)
        if pad.driver.scene == "tow":
            pad.tap("a")
    assert len(pad.driver.world.voyage.route) == 2


def a_rush(pad):
    pad.choose("mode.rush")
    pad.driver.world.astronaut.hearts = 1
    lose(pad)
    pad.expect("rush_result")


def a_run_for_two(pad):
    pad.choose("title.two_players")
    pad.expect("join")
    pad.tap("a")
    partner = VirtualPad(pad.driver)
    pad.rest()
    partner.tap("a")
    pad.choose("seed.start")
    pad.tap("start")
    pad.expect("pause")
    pad.choose("pause.seats")
    pad.expect("seats")


def a_trial(pad):
    pad.choose("mode.trial")
    pad.expect("trials")
    pad.tap("y")
    pad.expect("trial_card")
    pad.choose("trial_card.play")
    pad.tap("start")
    pad.expect("trial_pause")
    pad.tap("b")
    follow_replay(pad.driver, shipped_trials()[0].author, 60 * SECOND)
    pad.expect("trial_result")


def a_trial_from_a_friend(pad):
    pad.driver.app.follow(Receive(shipped_trials()[-1].author))
    pad.tap("b")


def a_trial_of_ones_own(pad):
    pad.choose("mode.trial", "trial_list.make")
    editor = pad.driver.app.flow.scene
    walk(editor, pad.tap, 500, 460)
    pad.tap("a", "b", "start")
    assert pad.driver.scene == "trial_test"
    pad.tap("start")
    while editor.menu.index == 0:
        pad.tap("up")
    pad.choose("editor.name_heading")
    pad.expect("trial_name")
    pad.choose("7", pad.driver.app.flow.scene.done_key)
    assert editor.draft.trial.name == "7"


def test_a_seed_is_picked_digit_by_digit(pad):
    a_seed(pad)


@pytest.mark.sweep
def test_every_screen_is_reached_and_left(pad):
    runs = (a_seed, a_lost_run, a_won_run, a_rush, a_run_for_two, a_voyage)
    for trip in (the_menus, *runs, a_trial, a_trial_from_a_friend, a_trial_of_ones_own):
        trip(pad)
        pad.go_to_the_title()
    assert scene_names() - pad.left == set()
    pad.focus("title.quit")
    pad.hold("a")
    assert not pad.driver.app.running

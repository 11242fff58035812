import pygame
import pytest

from mining_star.devices.workarounds import sdl
from mining_star.storage.bindings import DEFAULTS, Action, Device
from tests.helpers import place, put


def open_controls(driver):
    driver.choose("title.options")
    driver.choose("option.controls")


@pytest.mark.parametrize(
    ("keys", "moved"),
    [
        (("up", "w", "num8"), (0, -10)),
        (("down", "s", "num2"), (0, 10)),
        (("left", "a", "num4"), (-10, 0)),
        (("right", "d", "num6"), (10, 0)),
        (("num9",), (10, -10)),
    ],
)
def test_even_the_shortest_tap_moves(playing, keys, moved):
    for key in keys:
        put(playing.world, 800, 480)
        playing.tap(key)
        playing.wait(3)
        assert place(playing) == (800 + moved[0], 480 + moved[1])


def test_text_input_stays_off_so_that_no_input_method_takes_the_keys(driver):
    assert not sdl.library().SDL_IsTextInputActive()
    driver.tap("f11")
    assert driver.game.settings.fullscreen
    assert not sdl.library().SDL_IsTextInputActive()


def test_alt_enter_switches_fullscreen_and_chooses_nothing(driver):
    driver.key("enter", True, pygame.KMOD_LALT)
    driver.wait()
    assert (driver.scene, driver.game.settings.fullscreen) == ("title", True)


def test_losing_focus_pauses_and_releases_held_keys(playing):
    playing.key("right", True)
    playing.wait()
    playing.post(pygame.WINDOWFOCUSLOST)
    playing.wait()
    assert playing.scene == "pause"
    playing.tap("1")
    playing.wait(90)  # longer than the beat in which the world waits
    assert place(playing) == (810, 480)


def test_a_rebound_key_works_is_shown_in_prompts_and_can_be_reset(start):
    driver = start()
    open_controls(driver)
    driver.tap("enter", "i")
    driver = start()
    assert driver.game.paint.prompts["move"][0] == "I"
    driver.tap("enter", "up", "i")
    assert place(driver) == (800, 470)
    driver.tap("p", "4")
    driver.choose("option.controls")
    driver.choose("controls.reset")
    assert driver.game.settings.bindings == DEFAULTS


def test_menu_keys_bound_to_other_things_still_work_the_menus(driver):
    keys = {Action.PAUSE: ("enter",), Action.INVENTORY: ("down",), Action.DOWN: ("up",)}
    keys = {**DEFAULTS[Device.KEYS], **keys, Action.UP: ("w",)}
    driver.game.change(bindings={**DEFAULTS, Device.KEYS: keys})
    driver.tap("enter", "enter", "down", "down", "up", "enter")
    assert driver.scene == "how_to_play"


def test_waiting_for_a_key_can_be_cancelled_and_gives_up(driver):
    open_controls(driver)
    driver.tap("enter", "esc", "enter", "f11", "enter")
    driver.wait(301)
    driver.tap("k")
    settings = driver.game.settings
    assert (driver.scene, settings.bindings, settings.fullscreen) == ("controls", DEFAULTS, False)

import ctypes

import pygame
import pytest
import sdl
from helpers import add_star, put

from mining_star.model.asteroids import Asteroid
from mining_star.storage.bindings import BUTTON_NAMES, DEFAULTS, Action, Device

BUTTONS = {name: number for number, name in BUTTON_NAMES.items()}


class VirtualPad:
    """A pad that SDL itself reports, with its real events."""

    def __init__(self, driver):
        self.driver, self.sdl = driver, sdl.library()
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        for trigger in (4, 5):
            self.tilt(trigger, -1)

    def tilt(self, axis, amount, frames=1):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, ctypes.c_int16(int(amount * 32767)))
        self.driver.wait(frames)

    def hold(self, name, down=True):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, BUTTONS[name], int(down))
        self.driver.wait()

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, False)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.driver.wait()


def place(driver):
    return driver.world.astronaut.x, driver.world.astronaut.y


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
    playing.wait(10)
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


def test_the_whole_game_with_a_pad_alone(driver):
    pad = VirtualPad(driver)
    pad.tap("down")
    assert driver.app.flow.scene.menu.index == 1  # once, though SDL reports it in two ways
    pad.tap("up", "a")
    world = driver.world
    assert (driver.scene, driver.game.paint.prompts["mine"]) == ("play", ["A"])
    add_star(world, "coal")
    pad.hold("a")
    driver.wait(120)
    pad.hold("a", False)
    for button, scene in (("y", "inventory"), ("b", "play"), ("start", "pause"), ("start", "play")):
        pad.tap(button)
        assert driver.scene == scene
    pad.tilt(0, 0.7)
    pad.tilt(1, -0.7, frames=70)
    pad.tilt(0, 0)
    pad.tilt(1, 0)
    pad.tap("a", "x")
    assert (driver.scene, world.inventory.gold) == ("shop", 20)
    world.inventory.gold = 15_000
    pad.tap("right", "right", "right", "a")
    driver.wait(30)
    assert driver.scene == "ending"
    pad.tap("a", "b", "up", "a")
    assert not driver.app.running


@pytest.mark.parametrize(("tilt", "speed"), [(0.2, 0), (0.4, 5), (-0.4, -5), (0.7, 10), (-1, -10)])
def test_the_stick_has_a_dead_zone_and_two_speeds(playing, tilt, speed):
    VirtualPad(playing).tilt(0, tilt, frames=10)
    assert place(playing) == (800 + 10 * speed, 480)


def test_unplugging_pauses_and_plugging_in_again_works(playing):
    pad = VirtualPad(playing)
    pad.hold("right")
    pad.unplug()
    assert playing.scene == "pause"
    VirtualPad(playing).tap("a")
    playing.wait(10)
    assert (playing.scene, place(playing)) == ("play", (810, 480))
    playing.tap("left")
    assert playing.game.paint.prompts["mine"] == ["Space"]


def test_a_trigger_can_be_bound_with_the_pad_alone(driver):
    pad = VirtualPad(driver)
    pad.tap("up", "up", "a", *["down"] * 5, "a", "right", "right", *["down"] * 4, "a")
    pad.tilt(5, 1)
    assert driver.game.settings.bindings[Device.PAD][Action.MINE] == ("rt",)
    assert driver.game.paint.prompts["mine"] == ["RT"]


@pytest.mark.parametrize("rumble", [True, False])
def test_a_hit_rumbles_the_pad_in_use_unless_that_is_off(playing, rumble):
    class Motor(list):
        def rumble(self, *how):
            self.append(how)

    playing.game.change(rumble=rumble)
    VirtualPad(playing).tap("lb")
    pads = playing.game.controls.pads._open
    (number,) = pads
    real, pads[number] = pads[number], Motor([None])
    playing.world.asteroids.all.append(Asteroid(790, 480, 7, 0))
    playing.wait()
    assert pads[number][1:] == [(0.8, 0.8, 200)] * rumble
    pads[number] = real

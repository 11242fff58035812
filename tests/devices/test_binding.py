"""Every key and button can be bound or is refused in words, and none does more than it says."""

import pygame
import pytest

from mining_star.devices import labels
from mining_star.scenes.requests import Go
from mining_star.storage.bindings import DEFAULTS, HALVES, MODIFIERS, Action, Device
from mining_star.storage.settings_file import decode_settings, encode_settings
from tests.helpers import add_star
from tests.pictures import words
from tests.virtual_pad import PS5, VirtualPad

BACK_BUTTON = 6  # pygame's number for the side button of a mouse


def listen_for_mine(driver, column=0):
    if driver.scene != "controls":
        driver.app.follow(Go.CONTROLS)
    driver.app.flow.scene.menu.index = 3 * list(Action).index(Action.MINE) + column
    driver.tap("enter")


def says(driver, phrase):
    return any(phrase in text for text in words(driver))


def bind(driver, device, **controls):
    bindings = driver.game.settings.bindings
    changed = {Action(name): (control,) for name, control in controls.items()}
    driver.game.change(bindings={**bindings, device: bindings[device] | changed})


@pytest.mark.sweep
def test_every_scancode_is_bound_and_stored_but_for_a_few(driver, monkeypatch):
    monkeypatch.setattr(driver.game.profile.folder, "write", lambda *_, **__: None)
    refused, names = set(), set()
    for scancode in range(1, 512):
        driver.game.change(bindings=DEFAULTS)
        listen_for_mine(driver)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            driver.post(kind, scancode=scancode)
        driver.wait()
        settings = driver.game.settings
        if settings.bindings == DEFAULTS:
            refused.add(scancode)
        else:
            names.add(settings.bindings[Device.KEYS][Action.MINE][0])
            assert decode_settings(encode_settings(settings)) == (settings, [])
    already = {pygame.KSCAN_SPACE, pygame.KSCAN_Z}
    ours = {pygame.KSCAN_ESCAPE, pygame.KSCAN_F3, pygame.KSCAN_F11}
    systems = {pygame.KSCAN_PRINTSCREEN, pygame.KSCAN_POWER, pygame.KSCAN_LGUI, pygame.KSCAN_RGUI}
    assert (refused, len(names)) == (already | ours | systems, 511 - len(refused))


@pytest.mark.parametrize(
    ("scancode", "label"),
    [(pygame.KSCAN_LANG1, "Hangul"), (pygame.KSCAN_F13, "F13"), (pygame.KSCAN_INTERNATIONAL1, "/")],
)
def test_a_rare_key_is_named_and_mines(alone, monkeypatch, scancode, label):
    monkeypatch.setattr(labels, "scancodes_of", lambda _: {"/": pygame.KSCAN_INTERNATIONAL1})
    alone.post(pygame.KEYMAPCHANGED)  # to the Brazilian one
    listen_for_mine(alone)
    alone.post(pygame.KEYDOWN, scancode=scancode)
    alone.tap("esc")
    alone.post(pygame.KEYDOWN, scancode=scancode)
    add_star(alone.world, "emerald")
    alone.wait(5)
    assert (alone.game.paint.prompts["mine"], alone.world.player.mining.ticks) == ([label], 5)


@pytest.mark.parametrize(("button", "name"), [(2, "mouse3"), (BACK_BUTTON, "mouse4")])
def test_a_mouse_button_is_stored_and_mines_while_it_is_held(start, tmp_path, button, name):
    driver = start()
    listen_for_mine(driver)
    driver.click(0, 0, button)
    driver = start()
    assert f'mine = ["{name}", "z"]' in (tmp_path / "data/settings.toml").read_text("utf-8")
    driver.tap("enter")
    add_star(driver.world, "emerald")
    driver.post(pygame.MOUSEBUTTONDOWN, button=button, pos=(0, 0))
    driver.wait(5)
    assert driver.world.player.mining.ticks == 5
    driver.post(pygame.MOUSEBUTTONUP, button=button, pos=(0, 0))
    driver.wait()
    assert not driver.world.player.mining.star


@pytest.mark.parametrize(
    ("model", "button", "name", "label"),
    [((0, 0), 17, "paddle2", "P3"), (PS5, 15, "misc", "Mic"), (PS5, 19, "paddle4", "Paddle4")],
)
def test_a_paddle_is_stored_and_mines(start, model, button, name, label):
    driver = start()
    pad = VirtualPad(driver, model=model)
    listen_for_mine(driver, column=2)
    pad.tap(button)
    driver = start()
    assert driver.game.settings.bindings[Device.PAD][Action.MINE] == (name,)
    driver.tap("enter")
    add_star(driver.world, "emerald")
    VirtualPad(driver, model=model).hold(button)
    assert (driver.game.paint.prompts["mine"], driver.world.player.mining.ticks) == ([label], 1)


@pytest.mark.parametrize(
    ("column", "attempt", "phrase"),
    [
        (0, lambda driver: driver.click(0, 0, pygame.BUTTON_LEFT), "work the menus"),
        (0, lambda driver: driver.click(0, 0, pygame.BUTTON_RIGHT), "work the menus"),
        (0, lambda driver: driver.click(0, 0, pygame.BUTTON_WHEELUP), "cannot be held"),
        (0, lambda driver: driver.tap("lsuper"), "belongs to the system"),
        (0, lambda driver: driver.tap("f11"), "kept for menus"),
        (0, lambda driver: driver.wait(300), "never reach a game"),
        (2, lambda driver: VirtualPad(driver).tilt(0, 1), "always steers"),
    ],
)
def test_what_cannot_be_bound_is_told_why(driver, column, attempt, phrase):
    listen_for_mine(driver, column)
    attempt(driver)
    assert says(driver, phrase)
    assert (driver.scene, driver.game.settings.bindings) == ("controls", DEFAULTS)


def test_no_default_is_a_modifier_and_choosing_one_is_warned_of(driver):
    keys = {key for bindings in DEFAULTS.values() for bound in bindings.values() for key in bound}
    assert keys.isdisjoint(MODIFIERS)
    listen_for_mine(driver)
    driver.tap("rctrl")
    assert says(driver, "system's shortcuts")


def test_a_file_with_the_earlier_default_keeps_its_keys():
    settings, notices = decode_settings(b'format = 2\n[right_keys]\nmine = ["/", "rctrl"]')
    assert (settings.bindings[Device.RIGHT_KEYS][Action.MINE], notices) == (("/", "rctrl"), [])


def alt_enter(driver, alt="lalt"):
    mod = {"lalt": pygame.KMOD_LALT, "ralt": pygame.KMOD_RALT}[alt]
    for name, down in ((alt, True), ("enter", True), ("enter", False), (alt, False)):
        driver.key(name, down, mod)
    driver.wait()
    return driver.game.settings.fullscreen


def test_two_who_mine_with_alt_and_enter_stay_in_their_window(driver):
    for half, key in zip(HALVES, ("lalt", "enter"), strict=True):
        bind(driver, half, mine=key)
    driver.choose("title.two_players")
    assert not alt_enter(driver)
    driver.tap("enter")
    assert (driver.scene, alt_enter(driver)) == ("play", False)


def test_an_alt_that_is_bound_is_no_modifier_but_the_other_still_is(playing):
    bind(playing, Device.KEYS, left="lalt")
    assert not alt_enter(playing)
    assert alt_enter(playing, "ralt")


def test_an_enter_that_is_bound_switches_fullscreen_only_off_the_field(playing):
    bind(playing, Device.KEYS, mine="enter")
    assert not alt_enter(playing)
    playing.tap("p")
    assert alt_enter(playing)

"""A pad that drops out of a run for two, and the ways to fill its seat."""

import pytest

from mining_star.scenes.requests import Go
from mining_star.storage.bindings import HALVES, Device
from tests.helpers import add_star
from tests.pictures import words
from tests.virtual_pad import PS5, VirtualPad


def seated(driver):
    return driver.game.controls.seats.sources


@pytest.fixture
def pad(driver):
    """The second player's, in play beside one who joined with the right half's key."""
    driver.app.follow(Go.JOIN)
    pad = VirtualPad(driver)
    driver.tap("/")
    pad.tap("a", "a")
    assert driver.scene == "play"
    return pad


def test_the_partners_keys_leave_the_seat_for_the_pad_that_comes_back(driver, pad):
    pad.unplug()
    for _ in range(3):
        driver.wait(60)
        driver.tap("space", "f", "z")
    assert (driver.scene, seated(driver)) == ("seats", [Device.RIGHT_KEYS, None])
    assert any("Reconnect" in text for text in words(driver))
    pad = VirtualPad(driver)
    pad.tap("a", "start")
    first, second = driver.world.players
    x = second.astronaut.x
    pad.tap("right")
    add_star(driver.world, "emerald")
    driver.key("space", True)
    driver.wait()
    assert (second.astronaut.x - x, bool(first.mining.star)) == (10, True)


def test_a_partner_who_is_still_mining_chooses_nothing(driver, pad):
    driver.tap("space")
    pad.unplug()
    for _ in range(10):
        driver.tap("down", "space")
        driver.wait(10)
    assert (driver.scene, seated(driver)) == ("seats", [Device.RIGHT_KEYS, None])


def test_a_pad_that_drops_and_comes_back_in_a_menu_has_its_seat(driver, pad):
    pad.tap("start")
    pad.unplug()
    pad = VirtualPad(driver)
    pad.tap("start")
    assert (driver.scene, seated(driver)[1]) == ("play", pad.id)


@pytest.mark.parametrize("second_model", [PS5, (0, 0)])
def test_when_both_drop_each_gets_its_own_seat_unless_they_are_alike(driver, second_model):
    driver.app.follow(Go.JOIN)
    pads = VirtualPad(driver), VirtualPad(driver, model=second_model)
    for pad in (*pads, pads[0]):
        pad.tap("a")
    for pad in pads:
        pad.unplug()
    second = VirtualPad(driver, model=second_model)
    assert seated(driver) == [None, second.id if second_model == PS5 else None]


def test_the_keyboard_takes_over_once_the_seats_are_emptied(driver, pad):
    pad.unplug()
    driver.wait(60)
    driver.choose("join.again")
    driver.tap("space", "/", "enter", "1")
    assert (driver.scene, seated(driver)) == ("play", [*HALVES])


def test_the_pause_menu_of_two_leads_to_the_seats_and_back(driver, pad):
    driver.tap("p", "8")
    assert driver.scene == "seats"
    driver.choose("join.again")
    pad.tap("a")
    driver.tap("/", "enter")
    assert driver.scene == "pause"
    driver.tap("1")
    assert (driver.scene, seated(driver)) == ("play", [pad.id, Device.RIGHT_KEYS])


def test_the_pause_menu_of_one_does_not(playing):
    playing.tap("p", "8")
    assert (playing.scene, "Change seats" in words(playing)) == ("pause", False)

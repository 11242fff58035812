"""One pad that the system shows as two is one, and two people who press together are two."""

import pytest

from mining_star.devices.echoes import KNOWN_APART
from mining_star.scenes.requests import Go
from tests.helpers import place
from tests.virtual_pad import PS5, VirtualPad

TAP = 6  # frames, as a thumb makes it


class Doubled:
    """Its second copy is so many frames late."""

    def __init__(self, driver, lag=0):
        self.driver, self.lag = driver, lag
        self.copies = [VirtualPad(driver, model=PS5), VirtualPad(driver)]
        self.ids = {copy.id for copy in self.copies}

    def tap(self, button, on_the_second=None):
        for down in (True, False):
            self.copies[0].hold(button, down, frames=self.lag)
            self.copies[1].hold(on_the_second or button, down, frames=TAP)


def seated(driver):
    """In no order, since that of presses within a frame is up to SDL."""
    return set(driver.game.controls.seats.sources)


@pytest.fixture
def joining(driver):
    driver.app.follow(Go.JOIN)
    return driver


@pytest.mark.parametrize("lag", [0, 1, 3])
def test_a_doubled_pad_moves_one_row_starts_and_pauses(driver, lag):
    pad = Doubled(driver, lag)
    pad.tap("down")
    assert driver.app.flow.scene.menu.focus.key == "title.difficulty"
    pad.copies.reverse()  # either may come first
    for button, scene in (("up", "title"), ("a", "play"), ("start", "pause"), ("start", "play")):
        pad.tap(button)
        assert driver.scene == scene


def test_its_stick_moves_one_row_though_the_copies_differ_in_their_curves(driver):
    first, second = Doubled(driver).copies
    for step in (6, 7, 8, 6, 4, 0):
        first.tilt(1, step / 10, frames=0)
        second.tilt(1, (step / 10) ** 2, frames=5)
    assert driver.app.flow.scene.menu.focus.key == "title.difficulty"


def test_its_copies_may_disagree_on_which_button_is_a(driver):
    driver.app.follow(Go.JOIN)
    Doubled(driver, lag=1).tap("a", on_the_second="b")
    assert driver.scene == "join"


@pytest.mark.parametrize("lag", [0, 2])
def test_a_doubled_pad_takes_one_seat_whichever_copy_leads(joining, lag):
    pad = Doubled(joining, lag)
    pad.tap("a")
    before = seated(joining)
    pad.copies.reverse()
    pad.tap("a")
    assert seated(joining) == before > {None}


def test_two_doubled_pads_take_a_seat_each_though_all_four_press_together(joining):
    one, other = Doubled(joining), Doubled(joining)
    for down in (True, False):
        for copy in (*one.copies, *other.copies):
            copy.hold("a", down, frames=0)
        joining.wait(TAP)
    if seated(joining) & other.ids:
        one, other = other, one
    other.tap("a")
    assert joining.scene == "join"
    assert seated(joining) & one.ids and seated(joining) & other.ids
    other.tap("a")
    one.tap("start")
    assert joining.scene == "pause"


def test_a_doubled_pad_that_comes_back_is_one_again_and_keeps_its_seat(joining):
    pad = Doubled(joining, lag=1)
    pad.tap("a")
    joining.tap("space", "enter")
    for copy in pad.copies:
        copy.unplug()
    joining.wait(60)
    pad = Doubled(joining, lag=1)
    pad.copies.reverse()
    pad.tap("a")
    assert joining.scene == "pause"
    pad.tap("start")
    x, y = place(joining)
    pad.tap("left")
    assert place(joining) == (x - 10 * (TAP + pad.lag), y)


def test_a_copy_that_was_silent_for_a_while_is_known_again(playing):
    pad = Doubled(playing)
    pad.copies[0].tap("lb")
    playing.wait(KNOWN_APART + TAP)
    pad.tap("start")
    assert playing.scene == "pause"


def test_a_paddle_that_only_the_echo_has_is_heard(playing):
    pad = Doubled(playing)
    pad.tap("lb")
    playing.tap("k")
    pad.copies[1].tap("paddle1")
    assert playing.game.paint.prompts["mine"] == ["A"]


def press_together(pads, button, down=True):
    for pad in pads:
        pad.hold(button, down, frames=0)
    pads[0].driver.wait(TAP)


@pytest.mark.parametrize("first_to_let_go", [0, 1])
def test_two_who_press_together_are_two_once_one_lets_go(joining, first_to_let_go):
    pads = VirtualPad(joining), VirtualPad(joining)
    press_together(pads, "a")
    pads[first_to_let_go].hold("a", False, frames=12)
    assert (joining.scene, seated(joining)) == ("join", {pad.id for pad in pads})


def test_two_who_also_let_go_together_are_two_at_the_next_press(joining):
    pads = VirtualPad(joining), VirtualPad(joining)
    press_together(pads, "a")
    press_together(pads, "a", down=False)
    joining.wait(60)
    (left_out,) = (pad for pad in pads if pad.id not in seated(joining))
    left_out.hold("a", frames=TAP)
    assert (joining.scene, seated(joining)) == ("join", {pad.id for pad in pads})


def test_two_who_have_been_seen_apart_are_two_at_once(joining):
    pads = VirtualPad(joining), VirtualPad(joining)
    pads[0].tap("lb")
    joining.wait(TAP)
    press_together(pads, "a")
    assert seated(joining) == {pad.id for pad in pads}


def test_two_who_have_seats_are_never_taken_for_one(joining):
    pads = VirtualPad(joining), VirtualPad(joining)
    for pad in (*pads, pads[0]):
        pad.tap("a")
    joining.wait(KNOWN_APART + TAP)
    before = [astronaut.y for astronaut in joining.world.astronauts]
    press_together(pads, "down")
    assert [astronaut.y - 10 * TAP for astronaut in joining.world.astronauts] == before

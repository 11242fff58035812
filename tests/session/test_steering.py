"""The stick, and mining without holding, on a star."""

import pytest

from tests.helpers import place
from tests.model.test_swing import at, side_of
from tests.scenes.test_mouse import lasting_star, on_an_empty_voyage
from tests.virtual_pad import VirtualPad


@pytest.fixture
def world(driver):
    return on_an_empty_voyage(driver)


def push(pad, degrees, tilt=1.0, frames=1):
    x, y = at(degrees, tilt, 0, 0)
    pad.tilt(0, x, frames=0), pad.tilt(1, y, frames=frames)


@pytest.mark.parametrize("tilt", [0.6, 1.0])
def test_a_stick_names_the_nearest_of_sixteen_sides(driver, world, tilt):
    star, pad, named = lasting_star(world, 480, 450), VirtualPad(driver), set()
    pad.hold("a", frames=5)
    for degrees in range(0, 360, 7):
        world.astronaut.refill()
        push(pad, degrees, tilt, frames=30 if degrees == 0 else 12)
        named.add(side_of(world, star))
        assert abs((side_of(world, star) - degrees + 180) % 360 - 180) <= 14
    assert len(named) == 16


def test_the_tilt_that_flew_there_names_no_side_though_it_wobbles(driver, world):
    star, pad = lasting_star(world, 700, 450), VirtualPad(driver)
    pad.hold("a")
    push(pad, 0)
    driver.wait_until(lambda: world.player.mining.star)
    push(pad, 20, frames=20)
    assert side_of(world, star) == 180
    push(pad, 90, frames=20)
    assert side_of(world, star) == 90
    push(pad, 270, tilt=0.4, frames=20)  # as it springs back
    assert side_of(world, star) == 90


def test_without_holding_a_star_is_flown_past_taken_at_rest_and_let_go_by_a_tap(driver, world):
    driver.game.change(auto_mine=True)
    lasting_star(world, 600, 450)
    star = lasting_star(world, 1_000, 450)
    driver.key("right", True)
    driver.wait(52)
    driver.key("right", False)
    assert place(driver) == (920, 450) and not world.player.mining.star
    driver.wait(12)
    driver.key("up", True)
    driver.wait(30)
    driver.key("up", False)
    assert (world.player.mining.star, side_of(world, star)) == (star, 270)
    driver.tap("space")
    driver.wait(60)
    assert not world.player.mining.star
    for key in ("up", "down"):
        driver.key(key, True)
        driver.wait(10)
        driver.key(key, False)
    driver.wait(12)
    assert world.player.mining.star is star

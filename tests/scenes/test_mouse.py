"""Playing with the mouse alone."""

from dataclasses import replace

import pygame
import pytest

from mining_star.devices.labels import LEFT, MOVED
from mining_star.devices.seats import AUTOPILOT, MOUSE
from mining_star.model.rules import patterns
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.scenes.requests import Go, Resume
from mining_star.session.practice import only_sector
from mining_star.storage.bindings import Device
from tests.helpers import add_star, add_turret, place, put, quiet
from tests.model.test_swing import side_of
from tests.voyaging import ore


def point(driver, x, y, frames=1):
    driver.post(pygame.MOUSEMOTION, pos=driver.to_window(round(x), round(y)))
    driver.wait(frames)


def button(driver, down, frames=1):
    pixel = driver.to_window(*driver.game.controls.mouse.place)
    driver.post(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    driver.wait(frames)


def on_an_empty_voyage(driver):
    setup = new_setup(VOYAGE_BOARD, 1)
    rules = quiet(only_sector(setup.rules, "drift", 1, 5_000))
    driver.app.follow(Resume(Run(replace(setup, rules=rules)), practice=True, paused=False))
    driver.wait(60)
    put(driver.world, 400, 450)
    return driver.world


def lasting_star(world, x, y):
    star = ore(world, x, y)
    star.work = 100_000
    return star


def test_it_flies_to_the_pointer_and_rests_there(alone):
    alone.click(1_003, 300)
    alone.wait(30)
    there = place(alone)
    assert there == pytest.approx((1_003, 300), abs=7)
    for _ in range(10):
        alone.wait()
        assert place(alone) == there


def test_in_a_corner_it_rests_too(alone):
    alone.click(0, 899)
    alone.wait(100)
    assert alone.world.player.command[:2] == (0, 0)


def test_a_pointer_that_lies_there_or_is_knocked_takes_nobody_away_from_the_keys(alone):
    point(alone, 300, 700), point(alone, 900, 120, frames=20)
    assert place(alone) == (800, 480)
    alone.click(900, 120)
    point(alone, 600, 720, frames=40)
    assert place(alone) == pytest.approx((600, 720), abs=7) and alone.app.cursor.is_confined
    alone.tap("right")
    there = place(alone)
    point(alone, 1_200, 100, frames=20)
    assert place(alone) == there and not alone.app.cursor.is_confined


def test_after_a_click_in_a_menu_a_move_is_enough(driver):
    box = driver.app.flow.scene.menu.boxes[0]
    driver.click(*box.center)
    driver.wait(10)
    assert place(driver) == (800, 480)
    point(driver, 1_000, 600, frames=30)
    assert place(driver) == pytest.approx((1_000, 600), abs=7)


def test_a_key_can_mine_while_the_pointer_steers(alone):
    alone.click(500, 480)
    alone.key("space", True)
    alone.wait(40)
    assert place(alone) == pytest.approx((500, 480), abs=7)


def test_a_sale_in_escape(alone):
    star, world = add_star(alone.world, "gold", -300), alone.world
    point(alone, star.x, star.y)
    button(alone, True)
    alone.wait_until(lambda: world.player.bag, 600)
    button(alone, False)
    point(alone, 1_400, 280, frames=20), point(alone, 1_400, 270, frames=100)
    alone.click(1_400, 270)
    assert alone.scene == "shop" and not alone.app.cursor.is_confined
    world.purse.gold = 1_000
    world.astronaut.hearts = 1
    alone.click(1_400, 290)  # the second of two, which falls on the potion
    alone.wait(30)
    alone.choose("shop.sell")
    assert world.purse.gold == 1_050
    box = alone.app.flow.scene.menu.boxes[1]
    point(alone, *box.center)
    there = place(alone)
    button(alone, True, frames=20)
    assert (alone.scene, place(alone), world.player.command.mine) == ("play", there, False)
    button(alone, False), button(alone, True)
    assert alone.scene == "play"


def test_a_block_with_a_star_that_lies_beyond_another(driver):
    world = on_an_empty_voyage(driver)
    lasting_star(world, 600, 500)
    star = lasting_star(world, 900, 450)
    point(driver, 960, 450)  # carelessly, beyond its heart
    button(driver, True, frames=120)
    assert (world.player.mining.star, side_of(world, star)) == (star, 180)
    point(driver, 900, 420, frames=30)
    assert side_of(world, star) == 180
    add_turret(world, 900, 100, patterns.THREE_WAY, delay=1_000).wait = 60
    point(driver, 900, 620, frames=120)
    assert (side_of(world, star), world.blocks, world.hits) == (90, 1, 0)


def test_pause_and_the_bag_need_no_key_and_free_the_pointer(alone):
    alone.click(800, 480)
    alone.click(800, 480, pygame.BUTTON_MIDDLE)
    assert alone.scene == "inventory"
    alone.click(800, 480, pygame.BUTTON_RIGHT)
    alone.wait(30)
    alone.click(800, 480)
    assert alone.app.cursor.is_confined
    alone.click(800, 480, pygame.BUTTON_RIGHT)
    assert alone.scene == "pause" and not alone.app.cursor.is_confined
    alone.wait(30)
    alone.choose("inventory.heading")
    assert alone.scene == "inventory"


def test_losing_the_focus_frees_the_pointer_and_the_button(driver):
    driver.app.follow(Go.TURRET_RANGE)
    point(driver, 900, 600), button(driver, True)
    assert driver.app.cursor.is_confined
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait()
    assert not driver.app.cursor.is_confined
    assert not driver.app.flow.scene.range.world.player.command.mine


def test_prompts_name_what_is_in_use(alone):
    alone.click(800, 480)
    assert [alone.game.paint.prompts[name] for name in ("mine", "move")] == [[LEFT], [MOVED]]
    alone.tap("left")
    assert alone.game.paint.prompts["mine"] == ["Space"]


def click_seat(driver, seat):
    driver.click(500 + 600 * seat, 280)


def test_a_click_on_a_seat_takes_it_and_steers_only_that_astronaut(driver):
    driver.app.follow(Go.JOIN)
    click_seat(driver, 1), click_seat(driver, 0)
    driver.tap("space")
    assert driver.game.controls.seats.sources == [Device.LEFT_KEYS, MOUSE]
    driver.choose("seed.start")
    driver.key("left", True)
    driver.click(1_100, 700)
    driver.wait(40)
    first, second = driver.world.astronauts
    assert first.x < 500 and (second.x, second.y) == pytest.approx((1_100, 700), abs=7)


def test_the_mouse_and_the_autopilot_make_a_pair(driver):
    driver.app.follow(Go.JOIN)
    driver.choose("join.autopilot"), click_seat(driver, 0)
    assert driver.game.controls.seats.sources == [MOUSE, AUTOPILOT]

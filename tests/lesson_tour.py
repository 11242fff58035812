"""The lesson's part of the tour: each step of it alone, and what is different for two."""

from collections.abc import Iterator

import pygame

from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go
from mining_star.storage.bindings import HALVES
from tests.driver import Driver
from tests.pupil import MousePupil, Pupil, lesson_of
from tests.visiting import Stop


def _alone(driver: Driver) -> Iterator[Stop]:
    driver.app.follow(Go.LESSON)
    pupil = Pupil(driver)
    for step, blocks, wait in (("fly", 0, 0), ("hold", 0, 0), ("swing", 0, 58), ("stay", 0, 40)):
        pupil.play_until_step(step, blocks)
        driver.wait(wait)
        yield f"lesson_{step}", "lesson"
    pupil.play_until(lambda lesson: lesson.world.field.bullets.volleys)
    pupil.hold((1, 0), mine=True)
    driver.wait_until(lambda: lesson_of(driver).step_of(lesson_of(driver).pupil) == "missed")
    yield "lesson_missed", "lesson"
    for step, blocks in (
        ("blocked", 2),
        ("swing", 2),
        ("let_go", 3),
        ("leave", 3),
        ("swing", 3),
        ("passed", 4),
    ):
        pupil.play_until_step(step, blocks)
        pupil.hold(mine=True)
        driver.wait(12 if step == "blocked" else 58)
        yield f"lesson_{step}_{blocks}", "lesson"
    pupil.hold()
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait()
    yield "lesson_waiting", "lesson"
    driver.tap("esc")


def _in_other_ways(driver: Driver) -> Iterator[Stop]:
    driver.click(0, 0)
    driver.app.follow(Go.LESSON)
    driver.wait(20)
    yield "lesson_mouse_fly", "lesson"
    pupil: Pupil = MousePupil(driver)
    pupil.play_until_step("swing")
    driver.wait(58)
    yield "lesson_mouse_swing", "lesson"
    pupil.hold()
    driver.tap("esc")
    driver.game.change(auto_mine=True)
    driver.app.follow(Go.LESSON)
    pupil = Pupil(driver, ("up", "left", "down", "right"))
    for step, blocks in (("hold", 0), ("let_go", 3)):
        pupil.play_until_step(step, blocks)
        yield f"lesson_unheld_{step}", "lesson"
    pupil.hold()
    driver.game.change(auto_mine=False)


def _for_two(driver: Driver) -> Iterator[Stop]:
    driver.game.controls.seats.arrange(*HALVES)
    driver.app.follow(Go.LESSON)
    driver.wait()
    yield "lesson_for_two", "lesson"
    second = Pupil(driver, ("up", "left", "down", "right", "/"), seat=1)
    second.play_until_step("swing", blocks=2)
    driver.wait(SECOND)
    yield "lesson_second_player", "lesson"
    second.hold()
    driver.tap("esc")


def the_lesson(driver: Driver) -> Iterator[Stop]:
    for part in (_alone, _in_other_ways, _for_two):
        driver.app.follow(Go.TITLE)
        yield from part(driver)
    driver.app.follow(Go.TITLE)

"""Working the editor as a person would: by the mouse, or by the arrows of a keyboard or a pad."""

import pygame

from mining_star.model.command import FULL, Command
from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.run import Replay, Run
from mining_star.model.setup import trial_setup
from mining_star.scenes.editor.editor import EditorScene
from mining_star.scenes.editor.layout import DIALS, to_view
from mining_star.scenes.editor.pieces import GRID
from mining_star.scenes.requests import EditTrial
from tests.driver import Driver


def open_editor(driver: Driver, trial: Trial | None = None, file: str | None = None) -> EditorScene:
    driver.app.follow(EditTrial(trial, file))
    assert isinstance(driver.app.flow.scene, EditorScene)
    return driver.app.flow.scene


def click_field(driver: Driver, x: float, y: float, **button: int) -> None:
    driver.post(pygame.MOUSEMOTION, pos=driver.to_window(*to_view(x, y)))
    driver.click(*to_view(x, y), **button)


def turn_dial(driver, number, steps):
    box = DIALS[number]
    for _ in range(abs(steps)):
        driver.click(box.right - 26 if steps > 0 else box.left + 26, box.bottom - 24)


def walk(editor, tap, x, y):
    """Take the cursor there, a step at a time."""
    dx, dy = (x - editor.hand.cursor[0]) // GRID, (y - editor.hand.cursor[1]) // GRID
    tap(*["right"] * dx, *["left"] * -dx, *["down"] * dy, *["up"] * -dy)


def a_clear(trial: Trial, dawdling: int = 0) -> Replay:
    """Of a trial whose only marked star is within reach of the start."""
    run = Run(trial_setup(trial))
    for tick in range(3_000):
        run.step(Command(0, FULL * (-1) ** tick) if tick < dawdling else Command(0, 0, True))
    assert run.world.outcome == "escaped"
    return run.replay()

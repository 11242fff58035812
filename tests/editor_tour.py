"""The editor's part of the tour: each dial, each hint, the name, and a trial that is cleared."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from mining_star.model.rules.trial_shapes import GUN_KINDS, LENDABLE, LONGEST_NAME, TWISTS
from mining_star.scenes.editor.layout import to_view
from mining_star.scenes.requests import Go
from tests.driver import Driver
from tests.editing import a_clear, click_field, open_editor, turn_dial
from tests.visiting import Stop


def the_editor(driver: Driver) -> Iterator[Stop]:
    driver.app.follow(Go.TITLE)
    editor = open_editor(driver)
    yield "editor_empty", "editor"
    click_field(driver, 500, 460)
    yield "editor_star", "editor"
    proof = a_clear(editor.draft.trial)
    editor.draft.note_clear(proof)
    driver.choose("editor.share")
    yield "editor_cleared", "editor"
    for place in ((760, 260), (900, 640), (1120, 420)):
        click_field(driver, *place)
        turn_dial(driver, 0, 1)
    turn_dial(driver, 1, 1)
    yield "editor_cover", "editor"
    driver.choose("editor.piece_hulks")
    click_field(driver, 560, 720)
    yield "editor_hulk", "editor"
    click_field(driver, 400, 460)
    yield "editor_start", "editor"
    driver.choose("editor.piece_guns")
    for place in ((1360, 760), (260, 180), (1380, 200)):
        click_field(driver, *place)
    driver.post(pygame.MOUSEMOTION, pos=driver.to_window(*to_view(1000, 160)))
    driver.wait(170)
    yield "editor_turret", "editor"
    for _ in GUN_KINDS:
        turn_dial(driver, 0, 1)
        yield f"editor_{editor.draft.trial.guns[-1].kind}", "editor"
    for dial in range(1, 5):
        driver.tap("down", "right")
        yield f"editor_dial_{dial}", "editor"
    driver.tap("esc", "esc", "e", "right", "right")
    yield "editor_sky", "editor"
    driver.tap("down")
    for _ in TWISTS:
        driver.tap("right")
        yield f"editor_twist_{editor.draft.trial.twist}", "editor"
    driver.tap("down", "right")
    yield "editor_players", "editor"
    driver.tap("down", "right", "down", "right", "down")
    for number in range(len(LENDABLE) - 2):
        driver.tap("right")
        yield f"editor_gadget_{number}", "editor"
    click_field(driver, 760, 260)
    driver.tap("right")
    yield "editor_keys", "editor"
    driver.tap("enter", "up")
    yield "editor_carrying", "editor"
    driver.tap("enter")
    editor.draft.change(replace(editor.draft.trial, name="W" * LONGEST_NAME))
    yield "editor_long_name", "editor"
    driver.choose("editor.name_heading")
    yield "trial_name_long", "trial_name"
    driver.tap(*["backspace"] * LONGEST_NAME)
    yield "trial_name", "trial_name"
    driver.app.follow(Go.TITLE)

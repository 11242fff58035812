"""A seeded monkey in the editor, with the mouse, the keys and a pad."""

from random import Random

import pygame
import pytest

from mining_star.model.command import FULL, Command
from mining_star.model.run import Run
from mining_star.model.setup import trial_setup
from mining_star.scenes.editor.layout import DIALS, VIEW
from mining_star.storage.replay_file import decode_replay, encode_replay
from mining_star.storage.trial_file import read_trial
from tests.editing import open_editor
from tests.sweeps import in_the_sweep
from tests.virtual_pad import VirtualPad

ARROWS = ["up", "down", "left", "right"]
KEYS = [*ARROWS * 3, *"123eqzyv", "enter", "space", "esc", "delete", "tab", "lctrl", "lshift"]
BUTTONS = [*ARROWS * 3, *"aaabxy", "lb", "rb", "lt", "rt", "start"]
TEXTS = ["{0}", "[back]", "../", "\0\n", "별", "\ue000", "W" * 50, '"\\']


def fidget(driver, pad, random):
    box = random.choice([VIEW, VIEW, VIEW.inflate(900, 400), *random.choices(DIALS, k=2)])
    x, y = random.randrange(box.left, box.right), random.randrange(box.top, box.bottom)
    pos, key, button = driver.to_window(x, y), random.choice(KEYS), random.choice(BUTTONS)
    match random.randrange(12):
        case 0 | 1 | 2:
            driver.click(x, y, button=random.choice([1, 1, 1, 1, 3]))
        case 3:
            kind = random.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
            driver.post(kind, pos=pos, button=1)
        case 4:
            driver.post(pygame.MOUSEMOTION, pos=pos)
        case 5 | 6 | 7:
            driver.tap(key)
        case 8:
            driver.key(key, True)
            driver.wait(random.choice([0, 1, 30]))
            if random.random() < 0.8:
                driver.key(key, False)
        case 9 | 10 if button in ("lt", "rt"):
            for amount in (1, -1):
                pad.tilt(4 + (button == "rt"), amount)
        case 9 | 10:
            pad.tap(button)
        case _:
            driver.post(pygame.TEXTINPUT, text=random.choice(TEXTS))
            if random.random() < 0.2:
                driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait()


def assert_it_plays(trial, random):
    run = Run(trial_setup(trial))
    for _ in range(10):
        command = Command(random.randint(-FULL, FULL), random.randint(-FULL, FULL), True)
        for _ in range(30):
            run.step(command)
    assert run.world.tick and decode_replay(encode_replay(run.replay())).setup.trial == trial


@pytest.mark.parametrize(
    ("seed", "moves"), [(0, 200), *(in_the_sweep(seed, 2_000) for seed in range(1, 9))]
)
def test_nothing_raises_undo_restores_all_and_what_is_saved_plays(driver, monkeypatch, seed, moves):
    monkeypatch.setattr("mining_star.scenes.editor.publisher.show_folder", lambda folder: False)
    random, pad, folder = Random(seed), VirtualPad(driver), driver.game.profile.folder
    editor = open_editor(driver)
    draft, first = editor.draft, editor.draft.trial
    monkeypatch.setattr(editor, "back", lambda: None)  # so that it stays
    for move in range(1, moves + 1):
        fidget(driver, pad, random)
        if move % 20 == 0:
            driver.picture()
        if move % 200 == 0:
            folder.flush()
            assert read_trial(folder.path / draft.file) == draft.trial
            assert_it_plays(draft.trial, random)
    last, steps = draft.trial, len(draft.past)
    assert steps > moves // 50
    while draft.undo():
        pass
    assert draft.trial == first
    assert all(draft.redo() for _ in range(steps)) and draft.trial == last

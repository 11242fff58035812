"""The editor, worked by mouse and keys: what each does to the draft, and that none is lost."""

import errno
from dataclasses import replace

import pygame
import pytest

from mining_star.devices.workarounds.sdl import paste_text
from mining_star.model.rules.trial import new_gun
from mining_star.model.rules.trial_shapes import MOST_HULKS, Trial, TrialPlace, TrialStar
from mining_star.scenes.editor.layout import DIALS, SHARE, to_view
from mining_star.storage import disk
from mining_star.storage.drafts import RESERVE
from mining_star.storage.replay_file import read_replay
from mining_star.storage.trial_file import decode_trial, read_trial
from tests.editing import a_clear, click_field, open_editor, turn_dial, walk

EASY = Trial("Easy", (TrialPlace(403, 461),), (TrialStar(503, 461),))
FILE = "trials/easy.toml"


def with_ctrl(driver, key):
    driver.key("lctrl", True)
    driver.tap(key)
    driver.key("lctrl", False)


def saved(driver, editor):
    folder = driver.game.profile.folder
    folder.flush()
    return read_trial(folder.path / editor.draft.file)


def test_the_mouse_places_drags_tunes_and_deletes_and_each_undoes_in_one_step(driver):
    editor = open_editor(driver)
    draft = editor.draft
    steps = [draft.trial]
    driver.choose("editor.piece_guns")
    click_field(driver, 1203, 297)
    assert draft.trial.guns == (new_gun("fan", 1200, 300),)
    steps.append(draft.trial)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.to_window(*to_view(1220, 300)), button=1)
    for x in (1100, 900, 820):
        driver.post(pygame.MOUSEMOTION, pos=driver.to_window(*to_view(x, 2_000)))
        driver.wait()
    driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    driver.post(pygame.MOUSEMOTION, pos=driver.to_window(*to_view(300, 300)))
    driver.wait()
    assert draft.trial.guns == (new_gun("fan", 800, 820),)
    steps.append(draft.trial)
    driver.post(
        pygame.MOUSEBUTTONDOWN, pos=driver.to_window(*DIALS[1].move(99, 0).center), button=1
    )
    driver.wait(40)
    driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    assert draft.trial.guns[0].ways > 5
    steps.append(draft.trial)
    click_field(driver, 800, 820, button=pygame.BUTTON_RIGHT)
    click_field(driver, 400, 460, button=pygame.BUTTON_RIGHT)  # the only start stays
    assert draft.trial == steps[0]
    for step in reversed(steps):
        driver.choose("editor.undo")
        assert draft.trial == step == saved(driver, editor)
    with_ctrl(driver, "y")
    assert draft.trial == steps[1]


def test_the_keys_reach_the_field_the_dials_and_the_buttons(driver):
    editor = open_editor(driver)
    driver.tap("space", "e", "right", "esc", "space", "right", "right", "esc")
    assert editor.draft.trial.stars == (TrialStar(800, 460, "gold"),)
    driver.tap("space", "up", "space", "3")
    for x in range(MOST_HULKS + 1):
        walk(editor, driver.tap, 600 + 200 * x, 200)
        driver.tap("enter")
    trial = editor.draft.trial
    assert (trial.stars[0].y, len(trial.hulks)) == (440, MOST_HULKS)
    assert driver.game.toasts.showing.key == "editor.most_hulks"
    driver.key("up", True)
    driver.wait(60)
    driver.key("up", False)
    assert editor.hand.cursor == (1400, 80) and editor.menu.index == 0
    driver.tap("up")
    assert editor.menu.focus.key == "editor.redo"
    driver.tap("right")
    assert editor.menu.focus.key == "editor.share"


def test_one_key_plays_it_and_returns_and_only_a_clear_opens_sharing(driver):
    shared = driver.game.profile.folder.path / "shared"
    editor = open_editor(driver, EASY, FILE)
    driver.choose("editor.share")
    driver.tap("tab")
    assert driver.scene != "editor"
    driver.tap("tab")
    assert driver.scene == "editor" and not editor.draft.proof and not shared.exists()
    driver.tap("tab")
    driver.wait(30)
    driver.key("space", True)
    driver.wait_until(lambda: driver.scene == "editor")
    driver.key("space", False)
    driver.wait(30)
    click_field(driver, 503, 461)  # choosing a piece is no change, even off the grid
    driver.choose("editor.share")
    (file,) = shared.iterdir()
    assert read_replay(file) == editor.draft.proof and read_replay(file).setup.trial == EASY
    turn_dial(driver, 0, 1)
    assert editor.draft.proof is None
    with_ctrl(driver, "z")
    assert editor.draft.proof == read_replay(file)


def test_the_fastest_clear_is_kept_and_outlasts_a_kill(start):
    draft = open_editor(start(), EASY, FILE).draft
    other = replace(EASY, sky="ice")
    for run in (a_clear(EASY, 20), a_clear(EASY, 10), a_clear(EASY, 30), a_clear(other)):
        draft.note_clear(run)
    driver = start()
    assert read_trial(driver.game.profile.folder.path / FILE) == EASY
    assert open_editor(driver, EASY, FILE).draft.proof == a_clear(EASY, 10)
    assert open_editor(driver, other, FILE).draft.proof is None


@pytest.mark.parametrize("name", ["../../{0} [back] %s", "CON\\\"'\ue000Esc\ue001 별 ★"])
def test_a_name_stays_text(driver, name):
    editor = open_editor(driver, EASY)
    driver.choose("editor.name_heading")
    driver.post(pygame.TEXTINPUT, text=name)
    driver.wait()
    driver.picture()
    driver.tap("enter")
    driver.picture()
    assert editor.draft.file == "trials/draft-1.toml" and saved(driver, editor).name == name
    copy = open_editor(driver, editor.draft.trial).draft
    assert (copy.file, copy.trial.name) == ("trials/draft-2.toml", f"{name} (copy)")


def test_a_draft_that_was_only_looked_at_leaves_no_file(driver):
    open_editor(driver)
    driver.tap("right", "tab", "esc")
    assert driver.scene == "trials"
    assert list(driver.game.profile.folder.path.glob("trials/*.toml")) == []


def fill_the_disk(monkeypatch, is_full):
    write = disk._write_to_disk

    def write_if_there_is_room(path, data):
        if is_full():
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(disk, "_write_to_disk", write_if_there_is_room)


def test_a_disk_that_fills_up_is_given_the_reserve(driver, monkeypatch):
    editor = open_editor(driver)
    fill_the_disk(monkeypatch, (driver.game.profile.folder.path / RESERVE).exists)
    driver.tap("enter", "esc", "esc")
    assert driver.scene == "trials" and saved(driver, editor).stars == (TrialStar(800, 460),)


def test_a_disk_that_stays_full_keeps_the_last_file_and_offers_the_clipboard(driver, monkeypatch):
    editor, profile = open_editor(driver), driver.game.profile
    driver.tap("enter")
    before = saved(driver, editor)
    fill_the_disk(monkeypatch, lambda: True)
    driver.tap("e", "right")
    assert saved(driver, editor) == before != editor.draft.trial
    driver.click(*SHARE.center)
    assert decode_trial(paste_text().encode()) == editor.draft.trial
    assert profile.drafts.unsaved[editor.draft.file].trial == editor.draft.trial
    monkeypatch.undo()
    profile.folder.write("window.json", lambda: b"{}")  # any write brings the next try forward
    assert saved(driver, editor) == editor.draft.trial and not profile.drafts.unsaved


def test_the_rehearsal_fires_what_the_dials_say_when_they_say(driver):
    gun = replace(new_gun("fan", 1200, 200), ways=4, first=42)
    editor = open_editor(driver, replace(EASY, guns=(gun,)), FILE)
    click_field(driver, 1200, 200)
    turn_dial(driver, 1, 1)
    driver.picture()
    rehearsal = editor._view.rehearsal
    driver.wait_until(lambda: rehearsal.shots)
    assert (rehearsal.time, len(rehearsal.shots)) == (42, 5)

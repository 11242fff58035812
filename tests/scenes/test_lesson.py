"""The lesson in the swing: who meets it, what passes it, and what does not."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from mining_star.devices.labels import LEFT
from mining_star.devices.seats import AUTOPILOT, MOUSE
from mining_star.model.command import FULL, Command
from mining_star.model.events import Kind
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.block_shapes import FirstBlockRules, Place
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.setup import Setup
from mining_star.model.units import MINUTE, SECOND
from mining_star.scenes import lesson_guide
from mining_star.scenes.requests import Go, NewRun, Start
from mining_star.session.passes import PASSES
from mining_star.session.swing_lesson import SLANTED, STRAIGHT, SwingLesson, way_to
from mining_star.storage.bindings import DEFAULTS, HALVES, Action, Device
from tests.pictures import words
from tests.pupil import MousePupil, Pupil, lesson_of
from tests.virtual_pad import VirtualPad

LEFT_HALF, RIGHT_HALF = ("w", "a", "s", "d", "space"), ("up", "left", "down", "right", "/")


@pytest.fixture
def new(start):
    return start(knows_the_swing=False)


def set_out(driver, *sources):
    driver.game.controls.seats.arrange(*sources)
    driver.app.follow(Start(VOYAGE_BOARD, players=max(1, len(sources))))
    driver.wait()
    return driver


def passes(driver):
    return [name for name in PASSES if name in driver.game.profile.records.lessons]


def keys_shown(driver, monkeypatch):
    shown = []
    monkeypatch.setattr(lesson_guide, "draw_keys", lambda _, keys, *__: shown.extend(keys))
    driver.picture()
    return [(key.label, key.is_held) for key in shown]


def press(lesson, side=(0, 0), mine=True, ticks=1):
    command = Command(side[0] * FULL, side[1] * FULL, mine)
    return [event.kind for _ in range(ticks) for event in lesson.step([command])]


def holding_on():
    lesson = SwingLesson(1, [0])
    press(lesson, (1, 0), ticks=40)
    press(lesson, ticks=20)
    assert lesson.step_of(lesson.pupil) == "swing"
    return lesson


def until_it_fires(lesson):
    assert any(Kind.TURRET_FIRED in press(lesson, lesson.side) for _ in range(5 * SECOND))


def test_a_person_passes_in_half_a_minute_and_never_meets_it_again(new, start):
    pupil, sides = Pupil(set_out(new)), []
    for blocks in range(4):
        pupil.play_until_step("stay", blocks)
        sides.append((lesson_of(new).star.x, lesson_of(new).side))
        assert not passes(new)
    pupil.take_a_turn()
    assert 22 * SECOND < pupil.frames < 38 * SECOND
    assert len(set(sides[:3])) == 3
    assert sides[0][0] == sides[2][0] != sides[3][0]
    assert new.scene == "play"
    assert (new.world.blocks, new.world.player.bag, new.world.tick < 5) == (0, [], True)
    assert new.game.profile.records.achievements == ()
    again = start(knows_the_swing=False)
    again.app.follow(Start(VOYAGE_BOARD))
    again.choose("confirm.replace")
    assert again.scene == "play"


@pytest.mark.parametrize("side", [(0, 0), *STRAIGHT, *SLANTED])
def test_no_keys_that_are_merely_held_pass_it(side):
    for begin, mine in product((lambda: SwingLesson(1, [0]), holding_on), (False, True)):
        lesson = begin()
        press(lesson, side, mine, ticks=15 * SECOND)
        assert lesson.blocks <= 1


def test_flying_round_to_each_side_is_no_swing():
    lesson = holding_on()
    for _ in range(12):
        (x, y), astronaut = lesson.side, lesson.pupil.astronaut
        press(lesson, mine=False)
        astronaut.put(lesson.star.x + 76 * x, lesson.star.y + 76 * y)
        assert Kind.TURRET_FIRED not in press(lesson, mine=False, ticks=3 * SECOND)
        assert Kind.TURRET_FIRED not in press(lesson, ticks=4 * SECOND)
    assert lesson.blocks == 0


def test_three_blocks_are_not_enough_without_letting_go_for_the_second_star():
    lesson = holding_on()
    for _ in range(MINUTE):
        press(lesson, lesson.side or (0, 0))
    assert (lesson.blocks, lesson.step_of(lesson.pupil)) == (3, "let_go")
    assert Kind.STAR_FADED in press(lesson, mine=False, ticks=2)
    press(lesson, ticks=10 * SECOND)
    assert (lesson.blocks, lesson.step_of(lesson.pupil)) == (3, "leave")


@pytest.mark.parametrize("axis", [0, 1])
def test_one_of_two_keys_will_do_for_the_last_block(axis):
    lesson = holding_on()
    for _ in range(MINUTE):
        x, y = lesson.side or (0, 0)
        if not lesson.pupil.swing.star:
            x, y = way_to(lesson.pupil, lesson.star, near=40)
        elif x and y:
            x, y = (x, 0) if axis else (0, y)
        press(lesson, (x, y), mine=lesson.step_of(lesson.pupil) != "let_go")
    assert (lesson.has_passed, lesson.world.hits) == (True, 0)


@pytest.mark.parametrize("slip", [((0, -1), True), ((1, 0), True), ((0, 0), False)])
def test_a_miss_costs_nothing_and_is_tried_again(slip):
    lesson = holding_on()
    for _ in range(8):
        until_it_fires(lesson)
        press(lesson, *slip, ticks=70)
        assert (lesson.step_of(lesson.pupil), lesson.blocks) == ("missed", 0)
        press(lesson, ticks=2 * SECOND)
    assert lesson.pupil.astronaut.hearts == lesson.world.rules.astronaut.hearts
    until_it_fires(lesson)
    assert Kind.BLOCKED in press(lesson, lesson.side, ticks=SECOND)


@pytest.mark.parametrize("key", ["esc", "p"])
def test_leaving_goes_back_and_is_no_pass(new, key):
    Pupil(set_out(new)).play_until_step("stay", blocks=3)
    new.tap(key)
    assert (new.scene, new.game.audio.tune, passes(new)) == ("title", "title", [])
    assert not new.game.profile.runs.saved_of("voyage")
    assert set_out(new).scene == "lesson"


def test_the_old_block_is_not_the_swing_and_escape_needs_neither(new):
    new.game.profile.learn("block")
    assert set_out(new).scene == "lesson"
    new.tap("esc", "enter")
    assert new.scene == "play"


def test_a_run_from_before_the_swing_needs_no_lesson_and_its_opening_still_works(new):
    opening = FirstBlockRules(Place(650, 480), Place(1150, 480), 180, 40 * SECOND, 5 * SECOND)
    rules = replace(VOYAGE, first_block=opening, blocks=replace(VOYAGE.blocks, swing=None))
    new.app.follow(NewRun(Setup(*VOYAGE_BOARD, 1, rules)))
    new.key("space", True)
    new.wait(2 * SECOND)
    assert new.world.is_teaching
    assert not any("swing" in text for text in words(new))
    new.wait_until(lambda: new.world.blocks and not new.world.is_teaching, 5 * SECOND)


def test_it_can_be_asked_for_in_the_middle_of_a_run(playing):
    playing.tap("p", "2")
    before = playing.world.checksum()
    playing.choose("swing.heading")
    Pupil(playing).take_a_turn()
    assert (playing.scene, playing.world.checksum()) == ("how_to_play", before)


def test_toasts_wait_until_it_is_over(new):
    toast = new.game.texts("toast.not_open")
    new.game.toasts.add("toast.not_open")
    new.wait()
    set_out(new).wait(5 * SECOND)
    assert toast not in words(new)
    new.tap("esc")
    assert new.game.toasts.showing


def test_no_run_begins_while_the_player_is_away(new):
    Pupil(set_out(new)).play_until(lambda lesson: lesson.has_passed)
    new.post(pygame.WINDOWFOCUSLOST)
    new.wait(10 * SECOND)
    assert (new.scene, passes(new)) == ("lesson", ["swing"])
    new.tap("space")
    new.wait_until(lambda: new.scene == "play", 5 * SECOND)


def test_it_shows_the_players_own_keys_and_which_are_held(new, monkeypatch):
    ways = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT, Action.MINE)
    keys = DEFAULTS[Device.KEYS] | {way: (key,) for way, key in zip(ways, "ijklm", strict=True)}
    new.game.change(bindings=DEFAULTS | {Device.KEYS: keys})
    pupil = Pupil(set_out(new), tuple("ijklm"))
    assert keys_shown(new, monkeypatch) == [("M", False), ("L", False)]
    pupil.play_until_step("swing")
    assert keys_shown(new, monkeypatch) == [("M", True), ("K", False)]
    pupil.take_a_turn()
    assert new.scene == "play"


def test_it_is_passed_slowly_and_without_holding_mine(new, monkeypatch):
    new.game.change(auto_mine=True, game_speed=50)
    pupil = Pupil(set_out(new), ("up", "left", "down", "right"))
    assert keys_shown(new, monkeypatch) == [("\u2192", False)]
    pupil.play_until_step("let_go", blocks=3)
    pupil.hold()
    assert keys_shown(new, monkeypatch) == [("Space", False)]
    assert any(text.startswith("A richer star! Tap") for text in words(new))
    new.tap("space")
    pupil.play_until(lambda lesson: lesson.has_passed)
    assert pupil.frames > 2 * lesson_of(new).world.tick - 5


def test_it_is_passed_and_left_with_the_mouse_alone(new, monkeypatch):
    new.click(0, 0)
    set_out(new).click(0, 0, pygame.BUTTON_RIGHT)
    assert new.scene == "title"
    pupil = MousePupil(set_out(new))
    pupil.play_until_step("swing")
    assert keys_shown(new, monkeypatch) == [(LEFT, True)]
    assert any(text.startswith("Point away") for text in words(new))
    pupil.take_a_turn()
    assert new.scene == "play"


def test_a_new_partner_may_have_the_mouse(new):
    new.game.profile.learn("swing")
    new.click(0, 0)
    MousePupil(set_out(new, Device.LEFT_KEYS, MOUSE), seat=1).take_a_turn()
    assert new.scene == "play"


class PadPupil(Pupil):
    def __init__(self, driver, pad, seat=0):
        super().__init__(driver, ("up", "left", "down", "right", "a"), seat)
        self._pad = pad

    def set_key(self, key, down):
        self._pad.hold(key, down, frames=0)


def test_it_is_passed_with_a_pad(new, monkeypatch):
    pupil = PadPupil(set_out(new), VirtualPad(new))
    pupil.play_until_step("stay")
    assert keys_shown(new, monkeypatch) == [("A", True), ("\u2193", True)]
    pupil.take_a_turn()
    assert new.scene == "play"


def test_each_of_two_takes_a_turn_and_cannot_take_the_others(new):
    first, second = Pupil(set_out(new, *HALVES), LEFT_HALF), Pupil(new, RIGHT_HALF, seat=1)
    second.take_a_turn()
    assert (new.scene, passes(new)) == ("lesson", ["swing"])
    with pytest.raises(AssertionError, match="stuck at fly"):
        second.play_until(lambda lesson: lesson.blocks, frames=10 * SECOND)
    first.take_a_turn()
    assert (new.scene, len(new.world.players), passes(new)) == ("play", 2, list(PASSES))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_veterans_new_partner_takes_it_alone_from_either_seat(new, seat):
    new.game.profile.learn("swing")
    Pupil(set_out(new, *HALVES), (LEFT_HALF, RIGHT_HALF)[seat], seat).take_a_turn()
    assert (new.scene, passes(new)) == ("play", list(PASSES))


def test_the_autopilot_is_excused(new):
    Pupil(set_out(new, Device.LEFT_KEYS, AUTOPILOT), LEFT_HALF).take_a_turn()
    assert (new.scene, len(new.world.players), passes(new)) == ("play", 2, ["swing"])


@pytest.mark.parametrize("answer", ["pad", "autopilot", "back"])
def test_a_lost_pad_is_asked_for(new, answer):
    pad = VirtualPad(new)
    first = Pupil(set_out(new, Device.LEFT_KEYS, pad.id), LEFT_HALF)
    first.play_until_step("blocked", blocks=1)
    first.hold()
    pad.unplug()
    new.wait(SECOND)
    assert new.scene == "seats"
    if answer == "back":
        new.choose("menu.back")
        new.wait(2)
        assert new.scene == "title"
        return
    if answer == "pad":
        VirtualPad(new)
    else:
        new.choose("join.autopilot")
    new.choose("title.continue")
    assert lesson_of(new).blocks == (answer == "pad")
    first.take_a_turn()
    assert new.scene == ("lesson" if answer == "pad" else "play")


def test_whoever_asks_for_it_and_passes_has_passed(new):
    new.app.follow(Go.LESSON)
    Pupil(new).take_a_turn()
    assert new.scene == "title"
    assert set_out(new).scene == "play"

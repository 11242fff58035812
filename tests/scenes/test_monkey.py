"""Seeded random input over all screens. Nothing may raise, and every screen must be reached."""

from random import Random

import pygame
import pytest

from mining_star.model.rules.suits import SUITS
from mining_star.scenes.menus.mode_chooser import CHOICES as JOINABLE
from mining_star.scenes.requests import EditTrial, Go, NewRun, Start
from mining_star.storage.bindings import HALVES, KEY_NAMES
from tests.driver import scene_names
from tests.helpers import DATA, put, wait_for
from tests.virtual_pad import VirtualPad

KEYS = ["up", "down", "down", "left", "right", "enter", "enter", "space", "esc", "e", "p", "s"] * 12
KEYS += [*(name for name in KEY_NAMES.values() if not name.startswith("key")), *"1234567/.,r" * 3]
FAR_FROM_THE_TITLE = (
    Go.TITLE,
    Go.CONTROLS,
    Go.ACHIEVEMENTS,
    Go.TURRET_RANGE,
    Go.LESSON,
    Go.SEED,
    Go.OPEN_REPLAY,
    Go.LOGBOOK,
    Go.PAIR_OPTIONS,
    Go.TRIALS,
    EditTrial(),
    Start(("rush", "hard")),
)
RUSHES = [board for board in JOINABLE if board[0] == "rush"]
IN_A_RUN_FOR_TWO = {"join", "seats", "play", "pause", "inventory", "shop", "pick", "star_map"}
IN_A_RUN_FOR_TWO |= {"game_over", "ending", "hangar", "options", "replay"}
# A trial's end and its sharing take more skill than a monkey has. The editor has its own monkey.
OUT_OF_REACH = {"seats", "trial_result", "trial_name", "trial_test", "trial_arrival"}


@pytest.fixture(autouse=True)
def shut_in(monkeypatch):
    monkeypatch.setattr("mining_star.session.game.daily_seed", lambda _: 20270131)
    monkeypatch.setattr("mining_star.scenes.menus.open_replay.show_folder", lambda _: False)


def doom(world):
    for astronaut in world.astronauts:
        astronaut.oxygen, astronaut.hearts = 0, 1


def for_two(driver, dice):
    seats = driver.game.controls.seats
    if driver.scene in ("join", "seats"):
        driver.tap("space", "/", "enter")
    elif seats.are_full and dice.random() < 0.2:
        seats.sources[dice.randrange(2)] = None  # as when a pad is lost
    elif driver.scene == "play" and seats.are_full:
        driver.game.change(no_damage=False, second_no_damage=False)
        for unlucky in driver.world.flying[: dice.choice((1, 2))]:
            unlucky.astronaut.oxygen, unlucky.astronaut.hearts, unlucky.astronaut.breath = 0, 1, 1
        driver.wait(120)
    elif not seats.sources:
        driver.app.follow(Go.TITLE)
        driver.app.follow(Go.JOIN)
        driver.tap("space")
        driver.choose("join.autopilot") if dice.random() < 0.3 else driver.tap("/")
        driver.app.follow(Start(dice.choice(JOINABLE), players=2))


def poke(driver, dice, players, pads):
    roll = dice.random()
    if players == 2 and dice.random() < 0.04:
        for_two(driver, dice)
    if roll < 0.62:
        driver.tap(dice.choice(KEYS))
    elif roll < 0.7:
        driver.key(dice.choice(KEYS), dice.random() < 0.4)
    elif roll < 0.88:
        driver.click(dice.randrange(-50, 1650), dice.randrange(-50, 950), dice.choice((1, 1, 1, 3)))
    elif roll < 0.94:
        dice.choice(pads).hold(dice.randrange(21), dice.random() < 0.5)
    elif roll < 0.95:
        driver.post(dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED)))
    elif roll < 0.953:
        driver.post(pygame.DROPFILE, file=str(dice.choice(sorted(DATA.glob("*/*")))))
    elif roll < 0.965:
        if driver.scene == "play" and dice.random() < 0.5:
            driver.game.change(no_damage=False, second_no_damage=False)
            doom(driver.world)
        driver.wait(1_250 if driver.scene in ("title", "play") else 20)
    elif roll < 0.99 and driver.scene in ("records", "logbook", "hangar", "game_over"):
        driver.game.change(open_all=True, suit=dice.choice(list(SUITS)), rank=dice.randrange(9))
        setup = driver.game.new_setup(("voyage", "normal"), players)
        driver.app.follow(NewRun(setup, confirmed=True))
        if driver.scene == "play" and dice.random() < 0.8:
            driver.world.voyage.state, driver.world.is_teaching = "pick", False
    elif roll < 0.99 and driver.scene == "play":
        put(driver.world, 1400, 150)
        driver.world.purse.gold += dice.choice((0, 700, 30_000, 30_000))
        last_offer = str(len(driver.world.rules.offers))  # the ticket, a jammer or a gadget
        driver.tap("space", dice.choice(["1", "2", "3", "4", "5", *[last_offer] * 5]))
    elif roll < 0.99 and driver.scene in ("pause", "inventory"):
        doom(driver.world)
        driver.tap("esc")
        driver.wait(1_000)
    elif roll > 0.985:
        driver.app.follow(Go.TITLE)
        driver.app.follow(dice.choice(FAR_FROM_THE_TITLE))


def scenes_reached(start, players, steps, wanted):
    """After so many steps or, if luck has not yet led to all that are wanted, up to four times."""
    dice, seen = Random(1), set()
    driver = start()
    pads = VirtualPad(driver), VirtualPad(driver)
    for step in range(4 * steps):
        if step >= steps and seen >= wanted:
            break
        poke(driver, dice, players, pads)
        if not driver.app.running:
            driver = start(language=dice.choice(("en", "ko")))
            pads = VirtualPad(driver), VirtualPad(driver)
        if step % 15 == 0 or driver.scene not in seen:
            driver.picture()
        if len(driver.game.controls.seats.sources) == players or players == 1:
            seen.add(driver.scene)
    return seen


@pytest.mark.parametrize("players", [1, 2])
def test_a_short_monkey(start, players):
    wanted = {"play", "pause"}
    assert wanted <= scenes_reached(start, players, 400, wanted)


@pytest.mark.sweep
@pytest.mark.parametrize("players", [1, 2])
def test_monkey(start, players):
    wanted = IN_A_RUN_FOR_TWO if players == 2 else scene_names() - OUT_OF_REACH
    assert wanted - scenes_reached(start, players, 4_000, wanted) == set()


@pytest.mark.sweep
@pytest.mark.parametrize("steps", [80, 2_000])
@pytest.mark.parametrize("players", [1, 2])
def test_a_monkey_that_keeps_coming_back_to_rush(start, players, steps):
    dice, seen, driver = Random(2), set(), None
    for step in range(steps):
        if not (driver and driver.app.running):
            driver = start(language=dice.choice(("en", "ko")))
            pads = VirtualPad(driver), VirtualPad(driver)
        if step % 40 == 0:
            driver.game.controls.release_all()
            driver.game.change(no_damage=False, second_no_damage=False)
            driver.game.controls.seats.sources = [*HALVES] if players == 2 else []
            setup = driver.game.new_setup(dice.choice(RUSHES), players)
            driver.app.follow(NewRun(setup, confirmed=True))
        if step % 80 == 40:
            doom(driver.world)
            wait_for(driver, "rush_result")
        seen.add(driver.scene)
        if step % 10 == 0:
            driver.picture()
        poke(driver, dice, players, pads)
        driver.wait()  # for what it has posted
    assert {"play", "rush_result"} <= seen

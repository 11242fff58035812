"""Seeded random input over all screens. Nothing may raise, and every screen must be reached."""

from random import Random

import pygame

from mining_star.scenes.requests import Go, NewRun
from mining_star.storage.bindings import KEY_NAMES
from tests.helpers import DATA, ROOT, put

KEYS = ["up", "down", "down", "left", "right", "enter", "enter", "space", "esc", "e", "p", "s"] * 12
KEYS += [*KEY_NAMES.values(), *"123456" * 3]
FAR_FROM_THE_TITLE = (
    Go.TITLE,
    Go.CONTROLS,
    Go.ACHIEVEMENTS,
    Go.TURRET_RANGE,
    Go.SEED,
    Go.OPEN_REPLAY,
)
NOT_SCREENS = {"__init__", "flow", "requests", "scene", "summary", "choice"}


def poke(driver, dice):
    roll = dice.random()
    if roll < 0.62:
        driver.tap(dice.choice(KEYS))
    elif roll < 0.7:
        driver.key(dice.choice(KEYS), dice.random() < 0.4)
    elif roll < 0.88:
        driver.click(dice.randrange(-50, 1650), dice.randrange(-50, 950), dice.choice((1, 1, 1, 3)))
    elif roll < 0.94:
        kind = dice.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP))
        driver.post(kind, button=dice.randrange(21), instance_id=0)
    elif roll < 0.95:
        driver.post(dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED)))
    elif roll < 0.953:
        driver.post(pygame.DROPFILE, file=str(dice.choice(sorted(DATA.glob("*/*")))))
    elif roll < 0.965:
        if driver.scene == "play" and dice.random() < 0.5:
            driver.game.change(no_damage=False)
            driver.world.astronaut.oxygen, driver.world.astronaut.hearts = 0, 1
        driver.wait(1_250 if driver.scene in ("title", "play") else 20)
    elif roll < 0.99 and driver.scene == "records":
        driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
        if dice.random() < 0.8:
            driver.world.voyage.stage, driver.world.is_teaching = "pick", False
    elif roll < 0.99 and driver.scene == "play":
        put(driver.world, 1400, 150)
        driver.world.inventory.gold += dice.choice((0, 700, 15_000, 15_000))
        last_offer = str(len(driver.world.rules.offers))  # the ticket, a jammer or a gadget
        driver.tap("space", dice.choice(["1", "2", "3", "4", "5", *[last_offer] * 5]))
    elif roll < 0.99 and driver.scene in ("pause", "inventory"):
        driver.world.astronaut.oxygen, driver.world.astronaut.hearts = 0, 1
        driver.tap("esc")
        driver.wait(1_000)
    elif roll > 0.985:
        driver.app.follow(Go.TITLE)
        driver.app.follow(dice.choice(FAR_FROM_THE_TITLE))


def test_monkey(start, monkeypatch):
    monkeypatch.setattr("mining_star.session.game.daily_seed", lambda _: 20270131)
    monkeypatch.setattr("mining_star.scenes.menus.open_replay.show_folder", lambda _: False)
    dice, seen = Random(1), set()
    driver = start()
    for step in range(4_000):
        poke(driver, dice)
        if not driver.app.running:
            driver = start(language=dice.choice(("en", "ko")))
        if step % 15 == 0 or driver.scene not in seen:
            driver.picture()
        seen.add(driver.scene)
    assert seen == {path.stem for path in ROOT.glob("mining_star/scenes/**/*.py")} - NOT_SCREENS

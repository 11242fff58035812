"""Each gadget's card has a promise, a skit that is its own, and the figures of the rules."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import Rect
from voyage.trials import holding

from mining_star.model.rules import VOYAGE
from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go, NewRun
from mining_star.sprites import gadget_card
from mining_star.sprites.skits.gadgets import SKITS
from mining_star.sprites.skits.looks import SHOT
from mining_star.sprites.skits.stage import FADE, HEIGHT, LOOP, WIDTH, Actor, draw_skit
from mining_star.storage.resources import languages
from mining_star.text.catalogue import Texts, read_texts
from mining_star.ui.art import PIXEL
from mining_star.ui.cards import describe

NAMES = [gadget.name for gadget in GADGETS]
BOX = Rect(0, 0, WIDTH * PIXEL, HEIGHT * PIXEL)
IN_FULL_LIGHT = range(0, LOOP - 2 * FADE, 12)


def film(paint, actors, times):
    """The brightness, from 0 to 1, of each art pixel at each of these times."""
    frames = []
    for time in times:
        draw_skit(paint, actors, BOX, time)
        small = pygame.transform.scale(paint.canvas.subsurface(BOX), (WIDTH, HEIGHT))
        frames.append(pygame.surfarray.array3d(small) @ (0.2126, 0.7152, 0.0722) / 255)
    return np.array(frames)


def most_flashes_in_a_second(frames):
    """In any quarter of the stage: the times that it brightens by a tenth after a dark moment."""
    most = 0
    for quarter in np.array_split(frames, 4, axis=1):
        flashes, is_lit, turned_at = [], False, 1
        for tick, light in enumerate(quarter.mean(axis=(1, 2))):
            turned_at = max(turned_at, light) if is_lit else min(turned_at, light)
            if abs(light - turned_at) >= 0.1:
                is_lit, turned_at = not is_lit, light
                flashes += [tick] * is_lit
        for first in flashes:
            most = max(most, sum(first <= tick < first + SECOND for tick in flashes))
    return most


@pytest.mark.parametrize("language", languages())
def test_each_gadget_has_a_promise_of_its_own_in_a_few_words(language):
    promises = [read_texts(language)[f"promise.{name}"] for name in NAMES]
    assert len(set(promises)) == len(NAMES)
    assert language != "en" or all(2 <= len(promise.split()) <= 5 for promise in promises)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("row", GADGETS, ids=NAMES)
def test_a_card_quotes_each_figure_from_the_rules(language, row):
    texts = Texts(language)
    in_words = {("refiner", "count")}  # it names the two minerals
    for field in ("count", "percent", "gold", "ticks", "ways"):
        value, unset = getattr(row, field), getattr(GadgetRules(row.name, 0), field)
        if value != unset and (row.name, field) not in in_words:
            tuned = replace(VOYAGE.voyage, gadgets=(replace(row, **{field: 2 * value}),))
            after = describe(texts, replace(VOYAGE, voyage=tuned), row.name)
            assert after != describe(texts, VOYAGE, row.name), field


def test_an_actor_glides_between_its_places_and_rests_beyond_them():
    actor = Actor({10: (0, 0), 20: (10, 20), 40: (0, 20)}, {0: SHOT})
    places = [actor.place_at(tick) for tick in (0, 15, 20, 30, 99)]
    assert places == [(0, 0), (5, 10), (10, 20), (5, 20), (0, 20)]


def test_each_skit_tells_a_story_of_its_own(driver):
    played = cache(lambda name: film(driver.game.paint, SKITS[name], IN_FULL_LIGHT))
    for name in NAMES:
        changes = np.ptp(played(name), axis=0) > 0.1
        # More than an astronaut, or any one sprite, could do by moving on the spot.
        assert changes.any(axis=1).sum() > WIDTH // 2 - 8, name
    for one, other in combinations(NAMES, 2):
        differences = (abs(played(one) - played(other)) > 0.1).sum(axis=(1, 2))
        assert differences.max() > 300, (one, other)


def test_a_skit_loops_and_keeps_to_its_box(driver):
    paint = driver.game.paint
    paint.canvas.fill("black")
    for name in NAMES:
        first, again = film(paint, SKITS[name], (118, 118 + LOOP))
        assert (first == again).all()
    paint.canvas.fill("black", BOX)
    assert not pygame.surfarray.array3d(paint.canvas).any()


@pytest.mark.parametrize("step", [3, pytest.param(1, marks=pytest.mark.sweep)])
def test_no_skit_flashes_more_than_three_times_a_second(driver, step):
    for name in NAMES:
        frames = film(driver.game.paint, SKITS[name], range(0, LOOP + SECOND, step))
        assert most_flashes_in_a_second(frames.repeat(step, axis=0)) <= 3, name


def test_a_strobe_would_be_noticed(driver):
    def white(paint, x, y, age):
        paint.canvas.fill("white", (x, y, 96, 96))

    strobe = Actor({0: (4, 4)}, {tick: None if tick % 14 else white for tick in range(0, LOOP, 7)})
    assert most_flashes_in_a_second(film(driver.game.paint, [strobe], range(2 * SECOND))) > 3


@pytest.mark.parametrize(
    ("scene", "cards"), [("shop", 2), ("pick", 3), ("inventory", 1), ("logbook", 1)]
)
def test_the_skit_plays_from_its_start_wherever_a_card_shows(driver, monkeypatch, scene, cards):
    driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
    holding(driver.world, "echo")
    if scene == "pick":
        driver.world.voyage.state = "pick"
    driver.app.follow(Go.ONWARD if scene == "pick" else Go[scene.upper()])
    assert driver.scene == scene
    if scene == "logbook":
        monkeypatch.setattr(driver.app.flow.scene, "_is_met", lambda name: True)
    times = []
    monkeypatch.setattr(gadget_card, "draw_skit", lambda *given: times.append(given[-1]))
    driver.settle()
    driver.picture()
    driver.app.drawing = True
    driver.wait(3)
    assert times == [time for time in range(4) for _ in range(cards)]

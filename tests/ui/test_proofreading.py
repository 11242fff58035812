"""Every text on every screen fits its box, overlaps no other, and stands out."""

from collections import Counter
from dataclasses import replace
from itertools import chain, combinations, product
from typing import Literal, get_args

import pytest
from pygame import Rect
from voyage.trials import holding

from mining_star.model.events import Event, Kind
from mining_star.model.rules import Offer
from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.legs import LEGS
from mining_star.model.shop.items import Refusal
from mining_star.progress.advice import Advice, Topic
from mining_star.progress.tale import CHAPTERS, PARTS, told_before
from mining_star.scenes.requests import Go, NewRun
from mining_star.session.alien_talk import Greeting, SmallTalk
from mining_star.storage.bindings import Device
from mining_star.storage.errors import Notice
from mining_star.storage.resources import languages
from mining_star.text.catalogue import read_texts
from mining_star.text.font import SMALL
from mining_star.ui.layout import FIELD
from mining_star.ui.palette import WHITE
from mining_star.ui.room import Room
from tests.sweeps import quick_and_swept, visits_recorded_runs
from tests.tour import SHORT_TOUR, tour
from tests.voyage_tour import open_the_map

in_every_language = pytest.mark.parametrize("language", quick_and_swept(["en"], languages()))


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    """As WCAG 2 defines it."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


class Proofreader:
    def __init__(self, driver, monkeypatch):
        self.driver, self.faults, self.written = driver, set(), []
        paint = self.paint = driver.game.paint
        self._write, veil = paint.write, paint.veil
        monkeypatch.setattr(paint, "write", self.write)
        monkeypatch.setattr(paint, "veil", lambda: (veil(), self.written.clear()))

    def write(self, text, box, colour=WHITE, size=SMALL, align="left"):
        inside = self.paint.typeset(text, box.width, colour, size, align).get_rect(
            center=box.center
        )
        inside = (inside if align == "centre" else box).clip(FIELD)
        spots = [(x, inside.centery) for x in range(inside.left, inside.right, 9)]
        ground = Counter(tuple(self.paint.canvas.get_at(spot)) for spot in spots).most_common(1)
        area = self._write(text, box, colour, size, align)
        if not (box.contains(area) and FIELD.contains(area)):
            self.faults.add(f"{text!r} takes {area.size} in a box of {box.size}")
        self.written.append((text, area.inflate(0, -8)))
        floats = box.size == area.size  # a shout, which has only its outline behind it
        if not (floats or text.startswith("\ue000")) and contrast(colour, ground[0][0]) < 4.5:
            self.faults.add(f"{text!r} in {colour} is faint on {ground[0][0]}")
        return area

    def read(self):
        game = self.driver.game
        game.toasts.showing = None
        for game.controls.device in (Device.PAD, Device.KEYS):
            game.refresh_prompts()
            self.written.clear()
            self.driver.picture()
            for (one, here), (other, there) in combinations(self.written, 2):
                if here.colliderect(there):
                    self.faults.add(f"{one!r} overlaps {other!r}")


def test_the_menus_and_a_first_run(start, monkeypatch):
    driver = start(seed=2**63 - 1)
    reader = Proofreader(driver, monkeypatch)
    for _ in tour(driver, SHORT_TOUR):
        reader.read()
    assert reader.written and reader.faults == set()


@pytest.mark.sweep
@visits_recorded_runs
@in_every_language
def test_the_tour(start, monkeypatch, language):
    driver = start(language=language, seed=2**63 - 1)
    reader, scenes = Proofreader(driver, monkeypatch), set()
    for _ in tour(driver):
        reader.read()
        scenes.add(driver.scene)
    assert reader.faults == set()
    assert len(scenes) == 29


@in_every_language
def test_the_texts_that_the_tour_does_not_meet(start, monkeypatch, language):
    driver = start(language=language)
    reader, game = Proofreader(driver, monkeypatch), driver.game
    driver.tap("enter")
    world = driver.world
    world.purse.gold = world.purse.earned = 999_999
    world.tick = 599 * 3600
    driver.app.follow(Go.SHOP)
    said = [Event(Kind.REFUSED, 0, 0, refusal, 15_000) for refusal in Refusal]
    said += [Event(Kind.BOUGHT, 0, 0, item) for item in ("steel_pickaxe", "potion", "jammer")]
    for driver.app.flow.scene._said in (*said, Event(Kind.SHOP_OPENED, 0, 0, "rescue")):
        reader.read()

    driver.app.flow.scene._said = Event(Kind.SHOP_OPENED, 0, 0, "greeting")
    for driver.app.flow.scene._greeting in get_args(Literal[Greeting, SmallTalk]):
        reader.read()

    world.astronaut.pickaxe = world.rules.pickaxes[2]
    reader.read()
    for request in (Go.BACK, Go.INVENTORY):
        driver.app.follow(request)
        reader.read()
    world.outcome = "dead"
    driver.app.follow(Go.END_OF_RUN)
    for world.cause in ("asteroid", "bullet", "flare", "suffocation", None):
        reader.read()
    for topic in get_args(Topic):
        driver.app.flow.scene._advice = Advice(topic, 999, 999, 1_000)
        reader.read()

    driver.app.follow(Go.CONTROLS)
    values = dict.fromkeys(
        ("file", "kept", "reason", "key", "line", "name", "time", "suit"), "W" * 80 + "\0"
    )
    for key in read_texts(language):
        if key.startswith(("notice.", "toast.")):
            game.toasts.showing = Notice(key, values)
            for room in (Room(game.paint), None):
                game.toasts.draw(game.paint, room)
        elif key.startswith("controls."):
            longest = game.texts("action.mine")
            driver.app.flow.scene._tell(key, control="Backspace", action=longest, other=longest)
            reader.read()
    assert reader.faults == set()


@in_every_language
def test_every_gadgets_card(start, monkeypatch, language):
    driver = start(language=language)
    reader, names = Proofreader(driver, monkeypatch), [gadget.name for gadget in GADGETS]
    for first in range(0, len(names), 2):
        driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
        world, pair = driver.world, names[first : first + 2]
        world.voyage.dealt = [*pair, *pair, names[first - 1]]
        world.rules = world.voyage.rules()
        driver.app.follow(Go.SHOP)
        reader.read()
        world.voyage.state = "pick"
        driver.app.follow(Go.ONWARD)
        reader.read()
        for name in pair:
            holding(world, name)
            driver.app.follow(Go.INVENTORY)
            reader.read()
    driver.app.follow(Go.LOGBOOK)
    monkeypatch.setattr(driver.app.flow.scene, "_is_met", lambda name: True)
    for driver.app.flow.scene.menu.index in range(1, len(names) + 1):
        reader.read()
    assert reader.faults == set()


@in_every_language
def test_every_stop_of_the_map_and_every_line_of_the_tale(start, monkeypatch, language):
    driver = start(language=language)
    reader, flow = Proofreader(driver, monkeypatch), driver.app.flow
    driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
    driver.app.follow(Go.SHOP)
    for flow.scene._tale in told_before(len(PARTS)):
        reader.read()
    driver.tap("esc")
    open_the_map(driver)
    stops = len(flow.scene.menu.boxes)
    for flow.scene.menu.index in range(stops):
        reader.read()
    names = [gadget.name for gadget in GADGETS]
    for first in range(0, len(names), 2):
        monkeypatch.setattr(driver.world.voyage.chart, "hand", lambda *_, at=first: names[at:][:2])
        reader.read()
    driver.tap("1")
    for line in chain(*CHAPTERS.values()):
        flow.scene._lines[0] = line
        reader.read()
    assert (driver.scene, reader.faults) == ("tow", set())


@in_every_language
def test_the_low_cards_in_a_voyages_shop(start, monkeypatch, language):
    driver = start(language=language)
    reader = Proofreader(driver, monkeypatch)
    driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
    world = driver.world
    world.astronaut.pickaxe, world.astronaut.tank = world.rules.pickaxes[-1], world.rules.tanks[-1]
    for leg, world.field.potions_sold in product((LEGS[0], LEGS[-1]), (0, 2)):
        offers = (*leg.gear, Offer("potion", 1_050), Offer("fare", leg.fare))
        gadgets = (Offer("bubble_bomb", 10_000), Offer("second_wind", 10_000))
        hardships = replace(world.rules.hardships, potions=2)
        world.rules = replace(world.rules, offers=(*offers, *gadgets), hardships=hardships)
        driver.app.follow(Go.SHOP)
        reader.read()
    assert reader.faults == set()


@in_every_language
def test_the_proofreader_finds_faults(start, monkeypatch, language):
    reader = Proofreader(start(language=language), monkeypatch)
    reader.paint.canvas.fill(WHITE)
    reader.write("far too long for this box", Rect(0, 0, 100, 32))
    assert len(reader.faults) == 2

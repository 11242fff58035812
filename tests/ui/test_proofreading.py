"""Every text on every screen fits its box, overlaps no other, and stands out."""

from dataclasses import replace
from functools import partial
from itertools import chain, product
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
from mining_star.scenes.scene import Scene
from mining_star.session.alien_talk import Greeting, SmallTalk
from mining_star.storage.bindings import Action
from mining_star.storage.errors import Notice
from mining_star.text.catalogue import read_texts
from mining_star.ui.palette import WHITE
from mining_star.ui.room import Room
from tests.proofreader import EVERY_LANGUAGE, Proofreader, in_all_languages
from tests.sweeps import visits_recorded_runs
from tests.tour import SHORT_TOUR, tour
from tests.voyage_tour import open_the_map


def kinds_of(scene):
    for kind in scene.__subclasses__():
        if kind.__module__.startswith("mining_star"):
            yield from (kind, *kinds_of(kind))


def test_the_menus_and_a_first_run(start, monkeypatch):
    driver = start(seed=2**63 - 1)
    reader = Proofreader(driver, monkeypatch)
    for _ in tour(driver, SHORT_TOUR):
        reader.read()
    reader.assert_no_faults()
    assert reader.written


@pytest.mark.sweep
@visits_recorded_runs
def test_the_tour(start, monkeypatch):
    driver = start(seed=2**63 - 1)
    reader, scenes = Proofreader(driver, monkeypatch, EVERY_LANGUAGE), set()
    for _ in tour(driver):
        reader.read()
        scenes.add(driver.scene)
    reader.assert_no_faults()
    assert scenes == {scene.name for scene in kinds_of(Scene) if "name" in vars(scene)}


@pytest.mark.sweep
@in_all_languages
def test_the_texts_that_the_tour_does_not_meet(start, monkeypatch, languages):
    driver = start()
    reader, game = Proofreader(driver, monkeypatch, languages), driver.game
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
        ("file", "kept", "reason", "key", "line", "name", "time", "suit", "folder"), "W" * 80 + "\0"
    )
    values |= {"most": 8, "size": 256}

    def show_every_notice():
        for key in read_texts("en"):
            if key.startswith(("notice.", "toast.")):
                game.toasts.showing = Notice(key, values)
                for room in (Room(game.paint), None):
                    game.toasts.draw(game.paint, room)
        game.toasts.showing = None

    def tell(key):
        longest = max((game.texts(f"action.{action}") for action in Action), key=len)
        driver.app.flow.scene._tell(key, control="Backspace", action=longest, other=longest)

    reader.read(show_every_notice)
    for key in read_texts("en"):
        if key.startswith("controls."):
            reader.read(partial(tell, key))
    reader.assert_no_faults()


@pytest.mark.sweep
@in_all_languages
def test_every_gadgets_card(start, monkeypatch, languages):
    driver = start()
    reader, names = Proofreader(driver, monkeypatch, languages), [gadget.name for gadget in GADGETS]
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
    reader.assert_no_faults()


@in_all_languages
def test_every_stop_of_the_map_and_every_line_of_the_tale(start, monkeypatch, languages):
    driver = start()
    reader, flow = Proofreader(driver, monkeypatch, languages), driver.app.flow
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
    reader.assert_no_faults()
    assert driver.scene == "tow"


@in_all_languages
def test_the_low_cards_in_a_voyages_shop(start, monkeypatch, languages):
    driver = start()
    reader = Proofreader(driver, monkeypatch, languages)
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
    reader.assert_no_faults()


def test_the_proofreader_finds_faults(driver, monkeypatch):
    reader = Proofreader(driver, monkeypatch)
    reader.paint.canvas.fill(WHITE)
    reader.write("far too long for this box", Rect(0, 0, 100, 32))
    assert len(reader.faults) == 2


def test_the_proofreader_reads_each_language_that_it_is_given(driver, monkeypatch):
    driver.game.texts.own = {"nl": {"title.quit": "veel te lang " * 9}}
    reader = Proofreader(driver, monkeypatch, ["en", "nl", "ko"])
    reader.read()
    assert {fault[:9] for fault in reader.faults} == {"nl, title"}

"""The star map, by keys, pad and mouse."""

from dataclasses import replace

import pygame
import pytest

from mining_star.scenes.requests import NewRun
from mining_star.ui import palette
from tests.pictures import count, look, words
from tests.virtual_pad import VirtualPad
from tests.voyage_tour import open_the_map


@pytest.fixture
def charting(driver):
    driver.choose("board.voyage_normal")
    open_the_map(driver)
    return driver


def box_of(driver, index):
    return driver.app.flow.scene.menu.boxes[index]


@pytest.mark.parametrize("device", ["arrows", "digit", "pad", "mouse"])
def test_the_lower_way_is_taken(charting, device):
    voyage = charting.world.voyage
    lower = voyage.ways_on[1]
    if device == "pad":
        pad = VirtualPad(charting)
        pad.tap("down")
        pad.tap("a")
    elif device == "mouse":
        charting.click(*box_of(charting, 1).center)
    else:
        charting.tap(*(["2"] if device == "digit" else ["down", "enter"]))
    assert (voyage.stops[-1], charting.scene) == (lower, "tow")


def test_the_stop_in_focus_shows_what_it_offers_and_what_it_risks(charting):
    voyage, texts = charting.world.voyage, charting.game.texts
    for stop in voyage.ways_on:
        sector, shown = stop.sector, words(charting).keys()
        keys = [f"promise.{name}" for name in voyage.chart.hand(stop, [])]
        keys += [f"risk_of.{sector.name}", f"guardian.{sector.guardian.name}"]
        keys += [f"turret.{sector.turrets[0].name}"]
        assert {texts(key) for key in keys} <= shown
        assert f"{texts(f'mineral.{sector.mineral.name}')}\n{sector.mineral.price} G" in shown
        charting.tap("down")


def test_the_stops_that_a_way_leads_to_are_lit(charting):
    def lit():
        screen = look(charting)
        rims = [box_of(charting, index).move(0, -16) for index in (2, 3, 4)]
        rims = [pygame.Rect(box.centerx - 16, box.top + 8, 32, 4) for box in rims]
        return [count(screen, palette.SKY, rim) > 64 for rim in rims]

    assert lit() == [True, True, False]
    charting.tap("down")
    assert lit() == [False, True, True]


def test_a_far_stop_can_be_looked_at_and_choosing_it_finds_the_way_there(charting):
    voyage = charting.world.voyage
    lower = voyage.ways_on[1]
    charting.click(*box_of(charting, 8).center)  # the lowest of the third step
    assert (charting.scene, len(voyage.stops)) == ("star_map", 1)
    charting.tap("right")
    assert "Sector 3 of 5" in words(charting)
    charting.tap("left", "down", "enter")
    assert voyage.stops[-1] == lower


def test_a_run_from_before_the_branches_still_has_every_way_on(driver):
    setup = driver.game.new_setup(("voyage", "normal"))
    plan = setup.rules.voyage
    plan = replace(plan, sectors=(*plan.sectors[:4], plan.sectors[-1]), branches=())
    driver.app.follow(NewRun(replace(setup, rules=replace(setup.rules, voyage=plan))))
    open_the_map(driver)
    assert {"Ice Ring", "Wreck Yard", "Solar Edge"} <= words(driver).keys()
    driver.tap("down", "down", "enter")
    assert driver.world.voyage.sector.name == "solar"

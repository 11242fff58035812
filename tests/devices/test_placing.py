from dataclasses import replace

import pytest
from pygame import Rect

from mining_star.devices import placing
from mining_star.devices.placing import first_placement, usual_placement
from mining_star.devices.screens import fit
from mining_star.storage.placement import Placement

LEFT_AT = Placement(50, 60, 640, 400, False, 80)


def test_the_window_opens_as_it_was_left_on_any_display(driver, monkeypatch):
    assert first_placement(LEFT_AT, 80) == LEFT_AT
    on_the_second = replace(LEFT_AT, x=-1_500)
    assert first_placement(on_the_second, 80) == usual_placement(80)
    displays = placing.sdl.displays()
    monkeypatch.setattr(placing.sdl, "displays", lambda: [*displays, displays[0].move(-1_600, 0)])
    assert first_placement(on_the_second, 80) == on_the_second


def test_the_first_window_is_in_the_middle_of_the_primary_display(driver, monkeypatch):
    primary, to_its_left = Rect(1280, 100, 1920, 1080), Rect(0, 0, 1280, 1024)
    monkeypatch.setattr(placing.sdl, "displays", lambda: [primary, to_its_left])
    assert first_placement(None, 50) == Placement(1760, 370, 960, 540, False, 50)


@pytest.mark.parametrize(
    "change", [{"y": -30}, {"width": 9_000}, {"height": 2}, {"window_size": 50}]
)
def test_unless_that_is_out_of_reach_or_the_setting_has_changed(driver, change):
    assert first_placement(replace(LEFT_AT, **change), 80) == usual_placement(80)


@pytest.mark.parametrize(
    ("window", "area"), [((800, 650), (0, 100, 800, 450)), ((1000, 450), (100, 0, 800, 450))]
)
def test_the_field_fits_any_window_between_bars(window, area):
    assert fit(*window) == area

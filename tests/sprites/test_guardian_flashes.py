"""The attacks that light up much of the screen do not flash more than three times a second."""

import pygame
import pytest

from mining_star.model.units import SECOND
from tests.assets.test_art import LUMINANCE
from tests.sprites.flashes import LEAST_AREA, LINEAR, FlashMeter
from tests.sweeps import visits_recorded_runs
from tests.visiting import follow_replay, recorded, visit

EVERY, SPARSE = 3, 16  # ticks and pixels


@pytest.mark.sweep
@visits_recorded_runs
@pytest.mark.parametrize("name", ["orrery", "corona", "warden"])
def test_in_a_whole_fight(driver, name):
    replay, meter = recorded(f"fight-{name}"), FlashMeter(SECOND // EVERY)
    visit(driver, replay, 0, practice=True)
    for _ in range(len(replay.commands) // EVERY):
        follow_replay(driver, replay, EVERY)
        pixels = pygame.surfarray.pixels3d(driver.picture())[::SPARSE, ::SPARSE].copy()
        meter.see(LINEAR[pixels] @ LUMINANCE)
    assert meter.worst < LEAST_AREA < meter.widest

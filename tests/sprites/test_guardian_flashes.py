"""No large area flashes more than three times a second in the brightest of the fights.

Light is averaged over patches half as wide as a star. Pixel by pixel, the outlines and scales of
any large body that moves or shakes would count as flashing.
"""

import pytest

from mining_star.model.units import SECOND
from tests.assets.test_art import LUMINANCE
from tests.pictures import look
from tests.sprites.flashes import LEAST_AREA, LINEAR, FlashMeter
from tests.sweeps import visits_recorded_runs
from tests.visiting import follow_replay, recorded, visit

EVERY = 3  # ticks
PATCHES = (18, 5, 32, 5)  # down and across, each with so many samples ten pixels apart


@pytest.mark.sweep
@visits_recorded_runs
@pytest.mark.parametrize("name", ["orrery", "corona", "leviathan", "warden"])
def test_in_a_whole_fight(driver, name):
    replay, meter = recorded(f"fight-{name}"), FlashMeter(SECOND // EVERY)
    visit(driver, replay, 0, practice=True)
    for _ in range(len(replay.commands) // EVERY):
        follow_replay(driver, replay, EVERY)
        light = LINEAR[look(driver)[::10, ::10]] @ LUMINANCE
        meter.see(light.reshape(PATCHES).mean(axis=(1, 3)))
    assert meter.worst < LEAST_AREA < meter.widest

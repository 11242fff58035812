"""That the tool which times a Rush's shots can tell when they are off the beat."""

import pytest
from check_beat import Beat, report

from mining_star.devices.notes import Note, Sample
from tests.listening import FRAMES_A_TICK, mix_of

BEATS = range(36, 13 * 36, 36)
KICK, GUN = Note("kick", Sample("kick")), Note("gun", Sample("gun", 38))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("shots", "is_well"),
    [([*BEATS], True), ([*BEATS[:-1], BEATS[-1] + 2], False), ([*BEATS[:-2]], False)],
    ids=["on the beat", "one is 33 ms late", "two are not heard"],
)
def test_it_passes_only_shots_that_are_heard_on_the_beat(shots, is_well):
    notes = sorted([(tick, KICK) for tick in BEATS] + [(tick, GUN) for tick in shots])
    beats = [Beat(tick * FRAMES_A_TICK, "wave 1", has_shot=True) for tick in BEATS]
    assert report(mix_of(notes, BEATS.stop + 36).mean(axis=1), beats, volume=1) is is_well

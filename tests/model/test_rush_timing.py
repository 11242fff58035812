"""How far off the beat a person may press. Most who keep time are a little early."""

import pytest

from mining_star.model.events import Kind
from mining_star.model.units import SECOND
from tests.helpers import MINE
from tests.rushing import add_ore, away_from, hang_on, rush_of

EARLY, LATE = -SECOND // 10, SECOND // 3


@pytest.mark.parametrize("words", ["W E", "N W S E"])
@pytest.mark.parametrize(
    ("off", "is_clean"), [(EARLY - 4, False), (EARLY, True), (0, True), (LATE, True), (34, False)]
)
def test_the_next_key_may_come_a_little_before_the_last_shot_lands_or_well_after(
    words, off, is_clean
):
    world = rush_of(words)
    hang_on(world, add_ore(world, blocks=40))
    cues, kinds = world.rush.wave.cues[:6], []
    while world.tick < cues[-1].tick and not world.outcome:
        named = [cue.bearing for cue in cues if cue.tick + off <= world.tick]
        kinds += [event.kind for event in world.step(away_from(named[-1]) if named else MINE)]
    assert (kinds.count(Kind.BLOCKED) == 5 and not {Kind.MISSED, Kind.HIT} & {*kinds}) == is_clean

import pytest

from mining_star.model.events import Event, Kind
from mining_star.model.units import SECOND
from mining_star.progress.highlight import Highlight
from tests.helpers import quiet_world

BLOCK, HIT = Event(Kind.BLOCKED, 0, 0, "gold", 1), Event(Kind.HIT, 0, 0, "bullet")
COAL, DIAMOND = Event(Kind.MINED, 0, 0, "coal", 20), Event(Kind.MINED, 0, 0, "diamond", 1_000)


def start_of_the_best(happenings, seconds=60):
    world, highlight = quiet_world(), Highlight()
    for second in range(seconds):
        world.tick = (second + 1) * SECOND
        highlight.watch(world, happenings.get(second, []), world.tick)
    return highlight.best() // SECOND


@pytest.mark.parametrize(
    ("happenings", "climax"),
    [
        ({20: [BLOCK, BLOCK], 40: [BLOCK]}, 20),
        ({20: [BLOCK], 40: [BLOCK, BLOCK, HIT]}, 20),
        ({15: [DIAMOND], 40: [COAL] * 3}, 15),
        ({15: [Event(Kind.GUARDIAN_BEATEN, 0, 0)], 40: [BLOCK] * 5}, 15),
    ],
)
def test_the_climax_has_a_run_up_and_is_not_cut_off(happenings, climax):
    assert 2 <= climax - start_of_the_best(happenings) <= 7


def test_a_dull_run_shows_its_end_and_a_short_one_all_of_it():
    assert start_of_the_best({}) == 51
    assert start_of_the_best({3: [BLOCK]}, seconds=4) == 0

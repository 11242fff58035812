"""A command is refused with nothing changed, or played just as it is written down."""

from fractions import Fraction

import numpy as np
import pytest

from mining_star.model.command import Act, Command
from mining_star.model.playback import Playback
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from tests.helpers import CLOSE, IDLE, OPEN, lost_run


def new_run():
    return Run(new_setup(("escape", "normal"), 1, players=2))


@pytest.mark.parametrize(
    ("command", "seat"),
    [
        *((wrong, 0) for wrong in (Command(3, 0), Command(0.5, 0), Command(mine=2))),
        *((wrong, 0) for wrong in (Command(act=7), Command(1, act=Act.SELL), Command(offer=1))),
        (Command(act=Act.BUY, offer=16), 0),
        (Command(0, -3), 1),
        (IDLE, 2),
        (IDLE, 0.5),
    ],
    ids=str,
)
def test_what_a_replay_cannot_hold_is_refused_with_nothing_changed(command, seat):
    run = new_run()
    with pytest.raises(ValueError, match=r"no seat|not a command"):
        run.step(command, seat)
    run.step(IDLE)
    twin = new_run()
    twin.step(IDLE)
    assert (run.replay(), run.world.checksum()) == (twin.replay(), twin.world.checksum())


@pytest.mark.parametrize("number", [np.int64, np.int8, np.float32, float, Fraction])
def test_any_kind_of_number_is_played_as_it_is_recorded(number):
    run = new_run()
    for seat in (1, 0, 0):
        run.step(Command(number(1), number(-2), np.True_, number(0)), number(seat))
    assert Playback(run.replay()).verify().world.checksum() == run.world.checksum()
    assert [astronaut.x for astronaut in run.world.astronauts] == [810, 810]


def test_flying_while_time_stands_still_is_no_tick():
    run = new_run()
    for command in [*[Command(2, -2)] * 70, OPEN, *[IDLE] * 30, CLOSE, IDLE]:
        run.step(command)
    assert (run.replay().ticks, run.world.tick, run.replay().position_at(73, -2)) == (71, 71, 69)
    lost = lost_run()
    before = lost.replay()
    lost.step(IDLE)
    assert lost.replay() == before

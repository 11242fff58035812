"""Every phrase can be played cleanly. After a change to Rush, run tools/record_rush.py."""

from dataclasses import replace
from itertools import groupby
from typing import get_args

import pytest
from rush.trials import is_a_pass, trial

from mining_star.model.command import COMMAND_OF_BYTE
from mining_star.model.rules.names import PhraseName
from mining_star.pilot.hands import LEAST_HOLD
from mining_star.pilot.simulation import fly
from mining_star.pilot.skills import SKILLS
from mining_star.storage.replay_file import read_replay
from tests.helpers import DATA


@pytest.mark.sweep
@pytest.mark.parametrize("name", get_args(PhraseName))
def test_it_has_a_pass_under_todays_rules_with_a_persons_hands(name):
    replay = read_replay(DATA / "phrases" / f"{name}.msr")
    today = trial(name, replay.setup.seed)
    assert replay.setup == today
    assert is_a_pass(replay)
    commands = [COMMAND_OF_BYTE[byte] for byte in replay.commands]
    holds = [list(hold) for _, hold in groupby(commands, lambda command: command[:2])]
    assert min(len(hold) for hold in holds[:-1] if hold[-1].mine) >= LEAST_HOLD


def test_a_phrase_is_tried_at_the_fastest_tempo_at_which_it_is_dealt():
    tempos = [trial(name, 0).difficulty for name in ("squall", "pendulum", "clock", "cross")]
    assert tempos == ["relaxed", "normal", "hard", "hard"]


def test_a_run_with_a_slip_is_no_pass():
    shaky = replace(SKILLS["expert"], attention=0.2)
    replay = fly(shaky, trial("compass", 0))
    assert (replay.result.outcome, is_a_pass(replay)) == ("escaped", False)

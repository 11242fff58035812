"""``simulate`` plays Rush, and says of it what docs/command-line.md promises."""

import json

import pytest

from mining_star.cli import main
from mining_star.storage.replay_file import read_replay
from tests.sweeps import in_the_sweep


@pytest.mark.parametrize(
    ("board", "pilot", "outcome"),
    [
        (("rush", "hard"), "novice", "dead"),
        in_the_sweep(("daily_rush", "normal"), "expert", "escaped"),
    ],
)
def test_a_row_has_the_score_and_the_blocks(tmp_path, capfd, board, pilot, outcome):
    path, (mode, difficulty) = str(tmp_path / "a.msr"), board
    flags = ["--mode", mode, "--difficulty", difficulty, "--pilot", pilot, "--seed", "20270131"]
    assert main(["simulate", *flags, "--json", "--record", path]) == 0
    assert main(["replay", path, "--verify", "--json"]) == 0
    row, verified = map(json.loads, capfd.readouterr().out.splitlines())
    setup = read_replay(tmp_path / "a.msr").setup
    assert (verified, setup.board, row["outcome"]) == (row, board, outcome)
    assert list(row)[7:] == ["blocks", "best_chain", "medal"]
    assert 0 < row["best_chain"] <= row["blocks"] < row["gold_earned"]
    assert row["medal"] == setup.rules.rush.medals.won_by(row["gold_earned"])

"""The friend's replay that a continued run goes on racing."""

import pytest

from mining_star.model.setup import new_setup
from tests.helpers import lost_run

NORMAL, HARD = ("escape", "normal"), ("escape", "hard")


@pytest.mark.parametrize(("board", "seed"), [(NORMAL, 2), (HARD, 1)])
def test_a_kept_rival_is_raced_only_on_its_own_board_and_seed(reopen, board, seed):
    rival = lost_run(1, NORMAL).replay()
    reopen().runs.begin(rival.setup, rival)
    profile = reopen()
    assert profile.runs.rival_of(rival.setup) == rival
    assert profile.runs.rival_of(new_setup(board, seed)) is None

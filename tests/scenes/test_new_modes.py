"""One row of the table of modes gives any game a difficulty, or a daily."""

from dataclasses import replace

import pytest

from mining_star.model.rules import VOYAGE
from mining_star.model.rules.modes import BOARDS, MODES, daily_seed
from mining_star.model.setup import new_setup
from mining_star.scenes.requests import Start
from mining_star.storage.daily import daily_today
from mining_star.storage.sharing import save_to_share
from tests.helpers import lost_run

HARD = replace(VOYAGE, first_block=None, astronaut=replace(VOYAGE.astronaut, hearts=1))


@pytest.fixture
def more_voyages(monkeypatch):
    monkeypatch.setitem(MODES["voyage"].difficulties, "hard", HARD)
    BOARDS.append(("voyage", "hard"))
    yield
    BOARDS.pop()


def test_a_difficulty_that_a_mode_lacks_is_refused():
    with pytest.raises(ValueError, match="voyage has no difficulty hard"):
        new_setup(("voyage", "hard"), 1)


def test_a_hard_voyage_has_its_own_rules_and_keeps_the_suit(more_voyages, start, tmp_path):
    driver = start(open_all=True, suit="diver", rank=2)
    driver.app.follow(Start(("voyage", "hard")))
    assert driver.scene == "hangar"
    driver.tap("enter")
    replay = driver.app.flow.session.run.replay()
    assert (driver.world.astronaut.hearts, replay.setup.suit, replay.setup.rank) == (1, "diver", 2)
    assert save_to_share(replay, tmp_path).name.startswith("mining-star-voyage-hard-1-")


def test_a_second_daily_has_the_date_for_a_seed_and_its_own_streak(driver):
    board, profile = ("daily_voyage", "normal"), driver.game.profile
    setup = driver.game.new_setup(board)
    assert setup.seed == daily_seed(daily_today())
    profile.runs.begin(setup, None)
    run = lost_run(setup.seed, board)
    entry = profile.runs.finish(run.replay(), run.result())
    own, escapes = map(profile.records.daily_of, ("daily_voyage", "daily"))
    assert (own.streak, own.tries_at(setup.seed), escapes.streak, escapes.tries) == (1, 1, 0, ())
    assert (entry.table.seed, profile.records.progress.voyages) == (setup.seed, 1)

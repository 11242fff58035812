"""What the third format stored opens whole. ``tools/make_samples.py`` made the samples."""

import shutil
from contextlib import closing

import pytest

from mining_star.model.playback import Playback
from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from mining_star.storage.replay_file import read_replay
from mining_star.text.own import own_translations
from tests.helpers import DATA, told

SAMPLES = DATA / "format-3"


def test_a_data_folder_opens_whole(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "old")
    with closing(Folder(tmp_path / "old")) as folder:
        profile = Profile(folder, {})
        settings, trials = profile.settings, profile.trials
        chosen = settings.language, settings.rush_difficulty, settings.second_suit
        assert chosen == ("zh_CN", "hard", "diver")
        assert [entry.mode for entry in profile.records.best] in (
            ["voyage", "rush"],
            ["rush", "voyage"],
        )
        assert len(profile.runs.all_saved) == 7
        assert profile.runs.saved_of("voyage").result.outcome == "dead"
        assert profile.runs.rival_of(profile.runs.saved_of("escape").setup).result
        (own,), (friends,) = trials.own, trials.friends
        assert (own.setup.trial.name, own.author.ticks) == ("Trial 1", 240)
        assert (friends.author.ticks, trials.challenge_at(friends).ticks) == (300, 260)
        first = trials.shipped[0].identity
        assert profile.trial_bests.run_of(first).ticks == profile.trial_bests.of(first).best == 396
        assert own_translations(folder)["nl"]["menu.back"] == "Terug"
        assert told(folder) == []


@pytest.mark.sweep
def test_every_run_in_it_plays_as_it_did():
    runs = [read_replay(path) for path in SAMPLES.rglob("*.msr")]
    assert len(runs) >= 15
    for run in runs:
        Playback(run).verify()

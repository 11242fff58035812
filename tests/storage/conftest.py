import pytest

from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from tests.helpers import flown, lost_run

FILES = ("settings.toml", "records.json", "run.msr")


@pytest.fixture
def reopen(tmp_path):
    opened = []

    def reopen(path=tmp_path, **overrides):
        while opened:
            opened.pop().close()
        opened.append(Folder(path))
        profile = Profile(opened[0], overrides)
        assert profile.runs  # which the game too reads at its start
        return profile

    yield reopen
    opened.pop().close()


@pytest.fixture
def profile(reopen):
    profile = reopen()
    profile.change(music_volume=10)
    finish(profile, lost_run())
    profile.runs.save(flown(700).replay())
    profile.folder.flush()
    return profile


def finish(profile, run):
    return profile.runs.finish(run.replay(), run.result())


def kept(profile):
    return profile.settings, profile.records, profile.runs.saved

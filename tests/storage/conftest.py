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
        return Profile(opened[0], overrides)

    yield reopen
    opened.pop().close()


@pytest.fixture
def profile(reopen):
    profile = reopen()
    profile.change(music_volume=10)
    finish(profile, lost_run())
    profile.save_run(flown(700).replay())
    profile.folder.flush()
    return profile


def finish(profile, run):
    return profile.finish_run(run.replay(), run.result())


def kept(profile):
    return profile.settings, profile.records, profile.saved_run

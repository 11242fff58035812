"""A saved run for each mode, and the way there from the one saved run of earlier releases."""

import errno
import os
import shutil
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from mining_star.model.playback import Playback
from mining_star.model.rules.modes import MODES
from mining_star.model.run import CHECKPOINT_EVERY, Run
from mining_star.model.setup import new_setup
from mining_star.model.snapshot import snapshot
from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from mining_star.storage.replay_file import SavedRun, encode_replay, encode_saved_run, read_replay
from mining_star.storage.run_cache import encode_cache
from tests.helpers import DATA, IDLE, lost_run, told
from tests.storage.conftest import finish

ENDLESS = ("endless", "normal")


def begun(mode, seed=1, commands=5):
    run = Run(new_setup((mode, "normal"), seed))
    for _ in range(commands):
        run.step(IDLE)
    return run.replay()


@pytest.fixture
def old(tmp_path):
    """What format 2 left of a voyage, with a spare and a cache. Returns the run and its rival."""
    shutil.copytree(DATA / "format-2", tmp_path, dirs_exist_ok=True)
    shutil.copy(tmp_path / "run.msr", tmp_path / "run.msr.bak")
    run = read_replay(tmp_path / "run.msr")
    playback = Playback(run)
    playback.advance(CHECKPOINT_EVERY)
    cache = encode_cache(run, CHECKPOINT_EVERY, snapshot(playback.world))
    (tmp_path / "run.cache").write_bytes(cache)
    return run, read_replay(tmp_path / "rival.msr")


def is_whole(profile, run, rival):
    slot = profile.runs.slots["voyage"]
    found = slot.saved.replay, slot.rival_of(run.setup), slot.playback().position
    return found == (run, rival, CHECKPOINT_EVERY)


def run_files(folder):
    return {path.name for path in folder.glob("r[ui]*")}


@contextmanager
def renaming(monkeypatch, before_each):
    rename = Path.replace
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda old, new: (before_each(old), rename(old, new)))
        yield


def refuse(*_):
    raise OSError(errno.EROFS, "Read-only file system")


def test_each_mode_keeps_its_run_and_its_rival(reopen, tmp_path):
    runs = reopen().runs
    for mode in MODES:
        runs.save(begun(mode))
        runs.begin(begun(mode).setup, begun(mode, commands=9))
    runs = reopen().runs
    for mode in MODES:
        assert runs.saved_of(mode) == begun(mode)
        assert runs.rival_of(begun(mode).setup) == begun(mode, commands=9)
    assert read_replay(tmp_path / "run.msr") == begun("escape")


def test_the_run_played_last_is_known_after_a_restart(reopen):
    for mode in ("voyage", "escape", "endless", "voyage"):
        reopen().runs.save(begun(mode))
    profile = reopen()
    assert [run.setup.mode for run in profile.runs.all_saved] == ["voyage", "endless", "escape"]
    profile.runs.save(begun("endless"))
    finish(profile, lost_run(1, ENDLESS))
    assert [run.setup.mode for run in reopen().runs.all_saved] == ["voyage", "escape"]


def test_a_run_left_behind_is_not_counted_twice_whatever_was_finished_since(reopen, tmp_path):
    profile = reopen()
    profile.runs.save(begun("escape"))
    profile.runs.save(begun("voyage"))
    profile.folder.flush()
    left_behind = (tmp_path / "run.msr").read_bytes()
    for run in (lost_run(2, ENDLESS), lost_run(), lost_run(3, ENDLESS)):
        finish(profile, run)
    profile.folder.close()
    (tmp_path / "run.msr").write_bytes(left_behind)
    assert reopen().runs.all_saved == [begun("voyage")]


def test_a_run_that_format_2_left_behind_is_not_counted_twice(old, reopen, tmp_path):
    records = reopen().records
    last = read_replay(tmp_path / records.latest.replay_name)
    left_behind = SavedRun(replace(last, result=None), records.lifetime.runs - 1)
    (tmp_path / "run.msr").write_bytes(encode_saved_run(left_behind))
    assert reopen().runs.saved_of(last.setup.mode) is None


@pytest.mark.parametrize("mode", MODES)
def test_an_old_run_of_any_mode_outlives_new_runs_of_all_others(reopen, tmp_path, mode):
    (tmp_path / "run.msr").write_bytes(encode_replay(begun(mode, seed=7)))
    profile = reopen()
    for other in MODES.keys() - {mode}:
        profile.runs.save(begun(other))
    assert (reopen().runs.saved_of(mode), told(profile.folder)) == (begun(mode, seed=7), [])


@pytest.mark.parametrize("renames", range(5))
def test_a_kill_at_any_point_of_the_move_loses_nothing(old, reopen, tmp_path, monkeypatch, renames):
    done = count()

    def kill(path):
        if path.name.startswith(("run", "rival")) and next(done) == renames:
            raise KeyboardInterrupt

    folder = Folder(tmp_path)
    with renaming(monkeypatch, kill), suppress(KeyboardInterrupt):
        Profile(folder)
    folder._remakers.clear()  # a killed game tidies nothing up
    folder.close()
    assert (tmp_path / "run.msr").exists() == (renames < 4)
    profile = reopen()
    assert (is_whole(profile, *old), told(profile.folder)) == (True, [])
    assert reopen().runs.all_saved == [old[0]]
    moved = {"run-voyage.msr", "run-voyage.msr.bak", "run-voyage.cache", "rival-voyage.msr"}
    assert run_files(tmp_path) == moved


def test_an_old_run_that_is_damaged_moves_as_its_spare(old, reopen, tmp_path):
    (tmp_path / "run.msr").write_bytes(b"\0")
    assert told(reopen().folder) == ["restored"]
    assert is_whole(reopen(), *old)


def test_in_a_read_only_folder_an_old_run_opens_where_it_lies(old, reopen, tmp_path, monkeypatch):
    before = run_files(tmp_path)
    with renaming(monkeypatch, refuse):
        profile = reopen()
        profile.runs.save(begun("escape"))
        profile.folder.close()
        assert is_whole(profile, *old)
        assert not profile.runs.slots["escape"].can_keep
    assert run_files(tmp_path) == before
    assert is_whole(reopen(), *old)


def test_a_run_that_could_not_be_moved_is_not_written_over_later(
    old, reopen, tmp_path, monkeypatch
):
    with renaming(monkeypatch, refuse):
        profile = reopen()
    profile.runs.save(begun("escape"))
    profile = reopen()
    assert (is_whole(profile, *old), told(profile.folder)) == (True, [])
    assert profile.runs.saved == read_replay(tmp_path / "run.msr") == begun("escape")
    profile.folder.close()
    assert not list(tmp_path.glob("*-escape.*"))


@pytest.mark.skipif(os.name != "posix", reason="one process cannot lock twice elsewhere")
def test_a_second_copy_moves_nothing(old, reopen, tmp_path):
    first, before = Folder(tmp_path), run_files(tmp_path)
    assert is_whole(reopen(), *old)
    first.close()
    assert run_files(tmp_path) == before


def test_a_run_put_in_the_place_of_another_keeps_that_one(reopen, tmp_path):
    reopen().runs.save(begun("voyage"))
    (tmp_path / "run.msr").write_bytes(encode_replay(begun("voyage", seed=2)))
    profile = reopen()
    assert (profile.runs.saved, told(profile.folder)) == (begun("voyage", seed=2), ["replaced"])
    assert read_replay(tmp_path / "run-voyage.msr.replaced-1") == begun("voyage")


def test_a_run_in_another_modes_file_is_set_aside(reopen, tmp_path):
    (tmp_path / "run-voyage.msr").write_bytes(encode_replay(begun("escape")))
    profile = reopen()
    assert (profile.runs.saved, told(profile.folder)) == (None, ["damaged"])


def test_an_escape_in_between_leaves_a_voyages_news_as_they_are(reopen):
    profile = reopen()
    profile.award("scrapper")
    profile.runs.begin(begun("escape").setup, None)
    profile.award("homeward", on_a_voyage=False)
    assert profile.records.progress.fresh == ("scrapper",)

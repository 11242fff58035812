"""What is lost or counted twice when the disk, the folder or the process fails: nothing."""

import errno
import gzip
import os
import shutil
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace

import pytest

from mining_star.model.playback import Playback
from mining_star.model.run import CHECKPOINT_EVERY
from mining_star.storage import writer
from mining_star.storage.disk import write_atomically
from mining_star.storage.replay_file import decode_replay, encode_replay
from tests.helpers import IDLE, flown, lost_run, told
from tests.storage.conftest import FILES, finish, kept

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


@contextmanager
def full_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        yield


@pytest.mark.parametrize("folder_deleted", [False, True])
def test_what_a_full_disk_refused_is_written_at_quitting(
    profile, reopen, monkeypatch, tmp_path, folder_deleted
):
    with full_disk(monkeypatch):
        entry = finish(profile, lost_run(2))
        profile.change(music_volume=40)
        profile.folder.flush()
    if folder_deleted:
        shutil.rmtree(tmp_path, ignore_errors=True)
    again = reopen()
    assert (again.settings.music_volume, again.records.lifetime.runs) == (40, 2)
    assert (again.runs.replay_of(entry), again.runs.saved) == (lost_run(2).replay(), None)
    assert told(again.folder) == []


def test_a_failed_write_is_tried_again_without_being_asked(profile, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_EVERY", 0.01)
    with full_disk(monkeypatch):
        profile.runs.save(flown(900).replay())
        profile.folder.flush()
        assert not profile.folder.can_keep("run.msr")
    for _ in range(3_000):
        if profile.folder.can_keep("run.msr"):
            break
        threading.Event().wait(0.01)
    assert decode_replay((profile.folder.path / "run.msr").read_bytes()) == flown(900).replay()


@posix_only
@pytest.mark.parametrize("quits", [False, True])
def test_a_folder_deleted_under_the_game_is_filled_again(profile, reopen, tmp_path, quits):
    profile = reopen()  # one that has only read its files
    shutil.rmtree(tmp_path)
    if quits:
        profile.folder.close()
    else:
        profile.learn("move")
        profile.folder.flush()
    assert all((tmp_path / name).exists() for name in FILES)
    assert kept(reopen()) == kept(profile)


@pytest.mark.parametrize("name", FILES)
def test_a_missing_file_comes_back_from_its_spare(profile, reopen, tmp_path, name):
    profile.folder.close()
    (tmp_path / name).unlink()
    again = reopen()
    assert (kept(again), told(again.folder)) == (kept(profile), ["missing"])
    assert (tmp_path / name).exists()


def test_a_run_that_fails_to_play_back_gives_way_to_its_spare(start, tmp_path):
    good = flown(700).replay()
    profile = start().game.profile
    profile.runs.save(good)
    profile.folder.flush()
    bad = encode_replay(replace(good, checkpoints=("00000000",)))
    (tmp_path / "data/run.msr").write_bytes(bad)
    driver = start()
    driver.tap("enter")
    driver.wait(2)
    assert driver.world.checksum() == Playback(good).verify().world.checksum()
    assert driver.game.toasts.showing.key == "notice.restored"
    assert (tmp_path / "data/run.msr.damaged-1").read_bytes() == bad


def test_a_kill_before_the_saved_run_is_deleted_does_not_count_it_twice(profile, reopen, tmp_path):
    left_behind = {path: path.read_bytes() for path in tmp_path.glob("run.msr*")}
    finish(profile, lost_run())
    profile.folder.close()
    for path, data in left_behind.items():
        path.write_bytes(data)
    again = reopen()
    again.folder.flush()
    assert (again.runs.saved, again.records.lifetime.runs) == (None, 2)
    assert not list(tmp_path.glob("run.msr*"))


def test_a_new_run_on_the_seed_just_finished_is_not_taken_for_that_one(profile, reopen):
    finish(profile, lost_run())
    start_of_the_same = flown(0).replay()
    profile.runs.save(start_of_the_same)
    assert reopen().runs.saved == start_of_the_same


@pytest.mark.parametrize("commands", [CHECKPOINT_EVERY - 1, len(lost_run().commands) - 1])
def test_a_step_cut_short_at_any_line_leaves_a_run_that_verifies(commands):
    whole = lost_run().replay()
    playback = Playback(whole)
    playback.advance(commands)

    def interrupt(frame, event, _):
        nonlocal lines_left
        lines_left -= event == "line"
        if lines_left < 0:
            raise KeyboardInterrupt
        return interrupt if frame.f_code.co_filename.endswith("run.py") else None

    for lines in range(20):
        run, lines_left = playback.take_over(), lines
        sys.settrace(interrupt)
        try:
            run.step(IDLE)
        except KeyboardInterrupt:
            pass
        finally:
            sys.settrace(None)
        again = Playback(decode_replay(encode_replay(run.replay()))).verify()
    assert len(again.commands) == commands + 1


@posix_only
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("name", ["settings.toml", "records.json"])
@pytest.mark.parametrize("damaged", [False, True])
def test_a_linked_file_stays_linked(profile, reopen, tmp_path, name, link, damaged):
    profile.folder.close()
    target = (tmp_path / name).rename(tmp_path / "elsewhere")
    link(target, tmp_path / name)
    if damaged:
        target.write_bytes(b"\0")
    again = reopen()
    again.change(music_volume=20)
    again.learn("dodge")
    again.folder.flush()
    assert (tmp_path / name).samefile(target)
    assert (b"music_volume = 20" if name == "settings.toml" else b"dodge") in target.read_bytes()
    assert again.records.lifetime.runs == 1


@posix_only
def test_a_pipe_is_written_into(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(tmp_path / "pipe", b"replay")
    assert (os.read(reader, 99), (tmp_path / "pipe").is_fifo()) == (b"replay", True)
    os.close(reader)


@posix_only
def test_a_file_with_the_longest_name_keeps_its_permissions(tmp_path):
    path = tmp_path / ("n" * 255)
    path.touch(0o600)
    write_atomically(path, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_replay_that_was_unpacked_on_its_way_opens():
    replay = lost_run().replay()
    assert decode_replay(gzip.decompress(encode_replay(replay))) == replay


@pytest.mark.parametrize("outcome", ["dead", "escaped", "timeout"])
@pytest.mark.parametrize("cause", [None, "bullet"])
def test_any_record_that_is_read_can_be_shown(start, outcome, cause):
    run = lost_run()
    result = replace(run.result(), outcome=outcome, cause=cause)
    start().game.profile.runs.finish(run.replay(), result)
    driver = start()
    driver.choose("title.records")
    driver.picture()
    assert (driver.scene, driver.game.profile.records.latest.result) == ("records", result)


def test_the_saved_run_stays_until_the_records_that_replace_it_are_written(profile, tmp_path):
    (tmp_path / "records.json.bak").unlink()
    (tmp_path / "records.json.bak").mkdir()  # so that writing the records fails
    finish(profile, lost_run(2))
    profile.folder.flush()
    assert (tmp_path / "run.msr").exists()

import errno
import gzip
import os
import shutil
import sys
import threading
import weakref
from dataclasses import replace
from pathlib import Path

import pytest

from mining_star.model.playback import Playback
from mining_star.storage import disk
from mining_star.storage.bindings import Action, Device
from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from mining_star.storage.records import Entry, Lifetime, Records
from mining_star.storage.replay_file import MAGIC
from tests.helpers import DATA, ROOT, command_line, flown, lost_run, told
from tests.storage.conftest import FILES, finish, kept


def test_all_is_there_at_the_next_start(profile, reopen):
    again = reopen()
    assert (kept(again), told(again.folder)) == (kept(profile), [])
    assert again.runs.replay_of(again.records.latest) == lost_run().replay()


def test_flags_hold_for_one_start(reopen):
    profile = reopen(language="ko", music_volume=0)
    profile.change(shake=False)
    assert (profile.settings.language, profile.settings.music_volume) == ("ko", 0)
    settings = reopen().settings
    assert (settings.language, settings.music_volume, settings.shake) == ("auto", 70, False)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("junk", [b"", b"\xff[{ junk", bytes(7_000_000)], ids=len)
def test_a_damaged_file_is_kept_and_its_last_good_copy_used(profile, reopen, tmp_path, name, junk):
    (tmp_path / name).write_bytes(junk)
    again = reopen()
    assert (kept(again), told(again.folder)) == (kept(profile), ["restored"])
    assert (tmp_path / f"{name}.damaged-1").read_bytes() == junk
    assert kept(reopen()) == kept(profile)


def test_with_no_good_copy_nothing_is_thrown_away(profile, reopen, tmp_path):
    for round_ in (b"first", b"second"):
        for name in ("records.json", "records.json.bak"):
            (tmp_path / name).write_bytes(round_)
        again = reopen()
        assert (again.records, told(again.folder)) == (Records(), ["damaged"])
    finish(again, lost_run(2))
    again.folder.flush()
    assert (tmp_path / "records.json.damaged-1").read_bytes() == b"first"
    assert (tmp_path / "records.json.bak.damaged-2").read_bytes() == b"second"
    assert (tmp_path / profile.records.latest.replay_name).exists()


def test_files_from_a_newer_version_are_left_untouched(reopen, tmp_path):
    newer = {
        "settings.toml": b"format = 99",
        "records.json": b'{"format": 99}',
        "run.msr": gzip.compress(MAGIC + b'{"format": 99}\n'),
    }
    for name, data in newer.items():
        (tmp_path / name).write_bytes(data)
    profile = reopen()
    profile.change(shake=False)
    profile.runs.save(flown(10).replay())
    finish(profile, lost_run())
    profile.folder.flush()
    assert told(profile.folder) == ["newer"] * 3
    assert {name: (tmp_path / name).read_bytes() for name in FILES} == newer


def test_a_hand_edited_settings_file_is_kept_before_it_is_rewritten(profile, reopen, tmp_path):
    edited = b"# my notes\nmusic_volume = loud\n"
    (tmp_path / "settings.toml").write_bytes(edited)
    again = reopen()
    again.change(shake=False)
    again.change(rumble=False)
    again.folder.flush()
    assert [path.read_bytes() for path in tmp_path.glob("*.edited-*")] == [edited]


def test_a_full_disk_keeps_the_last_save_and_is_told_once(profile, reopen, monkeypatch, tmp_path):
    before = kept(profile)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    profile.runs.save(flown(900).replay())
    profile.folder.flush()
    entry = finish(profile, lost_run(2))
    profile.folder.flush()
    assert list(profile.folder.notices) == [
        ("notice.cannot_save", {"reason": "No space left on device"})
    ]
    assert not profile.folder.can_keep("run.msr")
    assert profile.runs.replay_of(entry) == lost_run(2).replay()
    assert not list(tmp_path.rglob("*.tmp"))
    assert kept(reopen()) == before


def test_saves_do_not_pile_up_behind_a_slow_disk(profile, reopen, monkeypatch):
    disk_is_free, replay = threading.Event(), flown(700).replay()
    monkeypatch.setattr(os, "fsync", lambda _: disk_is_free.wait(30))
    profile.change(shake=False)
    saves = []
    for seed in range(20):
        profile.runs.save(replace(replay, setup=replace(replay.setup, seed=seed)))
        saves.append(weakref.ref(profile.runs.saved))
    held = sum(save() is not None for save in saves)
    disk_is_free.set()
    assert (held, reopen().runs.saved.setup.seed) == (1, 19)


def test_a_read_only_disk_still_opens(profile, reopen, monkeypatch):
    really_open = Path.open

    def read_only(path, mode="r", *args, **options):
        if mode != "rb":
            raise OSError(errno.EROFS, "Read-only file system")
        return really_open(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", read_only)
    again = reopen()
    assert kept(again) == kept(profile)
    again.change(shake=False)
    again.change(rumble=False)
    again.folder.flush()
    assert (again.settings.shake, told(again.folder)) == (False, ["cannot_save"])


def test_a_folder_that_cannot_be_made(reopen, tmp_path):
    (tmp_path / "file").touch()
    profile = reopen(tmp_path / "file" / "data")
    profile.folder.flush()
    assert told(profile.folder) == ["cannot_save"]


def test_a_second_copy_reads_but_does_not_write(profile, reopen, tmp_path):
    second = Profile(Folder(tmp_path))
    assert (kept(second), told(second.folder)) == (kept(profile), ["second_copy"])
    finish(second, lost_run(2))
    second.folder.close()
    assert kept(reopen()) == kept(profile)


def test_a_file_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    refusals, really_replace = [PermissionError()] * 2, Path.replace

    def held(path, target):
        if refusals:
            raise refusals.pop()
        really_replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    disk.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


@pytest.mark.sweep
@pytest.mark.skipif(not hasattr(os, "fork"), reason="so many starts are quick only with fork")
@pytest.mark.parametrize("kills", [30, 200])
def test_kills_during_saving_lose_nothing(tmp_path, kills):
    done = command_line(
        tmp_path, kills, program=[sys.executable, ROOT / "tests/storage/kill_while_saving.py"]
    )
    assert (done.returncode, done.stderr) == (0, "")
    killed, mid_write = map(int, done.stdout.split())
    assert killed == kills
    assert mid_write >= kills // 10


def test_each_board_keeps_its_best_ten_and_each_seed_its_best():
    lost, records = lost_run().result(), Records()
    for seed in range(15):
        result = replace(lost, gold_earned=100 * seed, ticks=10, hits=2, minerals=1)
        records = records.plus(Entry("escape", "hard", seed, "2027-01-01", result))
    for ticks in (900, 500, 700):
        result = replace(lost, outcome="escaped", gold_earned=0, ticks=ticks, hits=0, minerals=0)
        records = records.plus(Entry("escape", "hard", 99, "2027-01-02", result))
    table = records.table(("escape", "hard"))
    assert [entry.result.ticks for entry in table[:3]] == [500, 700, 900]
    assert [entry.seed for entry in table[3:]] == [14, 13, 12, 11, 10, 9, 8]
    assert records.table(("escape", "normal")) == []
    assert records.best_on(("escape", "hard"), 99).result.ticks == 500
    assert records.best_on(("escape", "hard"), 0).seed == 0
    assert records.lifetime == Lifetime(18, 3, 2_250, 10_500, 15, 30)


@pytest.mark.sweep
def test_only_the_replays_that_the_records_name_are_kept(reopen, tmp_path):
    profile = reopen()
    (tmp_path / "replays").mkdir()
    (tmp_path / "replays" / "from-a-friend.msr").touch()
    for seed in range(35):
        finish(profile, lost_run(seed))
    profile.folder.flush()
    on_disk = {f"replays/{path.name}" for path in (tmp_path / "replays").iterdir()}
    named = {entry.replay_name for entry in profile.records.entries()}
    assert on_disk == named | {"replays/from-a-friend.msr"}
    assert 20 <= len(named) <= 30


def test_what_format_1_stored_opens_whole(reopen, tmp_path):
    shutil.copytree(DATA / "format-1", tmp_path / "old")
    profile = reopen(tmp_path / "old")
    settings, records = profile.settings, profile.records
    assert (settings.language, settings.music_volume, settings.game_speed) == ("ko", 30, 80)
    assert settings.bindings[Device.KEYS][Action.MINE] == ("j", "z")
    assert (records.lifetime.runs, records.lifetime.escapes) == (2, 1)
    assert (records.achievements, records.lessons) == (("homeward",), ("move",))
    for entry in records.entries():
        assert Playback(profile.runs.replay_of(entry)).verify().result() == entry.result
    world = Playback(profile.runs.saved).verify().world
    assert (world.tick, world.checksum()) == (2_496, "fff79db9")
    assert told(profile.folder) == []

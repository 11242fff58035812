"""Voyage's unlocks and tables, and that they outlast all that the records do."""

import shutil
from dataclasses import replace

import pytest

from mining_star.model.playback import Playback
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.setup import new_setup
from mining_star.storage.bindings import Action, Device
from mining_star.storage.progress import Progress
from mining_star.storage.records import Table
from tests.helpers import DATA, lost_run, told
from tests.storage.test_recovery import full_disk
from tests.sweeps import in_the_sweep

LOST = lost_run().replay()


def end_a_voyage(profile, outcome="escaped", **variant):
    result = replace(LOST.result, outcome=outcome)
    replay = replace(LOST, setup=new_setup(VOYAGE_BOARD, 1, **variant), result=result)
    return profile.runs.finish(replay, result)


def unlock(profile):
    profile.meet(["guardians/sentry"])
    profile.count_feats({"scrapper": 7})
    profile.award("long_chain")
    end_a_voyage(profile, suit="anchor")


def unlocked(profile):
    progress = profile.records.progress
    has_suit = "long_chain" in profile.records.achievements
    return has_suit, progress.open_rank, progress.met, progress.best_at("scrapper")


ALL_OF_IT = (True, 1, ("guardians/sentry",), 7)


def test_only_getting_home_opens_the_next_rank_and_nothing_is_lost_again():
    progress = Progress().finished({})
    assert (progress.open_rank, progress.fresh) == (0, ())
    progress = progress.finished({"miner": 0}).finished({"diver": 1})
    progress = replace(progress, fresh=()).finished({"diver": 0})
    assert (progress.open_rank, progress.home_in("diver"), progress.fresh) == (2, 1, ())
    assert progress.finished({"miner": 8}).open_rank == 8
    assert progress.counted({"scrapper": 5}).counted({"scrapper": 3}).best_at("scrapper") == 5


def test_each_rank_and_each_number_of_players_has_its_own_table(profile):
    entries = [end_a_voyage(profile, **v) for v in ({}, {"rank": 3}, {"rank": 3, "players": 2})]
    records = profile.records
    assert [records.table(*entry.table) for entry in entries] == [[entry] for entry in entries]
    assert records.tables()[-2:] == [
        Table(VOYAGE_BOARD, rank=3),
        Table(VOYAGE_BOARD, players=2, rank=3),
    ]
    assert records.best_on(VOYAGE_BOARD, 1, players=2, rank=3) == entries[2]
    assert records.best_on(VOYAGE_BOARD, 1, players=2) is None


@pytest.mark.parametrize("damage", [b"", b"\0" * 500, b'{"format": 2, "progress": {"home": 3}}'])
def test_unlocks_outlast_a_damaged_file(profile, reopen, tmp_path, damage):
    unlock(profile)
    profile.folder.close()
    (tmp_path / "records.json").write_bytes(damage)
    again = reopen()
    assert (unlocked(again), told(again.folder)) == (ALL_OF_IT, ["restored"])


def test_unlocks_outlast_a_full_disk(profile, reopen, monkeypatch):
    with full_disk(monkeypatch):
        unlock(profile)
        profile.folder.flush()
        assert (unlocked(profile), told(profile.folder)) == (ALL_OF_IT, ["cannot_save"])
    assert unlocked(reopen()) == ALL_OF_IT


@pytest.mark.parametrize("to_the_end", [False, in_the_sweep(True)])
def test_what_format_2_stored_opens_whole(reopen, tmp_path, to_the_end):
    shutil.copytree(DATA / "format-2", tmp_path / "old")
    profile = reopen(tmp_path / "old")
    settings, records = profile.settings, profile.records
    assert (settings.suit, settings.rank, settings.second_no_damage) == ("anchor", 1, True)
    assert settings.bindings[Device.RIGHT_KEYS][Action.MINE] == ("m",)
    assert (records.progress.open_rank, records.progress.voyages) == (1, 1)
    assert "long_chain" in records.achievements
    assert "guardians/warden" in records.progress.met
    assert sorted(entry.players for entry in records.entries()) == [1, 2]
    for entry in records.entries():
        playback = Playback(profile.runs.replay_of(entry))
        playback.advance(3_000)  # through five checkpoints, which it checks
        result = playback.verify().result() if to_the_end else playback.replay.result
        assert result == entry.result
    setup = profile.runs.saved.setup
    assert (setup.players, setup.suit, setup.rank) == (2, "anchor", 1)
    assert Playback(profile.runs.saved).verify().world.tick == 1_500
    assert Playback(profile.runs.rival_of(setup)).verify().world.tick == 700
    assert (profile.placement.width, told(profile.folder)) == (1_280, [])

"""Continue's snapshot is used only when it is sure to be what the commands would give."""

import os
import pickle
from dataclasses import replace

import pytest

from mining_star.model.playback import Playback
from mining_star.model.snapshot import snapshot
from mining_star.storage import run_cache
from mining_star.storage.run_cache import encode_cache, resume
from tests.helpers import flown
from tests.sweeps import in_the_sweep, visits_recorded_runs
from tests.visiting import recorded, seek

REPLAY = flown(1_900).replay()


def cache_at(position, replay=REPLAY):
    return encode_cache(replay, position, snapshot(seek(replay, position).world))


@visits_recorded_runs
@pytest.mark.parametrize("stride", [30_000, in_the_sweep(6_000)])
@pytest.mark.parametrize(
    "name", ["voyage-expert", *map(in_the_sweep, ("endless-expert", "pair-rank-8"))]
)
def test_a_run_goes_on_from_its_cache_as_from_its_commands(name, stride):
    replay = recorded(name)
    for position in range(600, len(replay.commands) - 1_200, stride):
        playback = resume(replay, cache_at(position, replay))
        assert playback.position == position
        playback.advance(1_200)  # through two checkpoints, which it checks
        assert list(playback.world.history) == list(seek(replay, position + 1_200).world.history)


def test_a_cache_that_does_not_fit_is_ignored():
    good = cache_at(1_200)
    richer = seek(REPLAY, 1_200).take_over().world
    richer.purse.gold += 1
    flipped = good[:-900] + bytes([good[-900] ^ 1]) + good[-899:]
    for cache in (b"", b"1200", good[:-1], flipped, encode_cache(REPLAY, 1_200, snapshot(richer))):
        assert resume(REPLAY, cache).position == 0
    for other in (
        flown(1_900, seed=2).replay(),
        flown(700).replay(),
        replace(REPLAY, commands=b"\0" + REPLAY.commands[1:]),
    ):
        assert resume(other, good).position == 0
    assert (
        resume(REPLAY, good).verify().world.checksum() == Playback(REPLAY).verify().world.checksum()
    )


def test_a_cache_from_another_version_is_ignored(monkeypatch):
    cache = cache_at(600)
    monkeypatch.setattr(run_cache, "__version__", "99.0.0")
    assert resume(REPLAY, cache).position == 0


def test_a_cache_can_call_nothing_outside_the_model(tmp_path):
    class Intruder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    assert resume(REPLAY, encode_cache(REPLAY, 600, pickle.dumps(Intruder()))).position == 0
    assert not (tmp_path / "made").exists()

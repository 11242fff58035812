import gzip
import json
import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from mining_star.model.command import COMMAND_OF_BYTE
from mining_star.model.playback import MismatchError, Playback, Seeker
from mining_star.model.run import MOST_COMMANDS
from mining_star.progress.ghost import Ghost
from mining_star.storage.errors import BadFileError, NewerError, TooLargeError
from mining_star.storage.replay_file import MAGIC, decode_replay, encode_replay, read_replay
from tests.helpers import DATA, command_line, flown, lost_run
from tests.sweeps import in_the_sweep, quick_and_swept, visits_recorded_runs
from tests.visiting import recorded, seek

RECORDED = sorted((DATA / "replays").glob("*.msr"))
NAMES = {path.stem for path in RECORDED}


@pytest.fixture(scope="module")
def replay():
    return flown(2_000).replay()


def unpacked(replay):
    _, header, commands = gzip.decompress(encode_replay(replay)).split(b"\n", 2)
    return json.loads(header), commands


def packed(header, commands):
    return gzip.compress(MAGIC + json.dumps(header).encode() + b"\n" + commands, 1)


def leaves(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from leaves(node[key])


def test_the_recorded_runs_cover_each_mode_and_outcome():
    replays = [read_replay(path) for path in RECORDED]
    assert {run.setup.mode for run in replays} == {"escape", "daily", "endless", "voyage", "rush"}
    assert {replay.result.outcome for replay in replays} == {"escaped", "dead"}


LONG = {"endless-expert", "pair-novices", "pair-rank-8", "voyage-20-minutes", "voyage-novice"}


@visits_recorded_runs
@pytest.mark.parametrize("name", quick_and_swept(NAMES - LONG, sorted(NAMES)))
def test_recorded_runs_verify(name):
    replay = recorded(name)
    assert seek(replay, len(replay.commands)).verify().replay() == replay


RELEASED = sorted(path.stem for path in (DATA / "released").glob("*.msr"))


@pytest.mark.parametrize("name", quick_and_swept({"2-fight-train", "2-fight-warden"}, RELEASED))
def test_the_runs_that_earlier_releases_recorded_verify(name):
    replay = read_replay(DATA / "released" / f"{name}.msr")
    assert Playback(replay).verify().result() == replay.result


@pytest.mark.parametrize("name", ["fight-orrery", in_the_sweep("endless-expert")])
def test_a_recorded_run_verifies_with_other_floating_point_code_in_the_c_library(name):
    tunables = "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX"
    path = DATA / "replays" / f"{name}.msr"
    done = command_line("replay", path, "--verify", GLIBC_TUNABLES=tunables)
    assert done.returncode == 0
    assert read_replay(path).result.checksum in done.stdout


def test_a_replay_plays_under_the_rules_it_carries(replay):
    header, commands = unpacked(replay)
    header["setup"]["rules"]["astronaut"]["speed"] = 8
    with pytest.raises(MismatchError, match=r"checkpoint 1 \(tick"):
        Playback(decode_replay(packed(header, commands))).verify()


def test_a_false_result_is_found_out():
    replay = lost_run().replay()
    boast = replace(replay, result=replace(replay.result, gold_earned=99_999))
    with pytest.raises(MismatchError, match="final checkpoint"):
        Playback(boast).verify()


def test_fifteen_minutes_of_pure_noise_take_under_50_kB(replay):
    dice = Random(1)
    commands = bytes(dice.randrange(50) for _ in range(54_000))
    checkpoints = tuple(f"{dice.getrandbits(32):08x}" for _ in range(90))
    assert len(encode_replay(replace(replay, commands=commands, checkpoints=checkpoints))) < 50_000


@pytest.mark.parametrize("mode", ["escape", "voyage"])
@pytest.mark.parametrize(
    ("seed", "commands"), [(4, 2_500), *(in_the_sweep(seed, 9_000) for seed in range(4))]
)
def test_saving_and_resuming_at_random_ticks_changes_nothing(seed, commands, mode):
    whole, dice = flown(commands, seed, "expert", (mode, "normal")).replay(), Random(seed)
    source = Playback(whole)
    run = source.take_over()
    for stop in [*sorted(dice.sample(range(len(whole.commands)), 4)), len(whole.commands)]:
        for byte in whole.commands[len(run.commands) : stop]:
            run.step(COMMAND_OF_BYTE[byte])
        run = Playback(decode_replay(encode_replay(run.replay()))).verify()
    assert run.replay() == whole
    assert run.world.checksum() == source.verify().world.checksum()


def test_seeking_anywhere_gives_the_world_of_that_moment(replay):
    straight, checksums = Playback(replay), []
    while not straight.finished:
        checksums.append(straight.world.checksum())
        straight.step()
    seeker = Seeker(replay)
    for position in Random(1).sample(range(len(checksums)), 25):
        seeker.jump_near(position)
        seeker.advance(position - seeker.position)
        assert seeker.world.checksum() == checksums[position]


def test_the_ghost_keeps_step_and_knows_who_leads(replay):
    ghost, twin = Ghost(replay), Playback(replay)
    twin.advance(1_500)
    ghost.follow(twin.world.tick, range(200))
    assert ghost.lead_of(twin.world) is None
    for _ in range(10):
        ghost.follow(twin.world.tick, range(200))
    assert ghost.is_flying(twin.world.tick)
    assert ghost.lead_of(twin.world) == 0
    twin.world.purse.earned += 300
    assert ghost.lead_of(twin.world) == 300


def test_damaged_bytes_are_refused_or_do_no_harm(replay):
    good, dice = encode_replay(replay), Random(1)
    for _ in range(1_500):
        data, at = bytearray(good), dice.randrange(len(good))
        data[at : at + dice.choice((0, 1, 1, 5, len(good)))] = dice.randbytes(dice.randrange(3))
        with suppress(BadFileError):
            assert decode_replay(bytes(data)) == replay


NONSENSE = [None, True, -1, 0, 1, 0.5, 40, 400, 10**30, 1e308, float("nan"), "", "ticket", [], {}]


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["escape", "voyage"])
@pytest.mark.parametrize("tries", [70, 700])
def test_any_header_is_refused_or_plays_without_a_crash(mode, tries):
    replay = flown(1_200, board=(mode, "normal")).replay()
    dice, refused, played = Random(1), 0, 0
    for _ in range(tries):
        header, commands = unpacked(replay)
        node, key = dice.choice(list(leaves(header)))
        if dice.random() < 0.1:
            del node[key]
        else:
            node[key] = dice.choice(NONSENSE)
        try:
            with suppress(MismatchError):
                Playback(decode_replay(packed(header, commands))).verify()
            played += 1
        except BadFileError:
            refused += 1
    assert refused > tries * 3 / 7
    assert played > tries / 70


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["endless", "voyage"])
@pytest.mark.parametrize("bad", [10**9, -1_000, float("inf")])
def test_every_number_in_the_rules_has_limits(mode, bad):
    header, commands = unpacked(flown(0, board=(mode, "normal")).replay())
    # The rows of a table are of one shape, so one number of each name in each shape will do.
    numbers = leaves(header["setup"]["rules"])
    shapes = {
        (key, *(node if isinstance(node, dict) else ())): (node, key) for node, key in numbers
    }
    for node, key in shapes.values():
        if type(good := node[key]) in (int, float):
            node[key] = bad
            with pytest.raises(BadFileError, match="must be from"):
                decode_replay(packed(header, commands))
            node[key] = good


def test_refusals_name_their_cause(replay, tmp_path):
    header, commands = unpacked(replay)
    cases = [
        (b"", BadFileError, "not a Mining Star replay"),
        (packed({**header, "format": 99, "novelty": 1}, b"\xff"), NewerError, "format 99"),
        (packed(header, commands[:-1] + b"\xff"), BadFileError, "unknown command"),
        (packed(header, commands[:100]), BadFileError, "checkpoints"),
        (packed(header, bytes(MOST_COMMANDS * 4)), TooLargeError, "commands"),
        (gzip.compress(MAGIC + b" " * 10**7), TooLargeError, "header"),
        (gzip.compress(MAGIC + b"[" * 10**5 + b"\n"), TooLargeError, "nested"),
        (bytes(7 * 1024 * 1024), TooLargeError, "larger than"),
    ]
    for data, error, words in cases:
        (tmp_path / "bad.msr").write_bytes(data)
        with pytest.raises(error, match=words):
            read_replay(tmp_path / "bad.msr")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_instead_of_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadFileError, match="regular file"):
        read_replay(tmp_path / "pipe")

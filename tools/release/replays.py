"""Checking that a built game computes exactly what the recorded runs say."""

from dataclasses import replace
from pathlib import Path

from mining_star.storage.replay_file import encode_replay, read_replay
from release import ROOT
from release.checks import Command, Environment, passed, require, run

RECORDED = ROOT / "tests/data/replays"


def check_replays(game: Command, folder: Path, env: Environment) -> None:
    recorded = sorted(RECORDED.glob("*.msr"))
    require(recorded, f"no recorded runs in {RECORDED}")
    for path in recorded:
        run(*game, "replay", path, "--verify", env=env)
        passed(f"{path.name} verifies")

    tampered = folder / "tampered.msr"
    tampered.write_bytes(tamper(recorded[0]))
    run(*game, "replay", tampered, "--verify", env=env, status=1)
    passed("a tampered replay fails")


def tamper(path: Path) -> bytes:
    """A well-formed replay whose commands no longer lead to its checksums."""
    replay = read_replay(path)
    return encode_replay(replace(replay, commands=replay.commands[::-1]))

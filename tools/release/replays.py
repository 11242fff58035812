"""Checking that a built game computes exactly what the recorded runs say, and can film one."""

from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageSequence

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


def check_clip(game: Command, folder: Path, env: Environment) -> None:
    """A build holds only a part of Pillow, which must be enough."""
    clip = folder / "clip.gif"
    run(*game, "clip", RECORDED / "fight-sentry.msr", "--out", clip, "--at=5", env=env)
    with Image.open(clip, formats=["GIF"]) as gif:
        frames = sum(1 for _ in ImageSequence.Iterator(gif))
    require(frames > 1, f"{clip} does not move")
    passed(f"a clip of {frames} frames, {clip.stat().st_size / 1e6:.1f} MB")


def tamper(path: Path) -> bytes:
    """A well-formed replay whose commands no longer lead to its checksums."""
    replay = read_replay(path)
    return encode_replay(replace(replay, commands=replay.commands[::-1]))

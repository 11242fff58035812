"""What a player could have to wait for: Continue, a new screen, and a seek in a replay."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from bench.processes import FULL_HD, PATIENCE, TOOLS, as_a_player, ask, screen, time_to_start
from bench.rows import Row, at_most, ms
from mining_star.model.run import CHECKPOINT_EVERY
from mining_star.model.units import MINUTE, SECOND
from mining_star.storage.replay_file import encode_replay, read_replay
from mining_star.storage.resources import languages

LONG_RUN = TOOLS / "bench/data/endless-12-hours.msr"  # saved by the first release, with no cache
HEAVY = TOOLS.parent / "tests/data/heavy.msr"
MOST_FRAMES = 3


def continuing() -> Iterator[Row]:
    whole = read_replay(LONG_RUN)
    with screen(FULL_HD) as (env, folder):
        as_a_player(env, folder)
        starting = median(time_to_start(env, "ready", folder) for _ in range(5))
        for label, minutes in (("10 minutes", 10), ("100 minutes", 100), ("12 hours", 720)):
            # Just short of a checkpoint, where the most is left to play.
            checkpoints = min(minutes * MINUTE, len(whole.commands)) // CHECKPOINT_EVERY - 1
            run = replace(
                whole,
                commands=whole.commands[: (checkpoints + 1) * CHECKPOINT_EVERY - 1],
                checkpoints=whole.checkpoints[:checkpoints],
                result=None,
            )
            with tempfile.TemporaryDirectory() as data:
                (Path(data) / "run.msr").write_bytes(encode_replay(run))
                first, *later = (ask(env, "enter", data)["took"] for _ in range(4))
            detail = f"{ms(median(later))} against {ms(starting)}; the first load {first:.1f} s"
            yield at_most(
                f"Continue at {label}, times the start", median(later) / starting, 1, detail
            )


def changing_screens() -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        frames = {
            f"{name} in {language}": took
            for language in languages()
            for name, took in ask(env, "toured", Path(folder, language), language).items()
        }
        as_a_player(env, folder)
        with tempfile.TemporaryDirectory() as data:
            first = ask(env, "enter", data)["longest"]
    yield at_most(
        "longest frame of the first New game, in frames", first * SECOND, MOST_FRAMES, ms(first)
    )
    worst = sorted(frames, key=frames.__getitem__, reverse=True)[:3]
    yield at_most(
        "longest frame on a change of screen or sector, in frames",
        frames[worst[0]] * SECOND,
        MOST_FRAMES,
        f"of {len(frames)} screens: {', '.join(f'{name} {ms(frames[name])}' for name in worst)}",
    )


def restarting() -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        restarts = ask(env, "restarted", folder, 20)
    for name, seen in restarts.items():
        longest = max(seen["frames"])
        detail = f"{ms(longest)}, of 20; the median is {ms(median(seen['frames']))}"
        yield at_most(f"longest frame {name}, in frames", longest * SECOND, MOST_FRAMES, detail)


def seeking() -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        seen = ask(env, "sought", folder)
        verify = [sys.executable, "-m", "mining_star", "replay", str(HEAVY), "--verify"]
        started = time.perf_counter()
        status = subprocess.run(verify, env=env, capture_output=True, timeout=PATIENCE).returncode
        refusal = time.perf_counter() - started
    detail = f"the slowest of {len(seen['seeks'])}, in a run of {seen['minutes']:.0f} minutes"
    yield at_most("a seek after ten seconds, s", max(seen["seeks"]), 0.5, detail)
    longest = seen["longest"]
    yield at_most(
        "longest frame while seeking, in frames", longest * SECOND, MOST_FRAMES, ms(longest)
    )
    yield Row("refusing heavy rules, s", round(refusal, 3), "refused", status == 2, "by --verify")

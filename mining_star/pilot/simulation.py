"""Whole runs flown without a window."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context

from mining_star.model.rules import MINUTE
from mining_star.model.run import Replay, Run
from mining_star.model.setup import Setup
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import Skill

TIME_LIMIT = 30 * MINUTE
BATCH = 256  # runs handed to the workers at once, so that a million runs start as fast as ten


def fly(skill: Skill, setup: Setup) -> Replay:
    rules = replace(setup.rules, time_limit=min(setup.rules.time_limit, TIME_LIMIT))
    run = Run(replace(setup, rules=rules))
    pilot = Autopilot(skill, setup.seed)
    while not run.world.outcome:
        run.step(pilot.command(run.world))
    return run.replay()


def _leave_ctrl_c_alone() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers it, once


def fly_seeds(skill: Skill, setup: Setup, seeds: Sequence[int]) -> Iterator[Replay]:
    """One run for each seed, in order, on all cores."""
    if len(seeds) == 1:
        yield fly(skill, replace(setup, seed=seeds[0]))
        return
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=_leave_ctrl_c_alone)
    try:
        for start in range(0, len(seeds), BATCH):
            setups = [replace(setup, seed=seed) for seed in seeds[start : start + BATCH]]
            yield from pool.map(partial(fly, skill), setups)
    finally:
        pool.shutdown(cancel_futures=True)

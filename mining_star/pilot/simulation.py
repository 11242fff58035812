"""Whole runs flown without a window."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread

from mining_star.model.run import Replay, Run
from mining_star.model.setup import Setup
from mining_star.model.units import MINUTE
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import Skill

TIME_LIMIT = 30 * MINUTE
BATCH = 256  # runs handed to the workers at once, so that a million runs start as fast as ten


def fly(skill: Skill, setup: Setup) -> Replay:
    rules = replace(setup.rules, time_limit=min(setup.rules.time_limit, TIME_LIMIT))
    run = Run(replace(setup, rules=rules))
    for command, seat in orders(run.world, skill, setup.seed):
        run.step(command, seat)
    return run.replay()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl+C, once
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    """A parent that is killed cannot tell its workers, which would wait for work for ever."""
    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def fly_seeds(skill: Skill, setup: Setup, seeds: Sequence[int]) -> Iterator[Replay]:
    """One run for each seed, in order, on all cores."""
    if len(seeds) == 1:
        yield fly(skill, replace(setup, seed=seeds[0]))
        return
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=_start_worker)
    try:
        for start in range(0, len(seeds), BATCH):
            setups = [replace(setup, seed=seed) for seed in seeds[start : start + BATCH]]
            yield from pool.map(partial(fly, skill), setups)
    finally:
        pool.shutdown(cancel_futures=True)

"""The cost of whole frames."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from bench.rows import Row, at_most, ms, seconds
from mining_star.model.run import Replay
from tests.driver import Driver
from tests.visiting import follow_replay, recorded, visit

DRAWN_EVERY = 6  # ticks
CANDIDATES, ROUNDS, REPEATS = 30, 5, 7
RUN_UP = 150  # commands, after which all the decoration of a moment is under way


def busiest_frame() -> Iterator[Row]:
    """Find the slowest frames of a recorded run, and go back to each to time it free of noise."""
    replay = recorded("pair-rank-8")
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        first, again = _first_timings(driver, replay)
        slowest = sorted(again, key=again.__getitem__, reverse=True)[:CANDIDATES]
        rounds = [[_timed_at(driver, replay, at) for at in slowest] for _ in range(ROUNDS)]
        driver.close()
    frame = max(min(frame for frame, _ in timings) for timings in zip(*rounds, strict=True))
    blit = min(median(blit for _, blit in timings) for timings in rounds)
    detail = f"{ms(frame)} against {ms(blit)}; as first timed, the median is {ms(median(first))}"
    detail += f" and the 99.9th percentile {ms(sorted(first)[len(first) * 999 // 1000])}"
    name = "busiest frame of a two-player Voyage at rank 8, in full-field blits"
    yield at_most(name, frame / blit, 10, detail)


def _first_timings(driver: Driver, replay: Replay) -> tuple[list[float], dict[int, float]]:
    """What frames cost as they come, and by their position what a second drawing does."""
    visit(driver, replay, 0)
    driver.settle()
    first, again = [], {}
    for position in range(1, len(replay.commands)):
        tick = driver.world.tick
        step = seconds(lambda: follow_replay(driver, replay, 1))
        if driver.world.tick != tick and tick % DRAWN_EVERY == 0:
            first.append(step + seconds(driver.picture))
            again[position] = min(first[-1], seconds(driver.picture))
    return first, again


def _timed_at(driver: Driver, replay: Replay, position: int) -> tuple[float, float]:
    """The tick that ends here with its drawing, and one full-field blit."""
    run_up = min(position, RUN_UP)
    visit(driver, replay, position - run_up)
    driver.settle()
    steps = [seconds(lambda: follow_replay(driver, replay, 1)) for _ in range(run_up)]
    canvas = driver.game.window.canvas
    blit = partial(canvas.blit, canvas.copy(), (0, 0))
    draws, blits = zip(
        *((seconds(driver.picture), seconds(blit)) for _ in range(REPEATS)), strict=True
    )
    return median(steps[-REPEATS:]) + median(draws), median(blits)

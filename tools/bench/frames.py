"""The cost of whole frames, as they are first drawn."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from bench.rows import Row, at_most, ms, seconds
from mining_star.model.run import Replay
from tests.driver import Driver
from tests.rush_tour import a_rush
from tests.visiting import follow_replay, recorded, visit

DRAWN_EVERY, BLIT_EVERY = 2, 60  # ticks
MOST_BLITS = 12


def slow_frames() -> Iterator[Row]:
    runs = {
        "Rush on Hard": a_rush(("rush", "hard"), "expert", players=2),
        "Voyage at rank 8": recorded("pair-rank-8"),
    }
    for name, replay in runs.items():
        with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder))) as driver:
            frames, blits = timings(driver, replay)
        slow, blit = sorted(frames)[len(frames) * 999 // 1000], median(blits)
        detail = (
            f"{ms(slow)} against {ms(blit)}; the median of {len(frames)} is {ms(median(frames))}"
        )
        yield at_most(
            f"{name} for two: 99.9th percentile, in blits", slow / blit, MOST_BLITS, detail
        )


def timings(driver: Driver, replay: Replay) -> tuple[list[float], list[float]]:
    """Of a tick with its drawing and, now and then between them, of one full-field blit."""
    visit(driver, replay, 0)
    driver.settle()
    canvas = driver.game.window.canvas
    blit = partial(canvas.blit, canvas.copy(), (0, 0))
    frames, blits = [], []
    for _ in range(1, len(replay.commands)):
        tick = driver.world.tick
        step = seconds(lambda: follow_replay(driver, replay, 1))
        if driver.world.tick != tick and tick % DRAWN_EVERY == 0:
            frames.append(step + seconds(driver.picture))
            if tick % BLIT_EVERY == 0:
                blits.append(seconds(blit))
    return frames, blits

"""The cost of whole frames, and of the model alone."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.rows import Row, at_least, at_most, ms, seconds
from mining_star.model.playback import Playback
from mining_star.model.units import SECOND
from tests.driver import Driver
from tests.visiting import follow_replay, recorded, visit

REPEATS = 5
DRAWN_EVERY = 6  # ticks


def busiest_frame() -> Iterator[Row]:
    """Time the frames of a recorded run. Each slow one is timed again, to be free of noise."""
    replay = recorded("pair-rank-8")
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        canvas = driver.game.window.canvas
        field = canvas.copy()
        visit(driver, replay, 0)
        driver.settle()
        steps, costs, blits, worst = [], [], [], 0.0
        while not driver.world.outcome:
            tick = driver.world.tick
            step = seconds(lambda: follow_replay(driver, replay, 1))
            if driver.world.tick == tick or tick % DRAWN_EVERY:
                continue
            steps.append(step)
            costs.append(step + seconds(driver.picture))
            blits.append(seconds(lambda: canvas.blit(field, (0, 0))))
            if costs[-1] > worst:
                again = min(seconds(driver.picture) for _ in range(REPEATS))
                worst = max(worst, again + min(step, median(steps[-50:])))
        driver.close()
    blit = median(blits)
    first_time = sorted(costs)[len(costs) * 999 // 1000]
    detail = f"{ms(worst)}; one blit {ms(blit)}; as first timed, the median is {ms(median(costs))}"
    detail += f" and the 99.9th percentile {ms(first_time)}"
    name = "busiest frame of a two-player Voyage at rank 8, in full-field blits"
    yield at_most(name, worst / blit, 10, detail)


def model_speed() -> Iterator[Row]:
    def speed(name: str) -> float:
        replay = recorded(name)
        return replay.ticks / SECOND / median(seconds(Playback(replay).verify) for _ in range(5))

    others = f"Escape {speed('normal-expert'):.0f}; two at rank 8 {speed('pair-rank-8'):.0f}"
    yield at_least("model alone in Voyage, times real time", speed("voyage-expert"), 500, others)

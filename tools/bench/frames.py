"""The cost of whole frames and of the model alone, and memory over a long run."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

import psutil

from bench.rows import Row, at_least, at_most, ms, seconds
from mining_star.model.command import Act
from mining_star.model.playback import Playback
from mining_star.model.rules import MINUTE, SECOND
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.requests import Go, NewRun, Resume
from mining_star.ui import sheets
from tests.driver import Driver
from tests.visiting import escape, follow_replay

REPEATS = 15
CANDIDATES = 20


def busiest_frame() -> Iterator[Row]:
    """Time every frame of a recorded Normal run; then time the worst again, free of noise."""
    replay = escape()
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        canvas, backdrop = driver.game.window.canvas, driver.game.paint.art.scenery(sheets.BACKDROP)
        driver.app.follow(Resume(Playback(replay).take_over()))
        driver.app.follow(Go.BACK)
        driver.settle()
        costs, blits, worst = [], [], [0.0] * CANDIDATES
        while not driver.world.outcome:
            step = seconds(lambda: follow_replay(driver, replay, 1))
            if driver.world.in_shop or driver.world.tick % 3:
                continue
            costs.append(step + seconds(driver.picture))
            blits.append(seconds(lambda: canvas.blit(backdrop, (0, 0))))
            if costs[-1] > min(worst):
                again = median(seconds(driver.picture) for _ in range(REPEATS))
                worst[worst.index(min(worst))] = min(step, 4 * median(costs[-50:])) + again
        driver.close()
    blit = median(blits)
    detail = f"{ms(max(worst))}; a median frame {ms(median(costs))}; one blit {ms(blit)}"
    yield at_most(
        "busiest frame of a Normal run, in full-field blits", max(worst) / blit, 10, detail
    )


def model_speed() -> Iterator[Row]:
    replay = escape()
    took = median(seconds(Playback(replay).verify) for _ in range(5))
    played = len(replay.commands) / SECOND
    detail = f"{played / 60:.1f} minutes in {took:.2f} s"
    yield at_least("model alone, times real time", played / took, 500, detail)


def endless_memory() -> Iterator[Row]:
    """Two hours by autopilot without damage, through the scenes, drawn once a second."""
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), no_damage=True)
        pilot = Autopilot(replace(SKILLS["novice"], sight=0), 1)  # dodging only costs time here
        app, sizes = driver.app, []
        app.follow(NewRun(driver.game.new_setup(("endless", "normal"))))
        session = app.flow.session
        assert session
        for minutes in (10, 120):
            while session.world.tick < minutes * MINUTE:
                command = pilot.command(session.world)
                if command.act is Act.OPEN_SHOP:
                    app.follow(Go.SHOP)
                    driver.picture()
                elif command.act is Act.CLOSE_SHOP:
                    driver.tap("esc")
                    driver.settle()
                else:
                    session.stage.tick()
                    session.fly(command)
                    if session.world.tick % SECOND == 0:
                        driver.picture()
            driver.game.profile.folder.flush()
            sizes.append(psutil.Process().memory_info().rss / 1e6)
        driver.close()
    detail = f"{sizes[1]:.1f} MB against {sizes[0]:.1f} MB, the benchmark's own included"
    yield at_most(
        "Endless: memory gained from 10 to 120 minutes, MB", sizes[1] - sizes[0], 5, detail
    )

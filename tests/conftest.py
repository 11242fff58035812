import os

os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
    PYGAME_HIDE_SUPPORT_PROMPT="1",
)

from itertools import count
from typing import get_args

import platformdirs
import pytest

from mining_star.model.field.field import Field
from mining_star.session.lessons import Lesson
from mining_star.ui import budget
from tests.driver import Driver
from tests.helpers import quiet

STEP_SECONDS = 7e-6


def pytest_addoption(parser):
    parser.addoption("--sweeps", action="store_true", help="also run the long sweeps")


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep: a long test, which runs only with --sweeps")


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(config, items):
    for test in items:  # a file's tests share what they load, so one worker has them all
        if not test.get_closest_marker("xdist_group"):
            test.add_marker(pytest.mark.xdist_group(test.path.stem))
    if not config.getoption("sweeps"):
        config.hook.pytest_deselected(items=[t for t in items if t.get_closest_marker("sweep")])
        items[:] = [test for test in items if not test.get_closest_marker("sweep")]


@pytest.fixture(scope="session", autouse=True)
def compile_once(tmp_path_factory):
    """Where Python may not write beside the source, each program would compile the game anew."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the game on the test's own data folder, closing the copy started before."""
    running = []
    # A frame's share of a long job is then so many steps, however busy the machine is.
    monkeypatch.setattr(budget, "perf_counter", count(step=STEP_SECONDS).__next__)
    for place in ("downloads", "desktop"):  # the tester's own replays stay out of it
        monkeypatch.setattr(platformdirs, f"user_{place}_path", lambda name=place: tmp_path / name)

    def start(**options):
        while running:
            running.pop().close()
        running.append(Driver(tmp_path / "data", **options))
        return running[0]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def driver(start):
    return start()


@pytest.fixture
def playing(driver):
    driver.tap("enter")
    assert driver.scene == "play"
    return driver


@pytest.fixture
def alone(driver):
    """In play on an empty field, with no lesson to learn."""
    for lesson in (*get_args(Lesson), "story"):
        driver.game.profile.learn(lesson)
    driver.tap("enter")
    driver.world.rules, driver.world.field = quiet(driver.world.rules), Field(1)
    return driver

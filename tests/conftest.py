import os

os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
    PYGAME_HIDE_SUPPORT_PROMPT="1",
)

from typing import get_args

import pytest

from mining_star.model.field import Field
from mining_star.session.lessons import Lesson
from tests.driver import Driver
from tests.helpers import quiet


@pytest.fixture
def start(tmp_path):
    """Starts the game on the test's own data folder, closing the copy started before."""
    running = []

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
def alone(playing):
    """In play on an empty field, with no lesson to learn."""
    for lesson in get_args(Lesson):
        playing.game.profile.learn(lesson)
    playing.world.rules = quiet(playing.world.rules)
    playing.world.field = Field(1)
    playing.app.flow.session.lessons.current = None
    return playing

import sys

import pygame
import pytest

from mining_star import launch
from mining_star.devices.bundle import Devices
from mining_star.text.catalogue import Texts
from mining_star.ui.painter import Painter
from tests.helpers import DATA, command_line, flown

# Starts as a double click does, and says what is loaded when the window first shows something.
LOADED_AT_FIRST_FRAME = """
import os, sys
from mining_star import cli, launch
from mining_star.devices.window import Window
launch.usual_folder = lambda: launch.Path(sys.argv[1])
def present(window):
    print(*sys.modules, flush=True)
    sys.exit()
Window.present = present
cli.main([])
"""


def test_the_title_shows_before_the_rules_or_any_scene_is_loaded(tmp_path):
    for name in ("records.json", "run.msr", "settings.toml"):
        (tmp_path / name).write_bytes((DATA / "format-2" / name).read_bytes())
    done = command_line(str(tmp_path), program=[sys.executable, "-c", LOADED_AT_FIRST_FRAME])
    loaded = {name.removeprefix("mining_star.") for name in done.stdout.split()}
    assert "scenes.menus.title_picture" in loaded
    assert not loaded & {"model.rules", "model.world", "session", "scenes.scene", "argparse"}


@pytest.mark.parametrize("has_a_saved_run", [False, True])
def test_that_first_frame_is_the_one_that_the_scene_goes_on_from(start, has_a_saved_run):
    if has_a_saved_run:
        start().game.profile.runs.save(flown(700).replay())
    driver = start(language="ko")
    game = driver.game
    driver.app.flow.scene.draw(blend=-game.time)
    scene = pygame.image.tobytes(game.window.canvas, "RGB")
    game.window.canvas.fill("black")
    devices = Devices(game.window, game.audio, game.controls, game.labels)
    launch.show_title(devices, game.profile, Painter(game.window.canvas, Texts("ko")))
    assert pygame.image.tobytes(game.window.canvas, "RGB") == scene

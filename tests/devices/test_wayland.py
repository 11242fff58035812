"""The game on a Wayland desktop that is scaled to twice the size."""

import subprocess
import sys

import numpy as np
import pytest
from screen import private_wayland

from tests.desk import MODES_BUTTON, Desk, needs, on_both_screens, until
from tests.helpers import read_trace

pytestmark = [needs("Xvfb", "xdotool", "weston"), on_both_screens, pytest.mark.sweep]


@pytest.fixture
def desk(tmp_path, renderer):
    with private_wayland((1600, 900), scale=2) as env:
        desk = Desk(tmp_path, env, renderer)
        yield desk
        desk.close()


def test_play_and_quit_with_no_segfault(desk):
    (desk.folder / "settings.toml").write_text("no_damage = true", "utf-8")
    desk.start()
    assert desk.placement()["driver"] == "wayland"
    desk.visit_each_screen_and_quit()


def test_fullscreen_is_as_sharp_as_the_screen_can_be_and_the_mouse_fits(desk, renderer):
    desk.start("--fullscreen")
    x, y = map(str, MODES_BUTTON)
    click = ("mousemove", x, "700", "mousemove", x, y, "click", "1", "sleep", "0.5")
    until(lambda: desk.run("xdotool", *click) or len(read_trace(desk.trace)) > 1)
    desk.expect("modes")
    pixels = np.array(desk.photograph())
    # At half the pixels, each column would be the same as its neighbour.
    sharp = (pixels[:, 0::2] != pixels[:, 1::2]).any(axis=2).sum() > 2_000
    assert sharp or renderer == "software"  # a set_mode window cannot ask for them


def test_an_unexpected_error_ends_with_status_1_and_no_segfault(desk):
    script = """if True:
        import sys
        from mining_star import cli, launch
        from mining_star.model.world import World
        World.step = launch.show_error = lambda *what: what[0].missing if what[1:] else None
        sys.exit(cli.main())
    """
    desk.start(program=[sys.executable, "-c", script])
    desk.press("Return", "play")
    assert desk.game.wait(30) == 1


def test_so_does_an_error_before_the_title(desk, renderer):
    script = "from mining_star import cli, launch\n"
    script += "launch.Painter = launch.show_error = id\nexit(cli.main())"
    command = [sys.executable, "-c", script, "--renderer", renderer, "--data-dir", desk.folder]
    assert subprocess.run(command, env=desk.env, timeout=60).returncode == 1

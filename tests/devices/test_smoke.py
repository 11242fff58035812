"""The little that the everyday run tries in a real window. The rest is in test_window.py."""

import signal

import pytest

from mining_star.storage.replay_file import read_replay
from tests.desk import X11_TOOLS, needs
from tests.sweeps import in_the_sweep

pytestmark = needs(*X11_TOOLS)


@pytest.mark.parametrize("renderer", ["software", in_the_sweep("gpu")])
def test_start_move_open_each_screen_and_quit(desk):
    (desk.folder / "settings.toml").write_text("no_damage = true", "utf-8")
    desk.start()
    assert desk.size() == (1092, 614)
    properties = desk.run("xprop", "-id", desk.window)
    assert 'WM_CLASS(STRING) = "mining-star"' in properties
    assert "BYPASS_COMPOSITOR" not in properties
    desk.visit_each_screen_and_quit()


@pytest.mark.parametrize("renderer", ["gpu", in_the_sweep("software")])
@pytest.mark.parametrize("name", ["SIGTERM", in_the_sweep("SIGHUP"), in_the_sweep("SIGINT")])
def test_a_signal_saves_the_run_to_its_last_tick(desk, name):
    desk.start()
    desk.press("Return", "play")
    desk.hold(["Up"], 0.2)
    tick = desk.press("e", "inventory")["tick"]
    desk.game.send_signal(getattr(signal, name))
    assert desk.game.wait(30) == 0
    assert len(read_replay(desk.folder / "run.msr").commands) == tick > 0

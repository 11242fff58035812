"""A trial made from nothing with a real mouse, and beaten from another data folder."""

import time
from contextlib import closing

import pytest

from mining_star.model.units import WIDTH
from mining_star.scenes.editor import layout
from mining_star.scenes.menus import trial_card, trials
from mining_star.session.passes import PASSES
from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from mining_star.storage.replay_file import read_replay
from tests.desk import X11_TOOLS, needs, until

pytestmark = [needs(*X11_TOOLS), pytest.mark.sweep]

TRIALS_CARD = 860, 480  # on a first title
STAR, BEHIND_IT = (700, 460), (620, 460)


def point(desk, place, *then):
    scale = desk.size()[0] / WIDTH
    x, y = (str(round(figure * scale)) for figure in place)
    desk.run("xdotool", "mousemove", "--window", desk.window, x, y, "sleep", "0.1", *then)


def click(desk, place, scene=None):
    point(desk, place, "click", "1")
    return scene and desk.expect(scene)


def mine_the_star(desk, scene):
    point(desk, STAR, "mousedown", "1", "sleep", "0.6")
    point(desk, BEHIND_IT)
    desk.expect(scene)
    desk.run("xdotool", "mouseup", "1")


@pytest.mark.parametrize("renderer", ["software"])
def test_made_cleared_shared_and_beaten(desk):
    desk.start()
    click(desk, TRIALS_CARD, "trials")
    click(desk, trials.BUTTONS[0].center, "editor")
    click(desk, layout.to_view(*STAR))
    click(desk, layout.DIALS[0].move(120, 0).center)  # gold
    click(desk, layout.TOOLS[1].center)
    click(desk, layout.to_view(1_200, 460))
    click(desk, layout.PLAY.center, "trial_test")
    point(desk, (400, 800), "mousedown", "1", "sleep", "2", "mouseup", "1")  # a slow start
    mine_the_star(desk, "editor")
    time.sleep(1)  # a click so soon after play is taken as meant for the field
    click(desk, layout.SHARE.center)
    (sent,) = until(lambda: list(desk.folder.glob("shared/*.msr")))
    desk.quit()
    author = read_replay(sent)
    assert [star.mineral for star in author.setup.trial.stars] == ["gold"]

    desk.folder = desk.folder / "friend"
    desk.folder.mkdir()
    with closing(Folder(desk.folder)) as folder:
        Profile(folder, {}).learn(PASSES[0])  # or the lesson in the swing would come first
    desk.start(sent)
    desk.expect("trial_arrival")
    desk.expect("trial_card")
    time.sleep(1)
    click(desk, trial_card.FIRST_BUTTON.center, "trial")
    mine_the_star(desk, "trial_result")
    (best,) = until(lambda: list(desk.folder.glob("trials/bests/*.msr")))
    assert read_replay(best).result.blocks and read_replay(best).ticks < author.ticks

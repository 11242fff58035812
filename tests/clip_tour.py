"""The tour's stops on the way to a clip."""

import errno
from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

from mining_star.model.run import Replay
from mining_star.scenes.menus import clip
from mining_star.scenes.requests import Go, SaveClip
from tests.driver import Driver
from tests.visiting import Stop, recorded

DISK_FULL = OSError(errno.ENOSPC, "No space left on device")


def a_moment() -> Replay:
    """The first ticks of a run, whose clip is short."""
    return replace(recorded("rush-expert"), commands=bytes(4), checkpoints=(), result=None)


def wait_for_the_clip(driver: Driver) -> None:
    scene = driver.app.flow.scene
    assert isinstance(scene, clip.ClipScene)
    driver.wait_until(lambda: not scene.is_busy)


def a_clip(driver: Driver) -> Iterator[Stop]:
    driver.app.follow(Go.TITLE)
    driver.app.follow(SaveClip(a_moment()))
    yield "clip_finding", "clip"
    with patch.object(clip, "save_clip", side_effect=DISK_FULL):
        wait_for_the_clip(driver)
    yield "clip_not_saved", "clip"
    driver.choose("summary.try_again")
    wait_for_the_clip(driver)
    yield "clip_saved", "clip"
    driver.tap("esc")

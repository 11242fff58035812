"""Putting the real game at a moment of a recorded run."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from mining_star.devices.controls import Press
from mining_star.model.command import ORDER_OF_BYTE
from mining_star.model.playback import Seeker
from mining_star.model.run import Replay
from mining_star.model.world import World
from mining_star.scenes.requests import Go, Resume
from mining_star.storage.bindings import HALVES, Device
from mining_star.storage.replay_file import read_replay
from tests.driver import Driver

RECORDED = Path(__file__).resolve().parent / "data" / "replays"
ANY_KEY = Press(Device.KEYS, "k", frozenset(), None)
RUN_UP = 40  # ticks played on show before a moment, so that its effects are under way

Stop = tuple[str, str]  # on the tour: its name, and the scene that must then be in front


@cache
def recorded(name: str) -> Replay:
    return read_replay(RECORDED / f"{name}.msr")


def escape() -> Replay:
    return recorded("normal-expert")


@cache
def _seeker(replay: Replay) -> Seeker:
    return Seeker(replay)


def seek(replay: Replay, position: int) -> Seeker:
    seeker = _seeker(replay)
    seeker.jump_near(max(0, position))
    seeker.advance(position - seeker.position)
    return seeker


@cache
def moment(replay: Replay, wanted: Callable[[World], object], after: int = 0) -> int:
    """The first such position. A late ``after`` saves playing the run again to look for it."""
    playback = seek(replay, after)
    while not wanted(playback.world):
        assert not playback.finished, "the run has no such moment"
        playback.step()
    return playback.position


def follow_replay(driver: Driver, replay: Replay, commands: int) -> None:
    """Play the replay's next commands as the player's own."""
    session = driver.app.flow.session
    assert session
    played = len(session.run.commands)
    for byte in replay.commands[played : played + commands]:
        command, seat = ORDER_OF_BYTE[byte]
        if not seat:
            session.stage.tick()
        session.send(command, seat)


def visit(driver: Driver, replay: Replay, position: int, practice: bool = False) -> None:
    driver.game.controls.seats.sources = [*HALVES] if replay.setup.players == 2 else []
    driver.app.follow(Resume(seek(replay, max(0, position - RUN_UP)).take_over(), practice))
    driver.app.flow.follow(Go.BACK)  # out of the pause menu that a resumed run opens in
    driver.app.flow.scene.press(ANY_KEY)
    follow_replay(driver, replay, min(position, RUN_UP))

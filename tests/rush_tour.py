"""Rush's part of the tour: the way in, its tips, its last screens, and its records."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from mining_star.model.rules.modes import Board, daily_seed
from mining_star.model.run import Replay
from mining_star.model.setup import new_setup
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.pilot.simulation import fly
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.requests import Go, NewRun
from mining_star.storage.daily import daily_today
from tests.driver import Driver
from tests.visiting import Stop, moment, visit


@cache
def a_rush(
    board: Board, pilot: str, seed: int = 1, players: int = 1, bars: int | None = None
) -> Replay:
    """With fewer bars to a wave, it is quick to play."""
    setup = new_setup(board, seed, players=players)
    rush = setup.rules.rush
    assert rush
    waves = tuple(replace(wave, bars=bars or wave.bars) for wave in rush.waves)
    rules = replace(setup.rules, rush=replace(rush, waves=waves))
    return fly(SKILLS[pilot], replace(setup, rules=rules))


def see_the_end_of(driver: Driver, replay: Replay) -> None:
    visit(driver, replay, len(replay.commands))
    driver.wait_until(lambda: driver.scene != "play")
    driver.wait(SECOND)


def has_missed(world: World) -> bool:
    return bool(world.rush and any(link.broken_by == "miss" for link in world.rush.links))


def is_in_the_storm(world: World) -> bool:
    is_the_last = world.rush and world.rush.wave is world.rush.waves[-1]
    return bool(is_the_last and len(list(world.field.bullets)) > 22 and world.tick % 36 == 24)


def _first_rush(driver: Driver) -> Iterator[Stop]:
    driver.app.follow(Go.TITLE)
    while driver.app.flow.scene.menu.focus.key == "title.continue":  # type: ignore[attr-defined]
        driver.tap("down")
    driver.tap("right", "right")
    yield "title_rush", "title"
    driver.tap("enter")
    driver.wait(SECOND)
    yield "rush_first_tip", "play"
    driver.tap("p")
    yield "rush_pause", "pause"
    driver.tap("2")
    driver.wait(100)
    yield "how_to_play_rush", "how_to_play"
    driver.tap("esc", "esc")
    driver.wait_until(lambda: driver.scene != "play")
    driver.wait(SECOND)
    yield "rush_result_no_blocks", "rush_result"


def _later_rushes(driver: Driver) -> Iterator[Stop]:
    weak, good = a_rush(("rush", "normal"), "novice", 2), a_rush(("rush", "normal"), "expert")
    driver.game.profile.learn("rush")
    visit(driver, weak, moment(weak, has_missed))
    driver.wait()
    yield "rush_miss_tip", "play"
    visit(driver, good, moment(good, is_in_the_storm, 8_000))
    yield "rush_storm", "play"
    see_the_end_of(driver, good)
    yield "rush_result_lasted", "rush_result"
    see_the_end_of(driver, weak)
    yield "rush_result_weak", "rush_result"
    driver.choose("summary.watch")
    driver.wait(SECOND)
    yield "rush_replay", "replay"
    driver.tap("esc")
    driver.choose("rush.race_best")
    driver.wait(5 * SECOND)
    yield "rush_ghost", "play"
    driver.app.follow(Go.RECORDS)
    yield "rush_records", "records"
    see_the_end_of(driver, a_rush(("daily_rush", "normal"), "average", daily_seed(daily_today())))
    yield "rush_result_daily", "rush_result"
    see_the_end_of(driver, a_rush(("rush", "relaxed"), "average", players=2))
    yield "rush_result_for_two", "rush_result"
    driver.app.follow(NewRun(driver.game.new_setup(("rush", "hard"), 2)))
    driver.tap("p")
    yield "rush_pause_for_two", "pause"
    driver.app.follow(Go.TITLE)


def rush(driver: Driver) -> Iterator[Stop]:
    yield from _first_rush(driver)
    yield from _later_rushes(driver)

"""A walk through every screen, in states that real runs reach."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import get_args

from mining_star.devices.controls import Press
from mining_star.model.command import COMMAND_OF_BYTE
from mining_star.model.playback import Playback
from mining_star.model.rules import SECOND, PatternName
from mining_star.model.run import Replay
from mining_star.model.setup import LARGEST_SEED
from mining_star.model.world import World
from mining_star.scenes.menus.title import IDLE_TICKS
from mining_star.scenes.requests import Go, NewRun, Resume
from mining_star.session.lessons import Lesson
from mining_star.session.story import LINE_TICKS, LINES
from mining_star.storage.bindings import Device
from mining_star.storage.replay_file import read_replay
from tests.driver import Driver

RECORDED = Path(__file__).resolve().parent / "data" / "replays"
ANY_KEY = Press(Device.KEYS, "k", frozenset(), None)
RUN_UP = 40  # ticks played on show before a moment, so that its effects are under way


def escape() -> Replay:
    return read_replay(RECORDED / "normal-expert.msr")


def voyage() -> Replay:
    return read_replay(RECORDED / "voyage-expert-unhit.msr")


@cache
def moment(replay: Replay, wanted: Callable[[World], object]) -> int:
    playback = Playback(replay)
    while not wanted(playback.world):
        playback.step()
    return playback.position


def follow_replay(driver: Driver, replay: Replay, commands: int) -> None:
    """Play the replay's next commands as the player's own."""
    session = driver.app.flow.session
    assert session
    for byte in replay.commands[len(session.run.commands) :][:commands]:
        session.stage.tick()
        session.send(COMMAND_OF_BYTE[byte])


def visit(driver: Driver, replay: Replay, position: int) -> None:
    playback = Playback(replay)
    playback.advance(position - RUN_UP)
    driver.app.follow(Resume(playback.take_over()))
    driver.app.flow.follow(Go.BACK)  # out of the pause menu that a resumed run opens in
    driver.app.flow.scene.press(ANY_KEY)
    follow_replay(driver, replay, RUN_UP)


def is_climax(world: World) -> bool:
    star = world.mining.star
    rare = star and star.mineral.price >= 300 and world.mining.progress > 0.5
    astronaut = world.astronaut
    hovering = astronaut.x == astronaut.last_x
    in_view = star and hovering and abs(star.x - astronaut.x) > 70 and 250 < star.y < 700
    return bool(rare and in_view and len(list(world.bullets)) >= 12)


def has_a_fine_bag(world: World) -> bool:
    kinds = set(world.inventory.bag)
    return world.shop.is_open and len(kinds) == 4 and world.inventory.gold > 1_000


def is_crowded(world: World) -> bool:
    return len(list(world.bullets)) >= 40 and len(world.battery.turrets) >= 6


def is_a_fine_block(world: World) -> bool:
    star = world.player.mining.star
    return bool(star and star.cracked and star.mineral.price > 200 and world.player.chain >= 6)


def can_pay_the_fare(world: World) -> bool:
    return world.in_shop and world.purse.gold + world.player.bag_worth >= 4_500


def _menus(driver: Driver) -> Iterator[str]:
    yield "title"
    driver.choose("title.how_to_play")
    yield "how_to_play"
    driver.tap("esc")
    driver.choose("title.options")
    for index in range(14):
        yield f"options_{index}"
        driver.tap("down")
    driver.choose("option.controls")
    yield "controls"
    driver.tap("enter")
    yield "controls_listening"
    driver.tap("s")
    yield "controls_conflict"
    driver.choose("controls.reset")
    driver.tap("esc", "esc")
    driver.choose("title.records")
    yield "records_empty"
    driver.choose("records.open")
    yield "open_replay_empty"
    driver.tap("esc", "esc")
    driver.wait(IDLE_TICKS + 25 * SECOND)
    yield "demo"
    driver.tap("enter")


def _first_run(driver: Driver) -> Iterator[str]:
    driver.choose("title.new_game")
    driver.wait(2 * SECOND)
    yield "play_first_lesson"
    for line in LINES[1:]:
        driver.wait(LINE_TICKS)
        yield f"play_story_{line}"
    driver.tap("p")
    yield "pause"
    driver.tap("1")
    driver.wait(20)
    yield "play_beat"
    driver.tap("p", "5")
    driver.choose("title.new_game")
    yield "confirm"
    driver.choose("confirm.replace")
    driver.game.change(no_damage=True)
    driver.wait(26 * SECOND + 20)
    yield "play_warp_in"
    driver.wait(11 * SECOND)
    yield "play_no_air"
    driver.game.change(no_damage=False)
    while driver.scene == "play":
        driver.wait()
    yield "game_over"
    driver.choose("summary.try_again")
    while driver.scene == "play":
        driver.wait()
    yield "game_over_offering_relaxed"


def _a_good_run(driver: Driver) -> Iterator[str]:
    replay = escape()
    for lesson in (*get_args(Lesson), "story"):
        driver.game.profile.learn(lesson)
    visit(driver, replay, moment(replay, is_climax))
    yield "play"
    visit(driver, replay, moment(replay, has_a_fine_bag) - 1)
    yield "play_beside_alien"
    driver.tap("e")
    yield "inventory"
    driver.tap("e", "space")
    yield "shop"
    for key in ("s", "s", "1", "3", "3", "4", "6"):
        driver.tap(key)
        yield f"shop_{key}"
    driver.tap("esc")
    yield "play_farewell"
    visit(driver, replay, len(replay.commands) - 1)
    driver.app.follow(Go.SHOP)
    driver.tap("6")
    for seconds, name in ((2, "lift_off"), (5, "flight"), (4, "earth"), (4, "home")):
        driver.wait(seconds * SECOND)
        yield f"ending_{name}"
    driver.choose("summary.race")
    driver.wait(6 * SECOND)
    yield "play_ghost"
    driver.tap("p", "5")
    yield "title_continue"


def _after_some_runs(driver: Driver) -> Iterator[str]:
    driver.choose("title.records")
    yield "records"
    driver.choose("records.achievements")
    yield "achievements"
    driver.tap("esc")
    driver.choose("records.latest")
    driver.choose("summary.share")
    driver.click(700, 744)
    driver.wait(10 * SECOND)  # long enough for the timeline to find all its marks
    driver.tap("up")
    yield "replay"
    driver.choose("replay.take_over")
    yield "pause_practice"
    driver.tap("5")
    driver.choose("title.modes")
    for index in range(7):
        yield f"modes_{index}"
        driver.tap("down")
    driver.choose("board.seed")
    yield "seed_empty"
    driver.tap(*str(LARGEST_SEED))
    yield "seed"
    driver.tap("esc")
    driver.choose("board.turret_range")
    driver.tap("e", "up", "right", "right", "down")
    for pattern in get_args(PatternName):
        driver.wait(4 * SECOND)
        yield f"turret_range_{pattern}"
        driver.tap("right")
    driver.app.follow(Go.OPEN_REPLAY)
    yield "open_replay"

    endless = read_replay(RECORDED / "endless-expert.msr")
    visit(driver, endless, moment(endless, is_crowded))
    yield "play_endless"
    visit(driver, endless, moment(endless, has_a_fine_bag))
    driver.app.follow(Go.SHOP)
    yield "shop_endless"
    for name, lost in (("endless", endless), ("long", read_replay(RECORDED / "daily-novice.msr"))):
        visit(driver, lost, len(lost.commands))
        driver.wait(2 * SECOND)
        yield f"game_over_{name}"
    driver.app.follow(NewRun(driver.game.new_setup(("daily", "normal")), confirmed=True))
    while driver.scene == "play":
        driver.wait()
    yield "game_over_daily"
    driver.app.follow(Go.RECORDS)
    yield "records_daily"


def _a_voyage(driver: Driver) -> Iterator[str]:
    driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
    driver.key("space", True)
    driver.wait(2 * SECOND)
    yield "voyage_first_block"
    driver.wait(90)
    driver.key("space", False)
    yield "voyage_after_the_block"
    replay = voyage()
    visit(driver, replay, moment(replay, is_a_fine_block) + 4)
    yield "voyage"
    visit(driver, replay, moment(replay, can_pay_the_fare))
    driver.app.follow(Go.SHOP)
    yield "voyage_shop"
    woke = moment(replay, lambda world: world.field.guardian)
    for seconds in (3, 7, 22, 40):
        visit(driver, replay, woke + seconds * SECOND)
        yield f"voyage_guardian_{seconds}"
    visit(driver, replay, len(replay.commands))
    driver.wait(4 * SECOND)
    yield "voyage_cleared"
    lost = read_replay(RECORDED / "voyage-novice.msr")
    visit(driver, lost, len(lost.commands))
    driver.wait(2 * SECOND)
    yield "voyage_game_over"


def tour(driver: Driver) -> Iterator[str]:
    """Stops at each screen, and gives it a name."""
    for part in (_menus, _first_run, _a_good_run, _after_some_runs, _a_voyage):
        for name in part(driver):
            driver.settle()
            yield name

"""A walk through every screen, in states that real runs reach."""

from collections.abc import Callable, Iterable, Iterator
from typing import get_args

import pygame

from mining_star.model.rules.modes import LARGEST_SEED
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.scenes.menus.title import IDLE_TICKS
from mining_star.scenes.requests import Go, NewRun
from mining_star.session.lessons import Lesson
from mining_star.session.story import LINE_TICKS, LINES
from mining_star.session.turret_range import PATTERNS
from tests.clip_tour import a_clip
from tests.driver import Driver
from tests.editor_tour import the_editor
from tests.later_tour import later
from tests.lesson_tour import the_lesson
from tests.rush_tour import rush
from tests.trial_tour import the_trials
from tests.visiting import Stop, escape, moment, recorded, visit
from tests.voyage_tour import a_voyage


def is_climax(world: World) -> bool:
    star = world.player.mining.star
    rare = star and star.mineral.price >= 300 and world.player.mining.progress > 0.5
    astronaut = world.astronaut
    hovering = astronaut.x == astronaut.last_x
    in_view = star and hovering and abs(star.x - astronaut.x) > 70 and 250 < star.y < 700
    return bool(rare and in_view and len(list(world.field.bullets)) >= 12)


def has_a_fine_bag(world: World) -> bool:
    kinds = set(world.player.bag)
    return world.shop.is_open and len(kinds) == 4 and world.purse.gold > 1_000


def is_crowded(world: World) -> bool:
    return len(list(world.field.bullets)) >= 40 and len(world.field.turrets.all) >= 6


Part = Callable[[Driver], Iterator[Stop]]


def _menus(driver: Driver) -> Iterator[Stop]:
    yield "title", "title"
    driver.tap("right")
    yield "title_voyage", "title"
    driver.choose("title.how_to_play")
    yield "how_to_play", "how_to_play"
    driver.tap("right")
    driver.wait(50)
    yield "how_to_play_voyage", "how_to_play"
    driver.tap("esc")
    driver.choose("option.language")
    yield "languages", "languages"
    driver.tap("esc")
    driver.choose("title.options")
    for index in range(16):
        yield f"options_{index}", "options"
        driver.tap("down")
    driver.choose("option.controls")
    yield "controls", "controls"
    driver.tap("enter")
    yield "controls_listening", "controls"
    driver.tap("s")
    yield "controls_conflict", "controls"
    driver.choose("controls.reset")
    driver.tap("esc", "esc")
    driver.choose("title.records")
    yield "records_empty", "records"
    driver.choose("records.open")
    yield "open_replay_empty", "open_replay"
    driver.tap("esc", "esc")
    driver.wait(IDLE_TICKS + 25 * SECOND)
    yield "demo", "demo"
    driver.tap("enter")


def _first_run(driver: Driver) -> Iterator[Stop]:
    driver.choose("title.new_game")
    driver.wait(2 * SECOND)
    yield "play_first_lesson", "play"
    for line in LINES[1:]:
        driver.wait(LINE_TICKS)
        yield f"play_story_{line}", "play"
    driver.tap("p")
    yield "pause", "pause"
    driver.tap("1")
    driver.wait(20)
    yield "play_beat", "play"
    driver.tap("p", "5")
    driver.choose("title.new_game")
    yield "confirm", "confirm"
    driver.choose("confirm.replace")
    driver.game.change(no_damage=True)
    driver.wait(26 * SECOND + 20)
    yield "play_warp_in", "play"
    driver.wait(11 * SECOND)
    yield "play_no_air", "play"
    driver.game.change(no_damage=False)
    driver.wait_until(lambda: driver.scene != "play")
    yield "game_over", "game_over"
    driver.choose("summary.try_again")
    driver.wait_until(lambda: driver.scene != "play")
    yield "game_over_offering_relaxed", "game_over"


def _a_good_run(driver: Driver) -> Iterator[Stop]:
    replay = escape()
    for lesson in (*get_args(Lesson), "story"):
        driver.game.profile.learn(lesson)
    visit(driver, replay, moment(replay, is_climax, 19_500))
    yield "play", "play"
    visit(driver, replay, moment(replay, has_a_fine_bag, 22_500) - 1)
    yield "play_beside_alien", "play"
    driver.tap("e")
    yield "inventory", "inventory"
    driver.tap("e", "space")
    yield "shop", "shop"
    for key in ("s", "s", "1", "3", "3", "4", "6"):
        driver.tap(key)
        yield f"shop_{key}", "shop"
    driver.tap("esc")
    yield "play_farewell", "play"
    visit(driver, replay, len(replay.commands) - 1)
    driver.app.follow(Go.SHOP)
    driver.tap("6")
    for seconds, name in ((2, "lift_off"), (5, "flight"), (4, "earth"), (4, "home")):
        driver.wait(seconds * SECOND)
        yield f"ending_{name}", "ending"
    driver.choose("summary.race")
    driver.wait(6 * SECOND)
    yield "play_ghost", "play"
    driver.tap("p", "5")
    yield "title_continue", "title"


def _after_some_runs(driver: Driver) -> Iterator[Stop]:
    driver.choose("title.records")
    yield "records", "records"
    driver.choose("records.achievements")
    yield "achievements", "achievements"
    driver.tap("esc")
    driver.choose("records.latest")
    driver.choose("summary.share")
    driver.click(700, 744)
    driver.wait(10 * SECOND)  # long enough for the timeline to find all its marks
    driver.tap("up")
    yield "replay", "replay"
    driver.choose("replay.take_over")
    yield "pause_practice", "pause"
    driver.tap("5")
    driver.choose("title.modes")
    for difficulty in ("hard", "relaxed", "normal"):
        driver.tap("right")
        yield f"modes_{difficulty}", "modes"
    for index in range(1, len(driver.app.flow.scene.menu.buttons)):  # type: ignore[attr-defined]
        driver.tap("down")
        yield f"modes_{index}", "modes"
    driver.choose("board.seed")
    yield "seed_empty", "seed"
    driver.post(pygame.TEXTINPUT, text=str(LARGEST_SEED))
    driver.wait()
    yield "seed", "seed"
    driver.tap("esc")
    driver.choose("board.turret_range")
    driver.tap("e", "up", "right", "right", "down")
    for pattern in PATTERNS:
        driver.wait(4 * SECOND)
        yield f"turret_range_{pattern.name}", "turret_range"
        driver.tap("right")
    driver.app.follow(Go.OPEN_REPLAY)
    yield "open_replay", "open_replay"

    endless = recorded("endless-expert")
    visit(driver, endless, moment(endless, is_crowded, 41_000))
    yield "play_endless", "play"
    visit(driver, endless, moment(endless, has_a_fine_bag, 8_000))
    driver.app.follow(Go.SHOP)
    yield "shop_endless", "shop"
    for name, lost in (("endless", endless), ("long", recorded("daily-novice"))):
        visit(driver, lost, len(lost.commands))
        driver.wait(2 * SECOND)
        yield f"game_over_{name}", "game_over"
    driver.app.follow(NewRun(driver.game.new_setup(("daily", "normal")), confirmed=True))
    driver.wait_until(lambda: driver.scene != "play")
    yield "game_over_daily", "game_over"
    driver.app.follow(Go.RECORDS)
    yield "records_daily", "records"


SHORT_TOUR = (_menus, _first_run)
WHOLE_TOUR = (
    *SHORT_TOUR,
    _a_good_run,
    _after_some_runs,
    the_lesson,
    a_voyage,
    later,
    rush,
    the_trials,
    the_editor,
    a_clip,
)


def tour(driver: Driver, parts: Iterable[Part] = WHOLE_TOUR) -> Iterator[str]:
    """Stops at each screen, and gives it a name."""
    for part in parts:
        for name, scene in part(driver):
            assert driver.scene == scene, f"the stop {name} is at {driver.scene}, not at {scene}"
            driver.settle()
            yield name

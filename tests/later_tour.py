"""The tour's last part: what Voyage unlocks, and two players."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from mining_star.model.command import Command
from mining_star.model.geometry import apart
from mining_star.model.rules.modes import Mode
from mining_star.model.rules.suits import SUITS
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.progress.logbook import ENTRIES, PAGES
from mining_star.progress.tale import CHAPTERS
from mining_star.scenes.requests import Go, NewRun, Start
from tests.driver import Driver
from tests.visiting import Stop, moment, recorded, visit
from tests.voyage_tour import is_at_the_map


def _unlocks(driver: Driver) -> Iterator[Stop]:
    driver.app.follow(Go.TITLE)
    yield "title_standing", "title"
    driver.choose("board.voyage_normal")
    yield "hangar", "hangar"
    driver.choose("records.logbook")
    for page in PAGES:
        yield f"logbook_{page}", "logbook"
        driver.tap("right")
    driver.tap("esc")
    driver.game.change(open_all=True)
    for rank in range(1, TOP_RANK + 1):
        driver.game.change(rank=rank, suit=list(SUITS)[rank % len(SUITS)])
        yield f"hangar_rank_{rank}", "hangar"
    driver.app.follow(Go.ACHIEVEMENTS)
    driver.tap("right")
    yield "achievements_voyage", "achievements"
    driver.game.profile.meet([*ENTRIES, *chain(*CHAPTERS.values())])
    driver.app.follow(Go.LOGBOOK)
    for page, names in PAGES.items():
        for index, name in enumerate(names if page != "gadgets" else names[:2], 1):
            driver.app.flow.scene.menu.index = index  # type: ignore[attr-defined]
            yield f"logbook_{page}_{name}", "logbook"
        driver.app.flow.scene.menu.index = 0  # type: ignore[attr-defined]
        driver.tap("right")
    driver.game.change(open_all=False)
    fight = recorded("fight-train")
    visit(driver, fight, len(fight.commands), practice=True)
    driver.wait(2 * SECOND)
    yield "practice_cleared", "ending"


def _lose(driver: Driver) -> None:
    session = driver.app.flow.session
    assert session
    while not driver.world.outcome:
        session.fly(Command())
    driver.wait_until(lambda: driver.scene == "game_over")
    driver.wait(SECOND)


def _a_helping_hand(driver: Driver) -> Iterator[Stop]:
    def frail(mode: Mode) -> NewRun:
        setup = new_setup((mode, "normal"), 1)
        tanks = tuple(replace(tank, interval=5) for tank in setup.rules.tanks)
        return NewRun(replace(setup, rules=replace(setup.rules, tanks=tanks)), confirmed=True)

    driver.app.follow(frail("daily_voyage"))
    _lose(driver)
    yield "game_over_daily_voyage", "game_over"
    for _ in range(2):
        driver.app.follow(frail("voyage"))
        _lose(driver)
    yield "game_over_offer", "game_over"
    driver.choose("summary.continue_sector")
    _lose(driver)
    yield "game_over_continued", "game_over"
    driver.app.follow(Go.RECORDS)
    yield "records_continued", "records"
    driver.app.follow(Go.TITLE)
    driver.app.follow(Start(("voyage", "relaxed")))
    yield "hangar_relaxed", "hangar"


def one_is_down(world: World) -> bool:
    return any(world.progress_on(ice) > 0.3 for ice in world.ice)


def both_are_aimed_at(world: World) -> bool:
    targets = {turret.target for turret in world.field.turrets.all if turret.charge > 0.1}
    digging = all(player.mining.star and player.chain for player in world.players)
    are_apart = apart(*(player.astronaut for player in world.players)) > 300
    return len(targets) == 2 and digging and are_apart and world.has_alien


def both_shop(world: World) -> bool:
    return world.in_shop and len(world.beside_alien) == 2


def _two_players(driver: Driver) -> Iterator[Stop]:
    driver.app.follow(Go.TITLE)
    driver.choose("title.two_players")
    yield "join_empty", "join"
    driver.tap("space")
    yield "join_one", "join"
    driver.choose("join.autopilot")
    yield "join_autopilot", "join"
    driver.choose("join.again")
    driver.click(500, 280)
    yield "join_mouse", "join"
    driver.choose("join.again")
    driver.tap("space", "/")
    yield "join_halves", "join"
    driver.choose("option.two_players")
    yield "pair_options", "pair_options"
    driver.choose("controls.halves")
    yield "pair_controls", "controls"
    driver.app.follow(Start(("voyage", "normal"), players=2))
    yield "pair_hangar", "hangar"
    escape, voyage = recorded("pair-novices"), recorded("pair-rank-8")
    visit(driver, escape, moment(escape, one_is_down, 26_000))
    yield "pair_rescue", "play"
    driver.app.follow(Go.INVENTORY)
    yield "pair_inventory", "inventory"
    driver.app.follow(Go.HOW_TO_PLAY)
    yield "pair_how_to_play", "how_to_play"
    visit(driver, escape, len(escape.commands))
    driver.wait(2 * SECOND)
    yield "pair_game_over", "game_over"
    visit(driver, voyage, moment(voyage, both_are_aimed_at, 27_000))
    yield "pair_voyage", "play"
    driver.game.controls.seats.sources[1] = None
    driver.wait()
    yield "pair_seat_empty", "seats"
    visit(driver, voyage, moment(voyage, is_at_the_map, 27_000))
    driver.app.follow(Go.ONWARD)
    yield "pair_map", "star_map"
    visit(driver, escape, moment(escape, both_shop, 19_000))
    driver.app.follow(Go.SHOP)
    yield "pair_shop", "shop"
    visit(driver, voyage, len(voyage.commands))
    driver.wait(20 * SECOND)
    yield "pair_ending", "ending"
    driver.app.follow(Go.RECORDS)
    yield "pair_records", "records"


def _saved_runs(driver: Driver) -> Iterator[Stop]:
    driver.game.change(open_all=True)
    for mode, players in (("daily", 1), ("escape", 2), ("voyage", 2)):
        setup = driver.game.new_setup((mode, "normal"), players)  # type: ignore[arg-type]
        driver.game.profile.runs.save(Run(setup).replay())
    driver.app.follow(Go.TITLE)
    for run in driver.game.profile.runs.all_saved:
        yield f"title_saved_{run.setup.mode}", "title"
        driver.tap("right")
    driver.choose("title.modes")
    yield "modes_saved", "modes"
    driver.choose("board.daily_normal")
    yield "confirm_daily", "confirm"
    driver.game.change(open_all=False)


def later(driver: Driver) -> Iterator[Stop]:
    yield from _unlocks(driver)
    yield from _a_helping_hand(driver)
    yield from _two_players(driver)
    yield from _saved_runs(driver)

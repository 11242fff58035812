"""Voyage's part of the tour: each sector, each guardian's phases, and the screens between."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count

from mining_star.model.command import Act, Command
from mining_star.model.rules.legs import LEGS
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.run import Replay
from mining_star.model.setup import new_setup
from mining_star.model.units import MINUTE, SECOND
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS, Habits
from mining_star.scenes.requests import Go, NewRun
from mining_star.session.practice import practice_run
from tests.driver import Driver
from tests.visiting import Stop, follow_replay, moment, recorded, visit


def is_a_fine_block(world: World) -> bool:
    star, flare = world.player.mining.star, world.field.flare
    if flare:
        return bool(star and 300 < flare.x < star.x - 200)
    return bool(star and star.cracked and star.mineral.price > 200 and world.field.ticks > 2_400)


def is_choosing(world: World) -> bool:
    return world.is_choosing


def is_at_the_map(world: World) -> bool:
    return world.voyage is not None and world.voyage.state == "map"


def _is_on_the_field(world: World) -> bool:
    return not world.is_choosing


def in_phase(phase: int, stage: str = "armoured") -> Callable[[World], bool]:
    def is_there(world: World) -> bool:
        guardian = world.guardian
        return guardian is not None and (guardian.phase, guardian.state) == (phase, stage)

    return is_there


def _is_under_fire(world: World) -> bool:
    aiming = any(0.5 < gun.charge < 0.8 for gun in world.field.turrets.all)
    return aiming and len(list(world.field.bullets)) >= 2


def open_the_map(driver: Driver) -> None:
    """As if this sector's guardian had been beaten, and had left nothing."""
    assert driver.world.voyage
    driver.world.voyage.state = "map"
    driver.app.follow(Go.ONWARD)
    driver.wait(SECOND)


def _the_first_block(driver: Driver) -> Iterator[Stop]:
    driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
    driver.key("space", True)
    driver.wait(2 * SECOND)
    yield "voyage_first_block", "play"
    driver.wait(90)
    driver.key("space", False)
    yield "voyage_after_the_block", "play"
    driver.tap("e")
    yield "voyage_inventory_empty", "inventory"


@cache
def _flown(sector: str) -> Replay:
    """The expert's practice in it, as far as a moment that is worth a picture."""
    run = practice_run(new_setup(("voyage", "normal"), 1), sector)
    pilot = Autopilot(SKILLS["expert"], 1, Habits(pays_the_fare=False))
    run.step(Command(act=Act.SHIELD_ON))
    while not is_a_fine_block(run.world):
        assert run.world.tick < 5 * MINUTE, f"there is no fine block in {sector}"
        run.step(pilot.command(run.world))
    for _ in range(4):
        run.step(pilot.command(run.world))
    return run.replay()


def _the_sectors(driver: Driver) -> Iterator[Stop]:
    for sector in SECTORS:
        replay = _flown(sector.name)
        visit(driver, replay, len(replay.commands))
        yield f"voyage_{sector.name}", "play"


def _a_phrase(driver: Driver) -> Iterator[Stop]:
    replay = recorded("voyage-expert")
    begun = moment(replay, lambda world: world.chorus and world.chorus.phrase)
    for name, seconds in (("announced", 2), ("played", 6)):
        visit(driver, replay, begun + seconds * SECOND)
        yield f"voyage_phrase_{name}", "play"


def _the_way_home(driver: Driver) -> Iterator[Stop]:
    replay, at, lines = recorded("voyage-expert"), 0, count(1)
    for leg in range(1, len(LEGS) + 1):
        at = moment(replay, lambda world: world.in_shop, at)
        visit(driver, replay, at)
        driver.app.follow(Go.SHOP)
        yield f"voyage_shop_{leg}", "shop"
        if leg < len(LEGS):
            pick = moment(replay, is_choosing, at)
            star_map = moment(replay, is_at_the_map, pick)
            at = moment(replay, _is_on_the_field, star_map)
            visit(driver, replay, pick)
            driver.app.follow(Go.ONWARD)
            yield f"voyage_pick_{leg}", "pick"
            follow_replay(driver, replay, star_map - pick)
            driver.app.follow(Go.ONWARD)
            yield f"voyage_map_{leg}", "star_map"
            follow_replay(driver, replay, at - star_map)
            driver.app.follow(Go.ONWARD)
            while driver.scene == "tow":
                driver.wait(2 * SECOND)
                yield f"voyage_tow_{next(lines)}", "tow"
                driver.tap("enter")
            follow_replay(driver, replay, SECOND)
            yield f"voyage_arrival_{leg + 1}", "play"
    driver.app.follow(Go.INVENTORY)
    yield "voyage_inventory", "inventory"
    at = moment(replay, lambda world: world.dash, at)
    for seconds in (2, 20):
        visit(driver, replay, at + seconds * SECOND)
        yield f"voyage_dash_{seconds}", "play"
    visit(driver, replay, len(replay.commands))
    for part in ("through", "blue", "tow", "beach", "home"):
        driver.wait(4 * SECOND)
        yield f"voyage_ending_{part}", "ending"


def _the_guardians(driver: Driver) -> Iterator[Stop]:
    for name in (sector.guardian.name for sector in SECTORS):
        replay = recorded(f"fight-{name}")
        visit(driver, replay, 7 * SECOND // 2)
        yield f"voyage_{name}_waking", "play"
        assert driver.world.rules.guardian
        for phase in range(len(driver.world.rules.guardian.phases)):
            armed = moment(replay, in_phase(phase))
            visit(driver, replay, moment(replay, _is_under_fire, armed + 4 * SECOND))
            yield f"voyage_{name}_{phase + 1}", "play"
    lost = recorded("voyage-novice")
    visit(driver, lost, len(lost.commands))
    driver.wait(2 * SECOND)
    yield "voyage_game_over", "game_over"


def a_voyage(driver: Driver) -> Iterator[Stop]:
    for part in (_the_first_block, _the_sectors, _a_phrase, _the_way_home, _the_guardians):
        yield from part(driver)

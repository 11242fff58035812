import json
import math
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from mining_star.model.command import Act, Command
from mining_star.model.rules import NORMAL
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
LONGEST_RUN = 150_000  # steps: over forty minutes
IDLE, MINE = Command(), Command(mine=True)
OPEN, CLOSE, SELL = (Command(act=act) for act in (Act.OPEN_SHOP, Act.CLOSE_SHOP, Act.SELL))
MINERAL = {mineral.name: mineral for mineral in NORMAL.stars.minerals}
GAME = [sys.executable, "-X", "warn_default_encoding", "-W", "error::EncodingWarning:mining_star"]
GAME += ["-m", "mining_star"]


def quiet(rules, *, stars=False, asteroids=False, turrets=False):
    """The rules with only the things that a test is about."""
    return replace(
        rules,
        stars=rules.stars if stars else replace(rules.stars, most=0),
        asteroids=rules.asteroids if asteroids else replace(rules.asteroids, most=0),
        turrets=rules.turrets if turrets else replace(rules.turrets, waves=(), arrivals=None),
        voyage=rules.voyage if asteroids or not rules.voyage else _without_asteroids(rules.voyage),
    )


def _without_asteroids(plan):
    return replace(plan, legs=tuple(replace(leg, asteroids=0) for leg in plan.legs))


def quiet_world(seed=1, rules=NORMAL, **wanted):
    return World(quiet(rules, **wanted), seed)


def play(world, ticks, command=IDLE):
    return [event for _ in range(ticks) for event in world.step(command)]


def kinds(events):
    return [event.kind for event in events]


def put(world, x, y):
    astronaut = world.astronaut
    astronaut.x = astronaut.last_x = float(x)
    astronaut.y = astronaut.last_y = float(y)


def add_star(world, name, dx=0):
    star = Star(world.astronaut.x + dx, world.astronaut.y, MINERAL[name], 0)
    world.field.stars.all.append(star)
    return star


def add_turret(world, x, y, pattern=NORMAL.turrets.fan, delay=200):
    turret = Turret(x, y, pattern, delay, wait=world.rules.turrets.warp + delay)
    world.field.turrets.all.append(turret)
    return turret


def bring_turret(world, pattern):
    """As the game does, to a place of its choosing."""
    world.field.add_turret(pattern, world.astronauts, world.rules, [])


def fire(world, x, y, directions):
    world.field.bullets.fire(x, y, directions, world.rules.bullets)


def buy(key):
    return Command(act=Act.BUY, offer=key - 1)


def choose(key):
    return Command(act=Act.CHOOSE, offer=key - 1)


def in_shop(gold=0, **options):
    world = quiet_world(**options)
    world.purse.gold = gold
    put(world, 1400, 150)
    world.step(OPEN)
    return world


def random_commands(dice, count):
    """Wild play that leans towards the alien, and tries every action at every time."""
    acts = [OPEN, OPEN, CLOSE, CLOSE, SELL, *(buy(key) for key in range(1, 9))]
    while count > 0:
        if dice.random() < 0.4:
            command, times = dice.choice(acts), 1
        else:
            x, y = dice.choice((-2, -1, 0, 0, 1, 2, 2)), dice.choice((-2, -2, -1, 0, 0, 1, 2))
            command, times = Command(x, y, dice.random() < 0.8), dice.randint(1, 40)
        yield from [command] * min(times, count)
        count -= times


def flown(commands, seed=1, skill="average", board=("escape", "normal")):
    run, pilot = Run(new_setup(board, seed)), Autopilot(SKILLS[skill], seed)
    while len(run.commands) < commands and not run.world.outcome:
        run.step(pilot.command(run.world))
    return run


def lost_run(seed=1, board=("escape", "normal")):
    run = Run(new_setup(board, seed))
    for _ in until_over(run.world):
        run.step(IDLE)
    return run


def environment(**changes):
    """This process's environment, where a value of None unsets a variable."""
    merged = {**os.environ, "PYTHONPATH": str(ROOT), **changes}
    return {name: str(value) for name, value in merged.items() if value is not None}


def command_line(*arguments, program=GAME, cwd=None, **changes):
    return subprocess.run(
        [*program, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment(**changes),
        cwd=cwd,
        timeout=120,
    )


def read_trace(path):
    whole_lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
    return [json.loads(line) for line in whole_lines]


def told(folder):
    return [notice.key.removeprefix("notice.") for notice in folder.notices]


def wait_for(driver, scene, frames=4_000):
    driver.wait_until(lambda: driver.scene == scene, frames)


def until_over(world):
    """Yields for each step of a run. One that has stuck fails."""
    for _ in range(LONGEST_RUN):
        if world.outcome:
            return
        yield
    raise AssertionError(f"the run has not ended, at tick {world.tick}")


def place(driver):
    return driver.world.astronaut.x, driver.world.astronaut.y


def fly_by_keyboard(driver, pilot):
    """Press the keys that the pilot's commands stand for, until the run ends. Yields each frame."""
    world, held, alien = driver.world, set(), driver.world.rules.field
    for _ in until_over(world):
        x, y, mine, act, offer = pilot.command(world)
        # Pressed beside the alien, the key would open the shop.
        near = math.dist(place(driver), (alien.alien_x, alien.alien_y)) < 250
        mine = mine and not (world.has_alien and near)
        keys = {"left": x < 0, "right": x > 0, "up": y < 0, "down": y > 0, "z": mine}
        wanted = {key for key in keys if keys[key] and driver.scene == "play"}
        for key in wanted ^ held:
            driver.key(key, key in wanted)
        held = wanted
        taps = {
            Act.OPEN_SHOP: "space",
            Act.CLOSE_SHOP: "esc",
            Act.SELL: "s",
            Act.BUY: str(offer + 1),
            Act.CHOOSE: str(offer + 1),
        }
        if act is Act.CHOOSE:
            driver.wait(60)  # these screens do not take a key at once
            yield
        driver.tap(taps[act]) if act in taps else driver.wait()
        driver.sit_out_the_tow()
        driver.sit_out_hit_stop()
        yield
    for key in held:
        driver.key(key, False)

"""Small Voyage set-ups that the tests of the model share."""

from dataclasses import replace

from voyage.trials import holding, one_sector

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.geometry import turned
from mining_star.model.passage import wake_guardian
from mining_star.model.rules.block_shapes import FirstBlockRules, Place
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.rules.voyage import VOYAGE
from mining_star.model.star import Star
from mining_star.model.world import World
from tests.helpers import IDLE, MINE, add_turret, choose, fire, kinds, play, put, quiet_world

COAL, GOLD, DIAMOND = VOYAGE.stars.minerals
EMERALD = SECTORS[0].mineral
BITE = VOYAGE.blocks.bite
# As in the replays and saved runs from before the swing.
FIRST_BLOCK = FirstBlockRules(Place(650, 480), Place(1150, 480), 180, longest=2_400, safety=300)


def before_the_swing(rules):
    return replace(rules, blocks=replace(rules.blocks, swing=None))


def flying_freely(world):
    world.rules = before_the_swing(world.rules)
    return world


def in_sector(name="drift", *gadgets, **wanted):
    """With only the things that a test is about, and as hard as the first."""
    return holding(quiet_world(rules=one_sector(name, leg=1), **wanted), *gadgets)


def clear_the_sector(world):
    wake_guardian(world, [])
    world.guardian.state, world.guardian.ticks = "dying", 10_000
    return kinds(world.step(IDLE))


def at_the_dash():
    world = World(VOYAGE, 1)
    for _ in range(4):
        clear_the_sector(world)
        world.step(choose(1))
        world.step(choose(1))
    assert Kind.DASH_BEGAN in clear_the_sector(world)
    world.gadgets.clear()
    world.astronaut.shielded = True
    return world


def ore(world, x, y, mineral=EMERALD):
    star = Star(x, y, mineral, len(world.field.stars.all))
    world.field.stars.all.append(star)
    return star


def behind(mineral=EMERALD, x=720, y=480, holding=(), sector="drift", **wanted):
    """A star at (800, 480), and the astronaut to the left of it."""
    world = in_sector(sector, *holding, **wanted)
    put(world, x, y)
    ore(world, 800, 480, mineral)
    return world


def keys_towards(degrees):
    """Mine, and the arrows nearest to so many degrees clockwise from the right."""
    x, y = turned((1, 0), 45 * round(degrees / 45))
    return Command(2 * round(x), 2 * round(y), mine=True)


def stage_a_block(world):
    """At the start of a voyage: holding Mine is then all that it takes."""
    ore(world, 650, 480, GOLD)
    add_turret(world, 1_150, 480).wait = world.rules.turrets.charge + 30


def shoot(world, *directions, y=480, command=MINE):
    """From the right, and play until the bullets are past."""
    fire(world, 1_100, y, directions or [(-1, 0)])
    return play(world, 45, command)


def named(events, kind):
    return [event.name for event in events if event.kind is kind]

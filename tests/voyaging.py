"""Small Voyage set-ups that the tests of the model share."""

from voyage.trials import holding, one_sector

from mining_star.model.rules.sectors import SECTORS
from mining_star.model.rules.voyage import VOYAGE
from mining_star.model.star import Star
from tests.helpers import MINE, fire, play, put, quiet_world

COAL, GOLD, DIAMOND = VOYAGE.stars.minerals
EMERALD = SECTORS[0].mineral
BITE = VOYAGE.blocks.bite


def in_sector(name="drift", *gadgets, **wanted):
    """With only the things that a test is about, and as hard as the first."""
    return holding(quiet_world(rules=one_sector(name, leg=1), **wanted), *gadgets)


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


def shoot(world, *directions, y=480, command=MINE):
    """From the right, and play until the bullets are past."""
    fire(world, 1_100, y, directions or [(-1, 0)])
    return play(world, 45, command)


def named(events, kind):
    return [event.name for event in events if event.kind is kind]

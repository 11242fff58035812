"""What is coming to a star in Rush: when it lands, and which side blocks it."""

from collections import defaultdict
from math import ceil
from typing import NamedTuple

from mining_star.model.field.cover import is_headed_for
from mining_star.model.geometry import Vector, direction
from mining_star.model.player.mining import work_ticks
from mining_star.model.rush.conductor import Conductor
from mining_star.model.star import Star
from mining_star.model.world import World
from mining_star.ui.compass import away_from, way_behind

MOST_CUES = 9  # that are looked at: three beats of three guns


class Landing(NamedTuple):
    """The shots that reach a star on one beat."""

    tick: int
    way: int  # of the compass: the side to stand on
    is_met: bool  # all who mine the star are behind it


def blocks_in(world: World, star: Star) -> tuple[int, int]:
    """How many it still needs, and how many it needed at first."""
    assert world.rules.blocks
    work = work_ticks(star, world.astronaut.pickaxe, world.rules.stars)
    bite = world.rules.blocks.bite
    return max(0, ceil((work - star.cracked) / bite)), ceil(work / bite)


def will_fire(world: World, rush: Conductor, tick: int) -> bool:
    """Whether a cue for that tick will be fired, if everybody keeps to the star they have."""
    target = rush.target(tick, world.flying)
    star, held_for = target.mining.star, target.mining.ticks + tick - world.tick
    has_settled = star is not None and star.traits.is_ore and held_for >= rush.rules.settle
    return has_settled or not rush.holds_fire_for(target, tick)


def landings_on(world: World, rush: Conductor, star: Star) -> list[Landing]:
    """Soonest first, up to the one that would break it."""
    headings: dict[int, list[Vector]] = defaultdict(list)
    for shot in rush.shots:
        if shot.star is star and not shot.volley.was_blocked:
            headings[shot.lands_at].append(
                direction(star.x - shot.volley.x, star.y - shot.volley.y)
            )
    for tick, bearing in rush.cues[:MOST_CUES] if star.traits.is_ore else ():
        if rush.target(tick, world.flying).mining.star is star and will_fire(world, rush, tick):
            headings[tick + rush.rules.beat].append(away_from(bearing))
    landings = []
    needed, _ = blocks_in(world, star)
    for tick, together in headings.items():
        is_met = all(is_behind(world, star, heading) for heading in together)
        landings.append(Landing(tick, way_behind(*together), is_met))
        needed -= len(together) * len(world.miners_of(star))
        if needed <= 0:
            break
    return landings


def is_behind(world: World, star: Star, heading: Vector) -> bool:
    """Whether a shot that comes this way would be a block for all who mine the star."""
    blocks, miners = world.rules.blocks, world.miners_of(star)
    assert blocks
    x, y = star.x - heading[0] * blocks.cover, star.y - heading[1] * blocks.cover
    return bool(miners) and all(is_headed_for(x, y, heading, m.astronaut, blocks) for m in miners)

"""The shots that could be blocked on a star, as one who knows the trial by heart expects them."""

from collections.abc import Iterator
from typing import NamedTuple

from mining_star.model.field.cover import first_in_the_way
from mining_star.model.geometry import Vector, apart, direction
from mining_star.model.star import Star
from mining_star.model.world import World

FLARE = -1  # in place of a turret's number


class Shot(NamedTuple):
    """One that will land in so many ticks, and is blocked from this side of the star."""

    lands_in: float
    aimed_in: float  # by when the miner must be on that side
    side: Vector
    turret: int | None = None  # of one that has yet to be fired


def shots_at(star: Star, world: World, seat: int) -> list[Shot]:
    """Soonest first."""
    return sorted([*_in_flight(star, world), *_to_come(star, world, seat)], key=lambda s: s[0])


def _in_flight(star: Star, world: World) -> Iterator[Shot]:
    blocks, stars = world.rules.blocks, world.field.stars.all
    assert blocks
    for volley in world.field.bullets.volleys:
        to_x, to_y = direction(star.x - volley.x, star.y - volley.y)
        if volley.was_blocked or not volley.directions:
            continue
        heading = max(volley.directions, key=lambda way: way[0] * to_x + way[1] * to_y)
        stop = first_in_the_way(*volley.place_of(heading), heading, stars, blocks)
        if stop and stop[1] is star:
            ticks = stop[0] / (volley.flight[-1] - volley.flight[-2])
            yield Shot(ticks, ticks, heading)


def _to_come(star: Star, world: World, seat: int) -> Iterator[Shot]:
    rules, field, me = world.rules, world.field, world.players[seat].astronaut
    assert rules.blocks
    for gun in field.turrets.all:
        side = direction(star.x - gun.x, star.y - gun.y)
        stop = first_in_the_way(gun.x, gun.y, side, field.stars.all, rules.blocks)
        is_mine = all(
            apart(gun, star) < apart(gun, other) + rules.astronaut.reach
            for other in world.astronauts
            if other is not me
        )
        if stop and stop[1] is star and is_mine:
            flight = stop[0] / (rules.bullets.top_speed * gun.pattern.pace)
            wait = 0 if gun.volleys_left else gun.wait
            yield Shot(wait + flight, wait, side, gun.number)
    if field.flare and rules.twist.flare and seat not in field.flare.passed:
        ticks = field.flare.due_in + (star.x - field.flare.x) / rules.twist.flare.speed
        yield Shot(ticks, ticks, (1, 0), FLARE)

"""A star stops bullets. One that was headed for the astronaut who mines it is a block."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from mining_star.model.geometry import Spot, Vector, apart
from mining_star.model.player.player import Player
from mining_star.model.rules import BlockRules
from mining_star.model.star import Star


class Block(NamedTuple):
    """Something that was meant for the astronaut has ended on a star, at this place."""

    star: Star
    x: float
    y: float
    heading: Vector
    source: Spot | None = None  # where a bullet was fired


def along_and_aside(x: float, y: float, heading: Vector, spot: Spot) -> Vector:
    """How far ahead of a bullet a spot lies, and how far from its path."""
    dx, dy = spot.x - x, spot.y - y
    return dx * heading[0] + dy * heading[1], abs(dx * heading[1] - dy * heading[0])


def is_headed_for(x: float, y: float, heading: Vector, target: Spot, rules: BlockRules) -> bool:
    along, aside = along_and_aside(x, y, heading, target)
    return rules.any_bullet or (along > 0 and aside <= rules.headed_for)


def is_on(star: Star, distance: float, rules: BlockRules) -> bool:
    return distance < min(rules.cover, rules.on_star * rules.stand_off) + star.extra_radius


def _sits_on(star: Star, player: Player, rules: BlockRules) -> bool:
    """Not one whom only the edge of the field keeps from the end of their rope."""
    distance = player.swing.rope if player.swing.star is star else apart(star, player.astronaut)
    return is_on(star, distance, rules)


def is_cover(star: Star, players: list[Player], rules: BlockRules) -> bool:
    """A star is no cover while somebody sits on it, unless another mines it from behind."""
    if rules.only_mined and all(player.mining.star is not star for player in players):
        return False
    sitting = [player for player in players if _sits_on(star, player, rules)]
    return not sitting or any(p.mining.star is star and p not in sitting for p in players)


def is_meant(x: float, y: float, heading: Vector, players: list[Player], rules: BlockRules) -> bool:
    """Whether a bullet is headed for any of them."""
    return any(is_headed_for(x, y, heading, player.astronaut, rules) for player in players)


def in_the_way(
    x: float, y: float, heading: Vector, stars: Iterable[Star], rules: BlockRules
) -> list[tuple[float, Star]]:
    """The stars that would stop a bullet, nearest first, each with how far it would fly."""
    stops = []
    for star in stars:
        along, aside = along_and_aside(x, y, heading, star)
        radius = rules.cover + star.extra_radius
        if along > 0 and aside < radius:
            stops.append((along - sqrt(radius * radius - aside * aside), star))
    return sorted(stops, key=lambda stop: stop[0])


def first_in_the_way(
    x: float, y: float, heading: Vector, stars: Iterable[Star], rules: BlockRules
) -> tuple[float, Star] | None:
    return next(iter(in_the_way(x, y, heading, stars, rules)), None)

"""The whirlpool: stars circle in towards its eye, and grow dearer ring by ring."""

from random import Random

from mining_star.model.field.places import TRIES, Circle, away_from, is_clear
from mining_star.model.geometry import DOWN, Spot, Vector, direction, length, turned
from mining_star.model.rules import Rules
from mining_star.model.rules.twist_shapes import WhirlpoolRules
from mining_star.model.star import Star
from mining_star.model.units import HEIGHT, WIDTH


def from_the_eye(spot: Spot, pool: WhirlpoolRules) -> Vector:
    """In a measure in which the rim is a circle of radius 1."""
    return (spot.x - pool.eye.x) / pool.half_width, (spot.y - pool.eye.y) / pool.half_height


def rings_within(spot: Spot, pool: WhirlpoolRules) -> int:
    """A star's price is paid once more for each."""
    far = length(*from_the_eye(spot, pool))
    return sum(far < ring for ring in pool.rings)


def place_in(generator: Random, pool: WhirlpoolRules, taken: list[Circle]) -> Vector:
    """Where a new star surfaces."""
    for _ in range(TRIES):
        dx, dy = turned(DOWN, int(generator.random() * 360))
        far = 1 - pool.shallows * generator.random()
        place = pool.eye.x + dx * far * pool.half_width, pool.eye.y + dy * far * pool.half_height
        if is_clear(place, taken):
            break
    return place


def is_held(star: Star, pool: WhirlpoolRules) -> bool:
    return star.since_block is not None and star.since_block <= pool.hold


def is_swallowed(star: Star, pool: WhirlpoolRules) -> bool:
    return length(*from_the_eye(star, pool)) <= pool.mouth


def carry(star: Star, others: list[Star], tick: int, pool: WhirlpoolRules, rules: Rules) -> None:
    """On by one tick. Its velocity is that of the next, so that its miner keeps pace."""
    star.x += star.velocity[0]
    star.y += star.velocity[1]
    if star.since_block is not None:
        star.since_block += 1
    star.premium = star.mineral.price * rings_within(star, pool)
    to_go = length(*from_the_eye(star, pool)) - pool.mouth
    star.fades_at = tick + 1 + int(to_go * pool.sinking)
    star.fades_from = star.fades_at - rules.stars.fading
    out_x, out_y = direction(*from_the_eye(star, pool))
    round_x, round_y = direction(-out_y * pool.half_width, out_x * pool.half_height)
    off_x, off_y = away_from(star, others, rules.field.spacing * pool.elbow_room)
    pull = 0 if is_held(star, pool) else 1 / pool.sinking
    x = star.x + (round_x + 3 * off_x) * pool.speed - out_x * pool.half_width * pull
    y = star.y + (round_y + 3 * off_y) * pool.speed - out_y * pool.half_height * pull
    margin = rules.star_field.margin
    x, y = min(max(x, margin), WIDTH - margin), min(max(y, margin), HEIGHT - margin)
    star.velocity = x - star.x, y - star.y

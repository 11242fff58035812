"""Choosing which side of a star to name: towards a goal, and clear of the dangers noticed."""

from math import inf

from mining_star.model.geometry import Vector, apart, direction, length, turned
from mining_star.model.star import Star
from mining_star.pilot.hands import Hands
from mining_star.pilot.sight import Danger, Sight
from mining_star.pilot.steering import (
    FORESIGHT,
    HIT_COST,
    HOVER,
    STAKE,
    Goal,
    Leg,
    Move,
    risk_along,
    risk_of,
    steer,
    straight_to,
)

MOVES = [Move(x * FORESIGHT, y * FORESIGHT) for x in (-1, 0, 1) for y in (-1, 0, 1)]
STRIDE = 3  # ticks, for which it takes the arc to be straight
EFFORT = 8  # in units of detour, so that it lets go of the arrows once it is there


class Swinger:
    """On its star it names a side, unless every side is worse than letting go."""

    def __init__(self) -> None:
        self.hands = Hands()
        self.is_dodging = False  # in free flight, with Mine let go
        self._star: Star | None = None  # that it hung on at its last glance

    def choose(self, sight: Sight, star: Star | None, goal: Goal, dangers: list[Danger]) -> Move:
        """Call at each glance, with the star that it holds Mine for."""
        if not (star and _can_hang_on(sight, star)):
            move = steer(sight, goal, dangers)
            self._star, self.is_dodging = None, move != straight_to(sight, goal)
            return move
        move, fear = _best_side(sight, star, goal, dangers)
        if fear:
            away = steer(sight, goal, dangers)
            if STAKE * sight.progress + HIT_COST * risk_of(sight, away, dangers) < fear:
                self._star, self.is_dodging = None, True
                return away
        if star is not self._star and not self._is_a_new_press(move):
            move = HOVER  # the key that flew it here names no side until it is pressed anew
        self._star, self.is_dodging = star, False
        return move

    def _is_a_new_press(self, move: Move) -> bool:
        held = self.hands.held
        return any(now and now * was <= 0 for now, was in ((move.x, held.x), (move.y, held.y)))


def _can_hang_on(sight: Sight, star: Star) -> bool:
    is_refused = star.locked or (sight.bag_full and star.goes_in_the_bag)
    return not is_refused and apart(star, sight) <= sight.rules.astronaut.reach


def _best_side(sight: Sight, star: Star, goal: Goal, dangers: list[Danger]) -> tuple[Move, float]:
    """The arrows to hold while it keeps hold of the star, and what it fears from that."""
    best, least, feared = HOVER, inf, 0.0
    for detour, move in sorted((_detour(sight, star, move, goal), move) for move in MOVES):
        if detour >= least:
            break
        fear = HIT_COST * risk_along(_arc(sight, star, move), sight, dangers) if dangers else 0
        if detour + fear < least:
            best, least, feared = move, detour + fear, fear
    return best, feared


def _radius(sight: Sight, star: Star) -> float:
    assert sight.rules.swing
    return sight.rules.swing.radius + star.extra_radius


def _side_named(sight: Sight, star: Star, move: Move) -> Vector:
    return direction(sight.x - star.x, sight.y - star.y) if move == HOVER else direction(*move)


def _detour(sight: Sight, star: Star, move: Move, goal: Goal) -> float:
    (x, y), radius = _side_named(sight, star, move), _radius(sight, star)
    effort = EFFORT * ((move == HOVER) == goal.is_pulled_to)
    return length(star.x + x * radius - goal.x, star.y + y * radius - goal.y) + effort


def _arc(sight: Sight, star: Star, move: Move) -> list[Leg]:
    """Its way round to that side, and then along with the star."""
    rules = sight.rules.swing
    assert rules
    side, named = _side_named(sight, star, HOVER), _side_named(sight, star, move)
    rope, radius, reel = apart(sight, star), _radius(sight, star), rules.reel * STRIDE
    (drift_x, drift_y), degrees = star.velocity, (rules.speed - 1) * STRIDE  # it gathers speed
    x, y, start = sight.x, sight.y, 0
    legs = []
    while start < FORESIGHT and (side != named or abs(rope - radius) > 1):
        side, end = _turned_towards(side, named, degrees), start + STRIDE
        rope += min(max(radius - rope, -reel), reel)
        to_x = star.x + drift_x * end + side[0] * rope
        to_y = star.y + drift_y * end + side[1] * rope
        vx, vy = (to_x - x) / STRIDE, (to_y - y) / STRIDE
        legs.append(Leg(start, end, x - vx * start, y - vy * start, vx, vy))
        x, y, start = to_x, to_y, end
    return [*legs, Leg(start, FORESIGHT, x - drift_x * start, y - drift_y * start, *star.velocity)]


def _turned_towards(side: Vector, named: Vector, degrees: float) -> Vector:
    """By the shorter way, and no further."""
    way = 1 if side[0] * named[1] >= side[1] * named[0] else -1
    x, y = turned(side, way * degrees)
    is_past = way * (x * named[1] - y * named[0]) <= 0 < x * named[0] + y * named[1]
    return named if is_past else (x, y)

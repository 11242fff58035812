"""Choosing which arrows to hold: towards a goal, around the dangers that were noticed."""

from math import inf
from typing import NamedTuple

from mining_star.model.geometry import DOWN, length, turned
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.pilot.sight import Danger, Sight

FORESIGHT = 48  # ticks
ELBOW_ROOM = 5  # units kept between the hit box and a danger
HIT_COST = 2_000  # in units of detour, as is a goal's stake
STAKE = 1_500  # of a star that is all but mined

COMPASS = [turned(DOWN, degrees) for degrees in range(0, 360, 45)]
SIDESTEPS = [(x * far, y * far) for far in (70, 150) for x, y in COMPASS]
STANCES = [(x * part, y * part) for part in (0.45, 0.92) for x, y in COMPASS]


class Goal(NamedTuple):
    """A place to be within reach of."""

    x: float
    y: float
    reach: float
    stake: float = 0  # what it would cost to drift out of reach
    is_pulled_to: bool = False  # with the star in tow


class Move(NamedTuple):
    """For how many ticks to hold an arrow on each axis; left and up are negative."""

    x: int
    y: int


class Leg(NamedTuple):
    """A straight part of a path, between two ticks from now. At tick 0 it would be at (x, y)."""

    start: int
    end: int
    x: float
    y: float
    vx: float
    vy: float


HOVER = Move(0, 0)


def straight_to(sight: Sight, goal: Goal) -> Move:
    arrived = length(goal.x - sight.x, goal.y - sight.y) <= goal.reach * 0.6
    return HOVER if arrived else _move_to(sight, goal.x, goal.y)


def steer(sight: Sight, goal: Goal, dangers: list[Danger]) -> Move:
    direct = straight_to(sight, goal)
    if not risk_of(sight, direct, dangers):
        return direct

    # Step aside, or round the goal without letting go of it.
    places = [(sight.x + x, sight.y + y) for x, y in SIDESTEPS]
    if sight.mining and not sight.rules.swing:
        places += [(goal.x + x * goal.reach, goal.y + y * goal.reach) for x, y in STANCES]
    moves = {HOVER, direct, *(_move_to(sight, x, y) for x, y in places)}
    best, least = direct, inf
    for detour, move in sorted((_detour(sight, move, goal), move) for move in moves):
        if detour >= least:
            break
        cost = detour + HIT_COST * risk_of(sight, move, dangers)
        if cost < least:
            best, least = move, cost
    return best


def _move_to(sight: Sight, x: float, y: float) -> Move:
    rules = sight.rules.astronaut
    x = min(max(x, rules.half_width), WIDTH - rules.half_width)
    y = min(max(y, rules.half_height), HEIGHT - rules.half_height)
    return Move(round((x - sight.x) / sight.speed), round((y - sight.y) / sight.speed))


def _detour(sight: Sight, move: Move, goal: Goal) -> float:
    speed = sight.speed
    distance = length(goal.x - sight.x - move.x * speed, goal.y - sight.y - move.y * speed)
    return distance + abs(move.x) + abs(move.y) + (goal.stake if distance > goal.reach else 0)


def risk_of(sight: Sight, move: Move, dangers: list[Danger]) -> float:
    speed_x = sight.speed if move.x > 0 else -sight.speed
    speed_y = sight.speed if move.y > 0 else -sight.speed
    legs, start = [], 0
    # The path has up to three straight legs: both arrows held, one, and none.
    for end in sorted({min(abs(move.x), FORESIGHT), min(abs(move.y), FORESIGHT), FORESIGHT} - {0}):
        vx, vy = speed_x * (abs(move.x) > start), speed_y * (abs(move.y) > start)
        from_x = sight.x + (0 if vx else move.x * sight.speed)
        from_y = sight.y + (0 if vy else move.y * sight.speed)
        legs.append(Leg(start, end, from_x, from_y, vx, vy))
        start = end
    return risk_along(legs, sight, dangers)


def risk_along(legs: list[Leg], sight: Sight, dangers: list[Danger]) -> float:
    """Zero if the path is clear. A hit counts for more the sooner it comes."""
    rules = sight.rules.astronaut
    risk = 0.0
    for start, end, from_x, from_y, vx, vy in legs:
        for _, x, y, danger_vx, danger_vy, radius, lasts in dangers:
            high = rules.hit_half_height + radius + ELBOW_ROOM
            first, last = _within(y - from_y, danger_vy - vy, high, start, min(end, lasts))
            if first < last:
                wide = rules.hit_half_width + radius + ELBOW_ROOM
                first, last = _within(x - from_x, danger_vx - vx, wide, first, last)
                if first < last:
                    risk += min(1, (last - first) / 4) * (1.5 - first / FORESIGHT)
    return risk


def _within(
    place: float, speed: float, half: float, start: float, end: float
) -> tuple[float, float]:
    """The part of a stretch of time in which ``place + speed * time`` is within ``half`` of 0."""
    if not speed:
        return (start, end) if -half < place < half else (start, start)
    enters, exits = (-half - place) / speed, (half - place) / speed
    return max(min(enters, exits), start), min(max(enters, exits), end)

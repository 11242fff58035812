"""Choosing which arrows to hold: towards a goal, around the dangers that were noticed."""

from typing import NamedTuple

from mining_star.model.geometry import length
from mining_star.model.rules import HEIGHT, WIDTH
from mining_star.pilot.sight import Danger, Sight

FORESIGHT = 32  # ticks
ELBOW_ROOM = 10  # units kept between the hit box and a danger
HOLDS = (4, 8, 16)  # ticks for which a dodge may hold its arrows
HIT_COST = 2_000  # in units of detour, as are the other costs
LOST_STAR_COST = 400


class Goal(NamedTuple):
    x: float
    y: float
    reach: float


class Move(NamedTuple):
    """Hold these arrows for so many ticks, then hover."""

    x: int
    y: int
    ticks: int


HOVER = Move(0, 0, 0)
DODGES = [Move(x, y, hold) for hold in HOLDS for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def steer(sight: Sight, goal: Goal, dangers: list[Danger]) -> Move:
    direct = _towards(sight, goal)
    if not _risk(sight, direct, dangers):
        return direct
    best, least = direct, float("inf")
    for detour, move in sorted((_detour(sight, move, goal), move) for move in (HOVER, *DODGES)):
        if detour >= least:
            break
        cost = detour + HIT_COST * _risk(sight, move, dangers)
        if cost < least:
            best, least = move, cost
    return best


def _towards(sight: Sight, goal: Goal) -> Move:
    dx, dy = goal.x - sight.x, goal.y - sight.y
    if length(dx, dy) <= goal.reach * (0.95 if sight.mining else 0.7):
        return HOVER
    speed, slack = sight.rules.astronaut.speed, goal.reach * 0.3
    x, y = (dx > slack) - (dx < -slack), (dy > slack) - (dy < -slack)
    distance = min(abs(dx), abs(dy)) if x and y else max(abs(dx), abs(dy))
    return Move(x, y, min(FORESIGHT, 1 + int((distance - slack) / speed)))


def _stop(sight: Sight, move: Move) -> tuple[float, float]:
    rules = sight.rules.astronaut
    x, y = sight.x + move.x * move.ticks * rules.speed, sight.y + move.y * move.ticks * rules.speed
    return (
        min(max(x, rules.half_width), WIDTH - rules.half_width),
        min(max(y, rules.half_height), HEIGHT - rules.half_height),
    )


def _detour(sight: Sight, move: Move, goal: Goal) -> float:
    x, y = _stop(sight, move)
    distance = length(goal.x - x, goal.y - y)
    lost = sight.mining is not None and distance > goal.reach
    return distance + move.ticks + (LOST_STAR_COST * sight.progress if lost else 0)


def _risk(sight: Sight, move: Move, dangers: list[Danger]) -> float:
    """Zero if the move is clear. A hit counts for more the sooner it comes."""
    rules = sight.rules.astronaut
    stop_x, stop_y = _stop(sight, move)
    ticks = move.ticks
    vx, vy = ((stop_x - sight.x) / ticks, (stop_y - sight.y) / ticks) if ticks else (0, 0)
    risk = 0.0
    for _, x, y, danger_vx, danger_vy, radius in dangers:
        wide = rules.hit_half_width + radius + ELBOW_ROOM
        high = rules.hit_half_height + radius + ELBOW_ROOM
        flying = (x - sight.x, y - sight.y, danger_vx - vx, danger_vy - vy)
        hovering = (x - stop_x, y - stop_y, danger_vx, danger_vy)
        risk += _overlap(*flying, wide, high, 0, ticks)
        risk += _overlap(*hovering, wide, high, ticks, FORESIGHT)
    return risk


def _overlap(
    x: float, y: float, vx: float, vy: float, wide: float, high: float, start: float, end: float
) -> float:
    """How badly a moving point is inside a box around the origin between two times."""
    for place, speed, half in ((x, vx, wide), (y, vy, high)):
        if speed:
            enters, exits = (-half - place) / speed, (half - place) / speed
            if speed < 0:
                enters, exits = exits, enters
            start, end = max(start, enters), min(end, exits)
        elif abs(place) >= half:
            return 0
        if start >= end:
            return 0
    return min(1, (end - start) / 4) * (1.5 - start / FORESIGHT)

"""What a stick or a pointer means, which depends on where the astronaut is."""

from math import dist

from mining_star.devices.controls import Controls
from mining_star.model.command import FULL, Command
from mining_star.model.geometry import Vector, apart, direction, length
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.player import Player
from mining_star.model.rules.block_shapes import SwingRules
from mining_star.model.star import Star
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.world import World
from mining_star.session.grip import Grip

_AXIS = range(-FULL, FULL + 1)
SIDES = {(x, y): direction(x, y) for x in _AXIS for y in _AXIS if FULL in (abs(x), abs(y))}
NONE = (0, 0)
FIRM = 0.5  # the tilt that names a side; a stick that springs back through the middle has less
SAME_WAY = 0.87  # the cosine of 30 degrees, within which a stick is still held as it was
HEART = 52  # of a star, in which the pointer names no side
STILL = 16  # how far the pointer may move, and still lie where it was


def side_towards(x: float, y: float) -> tuple[int, int]:
    """The nearest of the 16 directions that a command can hold."""
    return max(SIDES, key=lambda side: SIDES[side][0] * x + SIDES[side][1] * y)


def flight_to(place: Vector, astronaut: Astronaut) -> tuple[int, int]:
    """Never past it, and never against the edge of the field, so that it ends in rest."""
    rules = astronaut.rules
    x = min(max(place[0], rules.half_width), WIDTH - rules.half_width)
    y = min(max(place[1], rules.half_height), HEIGHT - rules.half_height)
    across, down = (int(gap * FULL / rules.speed) for gap in (x - astronaut.x, y - astronaut.y))
    return min(max(across, -FULL), FULL), min(max(down, -FULL), FULL)


class Steering:
    """Makes one player's command for each tick, from whatever they hold."""

    def __init__(self, controls: Controls, seat: int) -> None:
        self._controls, self._seat = controls, seat
        self._grip = Grip()
        self._star: Star | None = None
        self._on_it_for = 0  # ticks
        # As they were on reaching the star, for as long as they stay so. They name no side.
        self._flying_tilt: Vector = NONE
        self._flying_place: Vector | None = None

    def command(self, world: World, auto_mine: bool) -> Command:
        controls, player = self._controls, world.players[self._seat]
        swing = world.rules.blocks.swing if world.rules.blocks else None
        x, y, mine, *_ = controls.command(self._seat)
        tilt, place = controls.tilt(self._seat), controls.pointer(self._seat)
        star = player.mining.star
        self._on_it_for = self._on_it_for + 1 if star is self._star else 0
        self._star = star
        if not (star and self._on_it_for):
            self._flying_tilt, self._flying_place = tilt, place

        if auto_mine:
            mine = self._grip.holds(mine, player, world, swing) if swing else True
        if star and swing and mine:
            if place:
                x, y = self._side_of_pointer(place, star)
            elif any(tilt):
                x, y = self._side_of_stick(tilt, swing)
        elif place and not (star and world.rules.blocks and _is_in_heart(place, star)):
            x, y = flight_to(place, player.astronaut)
            if swing and (x or y):
                mine = mine and _is_for_the_star_in_reach(place, player, world)
        self._grip.note_steering(bool(x or y))
        return Command(x, y, mine)

    def _side_of_stick(self, tilt: Vector, rules: SwingRules) -> tuple[int, int]:
        (x, y), (was_x, was_y) = direction(*tilt), direction(*self._flying_tilt)
        is_left_over = any(self._flying_tilt) and x * was_x + y * was_y > SAME_WAY
        if is_left_over and self._on_it_for < rules.after_catch:
            return NONE
        self._flying_tilt = NONE
        return side_towards(*tilt) if length(*tilt) >= FIRM else NONE

    def _side_of_pointer(self, place: Vector, star: Star) -> tuple[int, int]:
        if self._flying_place and dist(place, self._flying_place) <= STILL:
            return NONE
        self._flying_place = None
        if _is_in_heart(place, star):
            return NONE
        return side_towards(place[0] - star.x, place[1] - star.y)


def _is_in_heart(place: Vector, star: Star) -> bool:
    return dist(place, (star.x, star.y)) <= HEART + star.extra_radius


def _is_for_the_star_in_reach(place: Vector, player: Player, world: World) -> bool:
    """Or is the button down for another, which this one is only on the way to?"""
    stars = world.minable()
    pointed_at = min(stars, key=lambda star: dist(place, (star.x, star.y)), default=None)
    astronaut = player.astronaut
    if player.mining.star_in_reach(astronaut, stars) is pointed_at:
        return True
    a_tick_away = astronaut.rules.reach + length(astronaut.rules.speed, astronaut.rules.speed)
    return all(star is pointed_at or apart(star, astronaut) > a_tick_away for star in stars)

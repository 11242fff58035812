"""The swing: on a star, the direction held names the side of it to stand on."""

from math import pi, sqrt

from mining_star.model.command import FULL, Command
from mining_star.model.geometry import DOWN, Vector, apart, direction, length, turned
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules.block_shapes import SwingRules
from mining_star.model.star import Star
from mining_star.model.units import HEIGHT, WIDTH


class Swing:
    """The tether between an astronaut and the star that they mine."""

    def __init__(self) -> None:
        self.star: Star | None = None
        self.side: Vector = DOWN  # from the star to the astronaut
        self.rope = 0.0  # how far that is, unless the edge of the field is in the way
        self.speed = 0  # degrees a tick, clockwise
        self.is_there = False  # at the side that is being named
        self._heading = (0, 0)  # the signs of the direction that is held
        self._held_for = 0  # ticks
        self._unheeded_for = 0  # ticks, in which it is taken to be left over from before
        self._named = Command()  # the latest direction that counted, on this star
        self._ragged_for = 0  # ticks, since one of its two keys was let go

    def heed(
        self, command: Command, star: Star | None, astronaut: Astronaut, rules: SwingRules
    ) -> Command:
        """Take hold of this star, or let go. Returns the command, less a left-over direction.

        A key that flew the astronaut here names no side, and one that named a side does not fly
        them off when the star breaks. Either counts after a moment, or once another is pressed.
        """
        if star is not self.star:
            was_held = self._held_for > 1 and (star is not None or command.mine)
            self._unheeded_for = was_held * (rules.after_catch if star else rules.after_break)
            self._take_hold(star, astronaut)
        heading = _sign(command.x), _sign(command.y)
        is_pressed = any(
            now and now != was for now, was in zip(heading, self._heading, strict=True)
        )
        if is_pressed or not any(heading):
            self._held_for = self._unheeded_for = 0
        self._heading = heading
        self._held_for += any(heading)
        if command.mine and self._unheeded_for:
            self._unheeded_for -= 1
            return Command(mine=True)
        self._unheeded_for = 0
        return command

    def move(self, command: Command, astronaut: Astronaut, rules: SwingRules) -> None:
        """Round the star for one tick, while the rope is drawn in or paid out."""
        star = self.star
        assert star
        command = self._steadied(command, rules)
        if command.x or command.y:
            self._turn_towards(direction(command.x, command.y), star, rules)
        else:
            self.is_there = False
            self._turn_at(0, rules)
        slack = rules.radius + star.extra_radius - self.rope
        self.rope += min(max(slack, -rules.reel), rules.reel)
        (dx, dy), (drift_x, drift_y) = self.side, star.velocity
        astronaut.put(star.x + drift_x + dx * self.rope, star.y + drift_y + dy * self.rope)
        if abs(dx) > abs(dy) / 4:
            astronaut.facing = -_sign(dx)

    def _steadied(self, command: Command, rules: SwingRules) -> Command:
        """Two fingers never lift together, so the key left of a diagonal waits before it counts."""
        x, y = self._named.x, self._named.y
        is_ragged = abs(x) == abs(y) == FULL and (command.x, command.y) in ((x, 0), (0, y))
        if is_ragged and self._ragged_for < rules.ragged:
            self._ragged_for += 1
        else:
            self._named, self._ragged_for = command, 0
        return self._named

    def _take_hold(self, star: Star | None, astronaut: Astronaut) -> None:
        self.star, self.speed, self.is_there, self._named = star, 0, False, Command()
        astronaut.is_tethered = star is not None
        if star:
            self.side = direction(astronaut.x - star.x, astronaut.y - star.y)
            self.rope = apart(astronaut, star)

    def _turn_towards(self, goal: Vector, star: Star, rules: SwingRules) -> None:
        """By the shorter way, braking so as to stop there."""
        (x, y), (to_x, to_y) = self.side, goal
        to_go = length(to_x - x, to_y - y) * 180 / pi  # degrees, and true where they are few
        self.is_there = to_go <= rules.gain
        if self.is_there:
            self.side, self.speed = goal, 0
            return
        way = _sign(x * to_y - y * to_x)
        if length(to_x + x, to_y + y) < rules.either_way:  # on as it goes, or away from the edge
            way = _sign(self.speed or x * (HEIGHT / 2 - star.y) - y * (WIDTH / 2 - star.x)) or 1
        self._turn_at(way * min(rules.speed, int(sqrt(rules.gain * to_go))), rules)

    def _turn_at(self, speed: int, rules: SwingRules) -> None:
        self.speed += min(max(speed - self.speed, -rules.gain), rules.gain)
        if self.speed:
            self.side = direction(*turned(self.side, self.speed))


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)

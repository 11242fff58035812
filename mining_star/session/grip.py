"""Mining without holding, where there is a swing and so holding on is a choice."""

from mining_star.model.geometry import apart
from mining_star.model.player.player import Player
from mining_star.model.rules.block_shapes import SwingRules
from mining_star.model.star import Star
from mining_star.model.world import World

AT_REST = 8  # ticks without steering; a change from one key to another takes fewer


class Grip:
    """Takes hold of a star that the astronaut rests by. A press of Mine lets go as it ends."""

    def __init__(self) -> None:
        self._rested = 0  # ticks
        self._was_down = False
        self._is_letting_go = False  # the press that is under way began on a star
        self._left: Star | None = None  # which was let go of, and is still in reach
        self._lingers = 0  # ticks after a star has broken, in which a side is not yet a flight

    def note_steering(self, is_steering: bool) -> None:
        self._rested = 0 if is_steering else self._rested + 1

    def holds(self, is_down: bool, player: Player, world: World, rules: SwingRules) -> bool:
        """Whether to mine in this tick, given whether Mine is down."""
        astronaut, star = player.astronaut, player.mining.star
        was_down, self._was_down = self._was_down, is_down
        if is_down and not was_down:
            self._is_letting_go, self._left = star is not None, None
        elif was_down and not is_down and self._is_letting_go and star:
            self._left, self._lingers = star, 0
            return False
        if self._left and apart(self._left, astronaut) > astronaut.rules.reach:
            self._left = None
        self._lingers = rules.after_break + 1 if star else max(0, self._lingers - 1)
        if is_down or self._lingers:
            return True
        in_reach = player.mining.star_in_reach(astronaut, world.minable())
        return self._rested >= AT_REST and in_reach is not None and in_reach is not self._left

"""A person's fingers, which cannot tap a key to the tick."""

from mining_star.model.command import Command
from mining_star.model.units import SECOND

LEAST_HOLD = SECOND // 10


class Hands:
    """While Mine is down they keep a direction, or none, for a tenth of a second at least."""

    def __init__(self) -> None:
        self.held = Command()
        self._since = -LEAST_HOLD  # the tick on which its direction began

    def press(self, wanted: Command, tick: int) -> Command:
        """The keys that are down in this tick: those wanted, or still those from before."""
        if (wanted.x, wanted.y) == (self.held.x, self.held.y):
            self.held = wanted
        elif tick - self._since >= LEAST_HOLD or not (wanted.mine or self.held.mine):
            self.held, self._since = wanted, tick
        return self.held

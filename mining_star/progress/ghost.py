"""An earlier run, kept in step with the one being played."""

from collections.abc import Iterable

from mining_star.model.playback import MismatchError, Playback
from mining_star.model.run import Replay
from mining_star.model.world import World


class Ghost:
    """A replay that is played beside a run, to race against."""

    def __init__(self, replay: Replay) -> None:
        self._playback = Playback(replay)
        self._lost = False
        self.world = self._playback.world

    def follow(self, tick: int, budget: Iterable[object]) -> None:
        """One command for each turn of the budget: a continued run starts far ahead of it."""
        playback = self._playback
        for _ in budget:
            if self._lost or playback.finished or self.world.tick >= tick:
                return
            try:
                playback.step()
            except MismatchError:
                self._lost = True

    def is_flying(self, tick: int) -> bool:
        return self.world.tick == tick and not self._lost

    def is_beside(self, world: World) -> bool:
        """Whether it is flying on the same field, which in a voyage or a Rush it may not be."""
        return self.is_flying(world.tick) and _place(self.world) == _place(world)

    def lead_of(self, world: World) -> int | None:
        """How much more gold the player has found than the ghost had by now, sold or not."""
        if not (self.is_flying(world.tick) or self._playback.finished):
            return None
        return _found(world) - _found(self.world)


def _found(world: World) -> int:
    return world.purse.earned + world.bags_worth


def _place(world: World) -> tuple[int, str | None, bool]:
    return world.seed, world.voyage.sector.name if world.voyage else None, world.has_alien

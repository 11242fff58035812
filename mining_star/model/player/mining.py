"""Working on a star with the pickaxe."""

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import apart
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import Mineral, Pickaxe, Rules, StarRules
from mining_star.model.star import Star

STRIKE_EVERY = 20  # ticks; it only sets the STRUCK events


def work_units(mineral: Mineral, pickaxe: Pickaxe) -> int:
    return max(1, mineral.work - pickaxe.power)


def work_ticks(star: Star, pickaxe: Pickaxe, rules: StarRules) -> int:
    hardness = rules.hardness if star.traits.is_ore else 100
    return star.work or work_units(star.mineral, pickaxe) * rules.work_ticks * hardness // 100


class Mining:
    """The star that a player is working on, and how far the work has come."""

    def __init__(self) -> None:
        self.star: Star | None = None
        self.ticks = 0
        self.needed = 1
        self._by_hand = 0  # those of its ticks that did any good

    @property
    def progress(self) -> float:
        if self.star is None:
            return 0
        return min(1, (self._by_hand + self.star.cracked) / self.needed)

    def star_in_reach(self, astronaut: Astronaut, minable: list[Star]) -> Star | None:
        """The star being mined while it stays in reach, or else the nearest one in reach."""
        in_reach = [star for star in minable if apart(star, astronaut) <= astronaut.rules.reach]
        if any(star is self.star for star in in_reach):
            return self.star
        return min(in_reach, key=lambda s: (-s.traits.priority, apart(s, astronaut)), default=None)

    def work_on(
        self, star: Star, astronaut: Astronaut, is_moving: bool, rules: Rules, events: list[Event]
    ) -> bool:
        """Work for one tick. Returns whether the star is done."""
        if star is not self.star:
            self.star, self.ticks, self._by_hand = star, 0, 0
        self.needed = work_ticks(star, astronaut.pickaxe, rules.stars)
        if self.ticks % STRIKE_EVERY == 0:
            events.append(
                Event(Kind.STRUCK, star.x, star.y, star.mineral.name).about(astronaut.seat)
            )
        self.ticks += 1
        if star.traits.needs_blocks or (rules.stars.blocks_only and star.traits.is_ore):
            pass
        elif rules.suit.digs_standing:
            star.cracked += not is_moving
        else:
            self._by_hand += 1
        if self._by_hand + star.cracked < self.needed:
            return False
        self.stop()
        return True

    def share_with(self, other: "Mining") -> None:
        """Two on one star each go on from the work that the other has done."""
        if self.star is other.star is not None:
            self._by_hand = other._by_hand = max(self._by_hand, other._by_hand)

    def stop(self) -> None:
        self.star, self.ticks = None, 0

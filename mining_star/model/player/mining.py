"""Swinging the pickaxe at a star."""

from typing import TYPE_CHECKING

from mining_star.model.events import Event, Kind
from mining_star.model.field.stars import Star
from mining_star.model.geometry import apart
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import Mineral, Pickaxe, Rules, StarRules

if TYPE_CHECKING:
    from mining_star.model.field.field import Field

SWING = 20  # ticks from one strike of the pickaxe to the next; it only sets the STRUCK events


def work_units(mineral: Mineral, pickaxe: Pickaxe) -> int:
    return mineral.work - pickaxe.power if mineral.work > pickaxe.power else 1


def work_ticks(star: Star, pickaxe: Pickaxe, rules: StarRules) -> int:
    return star.work or work_units(star.mineral, pickaxe) * rules.work_ticks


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

    def star_in_reach(self, astronaut: Astronaut, field: "Field") -> Star | None:
        """The star being mined while it stays in reach, or else the nearest one in reach."""
        reach, star = astronaut.rules.reach, self.star
        if star is not None and apart(star, astronaut) <= reach and field.can_be_mined(star):
            return star
        x = astronaut.x
        in_reach = [
            star
            for star in field.minable()
            if -reach <= star.x - x <= reach and apart(star, astronaut) <= reach
        ]
        if not in_reach:
            return None
        return min(
            in_reach, key=lambda s: (s.role != "ice", s.role == "turret", apart(s, astronaut))
        )

    def swing_at(self, star: Star, pickaxe: Pickaxe, rules: Rules, events: list[Event]) -> bool:
        """Work for one tick. Returns whether the star is done."""
        if star is not self.star:
            self.star, self.ticks, self._by_hand = star, 0, 0
        self.needed = work_ticks(star, pickaxe, rules.stars)
        if self.ticks % SWING == 0:
            events.append(Event(Kind.STRUCK, star.x, star.y, star.mineral.name))
        self.ticks += 1
        if star.needs_blocks or (rules.stars.blocks_only and star.role == "ore"):
            pass
        elif rules.suit.digs_standing:
            star.cracked += 1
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

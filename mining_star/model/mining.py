"""Swinging the pickaxe at a star."""

from mining_star.model.astronaut import Astronaut
from mining_star.model.events import Event, Kind
from mining_star.model.geometry import length
from mining_star.model.inventory import Inventory
from mining_star.model.rules import Mineral, Pickaxe
from mining_star.model.stars import Star, Stars

SWING = 20  # ticks from one strike of the pickaxe to the next; it only sets the STRUCK events


def work_units(mineral: Mineral, pickaxe: Pickaxe) -> int:
    return max(1, mineral.work - pickaxe.power)


class Mining:
    def __init__(self, astronaut: Astronaut, stars: Stars, inventory: Inventory) -> None:
        self._astronaut = astronaut
        self._stars = stars
        self._inventory = inventory
        self._refused = False
        self.star: Star | None = None
        self.ticks = 0
        self.needed = 1

    @property
    def progress(self) -> float:
        return self.ticks / self.needed

    def star_in_reach(self) -> Star | None:
        """The star being mined while it stays in reach, or else the nearest one in reach."""
        reach = self._astronaut.rules.reach
        if self.star and self._distance(self.star) <= reach:
            return self.star
        nearest = min(self._stars.all, key=self._distance, default=None)
        return nearest if nearest and self._distance(nearest) <= reach else None

    def step(self, held: bool, events: list[Event]) -> Mineral | None:
        """Work for one tick. Returns the mineral if that finished a star."""
        star = self.star_in_reach() if held else None
        refused = star is not None and self._inventory.full
        if refused and not self._refused:
            events.append(Event(Kind.BAG_FULL, self._astronaut.x, self._astronaut.y))
        self._refused = refused
        if star is None or refused:
            self.stop()
            return None

        mineral = star.mineral
        if star is not self.star:
            self.star, self.ticks = star, 0
            units = work_units(mineral, self._astronaut.pickaxe)
            self.needed = units * self._stars.rules.work_ticks
        if self.ticks % SWING == 0:
            events.append(Event(Kind.STRUCK, star.x, star.y, mineral.name))
        self.ticks += 1
        if self.ticks < self.needed:
            return None

        self.stop()
        self._stars.all.remove(star)
        self._inventory.bag.append(mineral)
        events.append(Event(Kind.MINED, star.x, star.y, mineral.name, mineral.price))
        return mineral

    def stop(self) -> None:
        self.star, self.ticks = None, 0

    def _distance(self, star: Star) -> float:
        return length(star.x - self._astronaut.x, star.y - self._astronaut.y)

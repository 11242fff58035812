"""A world's parts under the names that bots and scripts know them by. See docs/python.md.

Each reads through to the world's present player, field and rules, and keeps nothing itself. The
game uses the parts directly.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from mining_star.model.events import Event
from mining_star.model.geometry import Vector
from mining_star.model.rules import Pattern
from mining_star.model.star import Star
from mining_star.model.state import WorldState
from mining_star.model.turret import Turret


@dataclass
class View:
    """Something that answers from a world."""

    world: WorldState


def alias(path: str) -> Any:
    """A property that reads and writes what is found along this path from the world."""
    owner, _, name = f"world.{path}".rpartition(".")
    find = attrgetter(owner)
    return property(
        lambda view: getattr(find(view), name), lambda view, new: setattr(find(view), name, new)
    )


class InventoryView(View):
    """``world.inventory``: the player's bag and the run's purse."""

    bag = alias("player.bag")
    gold = alias("purse.gold")
    earned = alias("purse.earned")
    slots = alias("astronaut.rules.bag_slots")
    full = alias("player.bag_is_full")
    worth = alias("player.bag_worth")


class MiningView(View):
    """``world.mining``: the player's work on a star."""

    star = alias("player.mining.star")
    ticks = alias("player.mining.ticks")
    needed = alias("player.mining.needed")
    progress = alias("player.mining.progress")

    def star_in_reach(self) -> Star | None:
        return self.world.player.mining.star_in_reach(self.world.astronaut, self.world.minable())


class StarsView(View):
    """``world.stars``."""

    all = alias("field.stars.all")
    rules = alias("rules.stars")


class AsteroidsView(View):
    """``world.asteroids``."""

    all = alias("field.asteroids.all")
    rules = alias("rules.asteroids")


class TurretsView(View):
    """``world.battery``."""

    turrets = alias("field.turrets.all")
    waves = alias("field.turrets.waves")
    rules = alias("rules.turrets")

    def add(self, pattern: Pattern, events: list[Event]) -> None:
        self.world.field.add_turret(pattern, self.world.astronauts, self.world.rules, events)

    def remove(self, turret: Turret, events: list[Event]) -> None:
        self.world.field.turrets.remove(turret, events)


class BulletsView(View):
    """``world.bullets``. Iterating gives the place of each."""

    volleys = alias("field.bullets.volleys")
    tick = alias("field.bullets.tick")
    rules = alias("rules.bullets")

    def __iter__(self) -> Iterator[Vector]:
        return iter(self.world.field.bullets)

    def fire(self, x: float, y: float, directions: Sequence[Vector]) -> None:
        self.world.field.bullets.fire(x, y, directions, self.rules)

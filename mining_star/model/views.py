"""A world's parts under the names that bots and scripts know them by. See docs/python.md.

Each reads through to the world's present player, field and rules, and keeps nothing itself. The
game uses the parts directly.
"""

from collections.abc import Iterator, Sequence

from mining_star.model.events import Event
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.field.bullets import Volley
from mining_star.model.geometry import Vector
from mining_star.model.rules import (
    AsteroidRules,
    BulletRules,
    Mineral,
    Pattern,
    StarRules,
    TurretRules,
)
from mining_star.model.star import Star
from mining_star.model.state import WorldState
from mining_star.model.turret import Turret


class View:
    """Something that answers from a world."""

    def __init__(self, world: WorldState) -> None:
        self._world = world


class InventoryView(View):
    """``world.inventory``: the player's bag and the run's purse."""

    @property
    def bag(self) -> list[Mineral]:
        return self._world.player.bag

    @bag.setter
    def bag(self, minerals: list[Mineral]) -> None:
        self._world.player.bag = minerals

    @property
    def gold(self) -> int:
        return self._world.purse.gold

    @gold.setter
    def gold(self, amount: int) -> None:
        self._world.purse.gold = amount

    @property
    def earned(self) -> int:
        return self._world.purse.earned

    @earned.setter
    def earned(self, amount: int) -> None:
        self._world.purse.earned = amount

    @property
    def slots(self) -> int:
        return self._world.player.astronaut.rules.bag_slots

    @property
    def full(self) -> bool:
        return self._world.player.bag_is_full

    @property
    def worth(self) -> int:
        return self._world.player.bag_worth


class MiningView(View):
    """``world.mining``: the player's work on a star."""

    @property
    def star(self) -> Star | None:
        return self._world.player.mining.star

    @property
    def ticks(self) -> int:
        return self._world.player.mining.ticks

    @property
    def needed(self) -> int:
        return self._world.player.mining.needed

    @property
    def progress(self) -> float:
        return self._world.player.mining.progress

    def star_in_reach(self) -> Star | None:
        player = self._world.player
        return player.mining.star_in_reach(player.astronaut, self._world.minable())


class StarsView(View):
    """``world.stars``."""

    @property
    def all(self) -> list[Star]:
        return self._world.field.stars.all

    @all.setter
    def all(self, new: list[Star]) -> None:
        self._world.field.stars.all = new

    @property
    def rules(self) -> StarRules:
        return self._world.rules.stars


class AsteroidsView(View):
    """``world.asteroids``."""

    @property
    def all(self) -> list[Asteroid]:
        return self._world.field.asteroids.all

    @all.setter
    def all(self, new: list[Asteroid]) -> None:
        self._world.field.asteroids.all = new

    @property
    def rules(self) -> AsteroidRules:
        return self._world.rules.asteroids


class TurretsView(View):
    """``world.battery``."""

    @property
    def turrets(self) -> list[Turret]:
        return self._world.field.turrets.all

    @turrets.setter
    def turrets(self, new: list[Turret]) -> None:
        self._world.field.turrets.all = new

    @property
    def waves(self) -> int:
        return self._world.field.turrets.waves

    @property
    def rules(self) -> TurretRules:
        return self._world.rules.turrets

    def add(self, pattern: Pattern, events: list[Event]) -> None:
        world = self._world
        world.field.add_turret(pattern, world.astronauts, world.rules, events)

    def remove(self, turret: Turret, events: list[Event]) -> None:
        self._world.field.turrets.remove(turret, events)


class BulletsView(View):
    """``world.bullets``. Iterating gives the place of each."""

    def __iter__(self) -> Iterator[Vector]:
        return iter(self._world.field.bullets)

    @property
    def volleys(self) -> list[Volley]:
        return self._world.field.bullets.volleys

    @volleys.setter
    def volleys(self, new: list[Volley]) -> None:
        self._world.field.bullets.volleys = new

    @property
    def tick(self) -> int:
        return self._world.field.bullets.tick

    @property
    def rules(self) -> BulletRules:
        return self._world.rules.bullets

    def fire(self, x: float, y: float, directions: Sequence[Vector]) -> None:
        self._world.field.bullets.fire(x, y, directions, self.rules)

"""The alien's shop."""

from collections import Counter
from enum import StrEnum, auto
from typing import TypeVar

from mining_star.model.astronaut import Astronaut
from mining_star.model.battery import Battery
from mining_star.model.events import Event, Kind
from mining_star.model.geometry import length
from mining_star.model.inventory import Inventory
from mining_star.model.rules import ItemName, Offer, Pickaxe, Rules, Tank

Gear = TypeVar("Gear", Pickaxe, Tank)


class Refusal(StrEnum):
    NOTHING_TO_SELL = auto()
    TOO_DEAR = auto()
    SOLD_OUT = auto()
    GEAR_IS_BETTER = auto()
    HEALTH_FULL = auto()
    NO_TURRET = auto()


class Shop:
    def __init__(
        self, rules: Rules, astronaut: Astronaut, inventory: Inventory, battery: Battery
    ) -> None:
        self.rules = rules
        self.is_open = False
        self.bought: Counter[ItemName] = Counter()
        self._astronaut = astronaut
        self._inventory = inventory
        self._battery = battery

    @property
    def in_reach(self) -> bool:
        field, astronaut = self.rules.field, self._astronaut
        return length(astronaut.x - field.alien_x, astronaut.y - field.alien_y) <= field.shop_reach

    def price(self, offer: Offer) -> int:
        return offer.price + offer.rise * self.bought[offer.item]

    def refusal(self, offer: Offer) -> Refusal | None:
        """Why the alien would not sell this now."""
        astronaut, item = self._astronaut, offer.item
        if item == "potion":
            if astronaut.hearts >= astronaut.rules.hearts:
                return Refusal.HEALTH_FULL
        elif item == "jammer":
            if not self._battery.turrets:
                return Refusal.NO_TURRET
        elif self.bought[item]:
            return Refusal.SOLD_OUT
        elif _outgrown(item, astronaut.pickaxe, self.rules.pickaxes) or _outgrown(
            item, astronaut.tank, self.rules.tanks
        ):
            return Refusal.GEAR_IS_BETTER
        return Refusal.TOO_DEAR if self._inventory.gold < self.price(offer) else None

    def open(self, events: list[Event]) -> None:
        self.is_open = True
        events.append(
            self._event(Kind.SHOP_OPENED, "greeting" if self._astronaut.oxygen else "rescue")
        )
        self._astronaut.refill()

    def close(self, events: list[Event]) -> None:
        self.is_open = False
        astronaut = self._astronaut
        astronaut.safety = max(astronaut.safety, astronaut.rules.shop_safety)
        events.append(self._event(Kind.SHOP_CLOSED))

    def sell(self, events: list[Event]) -> None:
        if self._inventory.bag:
            events.append(self._event(Kind.SOLD, amount=self._inventory.sell_all()))
        else:
            events.append(self._event(Kind.REFUSED, Refusal.NOTHING_TO_SELL))

    def buy(self, offer: Offer, events: list[Event]) -> None:
        price = self.price(offer)
        if refusal := self.refusal(offer):
            missing = price - self._inventory.gold if refusal is Refusal.TOO_DEAR else 0
            events.append(self._event(Kind.REFUSED, refusal, missing))
            return
        self._inventory.gold -= price
        self.bought[offer.item] += 1
        events.append(self._event(Kind.BOUGHT, offer.item, price))
        self._hand_over(offer.item, events)

    def _hand_over(self, item: ItemName, events: list[Event]) -> None:
        astronaut = self._astronaut
        if item == "potion":
            astronaut.hearts = astronaut.rules.hearts
        elif item == "jammer":
            self._battery.remove(self._battery.turrets[-1], events)
        elif pickaxe := find_gear(item, self.rules.pickaxes):
            astronaut.pickaxe = pickaxe
        elif tank := find_gear(item, self.rules.tanks):
            astronaut.tank = tank
            astronaut.refill()

    def _event(self, kind: Kind, name: str = "", amount: int = 0) -> Event:
        return Event(kind, self.rules.field.alien_x, self.rules.field.alien_y, name, amount)


def find_gear(item: ItemName, tiers: tuple[Gear, ...]) -> Gear | None:
    return next((gear for gear in tiers if gear.name == item), None)


def _outgrown(item: ItemName, in_use: Gear, tiers: tuple[Gear, ...]) -> bool:
    return find_gear(item, tiers[: tiers.index(in_use) + 1]) is not None

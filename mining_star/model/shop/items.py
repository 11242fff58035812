"""What each item in the shop does, when it is refused, and what its card says."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, get_args

from mining_star.model.events import Event, Kind
from mining_star.model.passage import take_gadget, wake_guardian
from mining_star.model.player.player import Player
from mining_star.model.rules import Pickaxe, Rules, Tank
from mining_star.model.rules.names import GadgetName, ItemName, PickaxeName, TankName
from mining_star.model.state import WorldState
from mining_star.model.units import SECOND


class Refusal(StrEnum):
    """Why the alien says no."""

    NOTHING_TO_SELL = auto()
    TOO_DEAR = auto()
    SOLD_OUT = auto()
    GEAR_IS_BETTER = auto()
    HEALTH_FULL = auto()
    NO_TURRET = auto()
    RATIONED = auto()


class Card(NamedTuple):
    """The name of a text under ``[effect]``, and the figures that it quotes."""

    effect: str
    values: dict[str, float]


@dataclass(frozen=True)
class Item(ABC):
    """Something that the alien may sell."""

    name: ItemName
    is_gear = False  # worn or held for the rest of the run
    ends_the_visit = False  # the bags are sold and the shop is shut before it is handed over

    def refusal(self, world: WorldState, customers: list[Player]) -> Refusal | None:
        """Why it would be of no use just now."""
        return None

    @abstractmethod
    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        """Do what it does. It has been paid for."""

    def card(self, rules: Rules) -> Card:
        return Card(self.name, {})


class PickaxeItem(Item):
    """Replaces everybody's lesser pickaxe."""

    is_gear = True

    def refusal(self, world: WorldState, customers: list[Player]) -> Refusal | None:
        tiers = world.rules.pickaxes
        better = tiers.index(self._gear(world.rules)) > tiers.index(world.astronaut.pickaxe)
        return None if better else Refusal.GEAR_IS_BETTER

    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        for player in world.players:
            player.astronaut.pickaxe = self._gear(world.rules)

    def card(self, rules: Rules) -> Card:
        power = self._gear(rules).power
        return Card("pickaxe" if power else "blunt", {"power": power})

    def _gear(self, rules: Rules) -> Pickaxe:
        return next(pickaxe for pickaxe in rules.pickaxes if pickaxe.name == self.name)


class TankItem(Item):
    """Replaces everybody's lesser tank, and is filled for those at the counter."""

    is_gear = True

    def refusal(self, world: WorldState, customers: list[Player]) -> Refusal | None:
        tiers = world.rules.tanks
        better = tiers.index(self._gear(world.rules)) > tiers.index(world.astronaut.tank)
        return None if better else Refusal.GEAR_IS_BETTER

    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        for player in world.players:
            player.astronaut.tank = self._gear(world.rules_of(player))
        for player in customers:
            player.astronaut.refill()

    def card(self, rules: Rules) -> Card:
        tank = self._gear(rules)
        return Card("tank", {"units": tank.units, "seconds": tank.interval // SECOND})

    def _gear(self, rules: Rules) -> Tank:
        return next(tank for tank in rules.tanks if tank.name == self.name)


def is_rationed(world: WorldState) -> bool:
    """Whether this sector's potions are all gone."""
    return 0 < world.rules.hardships.potions <= world.field.potions_sold


class Potion(Item):
    """Brings hearts back, to all at the counter."""

    def card(self, rules: Rules) -> Card:
        return Card("weak_potion", {}) if rules.hardships.weak_potions else super().card(rules)

    def refusal(self, world: WorldState, customers: list[Player]) -> Refusal | None:
        if is_rationed(world):
            return Refusal.RATIONED
        is_needed = any(one.astronaut.hearts < one.astronaut.rules.hearts for one in customers)
        return None if is_needed else Refusal.HEALTH_FULL

    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        world.field.potions_sold += 1
        for astronaut in (player.astronaut for player in customers):
            astronaut.mend(1 if world.rules.hardships.weak_potions else astronaut.rules.hearts)


class Jammer(Item):
    """Sends the newest turret away."""

    def refusal(self, world: WorldState, customers: list[Player]) -> Refusal | None:
        return None if world.field.turrets.free else Refusal.NO_TURRET

    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        turrets = world.field.turrets
        turrets.remove(turrets.free[-1], events)


class Ticket(Item):
    """Wins the run."""

    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        world.outcome = "escaped"
        buyer = customers[0].astronaut
        events.append(Event(Kind.ESCAPED, buyer.x, buyer.y).about(buyer.seat))


class Fare(Item):
    """Wakes the guardian that bars the way on."""

    ends_the_visit = True

    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        world.feat_counts.fares_paid_at_once += world.field.visits == 1
        wake_guardian(world, events)


class GadgetItem(Item):
    """Is held for the rest of the voyage. ``voyage/gadgets`` has what each does."""

    is_gear = True

    def refusal(self, world: WorldState, customers: list[Player]) -> Refusal | None:
        return Refusal.SOLD_OUT if world.voyage and self.name in world.voyage.held else None

    def hand_over(self, world: WorldState, customers: list[Player], events: list[Event]) -> None:
        assert world.rules.voyage
        take_gadget(world, world.rules.voyage.gadget(self.name).name, events)

    def card(self, rules: Rules) -> Card:
        assert rules.voyage
        row = rules.voyage.gadget(self.name)
        values = {"count": row.count, "percent": row.percent, "gold": row.gold, "ways": row.ways}
        return Card(
            self.name, {**values, "times": row.percent / 100, "seconds": row.ticks / SECOND}
        )


ITEMS: dict[str, Item] = {
    item.name: item
    for item in (
        *map(PickaxeItem, get_args(PickaxeName)),
        *map(TankItem, get_args(TankName)),
        Potion("potion"),
        Jammer("jammer"),
        Ticket("ticket"),
        Fare("fare"),
        *map(GadgetItem, get_args(GadgetName)),
    )
}

"""The alien's shop."""

from collections import Counter
from dataclasses import dataclass

from mining_star.model.events import Event, Kind
from mining_star.model.player.player import Player
from mining_star.model.referee import Referee
from mining_star.model.rules import Offer
from mining_star.model.rules.names import ItemName
from mining_star.model.shop.items import ITEMS, Refusal
from mining_star.model.state import WorldState


@dataclass(frozen=True)
class Shop:
    """The counter as one player stands at it. It is made when needed, and has no state."""

    world: WorldState
    player: Player

    @property
    def is_open(self) -> bool:
        return self.world.in_shop

    @property
    def in_reach(self) -> bool:
        return self.player in self.world.beside_alien

    @property
    def customers(self) -> list[Player]:
        """Those beside the alien, who alone sell, breathe and drink."""
        return self.world.beside_alien or [self.player]

    @property
    def bought(self) -> Counter[ItemName]:
        return self.world.purse.bought

    @property
    def offer_for_bag(self) -> int:
        return Referee(self.world, self.player, []).worth_of(self.player.bag)

    @property
    def offer_for_bags(self) -> int:
        return sum(Shop(self.world, player).offer_for_bag for player in self.customers)

    def price(self, offer: Offer) -> int:
        return offer.price + offer.rise * self.bought[offer.item]

    def refusal(self, offer: Offer) -> Refusal | None:
        """Why the alien would not sell this now."""
        item = ITEMS[offer.item]
        if item.is_gear and self.bought[offer.item]:
            return Refusal.SOLD_OUT
        too_dear = Refusal.TOO_DEAR if self.world.purse.gold < self.price(offer) else None
        return item.refusal(self.world, self.customers) or too_dear

    def open(self, events: list[Event]) -> None:
        customers = self.customers
        self.world.in_shop = True
        self.world.field.visits += 1
        has_air = all(player.astronaut.oxygen for player in customers)
        events.append(self._event(Kind.SHOP_OPENED, "greeting" if has_air else "rescue"))
        for player in customers:
            player.mining.stop()
            player.astronaut.refill()

    def close(self, events: list[Event]) -> None:
        self.world.in_shop = False
        for astronaut in (player.astronaut for player in self.customers):
            astronaut.safety = max(astronaut.safety, astronaut.rules.shop_safety)
        events.append(self._event(Kind.SHOP_CLOSED))
        if toll := self.world.purse.gold * self.world.rules.hardships.toll // 100:
            self.world.purse.gold -= toll
            events.append(self._event(Kind.TOLL_PAID, amount=toll))

    def sell(self, events: list[Event]) -> None:
        sellers = [player for player in self.customers if player.bag]
        if not sellers:
            events.append(self._event(Kind.REFUSED, Refusal.NOTHING_TO_SELL))
        for player in sellers:
            Referee(self.world, player, events).sell(player.bag)
            player.bag.clear()

    def buy(self, offer: Offer, events: list[Event]) -> None:
        purse, price = self.world.purse, self.price(offer)
        if refusal := self.refusal(offer):
            missing = price - purse.gold if refusal is Refusal.TOO_DEAR else 0
            events.append(self._event(Kind.REFUSED, refusal, missing))
            return
        purse.pay(price, offer.item)
        events.append(self._event(Kind.BOUGHT, offer.item, price))
        item = ITEMS[offer.item]
        if item.ends_the_visit:
            if any(player.bag for player in self.customers):
                self.sell(events)
            self.close(events)
        item.hand_over(self.world, self.customers, events)

    def _event(self, kind: Kind, name: str = "", amount: int = 0) -> Event:
        field = self.world.rules.field
        return Event(kind, field.alien_x, field.alien_y, name, amount).about(self.player.seat)

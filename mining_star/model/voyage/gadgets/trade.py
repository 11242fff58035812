"""Gadgets that change what is worth mining, and how it is sold."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from mining_star.model.geometry import apart
from mining_star.model.rules import Mineral, Rules
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.star import Star
from mining_star.model.voyage.gadgets.gadget import Gadget

if TYPE_CHECKING:
    from mining_star.model.referee import Referee


class Press(Gadget):
    """``count`` coal in the bag become one diamond, at the chain's present worth."""

    name = "press"

    def on_mined(self, referee: Referee, star: Star) -> None:
        player = referee.player
        coals = [mineral for mineral in player.bag if mineral.name == "coal"][: self.rules.count]
        diamond = next((m for m in referee.rules.stars.minerals if m.name == "diamond"), None)
        if diamond and len(coals) == self.rules.count:
            for coal in coals:
                player.bag.remove(coal)
            price = (
                referee.rules.as_paid(diamond).price * player.worth_percent(referee.blocks) // 100
            )
            player.bag.append(replace(diamond, price=price))
            self.show(referee, referee.astronaut)


class Drone(Gadget):
    """Sells a bag of ``count`` for ``percent``, and after ``ticks`` brings air and a heart."""

    name = "drone"
    back_in = 0  # ticks, while it is away

    def __init__(self, rules: GadgetRules) -> None:
        super().__init__(rules)
        self.cargo: list[Mineral] = []

    def step(self, referee: Referee) -> None:
        bag = referee.player.bag
        if self.back_in:
            self.back_in -= 1
            if self.back_in <= self.rules.ticks // 2:
                self._unload(referee)
            if not self.back_in:
                referee.astronaut.refill()
                referee.astronaut.mend()
                self.show(referee, referee.astronaut)
        elif len(bag) >= self.rules.count and referee.world.has_alien:
            self.cargo, self.back_in = bag[:], self.rules.ticks
            bag.clear()

    def on_leaving(self, referee: Referee) -> None:
        self._unload(referee)
        self.back_in = 0

    def _unload(self, referee: Referee) -> None:
        if self.cargo:
            referee.sell(self.cargo, self.rules.percent)
            self.cargo = []

    def counters(self) -> tuple[int, int]:
        return self.back_in, 0


class Lifeline(Gadget):
    """A hit takes only ``count`` links off the chain, but potions cost ``percent`` as much."""

    name = "lifeline"

    def adjust(self, rules: Rules) -> Rules:
        percent = self.rules.percent
        offers = [
            replace(offer, price=offer.price * percent // 100, rise=offer.rise * percent // 100)
            if offer.item == "potion"
            else offer
            for offer in rules.offers
        ]
        return replace(rules, offers=tuple(offers))

    def on_hit(self, referee: Referee, chain: int) -> None:
        if chain > self.rules.count:
            referee.player.chain = chain - self.rules.count
            self.show(referee, referee.astronaut)


class Collector(Gadget):
    """Each kind of mineral in a sale, beyond ``count``, adds ``gold``."""

    name = "collector"

    def bonus_for(self, referee: Referee, sold: list[Mineral]) -> int:
        return self.rules.gold * max(0, len({m.name for m in sold}) - self.rules.count)

    def on_mined(self, referee: Referee, star: Star) -> None:
        bag = referee.player.bag
        if self.bonus_for(referee, bag) > self.bonus_for(referee, bag[:-1]):
            self.show(referee, star)


class Torch(Gadget):
    """The turrets that the astronaut has broken come back, one in every ``ticks``."""

    name = "torch"
    ready_in = 0  # ticks
    owed = 0  # turrets

    def on_mined(self, referee: Referee, star: Star) -> None:
        self.owed += star.traits.reward == "scrap"

    def step(self, referee: Referee) -> None:
        field, rules = referee.field, referee.rules
        self.ready_in = max(0, self.ready_in - 1)
        if self.owed and not self.ready_in and referee.world.has_alien:
            self.owed, self.ready_in = self.owed - 1, self.rules.ticks
            field.add_turret(rules.turrets.fan, referee.world.astronauts, rules, referee.events)
            self.show(referee, field.turrets.all[-1])

    def on_leaving(self, referee: Referee) -> None:
        self.owed = 0

    def counters(self) -> tuple[int, int]:
        return self.ready_in, self.owed


class Bounty(Gadget):
    """Every ``ticks``, if none has one, the farthest ore gets a price of ``gold`` on its head."""

    name = "bounty"
    ready_in = 0  # ticks

    def step(self, referee: Referee) -> None:
        self.ready_in = max(0, self.ready_in - 1)
        if self.ready_in or any(star.bounty for star in referee.field.stars.all):
            return
        fresh = [s for s in referee.field.stars.ores if not s.is_fading(referee.world.tick)]
        if fresh:
            star = max(fresh, key=lambda star: apart(star, referee.astronaut))
            star.bounty, self.ready_in = self.rules.gold, self.rules.ticks
            self.show(referee, star)

    def counters(self) -> tuple[int, int]:
        return self.ready_in, 0


ALL = (Press, Drone, Lifeline, Collector, Torch, Bounty)

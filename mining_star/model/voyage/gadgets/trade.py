"""Gadgets that change what is worth mining, and how it is sold."""

from dataclasses import replace

from mining_star.model.field.stars import Star
from mining_star.model.geometry import apart
from mining_star.model.referee import Referee
from mining_star.model.rules import Mineral, Rules
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.voyage.gadgets.gadget import Gadget


class Press(Gadget):
    """``count`` coal in the bag become one diamond, at the chain's present worth."""

    name = "press"

    def on_mined(self, referee: Referee, star: Star) -> None:
        player = referee.player
        coals = [mineral for mineral in player.bag if mineral.name == "coal"][: self.figures.count]
        diamond = next((m for m in referee.rules.stars.minerals if m.name == "diamond"), None)
        if diamond and len(coals) == self.figures.count:
            for coal in coals:
                player.bag.remove(coal)
            price = diamond.price * player.worth_percent(referee.blocks) // 100
            player.bag.append(replace(diamond, price=price))
            self.show(referee, referee.astronaut)


class Drone(Gadget):
    """Sells a bag of ``count`` for ``percent``, and after ``ticks`` brings air and a heart."""

    name = "drone"

    def __init__(self, figures: GadgetRules) -> None:
        super().__init__(figures)
        self.cargo: list[Mineral] = []

    def step(self, referee: Referee) -> None:
        bag = referee.player.bag
        if self.timer:
            self.timer -= 1
            if self.timer <= self.figures.ticks // 2:
                self._unload(referee)
            if not self.timer:
                referee.astronaut.refill()
                referee.astronaut.mend()
                self.show(referee, referee.astronaut)
        elif len(bag) >= self.figures.count and referee.field.has_alien:
            self.cargo, self.timer = bag[:], self.figures.ticks
            bag.clear()

    def on_leaving(self, referee: Referee) -> None:
        self._unload(referee)
        self.timer = 0

    def _unload(self, referee: Referee) -> None:
        if self.cargo:
            referee.sell(self.cargo, self.figures.percent)
            self.cargo = []


class Lifeline(Gadget):
    """A hit takes only ``count`` links off the chain, but potions cost ``percent`` as much."""

    name = "lifeline"

    def adjust(self, rules: Rules) -> Rules:
        percent = self.figures.percent
        offers = [
            replace(offer, price=offer.price * percent // 100, rise=offer.rise * percent // 100)
            if offer.item == "potion"
            else offer
            for offer in rules.offers
        ]
        return replace(rules, offers=tuple(offers))

    def on_hit(self, referee: Referee, chain: int) -> None:
        if chain > self.figures.count:
            referee.player.chain = chain - self.figures.count
            self.show(referee, referee.astronaut)


class Collector(Gadget):
    """Each kind of mineral in a sale, beyond ``count``, adds ``gold``."""

    name = "collector"

    def bonus_for(self, referee: Referee, sold: list[Mineral]) -> int:
        return self.figures.gold * max(0, len({m.name for m in sold}) - self.figures.count)

    def on_mined(self, referee: Referee, star: Star) -> None:
        bag = referee.player.bag
        if self.bonus_for(referee, bag) > self.bonus_for(referee, bag[:-1]):
            self.show(referee, star)


class Torch(Gadget):
    """The turrets that the astronaut has broken come back, one in every ``ticks``."""

    name = "torch"

    def on_mined(self, referee: Referee, star: Star) -> None:
        self.tally += star.role == "turret"

    def step(self, referee: Referee) -> None:
        field, rules = referee.field, referee.rules
        self.timer = max(0, self.timer - 1)
        if self.tally and not self.timer and field.has_alien:
            self.tally, self.timer = self.tally - 1, self.figures.ticks
            field.add_turret(rules.turrets.fan, referee.world.astronauts, rules, referee.events)
            self.show(referee, field.turrets.all[-1])

    def on_leaving(self, referee: Referee) -> None:
        self.tally = 0


class Bounty(Gadget):
    """Every ``ticks``, if none has one, the farthest ore gets a price of ``gold`` on its head."""

    name = "bounty"

    def step(self, referee: Referee) -> None:
        self.timer = max(0, self.timer - 1)
        if self.timer or any(star.bounty for star in referee.field.stars.all):
            return
        fresh = [s for s in referee.field.stars.ores if not s.is_fading(referee.world.tick)]
        if fresh:
            star = max(fresh, key=lambda star: apart(star, referee.astronaut))
            star.bounty, self.timer = self.figures.gold, self.figures.ticks
            self.show(referee, star)


ALL = (Press, Drone, Lifeline, Collector, Torch, Bounty)

"""The way home: where a voyage has got to, what it holds, and the rules that follow from both."""

from dataclasses import replace
from random import Random
from typing import Literal

from mining_star.model.rules import Offer, Rules
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.twist_shapes import NO_TWIST
from mining_star.model.rules.voyage_shapes import Leg, Sector, VoyageRules
from mining_star.model.voyage.gadgets import GADGET_CLASSES, Gadget

Stage = Literal["sector", "pick", "map", "dash"]

FOR_SALE, TO_PICK = 2, 3  # gadgets, in each sector


class Voyage:
    """The route so far, the gadgets held, and what the player is asked to choose."""

    def __init__(self, rules: Rules, seed: int) -> None:
        assert rules.voyage
        self.base, self.plan = rules, rules.voyage
        self.stage: Stage = "sector"
        self.route = [self.plan.sectors[0]]
        self.held: list[GadgetName] = []
        self._deck = _shuffled(self.plan, seed)

    @property
    def sector(self) -> Sector:
        return self.route[-1]

    @property
    def leg(self) -> Leg:
        return self.plan.legs[len(self.route) - 1]

    @property
    def for_sale(self) -> list[GadgetName]:
        return self._hand[:FOR_SALE]

    @property
    def to_pick(self) -> list[GadgetName]:
        return [name for name in self._hand[FOR_SALE:] if not self.holds(name)]

    @property
    def _hand(self) -> list[GadgetName]:
        size = FOR_SALE + TO_PICK
        return self._deck[size * (len(self.route) - 1) :][:size]

    @property
    def ways_on(self) -> list[Sector]:
        """The last sector opens once all the others are behind."""
        ahead = [sector for sector in self.plan.sectors if sector not in self.route]
        return ahead[:-1] or ahead

    @property
    def choices(self) -> list[str]:
        """What ``Act.CHOOSE`` picks from, just now."""
        if self.stage == "map":
            return [sector.name for sector in self.ways_on]
        return list(self.to_pick) if self.stage == "pick" else []

    def holds(self, name: str) -> bool:
        return name in self.held

    def make(self, name: GadgetName) -> Gadget:
        return GADGET_CLASSES[name](self.plan.gadget(name))

    def rules(self) -> Rules:
        """Those of this sector, at this place in the order, as the gadgets change them."""
        rules = self._sector_rules()
        if self.stage == "dash":
            rules = replace(rules, offers=(), twist=NO_TWIST, guardian=None)
        for name in self.held:
            rules = self.make(name).adjust(rules)
        return rules

    def _sector_rules(self) -> Rules:
        base, sector, leg = self.base, self.sector, self.leg
        bullets, arrivals = base.bullets, base.turrets.arrivals
        if arrivals:
            arrivals = replace(arrivals, patterns=sector.turrets, at_first=leg.turrets)
        gadgets = [
            Offer(name, self.plan.gadget(name).price * leg.gadget_prices // 1_000 * 10)
            for name in self.for_sale
        ]
        return replace(
            base,
            twist=sector.twist,
            guardian=sector.guardian,
            first_block=base.first_block if len(self.route) == 1 else None,
            stars=replace(base.stars, minerals=(*base.stars.minerals, sector.mineral)),
            turrets=replace(base.turrets, turn=leg.turn, arrivals=arrivals),
            asteroids=replace(base.asteroids, most=leg.asteroids),
            bullets=replace(
                bullets,
                speed=bullets.speed * leg.bullet_speed / 100,
                top_speed=bullets.top_speed * leg.bullet_speed / 100,
            ),
            offers=(*leg.gear, *base.offers, Offer("fare", leg.fare), *gadgets),
        )


def _shuffled(plan: VoyageRules, seed: int) -> list[GadgetName]:
    generator = Random(f"{seed}/gadgets")
    return [name for _, name in sorted((generator.random(), row.name) for row in plan.gadgets)]

"""The way home: where a voyage has got to, what it holds, and the rules that follow from both."""

from dataclasses import replace
from typing import Literal

from mining_star.model.rules import Offer, Rules
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.twist_shapes import NO_TWIST
from mining_star.model.rules.voyage_shapes import Leg, Sector
from mining_star.model.voyage.chart import Chart, Stop
from mining_star.model.voyage.chorus import Chorus
from mining_star.model.voyage.dash import Dash
from mining_star.model.voyage.gadgets import GADGET_CLASSES, Gadget
from mining_star.model.voyage.guardians.fight import Guardian

VoyageState = Literal["sector", "pick", "map", "dash"]


class Voyage:
    """The route so far, the gadgets held, and what the player is asked to choose."""

    def __init__(self, rules: Rules, seed: int) -> None:
        assert rules.voyage
        self.base, self.plan, self._seed = rules, rules.voyage, seed
        self.state: VoyageState = "sector"
        self.chart = Chart(self.plan, seed)
        self.stops = [self.chart.steps[0][0]]  # so far
        self.gadgets: list[list[Gadget]] = [[] for _ in range(rules.players)]  # by seat
        self.guardian: Guardian | None = None  # of this sector, once it is awake
        self.dash: Dash | None = None
        self.dealt = self.chart.hand(self.stops[0], [])  # this sector's gadgets
        self.chorus = self._new_chorus()

    @property
    def route(self) -> list[Sector]:
        return [stop.sector for stop in self.stops]

    @property
    def sector(self) -> Sector:
        return self.stops[-1].sector

    @property
    def leg(self) -> Leg:
        return self.plan.legs[len(self.stops) - 1]

    @property
    def held(self) -> list[GadgetName]:
        return [gadget.name for gadget in self.gadgets[0]]

    @property
    def for_sale(self) -> list[GadgetName]:
        return self.dealt[: self.plan.for_sale]

    @property
    def to_pick(self) -> list[GadgetName]:
        return [name for name in self.dealt[self.plan.for_sale :] if name not in self.held]

    @property
    def ways_on(self) -> list[Stop]:
        return self.chart.ways_after(self.stops)

    @property
    def choices(self) -> list[str]:
        """What ``Act.CHOOSE`` picks from, just now."""
        if self.state == "map":
            return [stop.sector.name for stop in self.ways_on]
        return list(self.to_pick) if self.state == "pick" else []

    def go_on(self, stop: Stop) -> None:
        self.stops.append(stop)
        self.dealt = self.chart.hand(stop, self.held)
        self.chorus = self._new_chorus()
        self.state = "sector"

    def take(self, name: GadgetName) -> None:
        """Each player gets a working copy."""
        for gadgets in self.gadgets:
            gadgets.append(GADGET_CLASSES[name](self.plan.gadget(name)))

    def rules(self) -> Rules:
        """Those of this sector, at this place in the order, as the gadgets change them."""
        rules = self._sector_rules()
        if self.state == "dash":
            rules = replace(rules, offers=(), twist=NO_TWIST, guardian=None)
        for gadget in self.gadgets[0]:
            rules = gadget.adjust(rules)
        return rules

    def _new_chorus(self) -> Chorus | None:
        rules = self.leg.chorus
        return Chorus(rules, f"{self._seed}/{self.sector.name}") if rules else None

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
            first_block=base.first_block if len(self.stops) == 1 else None,
            stars=replace(
                base.stars, minerals=(*base.stars.minerals, sector.mineral), hardness=leg.hardness
            ),
            turrets=replace(base.turrets, turn=leg.turn, arrivals=arrivals),
            asteroids=replace(base.asteroids, most=leg.asteroids),
            bullets=replace(
                bullets,
                speed=bullets.speed * leg.bullet_speed / 100,
                top_speed=bullets.top_speed * leg.bullet_speed / 100,
            ),
            offers=(*leg.gear, *base.offers, Offer("fare", leg.fare), *gadgets),
        )

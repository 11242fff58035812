"""The whole table of rules, made of those in ``parts`` and the other ``shapes``.

A replay carries the whole table that it was played under, so tuning never breaks one. A figure's
default is what every replay from before that figure means by leaving it out: for a new mechanic,
"off". So a default is never tuned. Each mode's own table says what it wants.
"""

from dataclasses import dataclass, replace
from typing import Annotated, get_args

from mining_star.model.rules.block_shapes import BlockRules, FirstBlockRules, SwingRules
from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.rules.names import GadgetName, ItemName, PickaxeName, SuitName, TankName
from mining_star.model.rules.parts import (
    AsteroidRules,
    AstronautRules,
    BulletRules,
    FieldRules,
    Mineral,
    Offer,
    Pickaxe,
    StarRules,
    Tank,
    TurretRules,
)
from mining_star.model.rules.rush_shapes import RushRules
from mining_star.model.rules.trial_shapes import Trial, TrialKit
from mining_star.model.rules.twist_shapes import NO_TWIST, Twist, Zone
from mining_star.model.rules.variant_shapes import (
    NO_HARDSHIPS,
    USUAL_SUIT,
    Crew,
    Hardships,
    Outfit,
    Suit,
)
from mining_star.model.rules.voyage_shapes import VoyageRules
from mining_star.model.units import LONGEST_RUN, MINUTE, Within

NEED_FIGURES = (*get_args(PickaxeName), *get_args(TankName), *get_args(GadgetName), "fare")


@dataclass(frozen=True)
class Rules:
    """The whole table of figures that a run is played under."""

    field: FieldRules
    astronaut: AstronautRules
    stars: StarRules
    asteroids: AsteroidRules
    turrets: TurretRules
    bullets: BulletRules
    # Gear is listed from the one the astronaut starts with up to the best.
    pickaxes: Annotated[tuple[Pickaxe, ...], Within(1, 3)]
    tanks: Annotated[tuple[Tank, ...], Within(1, 3)]
    offers: Annotated[tuple[Offer, ...], Within(0, 8)]
    time_limit: Annotated[int, Within(1, LONGEST_RUN)]
    # Nothing dangerous comes for this long, or until the first mineral is mined.
    calm: Annotated[int, Within(0, MINUTE)] = 0
    blocks: BlockRules | None = None
    first_block: FirstBlockRules | None = None
    voyage: VoyageRules | None = None
    suit: Suit = USUAL_SUIT
    hardships: Hardships = NO_HARDSHIPS
    crew: Crew | None = None
    second: Outfit | None = None  # with none, two players wear the same suit
    # A voyage fills these in, with the offers and some other figures, for the sector that it is in.
    twist: Twist = NO_TWIST
    guardian: GuardianRules | None = None
    # Only in Rush:
    rush: RushRules | None = None
    # Only in a trial, which fills in ``twist`` too:
    trial: Trial | None = None
    kit: TrialKit | None = None

    def __post_init__(self) -> None:
        known: set[str] = {gear.name for gear in self.pickaxes} | {gear.name for gear in self.tanks}
        offers = list(self.offers)
        if self.voyage:
            known |= {"fare", *(gadget.name for gadget in self.voyage.gadgets)}
            offers += [offer for leg in self.voyage.legs for offer in leg.gear]
        for offer in offers:
            if offer.item in NEED_FIGURES and offer.item not in known:
                raise ValueError(f"{offer.item} is for sale, but has no figures")
        if (self.first_block or self.voyage) and not self.blocks:
            raise ValueError("first_block and voyage need blocks")
        if self.rush and (self.voyage or self.first_block or not self.swing):
            raise ValueError("rush needs a swing, and neither a voyage nor a first_block")
        if self.trial or self.kit:
            self._check_trial()
        elif (self.guardian or self.twist != NO_TWIST) and not self.voyage:
            raise ValueError("guardian and twist need a voyage")
        if (self.suit != USUAL_SUIT or self.hardships != NO_HARDSHIPS) and not self.voyage:
            raise ValueError("suit and hardships need a voyage")
        if self.second and not (self.crew and self.voyage and self.swing):
            raise ValueError("second needs a crew, a voyage and a swing")
        if self.second and [t.name for t in self.second.tanks] != [t.name for t in self.tanks]:
            raise ValueError("second must have the same kinds of tank")

    def _check_trial(self) -> None:
        if not (self.trial and self.kit and self.swing):
            raise ValueError("a trial needs its field, a kit and a swing")
        if self.voyage or self.rush or self.first_block or self.guardian or self.offers:
            raise ValueError("a trial has no voyage, rush, first_block, guardian or offers")
        if self.stars.most or self.stars.drift or self.asteroids.most or self.asteroids.fewest:
            raise ValueError("a trial has no random stars or asteroids")
        if self.trial.players != self.players:
            raise ValueError("a trial needs a start for each player")
        minerals = [mineral.name for mineral in self.stars.minerals]
        if any(minerals.count(star.mineral) != 1 for star in self.trial.stars):
            raise ValueError("a trial needs one row of figures for each of its minerals")
        self.kit.check_against(self.trial)

    @property
    def players(self) -> int:
        return 2 if self.crew else 1

    @property
    def suits(self) -> list[SuitName]:
        """By seat."""
        return [self.suit.name, (self.second or self).suit.name][: self.players]

    def for_seat(self, seat: int) -> "Rules":
        """As they are for the player there, in their own suit."""
        own = self.second
        if not (seat and own and self.blocks):
            return self
        return replace(
            self,
            suit=own.suit,
            astronaut=replace(self.astronaut, speed=own.speed, bag_slots=own.bag_slots),
            tanks=own.tanks,
            blocks=replace(self.blocks, swing=own.swing),
            stars=replace(self.stars, work_ticks=own.work_ticks),
        )

    def as_paid(self, mineral: Mineral) -> Mineral:
        """At the price that the wearer of ``suit`` gets. The field has the first player's."""
        own = self.second.prices if self.second and self.second.suit == self.suit else ()
        return next((row for row in own if row.name == mineral.name), mineral)

    @property
    def swing(self) -> SwingRules | None:
        return self.blocks.swing if self.blocks else None

    @property
    def star_field(self) -> FieldRules:
        """Where stars may be, which may leave more room at the edges, to swing in."""
        return replace(self.field, margin=max(self.field.margin, self.stars.margin))

    @property
    def star_zone(self) -> Zone | None:
        return self.rush.star_zone if self.rush else self.twist.star_zone

    def price(self, item: ItemName) -> int | None:
        """The list price of an item, if the shop has it."""
        return next((offer.price for offer in self.offers if offer.item == item), None)

    @property
    def fare(self) -> int | None:
        """What the way on costs, in a mode that has one."""
        return self.price("ticket") or self.price("fare")

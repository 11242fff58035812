"""The figures of the way home: sectors, their places in the order, gadgets and the last dash."""

from dataclasses import dataclass
from typing import Annotated

from mining_star.model.rules.guardian_shapes import GuardianRules, Gun
from mining_star.model.rules.names import GadgetName, SectorName
from mining_star.model.rules.parts import Hardness, Mineral, Offer, Pattern
from mining_star.model.rules.rush_shapes import BEATS_A_BAR, Phrase
from mining_star.model.rules.twist_shapes import Twist
from mining_star.model.units import (
    MINUTE,
    SECOND,
    WIDTH,
    Few,
    Gold,
    Length,
    Percent,
    Speed,
    Ticks,
    Ways,
    Within,
    Y,
)


@dataclass(frozen=True)
class Sector:
    """What a sector is, wherever it comes in the order."""

    name: SectorName
    mineral: Mineral  # its own, beside those of ``Rules.stars``
    turrets: Annotated[tuple[Pattern, ...], Within(1, 20)]  # in the order of their arrival
    twist: Twist
    guardian: GuardianRules


@dataclass(frozen=True)
class ChorusRules:
    """Between spells of taking turns, the turrets play a phrase. A shot flies for one beat."""

    phrases: Annotated[tuple[Phrase, ...], Within(1, 24)]
    beat: Annotated[int, Within(20, 90)]  # ticks
    bars: Annotated[int, Within(1, 32)]  # after a silent one
    rest: Ticks  # from the end of one to the next
    first: Ticks  # into the sector
    fewest_bars: Annotated[int, Within(1, 32)]  # to which a coming flare or salvo may cut it
    fewest_guns: Annotated[int, Within(1, 12)]  # that can play one
    settle: Ticks  # on a star, before the first shot at it
    nearest: Length  # to the star, from which a gun fires
    top_speed: Speed

    @property
    def bar(self) -> int:
        """In ticks."""
        return BEATS_A_BAR * self.beat


@dataclass(frozen=True)
class Leg:
    """What a place in the order means, whichever sector has it."""

    fare: Gold
    gear: Annotated[tuple[Offer, ...], Within(0, 2)]
    gadget_prices: Percent
    turrets: Few  # at first
    turn: Annotated[int, Within(20, MINUTE)]  # from one volley to the next
    bullet_speed: Annotated[int, Within(50, 150)]  # per cent
    asteroids: Few
    hardness: Hardness = 100
    chorus: ChorusRules | None = None


@dataclass(frozen=True)
class GadgetRules:
    """A gadget's figures. Its class says what they mean, and its card quotes them."""

    name: GadgetName
    price: Gold
    count: Annotated[int, Within(1, 40)] = 1
    percent: Percent = 100
    gold: Gold = 0
    reach: Length = 1
    ticks: Ticks = 1
    ways: Ways = 3  # of a fan that it fires
    spacing: Annotated[float, Within(0, 180)] = 12
    spin: Annotated[int, Within(0, 90)] = 5  # degrees a tick, of what it puts in orbit
    size: Length = 36


@dataclass(frozen=True)
class DashRules:
    """The last flight: pursuers fire from behind, and each block on a passing rock is a push."""

    length: Ticks  # with no push
    push: Ticks
    pursuers: Annotated[tuple[Gun, ...], Within(1, 8)]
    rock_gap: Annotated[int, Within(20, MINUTE)]  # ticks from one to the next
    rock_speed: Speed
    top: Y = 290  # of the lane in which the rocks pass
    bottom: Y = 790
    first_rock: Annotated[int, Within(0, WIDTH)] = 700  # from the left, as the dash begins
    margin: Length = 60  # beyond the edges, where rocks come and go


Step = Annotated[tuple[Annotated[int, Within(0, 4)], ...], Within(2, 4)]


@dataclass(frozen=True)
class VoyageRules:
    """The first and the last sector are fixed. The player picks a way through the others.

    With no ``branches``, any that has not been met may come next. With them, the seed numbers
    those others, and each step between the first and the last lists its stops by these numbers.
    A stop leads to two of the next step: the one in its own place in the list, and the one after.
    """

    sectors: Annotated[tuple[Sector, ...], Within(1, 7)]
    legs: Annotated[tuple[Leg, ...], Within(1, 5)]
    gadgets: Annotated[tuple[GadgetRules, ...], Within(0, 60)]
    dash: DashRules | None
    for_sale: Annotated[int, Within(0, 2)] = 2  # gadgets, in each sector's shop
    to_pick: Annotated[int, Within(0, 3)] = 3  # ... and after its guardian
    arrival_safety: Ticks = 2 * SECOND  # on each new field
    truce: bool = False  # nothing hurts once a guardian is beaten or the dash is flown
    branches: Annotated[tuple[Step, ...], Within(0, 3)] = ()

    def __post_init__(self) -> None:
        if len(self.legs) > len(self.sectors):
            raise ValueError("there must be a sector for each leg")
        for rows in (self.sectors, self.gadgets):
            if len({row.name for row in rows}) < len(rows):
                raise ValueError("sectors and gadgets must each be listed once")
        if self.branches:
            self._check_branches()

    def _check_branches(self) -> None:
        if [len(step) for step in self.branches] != list(range(2, len(self.legs))):
            raise ValueError("branches must have a step for each middle leg, each a stop wider")
        if max(map(max, self.branches)) >= len(self.sectors) - 2:
            raise ValueError("branches must number only the sectors between the first and last")
        if not self._leads_on(lane=0, met=()):
            raise ValueError("branches must lead on from every stop, and to different sectors")

    def _leads_on(self, lane: int, met: tuple[int, ...]) -> bool:
        if len(met) == len(self.branches):
            return True
        step = self.branches[len(met)]
        lanes = [each for each in (lane, lane + 1) if step[each] not in met]
        is_a_choice = bool(lanes) and step[lane] != step[lane + 1]
        return is_a_choice and all(self._leads_on(each, (*met, step[each])) for each in lanes)

    def gadget(self, name: str) -> GadgetRules:
        return next(row for row in self.gadgets if row.name == name)

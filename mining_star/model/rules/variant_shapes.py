"""The figures of what a run may be given on top of its mode: a suit, a rank, a second player."""

from dataclasses import dataclass
from typing import Annotated

from mining_star.model.rules.block_shapes import SwingRules
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.parts import Mineral, Pattern, Tank
from mining_star.model.units import MINUTE, Few, Length, Speed, Ticks, Within

TOP_RANK = 8
Rank = Annotated[int, Within(0, TOP_RANK)]
Share = Annotated[int, Within(0, 100)]  # per cent


@dataclass(frozen=True)
class Suit:
    """What a suit does that no other figure can say."""

    name: SuitName = "miner"
    digs_standing: bool = False  # only while it stands still, and the work stays in the star
    breath: Annotated[int, Within(0, MINUTE)] = 0  # ticks of air that a block gives
    radio: Share = 0  # a full bag is sold at once, for so much of its worth


@dataclass(frozen=True)
class Outfit:
    """The figures that go with the second player, whose suit is not the first's."""

    suit: Suit
    speed: Speed
    bag_slots: Annotated[int, Within(1, 12)]
    tanks: Annotated[tuple[Tank, ...], Within(1, 3)]
    swing: SwingRules
    work_ticks: Ticks
    prices: Annotated[tuple[Mineral, ...], Within(0, 40)]  # that they get for what they mine


@dataclass(frozen=True)
class Hardships:
    """The rules that ranks add, each of which is off at rank 0."""

    rank: Rank = 0
    chain_life: Annotated[int, Within(0, MINUTE)] = 0  # after which a chain with no new link ends
    toll: Share = 0  # of the gold in hand, on leaving the shop
    trap: Pattern | None = None  # what a gun that is hidden in a rare star fires, once
    trap_odds: Share = 0  # a mineral is rare up to these
    escort: Few = 0  # asteroids in a guardian's fight, which come so many times as often
    lead: Annotated[int, Within(0, 60)] = 0  # turrets aim where the astronaut will be in so long
    stars_crumble: bool = False  # they fade even while they are mined
    potions: Few = 0  # that a sector's shop has, if not any number
    scars: bool = False  # the tow mends no heart
    weak_potions: bool = False  # one brings back a single heart


@dataclass(frozen=True)
class Crew:
    """There are two players. One with no hearts drifts in ice, until the other mines that."""

    apart: Length  # the second starts so far below the first
    drift: Annotated[float, Within(0, 3)]
    rescue_work: Ticks
    rescue_hearts: Annotated[int, Within(1, 8)]
    at_rest: Length = 300  # from the middle of the field, where the ice stops drifting
    # The ice keeps its miner so many half widths away, so that neither hides the other.
    elbow_room: Annotated[float, Within(0, 5)] = 2.5


USUAL_SUIT, NO_HARDSHIPS = Suit(), Hardships()

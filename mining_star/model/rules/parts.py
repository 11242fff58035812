"""The figures of each part of the game, and the limits within which a replay's are accepted."""

from dataclasses import dataclass
from typing import Annotated

from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.names import ItemName, MineralName, PatternName, PickaxeName, TankName
from mining_star.model.units import (
    HEIGHT,
    MINUTE,
    SECOND,
    WIDTH,
    Chance,
    Few,
    Gold,
    Length,
    Speed,
    Ticks,
    Ways,
    Within,
)

Hardness = Annotated[int, Within(10, 1_000)]  # per cent of the usual work on an ore


@dataclass(frozen=True)
class AstronautRules:
    """How an astronaut flies, is hit and breathes."""

    start_x: Annotated[float, Within(0, WIDTH)]
    start_y: Annotated[float, Within(0, HEIGHT)]
    hearts: Annotated[int, Within(1, 8)]
    speed: Speed  # on each axis, so a diagonal is faster
    half_width: Length  # of the picture, which stays inside the field
    half_height: Length
    hit_half_width: Length  # of the box that takes damage
    hit_half_height: Length
    reach: Length  # from the astronaut's centre to a star's
    hit_safety: Ticks  # for which nothing can hit, after a hit
    shop_safety: Ticks  # ... and after leaving the shop
    choke_interval: Ticks  # from one lost heart to the next, with no air
    low_oxygen: Few  # the units left when the warning comes
    bag_slots: Annotated[int, Within(1, 12)]


@dataclass(frozen=True)
class Pickaxe:
    """Its power is taken off the work of every star."""

    name: PickaxeName
    power: Few


@dataclass(frozen=True)
class Tank:
    """It holds so many units of oxygen, each of which lasts one interval."""

    name: TankName
    units: Annotated[int, Within(1, 8)]
    interval: Ticks


@dataclass(frozen=True)
class Mineral:
    """A kind of star: how often it comes, how long it takes and what it pays."""

    name: MineralName
    odds: Annotated[int, Within(1, 100)]  # a weight among the others'
    work: Few
    price: Gold


@dataclass(frozen=True)
class StarRules:
    """How many mineral stars there are, and of which kinds."""

    most: Few
    chance: Chance  # in each tick, while there is room
    work_ticks: Ticks  # one unit of mining work
    minerals: Annotated[tuple[Mineral, ...], Within(1, 6)]
    drift: Annotated[float, Within(0, 3)] = 0  # their speed
    life: Annotated[int, Within(0, 10 * MINUTE)] = 0  # after which one that is left alone fades
    # After so long on one field, all are of the first kind.
    mined_out: Annotated[int, Within(0, 60 * MINUTE)] = 0
    margin: Annotated[float, Within(0, 200)] = 0  # from an edge, where that is above the field's
    fading: Ticks = 3 * SECOND  # for which it is seen to be going
    blocks_only: bool = False  # the pickaxe does nothing to them
    wait_for_room: bool = False  # or on a crowded field one may come too near another
    hardness: Hardness = 100


@dataclass(frozen=True)
class AsteroidRules:
    """How many asteroids there are, and how they fly."""

    most: Few
    chance: Chance  # in each tick, while there is room
    speed: Speed
    radius: Length
    warning: Ticks  # for which a marker shows before it enters
    # The most that there may be builds up from ``fewest``, until this much gold is earned.
    fewest: Few = 0
    all_by: Gold = 0


@dataclass(frozen=True)
class BulletRules:
    """How a bullet flies."""

    muzzle: Length  # from the turret's centre
    speed: Speed
    gain: Annotated[float, Within(0, 5)]  # in speed, each tick
    top_speed: Speed
    radius: Length
    most_volleys: Annotated[int, Within(1, 400)]  # turrets hold their fire beyond this
    point_blank: bool = False  # at a target nearer than the muzzle, bullets start from the centre
    gentle_pace: Annotated[float, Within(0.1, 1)] = 0.5  # of a guardian's or pursuer's first firing


@dataclass(frozen=True)
class Hunt:
    """How a gun flies, between its firings, to the side of the star on which its target stands."""

    speed: Annotated[float, Within(0, 12)]
    distance: Length  # that it keeps from that star
    room: Length  # ... and from any other, and from other guns
    rest: Ticks  # after it has fired or arrived
    margin: Annotated[float, Within(0, 200)]  # from the edges
    sting: Annotated[float, Within(0, 200)] = 0  # if any, it dives so far behind its own shot


@dataclass(frozen=True)
class Pattern:
    """What a turret fires: ``volleys`` n-way volleys, ``gap`` ticks and ``turn`` degrees apart."""

    name: PatternName
    ways: Ways
    spacing: Annotated[float, Within(0, 180)]
    volleys: Annotated[int, Within(1, 12)] = 1
    gap: Ticks = 8
    turn: Annotated[float, Within(-90, 90)] = 0
    spin: Annotated[float, Within(-180, 180)] = (
        0  # degrees by which each firing turns from the last
    )
    pace: Annotated[float, Within(0.5, 2)] = 1  # its bullets' share of the usual speed
    weaves: bool = False  # its volleys close in on the aim, from each side in turn
    bites: Annotated[int, Within(1, 20)] = 1  # a block of it digs as much as so many
    hunt: Hunt | None = None


@dataclass(frozen=True)
class Wave:
    """Once this much gold is earned there is one turret for each fan, with that many ways."""

    earned: Gold
    fans: Annotated[tuple[Ways, ...], Within(1, 12)]


@dataclass(frozen=True)
class Arrivals:
    """Turrets that come by the clock, with these patterns in turn."""

    patterns: Annotated[tuple[Pattern, ...], Within(1, 20)]
    at_first: Few  # so many come ``first_gap`` apart, and the rest ``gap`` apart
    first_gap: Ticks
    gap: Ticks


@dataclass(frozen=True)
class TurretRules:
    """When turrets arrive, and how often they fire."""

    first_arrival: Ticks
    warp: Ticks  # that a turret takes to arrive
    least_delay: Annotated[int, Within(20, MINUTE)]  # from one firing to the next
    most_delay: Annotated[int, Within(20, MINUTE)]
    charge: Ticks  # for which it glows before it fires
    barrel_frames: Annotated[int, Within(1, 6)]
    barrel_ticks: Ticks
    most: Annotated[int, Within(1, 40)]  # beyond this, a newcomer replaces the oldest
    fan: Pattern  # what the waves fire, but for its ways
    waves: Annotated[tuple[Wave, ...], Within(0, 20)]
    # After the last wave these arrive in turn, one for every so much gold earned.
    reinforcements: Annotated[tuple[Pattern, ...], Within(0, 20)] = ()
    reinforce_every: Annotated[int, Within(100, 1_000_000)] = 2_000
    gold_a_minute: Gold = 0  # time brings them on too, as if this much were earned
    arrivals: Arrivals | None = None  # instead of waves and reinforcements
    turn: Annotated[int, Within(0, MINUTE)] = 0  # they take turns, and charge this far apart
    scrap: Mineral | None = None  # what one gives if it is mined between its volleys
    mounted_rest: Ticks = 8  # after its turn, of a guardian's gun or a pursuer

    def __post_init__(self) -> None:
        if self.least_delay > self.most_delay:
            raise ValueError("least_delay is above most_delay")


@dataclass(frozen=True)
class Offer:
    """An item in the shop, and its price."""

    item: ItemName
    price: Gold
    rise: Gold = 0  # added to the price by each sale


@dataclass(frozen=True)
class FieldRules:
    """Where the alien is, and where stars and turrets may stand."""

    alien_x: Annotated[float, Within(0, WIDTH)]
    alien_y: Annotated[float, Within(0, HEIGHT)]
    shop_reach: Length
    hud_width: Annotated[float, Within(0, 600)]
    hud_height: Annotated[float, Within(0, 400)]
    margin: Annotated[float, Within(0, 200)]  # stars and turrets keep this far from an edge
    spacing: Length  # ... this far from each other and from the shop's reach
    arrival_gap: Length  # ... and a new turret this far from the astronaut

    @property
    def alien(self) -> Place:
        return Place(self.alien_x, self.alien_y)

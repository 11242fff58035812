"""Every number of the game, once. The defaults are the Normal game.

Lengths are field units and times are ticks. A replay carries the whole table it was played under,
so tuning never breaks one. The default of a new field must mean the behaviour from before it.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from mining_star.model.limits import Within

WIDTH, HEIGHT = 1600, 900
SECOND = 60
MINUTE = 60 * SECOND
LONGEST_RUN = 12 * 60 * MINUTE

Ticks = Annotated[int, Within(1, 60 * MINUTE)]
Gold = Annotated[int, Within(0, 1_000_000)]
Chance = Annotated[float, Within(0, 1)]
Length = Annotated[float, Within(1, 400)]
Speed = Annotated[float, Within(1, 40)]
Ways = Annotated[int, Within(1, 72)]
Few = Annotated[int, Within(0, 40)]

# Pictures stand on their sheets in the order of these names.
MineralName = Literal["coal", "gold", "diamond", "emerald"]
ItemName = Literal[
    "old_pickaxe",
    "stone_pickaxe",
    "steel_pickaxe",
    "plain_tank",
    "small_tank",
    "big_tank",
    "potion",
    "ticket",
    "jammer",
]
PatternName = Literal["fan", "wide_fan", "ring", "sweep", "burst"]


@dataclass(frozen=True)
class AstronautRules:
    start_x: Annotated[float, Within(0, WIDTH)] = 800
    start_y: Annotated[float, Within(0, HEIGHT)] = 480
    hearts: Annotated[int, Within(1, 8)] = 5
    speed: Speed = 10  # on each axis, so a diagonal is faster
    half_width: Length = 32  # of the picture, which stays inside the field
    half_height: Length = 48
    hit_half_width: Length = 12  # of the box that takes damage
    hit_half_height: Length = 20
    reach: Length = 112  # from the astronaut's centre to a star's
    hit_safety: Ticks = 54
    shop_safety: Ticks = 60
    choke_interval: Ticks = 2 * SECOND
    low_oxygen: Few = 1
    bag_slots: Annotated[int, Within(1, 12)] = 12


@dataclass(frozen=True)
class Pickaxe:
    name: ItemName
    power: Few


@dataclass(frozen=True)
class Tank:
    name: ItemName
    units: Annotated[int, Within(1, 8)]
    interval: Ticks


@dataclass(frozen=True)
class Mineral:
    name: MineralName
    odds: Annotated[int, Within(1, 100)]
    work: Few
    price: Gold


@dataclass(frozen=True)
class StarRules:
    most: Few = 5
    chance: Chance = 0.05
    work_ticks: Ticks = 35  # one unit of mining work
    minerals: Annotated[tuple[Mineral, ...], Within(1, 6)] = (
        Mineral("coal", odds=55, work=3, price=20),
        Mineral("gold", odds=25, work=5, price=50),
        Mineral("diamond", odds=15, work=10, price=300),
        Mineral("emerald", odds=5, work=15, price=700),
    )


@dataclass(frozen=True)
class AsteroidRules:
    most: Few = 10
    chance: Chance = 0.05
    speed: Speed = 7
    radius: Length = 26
    warning: Ticks = 45


@dataclass(frozen=True)
class BulletRules:
    muzzle: Length = 56  # from the turret's centre
    speed: Speed = 4
    gain: Annotated[float, Within(0, 5)] = 0.2
    top_speed: Speed = 5
    radius: Length = 8
    most_volleys: Annotated[int, Within(1, 400)] = 400  # turrets hold their fire beyond this


@dataclass(frozen=True)
class Pattern:
    """What a turret fires: ``volleys`` n-way volleys, ``gap`` ticks and ``turn`` degrees apart."""

    name: PatternName = "fan"
    ways: Ways = 3
    spacing: Annotated[float, Within(0, 180)] = 15
    volleys: Annotated[int, Within(1, 12)] = 1
    gap: Ticks = 8
    turn: Annotated[float, Within(-90, 90)] = 0


@dataclass(frozen=True)
class Wave:
    """Once this much gold is earned there is one turret for each fan, with that many ways."""

    earned: Gold
    fans: Annotated[tuple[Ways, ...], Within(1, 12)]


@dataclass(frozen=True)
class TurretRules:
    first_arrival: Ticks = 20 * SECOND
    warp: Ticks = 48
    least_delay: Annotated[int, Within(20, MINUTE)] = 200
    most_delay: Annotated[int, Within(20, MINUTE)] = 300
    charge: Ticks = 30
    barrel_frames: Annotated[int, Within(1, 6)] = 6
    barrel_ticks: Ticks = 5
    most: Annotated[int, Within(1, 40)] = 24  # beyond this, a newcomer replaces the oldest
    fan: Pattern = Pattern()
    waves: Annotated[tuple[Wave, ...], Within(0, 20)] = (
        Wave(0, (3,)),
        Wave(1_500, (3, 3)),
        Wave(4_000, (3, 3, 3)),
        Wave(6_500, (4, 3, 3)),
        Wave(9_000, (4, 3, 3, 4)),
        Wave(11_500, (5, 5, 3, 4)),
        Wave(14_000, (5, 5, 5, 4, 5)),
    )
    # After the last wave these arrive in turn, one for every so much gold earned.
    reinforcements: Annotated[tuple[Pattern, ...], Within(0, 20)] = ()
    reinforce_every: Annotated[int, Within(100, 1_000_000)] = 2_000

    def __post_init__(self) -> None:
        if self.least_delay > self.most_delay:
            raise ValueError("least_delay is above most_delay")


@dataclass(frozen=True)
class Offer:
    item: ItemName
    price: Gold
    rise: Gold = 0  # added to the price by each sale


@dataclass(frozen=True)
class FieldRules:
    alien_x: Annotated[float, Within(0, WIDTH)] = 1464
    alien_y: Annotated[float, Within(0, HEIGHT)] = 108
    shop_reach: Length = 200
    hud_width: Annotated[float, Within(0, 600)] = 440
    hud_height: Annotated[float, Within(0, 300)] = 200
    margin: Annotated[float, Within(0, 200)] = 80  # stars and turrets keep this far from an edge
    spacing: Length = 130  # ... this far from each other and from the shop's reach
    arrival_gap: Length = 300  # ... and a new turret this far from the astronaut


@dataclass(frozen=True)
class Rules:
    field: FieldRules = FieldRules()
    astronaut: AstronautRules = AstronautRules()
    stars: StarRules = StarRules()
    asteroids: AsteroidRules = AsteroidRules()
    turrets: TurretRules = TurretRules()
    bullets: BulletRules = BulletRules()
    # Gear is listed from the one the astronaut starts with up to the best.
    pickaxes: Annotated[tuple[Pickaxe, ...], Within(1, 3)] = (
        Pickaxe("old_pickaxe", power=0),
        Pickaxe("stone_pickaxe", power=2),
        Pickaxe("steel_pickaxe", power=5),
    )
    tanks: Annotated[tuple[Tank, ...], Within(1, 3)] = (
        Tank("plain_tank", units=3, interval=10 * SECOND),
        Tank("small_tank", units=4, interval=12 * SECOND),
        Tank("big_tank", units=5, interval=15 * SECOND),
    )
    offers: Annotated[tuple[Offer, ...], Within(0, 8)] = (
        Offer("stone_pickaxe", 1_000),
        Offer("steel_pickaxe", 5_000),
        Offer("potion", 100),
        Offer("small_tank", 500),
        Offer("big_tank", 2_500),
        Offer("ticket", 15_000),
    )
    time_limit: Annotated[int, Within(1, LONGEST_RUN)] = LONGEST_RUN

    def __post_init__(self) -> None:
        gear = [gear.name for gear in self.pickaxes] + [gear.name for gear in self.tanks]
        for name in (*gear, *(offer.item for offer in self.offers)):
            if (name in gear) != name.endswith(("_pickaxe", "_tank")):
                raise ValueError(f"{name} must be listed as gear if, and only if, it is gear")

    def price(self, item: ItemName) -> int | None:
        """The list price of an item, if the shop has it."""
        return next((offer.price for offer in self.offers if offer.item == item), None)


NORMAL = Rules()

RELAXED = Rules(
    astronaut=AstronautRules(hearts=7, hit_safety=90, shop_safety=90),
    stars=StarRules(work_ticks=30),
    asteroids=AsteroidRules(most=6, speed=6, warning=60),
    turrets=TurretRules(
        least_delay=260,
        most_delay=360,
        waves=(
            Wave(0, (3,)),
            Wave(4_000, (3, 3)),
            Wave(8_000, (4, 3)),
            Wave(12_000, (4, 3, 3)),
            Wave(15_000, (4, 5, 3)),
        ),
    ),
)

HARD = Rules(
    astronaut=AstronautRules(hearts=3, hit_safety=20, shop_safety=45),
    stars=StarRules(work_ticks=20),
    asteroids=AsteroidRules(most=15, chance=0.1, speed=10),
    bullets=BulletRules(speed=6, top_speed=9),
    turrets=TurretRules(
        first_arrival=10 * SECOND,
        least_delay=180,
        most_delay=270,
        waves=(
            Wave(0, (3, 3)),
            Wave(2_500, (3, 3, 4)),
            Wave(6_000, (5, 3, 4, 3)),
            Wave(10_000, (5, 5, 4, 3, 4)),
            Wave(15_000, (5, 5, 4, 5, 4, 5)),
        ),
    ),
)

ENDLESS = Rules(
    turrets=TurretRules(
        waves=NORMAL.turrets.waves[:4],
        reinforcements=(
            Pattern("wide_fan", ways=7, spacing=20),
            Pattern("burst", ways=3, volleys=3, gap=12),
            Pattern("ring", ways=24),
            Pattern("sweep", ways=1, volleys=9, gap=6, turn=10),
        ),
    ),
    offers=tuple(
        Offer("jammer", 2_000, rise=500) if offer.item == "ticket" else offer
        for offer in NORMAL.offers
    ),
)

# The turret range has nothing but turrets, and the player places those.
TURRET_RANGE = Rules(
    field=FieldRules(hud_width=500, hud_height=300),
    stars=StarRules(most=0),
    asteroids=AsteroidRules(most=0),
    turrets=TurretRules(waves=()),
    offers=(),
)

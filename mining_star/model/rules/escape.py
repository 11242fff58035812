"""The figures of Escape on Normal, and how each other difficulty and mode differs from them."""

from dataclasses import replace

from mining_star.model.rules.parts import (
    AsteroidRules,
    AstronautRules,
    BulletRules,
    FieldRules,
    Mineral,
    Offer,
    Pattern,
    Pickaxe,
    StarRules,
    Tank,
    TurretRules,
    Wave,
)
from mining_star.model.rules.shapes import Rules
from mining_star.model.units import LONGEST_RUN, SECOND

NORMAL = Rules(
    field=FieldRules(
        alien_x=1464,
        alien_y=108,
        shop_reach=200,
        hud_width=440,
        hud_height=200,
        margin=80,
        spacing=130,
        arrival_gap=300,
    ),
    astronaut=AstronautRules(
        start_x=800,
        start_y=480,
        hearts=5,
        speed=10,
        half_width=32,
        half_height=48,
        hit_half_width=12,
        hit_half_height=20,
        reach=112,
        hit_safety=90,
        shop_safety=60,
        choke_interval=2 * SECOND,
        low_oxygen=1,
        bag_slots=12,
    ),
    stars=StarRules(
        most=5,
        chance=0.05,
        work_ticks=35,
        minerals=(
            Mineral("coal", odds=55, work=3, price=20),
            Mineral("gold", odds=25, work=5, price=50),
            Mineral("diamond", odds=15, work=10, price=300),
            Mineral("emerald", odds=5, work=15, price=700),
        ),
    ),
    asteroids=AsteroidRules(
        most=10, chance=0.05, speed=7, radius=22, warning=45, fewest=3, all_by=12_000
    ),
    turrets=TurretRules(
        first_arrival=26 * SECOND,
        warp=48,
        least_delay=200,
        most_delay=300,
        charge=30,
        barrel_frames=6,
        barrel_ticks=5,
        most=24,
        fan=Pattern("fan", ways=3, spacing=15),
        waves=(
            Wave(0, (3,)),
            Wave(1_500, (3, 3)),
            Wave(4_000, (3, 3, 3)),
            Wave(6_500, (4, 3, 3)),
            Wave(9_000, (4, 3, 3, 4)),
            Wave(11_500, (5, 5, 3, 4)),
            Wave(14_000, (5, 5, 5, 4, 5)),
        ),
    ),
    bullets=BulletRules(
        muzzle=56, speed=4, gain=0.2, top_speed=5, radius=8, most_volleys=400, point_blank=True
    ),
    pickaxes=(
        Pickaxe("old_pickaxe", power=0),
        Pickaxe("stone_pickaxe", power=2),
        Pickaxe("steel_pickaxe", power=5),
    ),
    tanks=(
        Tank("plain_tank", units=3, interval=10 * SECOND),
        Tank("small_tank", units=4, interval=12 * SECOND),
        Tank("big_tank", units=5, interval=15 * SECOND),
    ),
    offers=(
        Offer("stone_pickaxe", 1_000),
        Offer("steel_pickaxe", 5_000),
        Offer("potion", 100),
        Offer("small_tank", 500),
        Offer("big_tank", 2_500),
        Offer("ticket", 15_000),
    ),
    time_limit=LONGEST_RUN,
    calm=20 * SECOND,
)

RELAXED = replace(
    NORMAL,
    astronaut=replace(NORMAL.astronaut, hearts=7, hit_safety=90, shop_safety=90),
    stars=replace(NORMAL.stars, work_ticks=30),
    asteroids=replace(NORMAL.asteroids, fewest=2, most=6, speed=6, warning=60),
    turrets=replace(
        NORMAL.turrets,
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

# Few turrets with bullets so fast that one has to move on the glow, and a storm at the end.
HARD = replace(
    NORMAL,
    astronaut=replace(NORMAL.astronaut, hearts=4, hit_safety=15),
    stars=replace(NORMAL.stars, work_ticks=14),
    asteroids=replace(NORMAL.asteroids, all_by=20_000),
    bullets=replace(NORMAL.bullets, speed=12, gain=0.4, top_speed=17),
    turrets=replace(
        NORMAL.turrets,
        first_arrival=10 * SECOND,
        waves=(
            Wave(0, (3,)),
            Wave(3_000, (3, 3)),
            Wave(9_000, (5, 3)),
            Wave(15_000, (5, 3, 4)),
            Wave(19_500, (5,) * 6),
            Wave(20_200, (5,) * 10),
        ),
    ),
)

# Time brings turrets on and potions grow dearer, so that a run ends in a storm and not a stalemate.
ENDLESS = replace(
    NORMAL,
    stars=replace(NORMAL.stars, work_ticks=20),
    turrets=replace(
        NORMAL.turrets,
        waves=NORMAL.turrets.waves[:4],
        reinforcements=(
            Pattern("wide_fan", ways=7, spacing=20),
            Pattern("burst", ways=3, spacing=15, volleys=3, gap=12),
            Pattern("ring", ways=24, spacing=15),
            Pattern("sweep", ways=1, spacing=15, volleys=9, gap=6, turn=10),
        ),
        reinforce_every=2_500,
        gold_a_minute=1_200,
    ),
    offers=(
        *(
            replace(o, rise=20) if o.item == "potion" else o
            for o in NORMAL.offers
            if o.item != "ticket"
        ),
        Offer("jammer", 2_000, rise=500),
    ),
)

# The turret range has nothing but turrets, and the player places those.
TURRET_RANGE = replace(
    NORMAL,
    field=replace(NORMAL.field, hud_width=500, hud_height=352),
    stars=replace(NORMAL.stars, most=0),
    asteroids=replace(NORMAL.asteroids, most=0),
    turrets=replace(NORMAL.turrets, waves=()),
    offers=(),
    calm=0,
)

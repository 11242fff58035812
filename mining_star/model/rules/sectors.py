"""The seven sectors."""

from mining_star.model.rules.beasts import LEVIATHAN, QUEEN
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardians import CORONA, ORRERY, SENTRY, TRAIN, WARDEN
from mining_star.model.rules.parts import Mineral
from mining_star.model.rules.patterns import (
    BURST,
    CANNON,
    CORKSCREW,
    CRAWLER,
    FIVE_WAY,
    FOUR_WAY,
    HUNTER,
    NEEDLE,
    RING,
    SPINNER,
    THREE_WAY,
    WIDE_FAN,
)
from mining_star.model.rules.twist_shapes import (
    NO_TWIST,
    FlareRules,
    HoneyRules,
    HulkRules,
    PicketRules,
    Twist,
    WhirlpoolRules,
    Zone,
)
from mining_star.model.rules.voyage_shapes import Sector
from mining_star.model.units import SECOND

SECTORS = (
    Sector(
        "drift",
        Mineral("emerald", odds=6, work=22, price=540),
        turrets=(*[THREE_WAY] * 4, FIVE_WAY, FOUR_WAY, WIDE_FAN, BURST, RING),
        twist=NO_TWIST,
        guardian=SENTRY,
    ),
    Sector(
        "ice",
        Mineral("frost", odds=7, work=15, price=300),
        turrets=(NEEDLE, THREE_WAY, NEEDLE, FIVE_WAY, NEEDLE, WIDE_FAN),
        twist=Twist(
            current=1.1,
            shatter=190,
            star_zone=Zone(left=640, right=1520, top=330, bottom=690),
            turret_zones=(Zone(200, 1450, 800, 820), Zone(720, 1120, 130, 190)),
        ),
        guardian=ORRERY,
    ),
    Sector(
        "wrecks",
        Mineral("relic", odds=8, work=26, price=750),
        turrets=(CRAWLER, CRAWLER, FIVE_WAY, CRAWLER, BURST, CRAWLER),
        twist=Twist(
            hulks=HulkRules(
                (Place(440, 560), Place(1060, 500)), girth=36, work=SECOND, refill=40 * SECOND
            ),
            crawl=1.5,
            star_zone=Zone(left=80, right=1520, top=350, bottom=730),
            turret_zones=(Zone(120, 1480, 820, 820), Zone(540, 1120, 200, 200)),
        ),
        guardian=TRAIN,
    ),
    Sector(
        "solar",
        Mineral("sunstone", odds=11, work=22, price=720),
        turrets=(SPINNER, THREE_WAY, SPINNER, FIVE_WAY, SPINNER, RING),
        twist=Twist(
            flare=FlareRules(
                every=17 * SECOND,
                warning=3 * SECOND,
                speed=16,
                shadow=300,
                wake=100,
                quiet=2 * SECOND,
            )
        ),
        guardian=CORONA,
    ),
    Sector(
        "hive",
        Mineral("amber", odds=7, work=22, price=420),
        turrets=(HUNTER, HUNTER, FIVE_WAY, HUNTER, WIDE_FAN, THREE_WAY),
        twist=Twist(
            honey=HoneyRules(
                (Place(250, 520), Place(820, 150), Place(1390, 520), Place(820, 790)),
                reach=100,
                gold=120,
                refill=12 * SECOND,
            ),
            star_zone=Zone(left=420, right=1220, top=300, bottom=650),
            turret_zones=(
                Zone(1040, 1480, 760, 820),
                Zone(120, 600, 760, 820),
                Zone(1000, 1160, 90, 170),
                Zone(530, 640, 90, 170),
            ),
        ),
        guardian=QUEEN,
    ),
    Sector(
        "maelstrom",
        Mineral("pearl", odds=7, work=30, price=420),
        turrets=(CORKSCREW, THREE_WAY, CORKSCREW, THREE_WAY, FIVE_WAY, CORKSCREW),
        twist=Twist(
            whirlpool=WhirlpoolRules(
                eye=Place(840, 500),
                half_width=520,
                half_height=276,
                speed=0.75,
                sinking=24 * SECOND,
                shallows=0.15,
                rings=(0.72, 0.46),
                mouth=0.17,
                hold=3 * SECOND,
                elbow_room=1.4,
            ),
            turret_zones=(
                Zone(560, 1140, 90, 120),
                Zone(100, 340, 780, 820),
                Zone(1470, 1520, 440, 820),
                Zone(90, 170, 320, 620),
            ),
        ),
        guardian=LEVIATHAN,
    ),
    Sector(
        "blockade",
        Mineral("moonstone", odds=7, work=24, price=750),
        turrets=(CANNON, NEEDLE, CRAWLER, SPINNER, CANNON, RING, BURST),
        twist=Twist(
            picket=PicketRules(
                posts=(Place(1520, 500), Place(1520, 640), Place(1520, 780)),
                pattern=THREE_WAY,
                every=24 * SECOND,
                stagger=14,
            ),
            star_zone=Zone(left=80, right=1240, top=80, bottom=820),
        ),
        guardian=WARDEN,
    ),
)

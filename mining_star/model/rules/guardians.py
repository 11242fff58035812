"""The five guardians. Each gun's first firing in a phase is slow, to show what it does."""

from mining_star.model.geometry import DOWN, turned
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardian_shapes import GuardianRules, Gun, Phase
from mining_star.model.rules.patterns import (
    BURST,
    CANNON,
    CRAWLER,
    DOUBLE_RING,
    FIVE_WAY,
    GAPPED_RING,
    NEEDLE,
    RING,
    SPINNER,
    THREE_WAY,
    WIDE_FAN,
)
from mining_star.model.units import SECOND

ABOVE, BELOW, BEHIND = Place(900, 90), Place(900, 810), Place(120, 520)
HIGH, LOW = Place(1040, 80), Place(1000, 830)
MIDDLE, AHEAD = Place(840, 490), Place(1500, 490)


def round_the_middle(count: int, radius: float, first: float = 90) -> tuple[Place, ...]:
    """So many places, evenly spaced, clockwise from ``first`` degrees past straight down."""
    ways = [turned(DOWN, first + 360 * number / count) for number in range(count)]
    return tuple(Place(round(MIDDLE.x + x * radius), round(MIDDLE.y + y * radius)) for x, y in ways)


# Block on its slabs until they break.
SENTRY = GuardianRules(
    "sentry",
    armour="slabs",
    sway=200,
    place=Place(1230, 450),
    phases=(
        Phase(
            pieces=(Place(820, 330), Place(820, 570)),
            blocks=2,
            guns=(Gun(THREE_WAY),),
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=(Place(760, 340), Place(760, 560)),
            blocks=3,
            guns=(Gun(THREE_WAY, ABOVE), Gun(FIVE_WAY), Gun(THREE_WAY, BELOW)),
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=(Place(860, 450), Place(620, 330), Place(620, 600)),
            blocks=2,
            speed=0.5,
            guns=(Gun(RING), Gun(WIDE_FAN, ABOVE), Gun(THREE_WAY, BEHIND), Gun(FIVE_WAY, BELOW)),
            core_work=5 * SECOND,
        ),
    ),
)

# Chase the flaw from shard to shard.
ORRERY = GuardianRules(
    "orrery",
    armour="shards",
    stun=SECOND,
    place=MIDDLE,
    phases=(
        Phase(
            pieces=round_the_middle(6, 260),
            speed=0.8,
            guns=(Gun(THREE_WAY),),
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=round_the_middle(10, 280),
            speed=1.2,
            guns=(Gun(FIVE_WAY), Gun(NEEDLE, AHEAD)),
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=round_the_middle(12, 290),
            speed=1.6,
            guns=(Gun(RING), Gun(NEEDLE, BEHIND), Gun(NEEDLE, AHEAD)),
            core_work=5 * SECOND,
        ),
    ),
)

# Get behind its tail, so that it shoots that off, car by car.
TRAIN = GuardianRules(
    "train",
    armour="cars",
    coupling=180,
    run=90,
    last_call=30,
    place=Place(420, 280),
    marks=(
        *(Place(420, 280), Place(1200, 280), Place(1380, 460), Place(1380, 580)),
        *(Place(1200, 760), Place(420, 760), Place(240, 580), Place(240, 460)),
    ),
    phases=(
        Phase(
            guns=(Gun(THREE_WAY), Gun(CRAWLER), Gun(THREE_WAY), Gun(CRAWLER, MIDDLE)),
            blocks=2,
            speed=4,
            ticks=300,
            core_work=3 * SECOND,
        ),
        Phase(
            guns=(
                Gun(FIVE_WAY),
                Gun(CRAWLER),
                Gun(WIDE_FAN),
                Gun(CRAWLER),
                Gun(BURST, MIDDLE),
                Gun(CRAWLER, AHEAD),
            ),
            blocks=2,
            speed=7,
            ticks=220,
            core_work=4 * SECOND,
        ),
        Phase(
            guns=(
                Gun(RING),
                Gun(BURST),
                Gun(WIDE_FAN),
                Gun(BURST),
                Gun(BURST, MIDDLE),
                Gun(CRAWLER, BEHIND),
                Gun(CRAWLER, AHEAD),
            ),
            blocks=2,
            speed=8,
            ticks=200,
            core_work=5 * SECOND,
        ),
    ),
)

# Light all its mirrors before the first goes dark.
CORONA = GuardianRules(
    "corona",
    armour="mirrors",
    place=MIDDLE,
    phases=(
        Phase(
            pieces=(Place(480, 330), Place(480, 700)),
            ticks=12 * SECOND,
            guns=(Gun(GAPPED_RING),),
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=round_the_middle(3, 340),
            blocks=2,
            ticks=20 * SECOND,
            guns=(Gun(DOUBLE_RING), Gun(THREE_WAY, AHEAD)),
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=round_the_middle(4, 380, first=45),
            ticks=17 * SECOND,
            guns=(Gun(DOUBLE_RING), Gun(SPINNER, BEHIND), Gun(THREE_WAY, AHEAD)),
            core_work=5 * SECOND,
        ),
    ),
)

# Charge a ram with blocks, and carry it to a plate without being hit.
WARDEN = GuardianRules(
    "warden",
    armour="plates",
    stun=SECOND,
    rope=90,
    throw=170,
    place=Place(1352, 512),
    marks=(Place(1208, 304), Place(1168, 512), Place(1208, 720)),
    phases=(
        Phase(
            pieces=(Place(720, 400), Place(720, 640)),
            guns=(Gun(THREE_WAY), Gun(THREE_WAY, HIGH)),
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=(Place(660, 380), Place(660, 640)),
            guns=(Gun(WIDE_FAN), Gun(NEEDLE, HIGH)),
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=(Place(580, 380), Place(580, 660)),
            guns=(Gun(RING), Gun(SPINNER, HIGH), Gun(NEEDLE, LOW), Gun(CANNON, BEHIND)),
            core_work=6 * SECOND,
        ),
    ),
)

"""The five machines. Each gun's first firing in a phase is slow, to show what it does."""

from dataclasses import replace

from mining_star.model.geometry import DOWN, turned
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardian_shapes import AttackRules, GuardianRules, Gun, Phase
from mining_star.model.rules.patterns import (
    BURST,
    CANNON,
    CRAWLER,
    DOUBLE_RING,
    ESCORT,
    FIN,
    FIVE_WAY,
    GAPPED_RING,
    NEEDLE,
    RING,
    SPINNER,
    STING,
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


def there_and_back(*places: Place) -> tuple[Place, ...]:
    return (*places, *places[-2:0:-1])


def pendulum(reach: float) -> tuple[Place, ...]:
    """From the middle, to the right and then to the left."""
    right, left = Place(MIDDLE.x + reach, MIDDLE.y - 40), Place(MIDDLE.x - reach, MIDDLE.y - 40)
    return MIDDLE, right, MIDDLE, left


PUNCH = AttackRules(
    "punch",
    first=2 * SECOND,
    every=6 * SECOND,
    warning=150,
    steady=20,
    speed=14,
    start=170,
    width=40,
    lasts=80,
    recovery=40,
)
HAND = AttackRules(
    "hand",
    first=2 * SECOND,
    every=6 * SECOND,
    warning=100,
    speed=3,
    spread=4,
    lasts=120,
    recovery=30,
    leaps=True,
)
NOVA = AttackRules(
    "nova",
    first=2 * SECOND,
    every=6 * SECOND,
    warning=150,
    speed=12,
    start=100,
    width=36,
    lasts=125,
    recovery=60,
    leaps=True,
)
LANCE = AttackRules(
    "lance",
    first=2 * SECOND,
    every=7 * SECOND,
    warning=150,
    steady=45,
    speed=90,
    spread=15,
    lasts=60,
    recovery=24,
)

# Block on its slabs until they break. It comes to throw its fist, which breaks one for you.
SENTRY = GuardianRules(
    "sentry",
    armour="slabs",
    sway=200,
    last_throes=5 * SECOND,
    place=Place(1230, 450),
    phases=(
        Phase(
            pieces=(Place(820, 330), Place(820, 570)),
            blocks=2,
            guns=(Gun(THREE_WAY),),
            path=(Place(1230, 450), Place(1270, 320), Place(1230, 450), Place(1270, 580)),
            stride=2 * SECOND,
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=(Place(760, 340), Place(760, 560)),
            blocks=3,
            guns=(Gun(THREE_WAY, ABOVE), Gun(FIVE_WAY), Gun(THREE_WAY, BELOW)),
            path=(Place(1330, 280), Place(1330, 640)),
            stride=4 * SECOND,
            attack=PUNCH,
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=(Place(860, 450), Place(620, 330), Place(620, 600)),
            blocks=2,
            speed=0.5,
            guns=(Gun(RING), Gun(WIDE_FAN, ABOVE), Gun(THREE_WAY, BEHIND), Gun(FIVE_WAY, BELOW)),
            path=(Place(1380, 450), Place(1300, 620), Place(1230, 450), Place(1300, 280)),
            stride=5 * SECOND // 2,
            attack=replace(PUNCH, every=12 * SECOND),
            core_work=5 * SECOND,
        ),
    ),
)

# Chase the flaw from shard to shard, and keep in its shadow when the hand comes round.
ORRERY = GuardianRules(
    "orrery",
    armour="shards",
    stun=SECOND,
    last_throes=5 * SECOND,
    place=MIDDLE,
    phases=(
        Phase(
            pieces=round_the_middle(6, 260),
            speed=0.8,
            guns=(Gun(THREE_WAY),),
            path=pendulum(120),
            stride=3 * SECOND,
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=round_the_middle(12, 280),
            speed=1.3,
            guns=(Gun(RING), Gun(NEEDLE, AHEAD), Gun(BURST, BEHIND)),
            path=pendulum(160),
            stride=3 * SECOND,
            attack=HAND,
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=round_the_middle(12, 290),
            blocks=3,
            speed=1.8,
            guns=(Gun(DOUBLE_RING), Gun(SPINNER, BEHIND), Gun(NEEDLE, AHEAD)),
            path=pendulum(180),
            stride=2 * SECOND,
            attack=replace(HAND, first=6 * SECOND, every=7 * SECOND),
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
            blocks=3,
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
            blocks=3,
            speed=8,
            ticks=200,
            core_work=5 * SECOND,
        ),
    ),
)

# Light all its mirrors before the first goes dark. Its nova lights two. It rises and sets.
CORONA = GuardianRules(
    "corona",
    armour="mirrors",
    last_throes=5 * SECOND,
    place=MIDDLE,
    phases=(
        Phase(
            pieces=(Place(480, 330), Place(480, 700)),
            ticks=12 * SECOND,
            guns=(Gun(GAPPED_RING),),
            path=there_and_back(MIDDLE, Place(1000, 330), Place(1200, 280)),
            stride=3 * SECOND,
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=round_the_middle(4, 380, first=45),
            blocks=2,
            ticks=22 * SECOND,
            guns=(Gun(DOUBLE_RING), Gun(THREE_WAY, AHEAD), Gun(SPINNER, BEHIND)),
            path=pendulum(180),
            stride=3 * SECOND,
            attack=replace(NOVA, first=5 * SECOND, every=9 * SECOND),
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=(Place(660, 570), Place(1020, 570), Place(400, 740), Place(1280, 740)),
            blocks=2,
            ticks=22 * SECOND,
            guns=(Gun(DOUBLE_RING), Gun(SPINNER, BEHIND), Gun(SPINNER, AHEAD)),
            path=there_and_back(Place(1320, 380), Place(960, 230), Place(600, 270)),
            stride=3 * SECOND,
            attack=replace(NOVA, first=7 * SECOND, every=9 * SECOND),
            core_work=5 * SECOND,
        ),
    ),
)

# Charge a ram with blocks, and carry it to a plate without being hit. As it is broken down, it
# fights as each of the other six did, and at the last as itself again.
WARDEN = GuardianRules(
    "warden",
    armour="plates",
    stun=SECOND,
    rope=90,
    throw=170,
    coupling=190,
    coil=330,
    reeling=3 * SECOND,
    last_throes=7 * SECOND,
    place=Place(1352, 512),
    marks=(Place(1208, 304), Place(1168, 512), Place(1208, 720)),
    phases=(
        Phase(
            pieces=(Place(720, 400), Place(720, 640)),
            guns=(Gun(THREE_WAY), Gun(THREE_WAY, HIGH)),
            path=(Place(1352, 512), Place(1330, 400)),
            stride=3 * SECOND,
            attack=replace(LANCE, first=3 * SECOND),
            core_work=3 * SECOND,
        ),
        Phase(
            armour="slabs",
            pieces=(Place(720, 380), Place(640, 600)),
            blocks=3,
            speed=0.5,
            guns=(Gun(WIDE_FAN), Gun(CRAWLER, ABOVE), Gun(CRAWLER, BELOW)),
            path=(Place(1300, 330), Place(1220, 470), Place(1300, 600), Place(1360, 470)),
            stride=2 * SECOND,
            attack=replace(PUNCH, first=3 * SECOND, every=5 * SECOND, warning=110, speed=20),
            core_work=2 * SECOND,
        ),
        Phase(
            armour="shards",
            pieces=round_the_middle(8, 300),
            blocks=2,
            speed=1.2,
            guns=(Gun(THREE_WAY), Gun(THREE_WAY, AHEAD)),
            path=pendulum(160),
            stride=3 * SECOND,
            attack=replace(HAND, first=3 * SECOND, every=4 * SECOND),
            core_work=2 * SECOND,
        ),
        Phase(
            armour="cars",
            marks=TRAIN.marks,
            guns=(Gun(THREE_WAY), Gun(CRAWLER), Gun(CRAWLER, MIDDLE), Gun(CRAWLER, AHEAD)),
            blocks=2,
            speed=5,
            ticks=260,
            core_work=2 * SECOND,
        ),
        Phase(
            armour="combs",
            place=Place(1260, 480),
            pieces=(Place(640, 400), Place(900, 600)),
            blocks=5,
            ticks=120,
            guns=(Gun(STING), Gun(ESCORT, Place(760, 110)), Gun(ESCORT, Place(300, 780))),
            core_work=2 * SECOND,
        ),
        Phase(
            armour="coils",
            place=Place(860, 480),
            pieces=(Place(860, 480),),
            blocks=6,
            speed=1,
            ticks=50,
            guns=(Gun(FIVE_WAY), *[Gun(FIN)] * 5, Gun(THREE_WAY, BEHIND)),
            core_work=2 * SECOND,
        ),
        Phase(
            armour="mirrors",
            pieces=round_the_middle(4, 390, first=45),
            blocks=2,
            ticks=24 * SECOND,
            guns=(Gun(RING), Gun(THREE_WAY, BEHIND), Gun(THREE_WAY, AHEAD)),
            path=pendulum(260),
            stride=3 * SECOND,
            attack=replace(NOVA, first=4 * SECOND),
            core_work=2 * SECOND,
        ),
        Phase(
            pieces=(Place(580, 380), Place(580, 660)),
            blocks=2,
            guns=(Gun(RING), Gun(SPINNER, HIGH), Gun(NEEDLE, LOW), Gun(CANNON, BEHIND)),
            path=(Place(1340, 380), Place(1220, 470), Place(1340, 560)),
            stride=5 * SECOND // 2,
            attack=replace(LANCE, first=3 * SECOND, every=5 * SECOND),
            core_work=6 * SECOND,
        ),
    ),
)

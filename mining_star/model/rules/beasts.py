"""The two guardians that are alive: the queen of the Hive, and the Maelstrom's leviathan."""

from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardian_shapes import GuardianRules, Gun, Phase
from mining_star.model.rules.patterns import (
    CORKSCREW,
    ESCORT,
    FIN,
    FIVE_WAY,
    FURIOUS_STING,
    HUNTER,
    RING,
    SPINE,
    SPINNER,
    STING,
    THREE_WAY,
    WIDE_FAN,
)
from mining_star.model.units import SECOND

LEFT, CORNER = Place(200, 560), Place(1510, 810)

# Stand so that her dive ends in her own comb.
QUEEN = GuardianRules(
    "queen",
    armour="combs",
    stun=SECOND,
    place=Place(1260, 480),
    phases=(
        Phase(
            pieces=(Place(860, 370), Place(600, 520), Place(880, 620)),
            blocks=3,
            ticks=120,
            guns=(Gun(STING), Gun(ESCORT, Place(760, 110))),
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=(Place(620, 400), Place(980, 380), Place(800, 620)),
            blocks=5,
            ticks=140,
            guns=(Gun(STING), Gun(HUNTER, Place(760, 110)), Gun(HUNTER, Place(300, 780))),
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=(Place(560, 420), Place(940, 340), Place(1040, 600), Place(700, 640)),
            blocks=6,
            ticks=100,
            guns=(
                Gun(FURIOUS_STING),
                Gun(HUNTER, Place(760, 110)),
                Gun(HUNTER, Place(300, 780)),
                Gun(WIDE_FAN, Place(120, 480)),
            ),
            core_work=5 * SECOND,
        ),
    ),
)

# Swing round the clock inside its coil, and let it eat what that has charged.
LEVIATHAN = GuardianRules(
    "leviathan",
    armour="coils",
    coil=320,
    joint=72,
    swim=2,
    bend=7,
    least_gap=0.3,
    stun=SECOND,
    place=Place(860, 480),
    phases=(
        Phase(
            pieces=(Place(800, 480), Place(1100, 460)),
            blocks=3,
            speed=0.6,
            ticks=44,
            guns=(Gun(THREE_WAY), *[Gun(FIN)] * 3, Gun(THREE_WAY, LEFT)),
            core_work=3 * SECOND,
        ),
        Phase(
            pieces=(Place(780, 500), Place(1120, 480)),
            blocks=6,
            speed=2.2,
            ticks=32,
            guns=(Gun(FIVE_WAY), *[Gun(SPINE)] * 5, Gun(CORKSCREW, LEFT), Gun(SPINNER, CORNER)),
            core_work=4 * SECOND,
        ),
        Phase(
            pieces=(Place(780, 480), Place(1120, 500), Place(860, 470)),
            blocks=9,
            speed=2.2,
            ticks=25,
            guns=(Gun(RING), *[Gun(SPINE)] * 5, Gun(CORKSCREW, LEFT), Gun(SPINNER, CORNER)),
            core_work=5 * SECOND,
        ),
    ),
)

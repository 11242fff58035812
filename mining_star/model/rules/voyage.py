"""The figures of Voyage: its first sector, the Drift, and the sentry that guards it."""

from dataclasses import replace

from mining_star.model.rules.escape import NORMAL
from mining_star.model.rules.parts import Mineral, Offer, Pattern, Wave
from mining_star.model.rules.units import MINUTE, SECOND
from mining_star.model.rules.voyage_shapes import (
    BlockRules,
    FirstBlockRules,
    GuardianRules,
    Gun,
    Phase,
    Place,
)

THREE_WAY = Pattern("fan", ways=3, spacing=15)
FOUR_WAY = Pattern("fan", ways=4, spacing=10)
FIVE_WAY = Pattern("fan", ways=5, spacing=15)
WIDE_FAN = Pattern("wide_fan", ways=7, spacing=20)
BURST = Pattern("burst", ways=3, spacing=15, volleys=3, gap=10)
RING = Pattern("ring", ways=21, spacing=17)

CORE, ABOVE, BELOW, BEHIND = Place(1230, 450), Place(900, 90), Place(900, 810), Place(120, 520)

SENTRY = GuardianRules(
    place=CORE,
    entrance=4 * SECOND,
    reeling=2 * SECOND,
    last_throes=4 * SECOND,
    gun_delay=100,
    phases=(
        # From the front only: any slab's shadow will do.
        Phase(
            slabs=(Place(820, 330), Place(820, 570)),
            blocks=2,
            sway=0,
            guns=(Gun(CORE, THREE_WAY),),
            core_work=3 * SECOND,
        ),
        # Two pods fly out, so the shadow moves round the slab.
        Phase(
            slabs=(Place(760, 340), Place(760, 560)),
            blocks=3,
            sway=0,
            guns=(Gun(ABOVE, THREE_WAY), Gun(CORE, FIVE_WAY), Gun(BELOW, THREE_WAY)),
            core_work=4 * SECOND,
        ),
        # The slabs sway, and one pod gets behind.
        Phase(
            slabs=(Place(860, 450), Place(620, 330), Place(620, 600)),
            blocks=2,
            sway=0.5,
            guns=(
                Gun(CORE, RING),
                Gun(ABOVE, WIDE_FAN),
                Gun(BEHIND, THREE_WAY),
                Gun(BELOW, FIVE_WAY),
            ),
            core_work=5 * SECOND,
        ),
    ),
)

VOYAGE = replace(
    NORMAL,
    astronaut=replace(NORMAL.astronaut, start_x=560, reach=128, hit_safety=120),
    blocks=BlockRules(
        cover=52,
        headed_for=64,
        bite=330,
        stand_off=72,
        mining_pace=0.5,
        link_worth=10,
        longest_chain=10,
    ),
    first_block=FirstBlockRules(
        star=Place(650, 480),
        turret=Place(1150, 480),
        delay=180,
        longest=40 * SECOND,
        safety=5 * SECOND,
    ),
    guardian=SENTRY,
    stars=replace(
        NORMAL.stars,
        most=7,
        work_ticks=36,
        drift=0.35,
        life=20 * SECOND,
        mined_out=6 * MINUTE,  # so that no sector can be farmed for ever
        minerals=(
            Mineral("coal", odds=45, work=7, price=15),
            Mineral("gold", odds=32, work=12, price=55),
            Mineral("diamond", odds=17, work=17, price=270),
            Mineral("emerald", odds=6, work=22, price=540),
        ),
    ),
    asteroids=replace(NORMAL.asteroids, chance=0.01, fewest=1, all_by=40_000),
    bullets=replace(NORMAL.bullets, speed=7, gain=0.3, top_speed=10),
    turrets=replace(
        NORMAL.turrets,
        first_arrival=1,
        least_delay=250,
        most_delay=280,
        charge=75,
        most=12,
        turn=92,
        scrap=Mineral("scrap", odds=1, work=3, price=300),
        # Time alone brings them: a thousand stands for a minute.
        by_time_alone=True,
        gold_a_minute=1_000,
        waves=(Wave(0, (3,)), Wave(50, (3, 3)), Wave(200, (3, 3, 3))),
        reinforcements=(THREE_WAY, FIVE_WAY, FOUR_WAY, WIDE_FAN, BURST, RING),
        reinforce_every=900,
    ),
    offers=(
        Offer("stone_pickaxe", 1_000),
        Offer("small_tank", 500),
        Offer("potion", 100, rise=25),
        Offer("fare", 4_500),
    ),
    calm=0,
)

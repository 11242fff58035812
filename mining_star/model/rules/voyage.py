"""The figures of Voyage that hold in every sector, and those of the last dash."""

from dataclasses import replace

from mining_star.model.rules.block_shapes import BlockRules, Place, SwingRules
from mining_star.model.rules.branches import BRANCHES
from mining_star.model.rules.escape import NORMAL
from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.guardian_shapes import Gun
from mining_star.model.rules.legs import LEGS
from mining_star.model.rules.parts import Arrivals, Mineral, Offer, Tank
from mining_star.model.rules.patterns import FIVE_WAY, THREE_WAY
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.rules.voyage_shapes import DashRules, VoyageRules
from mining_star.model.units import MINUTE, SECOND

DASH = DashRules(
    length=60 * SECOND,
    push=3 * SECOND // 2,
    pursuers=(
        Gun(THREE_WAY, Place(90, 540)),
        Gun(THREE_WAY, Place(150, 290)),
        Gun(FIVE_WAY, Place(150, 790)),
    ),
    rock_gap=90,
    rock_speed=2.5,
    top=290,
    bottom=790,
    first_rock=700,
    margin=60,
)

# What every game of the block starts from.
BLOCK_GAME = replace(
    NORMAL,
    astronaut=replace(NORMAL.astronaut, start_x=560, reach=128, hit_safety=120),
    blocks=BlockRules(
        cover=52,
        headed_for=64,
        bite=400,
        stand_off=72,
        mining_pace=0.5,
        link_worth=10,
        longest_chain=20,
        on_star=0.75,
        swing=SwingRules(
            radius=76,
            speed=10,
            gain=4,
            reel=6,
            either_way=0.2,
            after_catch=36,
            after_break=14,
            ragged=5,
        ),
    ),
    stars=replace(
        NORMAL.stars,
        most=7,
        work_ticks=48,
        drift=0.35,
        life=20 * SECOND,
        margin=124,  # the swing's radius, and half an astronaut
        fading=3 * SECOND,
        mined_out=8 * MINUTE,  # so that no sector can be farmed for ever
        minerals=(
            Mineral("coal", odds=45, work=7, price=15),
            Mineral("gold", odds=32, work=12, price=55),
            Mineral("diamond", odds=17, work=17, price=270),
        ),
    ),
    asteroids=replace(NORMAL.asteroids, chance=0.01, all_by=0),
    bullets=replace(NORMAL.bullets, speed=7, gain=0.3, top_speed=10, gentle_pace=0.5),
    turrets=replace(
        NORMAL.turrets,
        first_arrival=1,
        least_delay=250,
        most_delay=280,
        charge=75,
        most=12,
        mounted_rest=8,
        scrap=Mineral("scrap", odds=1, work=3, price=300),
        waves=(),
        arrivals=Arrivals((THREE_WAY,), at_first=3, first_gap=4 * SECOND, gap=54 * SECOND),
    ),
    offers=(Offer("potion", 100, rise=25),),
    calm=0,
)
assert BLOCK_GAME.blocks

VOYAGE = replace(
    BLOCK_GAME,
    voyage=VoyageRules(
        SECTORS,
        LEGS,
        GADGETS,
        DASH,
        for_sale=2,
        to_pick=3,
        arrival_safety=2 * SECOND,
        truce=True,
        branches=BRANCHES,
    ),
    astronaut=replace(BLOCK_GAME.astronaut, hit_safety=NORMAL.astronaut.hit_safety),
    blocks=replace(BLOCK_GAME.blocks, late_link_worth=1),
    tanks=(
        Tank("plain_tank", units=3, interval=16 * SECOND),
        Tank("small_tank", units=4, interval=20 * SECOND),
        Tank("big_tank", units=5, interval=22 * SECOND),
    ),
)

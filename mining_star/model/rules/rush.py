"""The figures of Rush on Normal, and how Relaxed and Hard differ. Each lasts three minutes."""

from dataclasses import replace

from mining_star.model.rules.parts import Mineral, Pattern
from mining_star.model.rules.phrases import (
    BRISK,
    FIERCE,
    GENTLE,
    NIMBLE,
    SQUALL,
    STEADY,
    STORM,
    TEMPEST,
)
from mining_star.model.rules.rush_shapes import Medals, RushRules, RushWave
from mining_star.model.rules.shapes import Rules
from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.rules.voyage import BLOCK_GAME
from mining_star.model.units import SECOND

# The outer bullets are so far apart that they pass anyone who is on the star.
SINGLE = Pattern("needle", ways=1, spacing=32)
THREE_WAY = Pattern("fan", ways=3, spacing=32)
FIVE_WAY = Pattern("fan", ways=5, spacing=32)
HALO = Pattern("ring", ways=11, spacing=32)

BLOCK = 60  # ticks of work, so that a mineral's work is the blocks that it takes


def _rush(beat: int, hearts: int, medals: Medals, *waves: RushWave) -> Rules:
    assert BLOCK_GAME.blocks
    return replace(
        BLOCK_GAME,
        rush=RushRules(
            beat,
            waves,
            star_zone=Zone(left=400, right=1200, top=345, bottom=620),
            rim=Zone(left=170, right=1430, top=125, bottom=845),
            glide=26,
            respite=6 * beat,
            settle=24,  # with less, the key that flew them there might be heeded too late
            mends=1,
            turn=4,
            medals=medals,
        ),
        field=replace(BLOCK_GAME.field, hud_width=0, hud_height=0, spacing=205, shop_reach=1),
        astronaut=replace(BLOCK_GAME.astronaut, start_x=800, start_y=480, hearts=hearts),
        blocks=replace(BLOCK_GAME.blocks, bite=BLOCK, longest_chain=None, only_mined=True),
        stars=replace(
            BLOCK_GAME.stars,
            most=4,
            chance=0.2,
            work_ticks=BLOCK,
            drift=0,
            life=14 * SECOND,
            fading=2 * SECOND,
            mined_out=0,
            blocks_only=True,
            wait_for_room=True,
            minerals=(
                Mineral("coal", odds=36, work=4, price=30),
                Mineral("gold", odds=32, work=6, price=70),
                Mineral("diamond", odds=22, work=8, price=130),
                Mineral("emerald", odds=10, work=12, price=240),
            ),
        ),
        asteroids=replace(BLOCK_GAME.asteroids, most=0, fewest=0),
        bullets=replace(BLOCK_GAME.bullets, speed=1, top_speed=34),
        turrets=replace(BLOCK_GAME.turrets, charge=beat, arrivals=None, scrap=None),
        offers=(),
    )


RUSH = _rush(
    36,  # 100 beats a minute
    3,
    Medals(bronze=2_500, silver=13_000, gold=30_000),
    RushWave(11, SINGLE, GENTLE),
    RushWave(13, THREE_WAY, STEADY),
    RushWave(13, THREE_WAY, NIMBLE),
    RushWave(13, THREE_WAY, BRISK),
    RushWave(13, FIVE_WAY, BRISK),
    RushWave(12, HALO, (STORM,)),
)
RELAXED_RUSH = _rush(
    45,  # 80
    5,
    Medals(bronze=5_000, silver=11_000, gold=16_000),
    RushWave(9, SINGLE, GENTLE),
    RushWave(9, SINGLE, GENTLE),
    RushWave(11, THREE_WAY, GENTLE),
    RushWave(11, THREE_WAY, STEADY),
    RushWave(10, FIVE_WAY, STEADY),
    RushWave(10, HALO, (SQUALL,)),
)
HARD_RUSH = _rush(
    30,  # 120
    3,
    Medals(bronze=1_000, silver=8_000, gold=40_000),
    RushWave(15, THREE_WAY, STEADY),
    RushWave(15, THREE_WAY, NIMBLE),
    RushWave(15, THREE_WAY, BRISK),
    RushWave(15, FIVE_WAY, BRISK),
    RushWave(15, FIVE_WAY, FIERCE),
    RushWave(15, HALO, (TEMPEST,)),
)

"""The five places in a voyage's order, and how the pace climbs from each to the next.

Shots come faster, phrases come oftener and last longer, and stars grow harder, so that one lasts
for a bar or two of them. The last has the beat and the phrases of the middle of Rush.
"""

from mining_star.model.rules.parts import Offer
from mining_star.model.rules.phrases import BRISK, GENTLE, NIMBLE, STEADY
from mining_star.model.rules.rush_shapes import Phrase
from mining_star.model.rules.voyage_shapes import ChorusRules, Leg
from mining_star.model.units import SECOND

FIRST_GEAR = (Offer("stone_pickaxe", 1_000), Offer("small_tank", 500))
LATER_GEAR = (Offer("steel_pickaxe", 5_000), Offer("big_tank", 2_500))


def _chorus(phrases: tuple[Phrase, ...], beat: int, bars: int, rest: int) -> ChorusRules:
    """Turrets that stand anywhere cannot be blocked two at once, so no such phrase is dealt."""
    return ChorusRules(
        tuple(phrase for phrase in phrases if max(map(len, phrase.beats)) == 1),
        beat,
        bars,
        rest,
        first=10 * SECOND,
        fewest_bars=2,
        fewest_guns=3,
        settle=24,
        nearest=200,
        top_speed=34,
    )


LEGS = (
    Leg(4_500, FIRST_GEAR, gadget_prices=100, turrets=3, turn=108, bullet_speed=100, asteroids=1),
    Leg(
        12_000,
        FIRST_GEAR,
        gadget_prices=200,
        turrets=3,
        turn=74,
        bullet_speed=114,
        asteroids=1,
        hardness=170,
        chorus=_chorus(GENTLE, beat=48, bars=4, rest=16 * SECOND),
    ),
    Leg(
        14_000,
        LATER_GEAR,
        gadget_prices=300,
        turrets=4,
        turn=68,
        bullet_speed=126,
        asteroids=2,
        hardness=280,
        chorus=_chorus(STEADY, beat=45, bars=4, rest=12 * SECOND),
    ),
    Leg(
        18_000,
        LATER_GEAR,
        gadget_prices=400,
        turrets=4,
        turn=64,
        bullet_speed=132,
        asteroids=2,
        hardness=400,
        chorus=_chorus(STEADY + NIMBLE, beat=40, bars=6, rest=8 * SECOND),
    ),
    Leg(
        23_000,
        LATER_GEAR,
        gadget_prices=450,
        turrets=4,
        turn=62,
        bullet_speed=136,
        asteroids=2,
        hardness=560,
        chorus=_chorus(NIMBLE + BRISK, beat=36, bars=8, rest=3 * SECOND),
    ),
)

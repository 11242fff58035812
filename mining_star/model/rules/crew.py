"""How any mode's rules change for two players, who dig faster and can save each other."""

from dataclasses import astuple, replace

from mining_star.model.rules.rush_shapes import Medals
from mining_star.model.rules.shapes import Rules
from mining_star.model.rules.variant_shapes import Crew
from mining_star.model.units import SECOND

CREW = Crew(
    apart=128, drift=0.6, rescue_work=2 * SECOND, rescue_hearts=2, at_rest=300, elbow_room=2.5
)
MORE_STARS = 2

# These are per cent of the figures for one.
TICKET, GOLD_FOR_DANGER, DELAYS = 180, 180, 70
FARES, TURNS = 125, 84
MEDALS = 150


def for_two(rules: Rules) -> Rules:
    if rules.rush:
        return _rush_for_two(rules)
    stars = replace(rules.stars, most=rules.stars.most + MORE_STARS)
    rules = replace(rules, crew=CREW, stars=stars)
    return _voyage_for_two(rules) if rules.voyage else _escape_for_two(rules)


def _escape_for_two(rules: Rules) -> Rules:
    def later(gold: int) -> int:
        return gold * GOLD_FOR_DANGER // 100

    turrets = rules.turrets
    return replace(
        rules,
        offers=tuple(
            replace(offer, price=offer.price * TICKET // 100) if offer.item == "ticket" else offer
            for offer in rules.offers
        ),
        asteroids=replace(rules.asteroids, all_by=later(rules.asteroids.all_by)),
        turrets=replace(
            turrets,
            least_delay=turrets.least_delay * DELAYS // 100,
            most_delay=turrets.most_delay * DELAYS // 100,
            waves=tuple(replace(wave, earned=later(wave.earned)) for wave in turrets.waves),
            reinforce_every=later(turrets.reinforce_every),
            gold_a_minute=later(turrets.gold_a_minute),
        ),
    )


def _rush_for_two(rules: Rules) -> Rules:
    """It needs no more stars, since the two do best on one."""
    assert rules.rush
    medals = Medals(*(score * MEDALS // 100 for score in astuple(rules.rush.medals)))
    return replace(rules, crew=CREW, rush=replace(rules.rush, medals=medals))


def _voyage_for_two(rules: Rules) -> Rules:
    assert rules.voyage
    legs = tuple(
        replace(
            leg, fare=leg.fare * FARES // 100, turn=leg.turn * TURNS // 100, turrets=leg.turrets + 1
        )
        for leg in rules.voyage.legs
    )
    return replace(rules, voyage=replace(rules.voyage, legs=legs))

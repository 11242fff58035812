"""How much work a table of rules can ask for, so that a stranger's replay cannot take hours."""

from collections.abc import Iterator

from mining_star.model.field.bullets import flight
from mining_star.model.rules import Pattern, Rules
from mining_star.model.units import SECOND

# Each is at least ten times what any of the game's own rules come to.
MOST_BULLETS = 2_500  # fired in a second
MOST_PAIRS = 5_000  # of a volley in flight and a star that could stop it


def too_heavy(rules: Rules) -> str | None:
    """Why these rules are refused, if they are."""
    bullets, pairs = weight(rules)
    if bullets > MOST_BULLETS:
        return f"they could fire {bullets:,.0f} bullets a second, and the limit is {MOST_BULLETS:,}"
    if pairs > MOST_PAIRS:
        return f"they could have {pairs:,.0f} pairs of volley and star; the limit is {MOST_PAIRS:,}"
    return None


def weight(rules: Rules) -> tuple[float, float]:
    """At worst: the bullets fired in a second, and the pairs of volley and star in a tick."""
    guns = list(_guns(rules))
    bullets = max((rate * pattern.ways * pattern.volleys for pattern, rate in guns), default=0)
    volleys = max((rate * pattern.volleys for pattern, rate in guns), default=0)
    in_flight = min(rules.bullets.most_volleys, volleys * len(flight(rules.bullets)))
    return bullets * SECOND, in_flight * rules.stars.most if rules.blocks else 0


def _guns(rules: Rules) -> Iterator[tuple[Pattern, float]]:
    """Each pattern that can be fired, and how many times in a tick all guns together might."""
    turrets, plan = rules.turrets, rules.voyage
    free = [turrets.fan, *turrets.reinforcements]
    free += turrets.arrivals.patterns if turrets.arrivals else ()
    widest = max((ways for wave in turrets.waves for ways in wave.fans), default=1)
    free.append(Pattern("fan", widest, 1, turrets.fan.volleys))
    turn = min(leg.turn for leg in plan.legs) if plan else turrets.turn
    usual = turrets.most / turrets.least_delay
    if turn and turrets.least_delay > turrets.charge:  # or they would never wait for their turn
        usual = min(usual, 1 / turn)
    for sector in plan.sectors if plan else ():
        free += sector.turrets
        for phase in sector.guardian.phases:
            yield from ((gun.pattern, 1 / turn) for gun in phase.guns)
        if picket := sector.twist.picket:
            yield picket.pattern, len(picket.posts) / picket.every
    yield from ((pattern, usual) for pattern in free)
    if plan and plan.dash:
        yield from ((gun.pattern, 1 / turn) for gun in plan.dash.pursuers)
    if trap := rules.hardships.trap:
        yield trap, rules.stars.chance

"""How much work a stranger's replay may ask for: as reckoned from its rules, and as really done."""

from collections.abc import Iterator

from mining_star.model.field.bullets import flight
from mining_star.model.rules import Pattern, Rules
from mining_star.model.state import WorldState
from mining_star.model.units import SECOND, WIDTH
from mining_star.model.voyage.gadgets.block import Echo

# Each is several times what any of the game's own rules come to.
MOST_BULLETS = 2_500  # fired in a second
MOST_PAIRS = 5_000  # of a volley in flight and a star that could stop it
MOST_LOOKS = 12_000  # in one tick, at a volley or a bullet
LOOKS_A_TURRET = 40  # whose step, aim line and picture cost about so many


def too_heavy(rules: Rules) -> str | None:
    """Why these rules are refused, if they are."""
    bullets, pairs = weight(rules)
    if bullets > MOST_BULLETS:
        return f"they could fire {bullets:,.0f} bullets a second, and the limit is {MOST_BULLETS:,}"
    if pairs > MOST_PAIRS:
        return f"they could have {pairs:,.0f} pairs of volley and star; the limit is {MOST_PAIRS:,}"
    return None


def looks_in(world: WorldState) -> int:
    """The work of its latest tick, whatever the rules that led to it."""
    gadgets = [gadget for player in world.players for gadget in world.gadgets_of(player)]
    echoes = sum(gadget.shots.looks for gadget in gadgets if isinstance(gadget, Echo))
    return world.field.bullets.looks + echoes + LOOKS_A_TURRET * len(world.field.turrets.all)


def weight(rules: Rules) -> tuple[float, float]:
    """At worst: the bullets fired in a second, and the pairs of volley and star in a tick."""
    guns = list(_trial_guns(rules) if rules.trial else _guns(rules))
    bullets = max((rate * pattern.ways * pattern.volleys for pattern, rate in guns), default=0)
    volleys = max((rate * pattern.volleys for pattern, rate in guns), default=0)
    in_flight = min(rules.bullets.most_volleys, volleys * len(flight(rules.bullets)))
    return bullets * SECOND, in_flight * _most_cover(rules) if rules.blocks else 0


def _most_cover(rules: Rules) -> float:
    """The stars of a sector, a guardian's pieces, or the rocks of the dash."""
    counts: list[float] = [rules.stars.most]
    if trial := rules.trial:
        counts.append(len(trial.stars) + len(trial.hulks))
    if plan := rules.voyage:
        for sector in plan.sectors:
            hulks = sector.twist.hulks
            counts.append(rules.stars.most + (len(hulks.places) if hulks else 0))
            counts += [len(phase.pieces) for phase in sector.guardian.phases]
        if dash := plan.dash:
            counts.append((WIDTH + 2 * dash.margin) / (dash.rock_gap * dash.rock_speed))
    return max(counts)


def _trial_guns(rules: Rules) -> Iterator[tuple[Pattern, float]]:
    assert rules.trial and rules.kit
    together = sum(1 / gun.every for gun in rules.trial.guns)
    yield from ((pattern, together) for pattern in rules.kit.guns)
    if picket := rules.twist.picket:
        yield picket.pattern, len(picket.posts) / picket.every


def _guns(rules: Rules) -> Iterator[tuple[Pattern, float]]:
    """Each pattern that can be fired, and how many times in a tick all guns together might."""
    turrets, plan = rules.turrets, rules.voyage
    free = [turrets.fan, *turrets.reinforcements]
    if turrets.arrivals:
        free += turrets.arrivals.patterns
    widest = max((ways for wave in turrets.waves for ways in wave.fans), default=1)
    free.append(Pattern("fan", widest, 1, turrets.fan.volleys))
    turn = min(leg.turn for leg in plan.legs) if plan else turrets.turn
    usual = turrets.most / turrets.least_delay
    if turn and turrets.least_delay > turrets.charge:  # or they would never wait for their turn
        usual = min(usual, 1 / turn)
    sectors = plan.sectors if plan else ()
    for sector in sectors:
        free += sector.turrets
        for phase in sector.guardian.phases:
            keeps_its_own_time = sector.guardian.armour_in(phase) == "coils"
            gap = min(turn, phase.ticks) if keeps_its_own_time else turn
            yield from ((gun.pattern, 1 / gap) for gun in phase.guns)
        if picket := sector.twist.picket:
            yield picket.pattern, len(picket.posts) / picket.every
    yield from ((pattern, usual) for pattern in free)
    if plan and plan.dash:
        yield from ((gun.pattern, 1 / turn) for gun in plan.dash.pursuers)
    if rush := rules.rush:
        for wave in rush.waves:
            at_once = max(len(beat) for phrase in wave.phrases for beat in phrase.beats)
            yield wave.pattern, at_once / rush.beat
    if trap := rules.hardships.trap:
        yield trap, rules.stars.chance

"""A Relaxed Voyage is made from the Normal one, and so follows its sectors and its tuning."""

from dataclasses import replace

from mining_star.model.rules.guardian_shapes import Phase
from mining_star.model.rules.shapes import Rules
from mining_star.model.units import SECOND

HEARTS, HIT_SAFETY = 8, 3 * SECOND
FARES, TURNS, WARNINGS, BULLET_SPEEDS = 60, 140, 125, 75  # per cent


def relaxed(rules: Rules) -> Rules:
    assert rules.voyage
    legs = tuple(
        replace(
            leg,
            fare=leg.fare * FARES // 100,
            turn=leg.turn * TURNS // 100,
            bullet_speed=leg.bullet_speed * BULLET_SPEEDS // 100,
            chorus=leg.chorus and replace(leg.chorus, beat=leg.chorus.beat * TURNS // 100),
        )
        for leg in rules.voyage.legs
    )
    sectors = tuple(
        replace(s, guardian=replace(s.guardian, phases=tuple(map(_slower, s.guardian.phases))))
        for s in rules.voyage.sectors
    )
    return replace(
        rules,
        astronaut=replace(rules.astronaut, hearts=HEARTS, hit_safety=HIT_SAFETY),
        offers=tuple(replace(offer, rise=0) for offer in rules.offers),
        voyage=replace(rules.voyage, legs=legs, sectors=sectors),
    )


def _slower(phase: Phase) -> Phase:
    """It announces its attack for longer, and waits longer for whatever it times."""
    attack = phase.attack and replace(phase.attack, warning=phase.attack.warning * WARNINGS // 100)
    return replace(phase, attack=attack, ticks=phase.ticks * WARNINGS // 100)

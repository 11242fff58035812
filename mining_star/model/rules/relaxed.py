"""A Relaxed Voyage is made from the Normal one, and so follows its sectors and its tuning."""

from dataclasses import replace

from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.rules.shapes import Rules

HEARTS = 8
FARES, TURNS, WARNINGS, BULLET_SPEEDS = 60, 125, 125, 80  # per cent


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
    sectors = tuple(replace(s, guardian=_forewarning(s.guardian)) for s in rules.voyage.sectors)
    return replace(
        rules,
        astronaut=replace(rules.astronaut, hearts=HEARTS),
        offers=tuple(replace(offer, rise=0) for offer in rules.offers),
        voyage=replace(rules.voyage, legs=legs, sectors=sectors),
    )


def _forewarning(guardian: GuardianRules) -> GuardianRules:
    """It announces its own attacks for longer."""
    phases = tuple(
        replace(phase, attack=replace(attack, warning=attack.warning * WARNINGS // 100))
        if (attack := phase.attack)
        else phase
        for phase in guardian.phases
    )
    return replace(guardian, phases=phases)

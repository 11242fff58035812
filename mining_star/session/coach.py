"""The prompts that teach the flare, the guardians, the dash and Rush, for as long as needed."""

from collections.abc import Container
from typing import Literal

from mining_star.model.rules.guardian_shapes import ArmourName, AttackName
from mining_star.model.rules.names import GuardianName
from mining_star.model.world import World

Guise = Literal[
    "like_sentry", "like_orrery", "like_train", "like_corona", "like_queen", "like_leviathan"
]
Tip = Literal["flare", GuardianName, Guise, AttackName, "core", "dash", "chorus", "rush", "miss"]

# Whose armour the Warden has borrowed. A voyage passes two of those by.
GUISES: dict[ArmourName | None, tuple[GuardianName, Guise]] = {
    "slabs": ("sentry", "like_sentry"),
    "shards": ("orrery", "like_orrery"),
    "cars": ("train", "like_train"),
    "mirrors": ("corona", "like_corona"),
    "combs": ("queen", "like_queen"),
    "coils": ("leviathan", "like_leviathan"),
}


def tip_for(world: World, learnt: Container[str]) -> Tip | None:
    field, rules = world.field, world.rules
    if world.rush:
        has_missed = "miss" not in learnt and any(k.broken_by == "miss" for k in world.rush.links)
        return "rush" if "rush" not in learnt else "miss" if has_missed else None
    if world.guardian and rules.guardian:
        attack = world.guardian.attack
        if attack and attack.is_coming and attack.rules.name not in learnt:
            return attack.rules.name
        if borrowed := GUISES.get(rules.guardian.phases[world.guardian.phase].armour):
            (lender, guise), state = borrowed, world.guardian.state
            is_strange = state == "armoured" and lender not in learnt
            return guise if state == "reeling" or is_strange else None
        tips: dict[str, Tip] = {"armoured": rules.guardian.name, "open": "core"}
        is_new = rules.guardian.name not in learnt and not world.guardian.phase
        return tips.get(world.guardian.state) if is_new else None
    if world.dash:
        return "dash" if "dash" not in learnt and world.dash.pushes < 2 else None
    if field.flare and rules.twist.flare and field.flare.is_coming(rules.twist.flare):
        return None if "corona" in learnt else "flare"
    if world.chorus and world.chorus.phrase and "chorus" not in learnt:
        return "chorus"
    return None

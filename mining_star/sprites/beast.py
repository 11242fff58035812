"""What the queen and the leviathan share: which of their pictures shows."""

from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.voyage.guardians.fight import Guardian
from mining_star.model.world import World

FORMS = 3
WRECKED_AT = 0.7  # of its last throes, when the great blast hides the change


def is_wreck(guardian: Guardian, rules: GuardianRules) -> bool:
    dying = guardian.state == "dying" and guardian.ticks >= WRECKED_AT * rules.last_throes
    return dying or guardian.state == "gone"


def form_of(guardian: Guardian, rules: GuardianRules) -> int:
    """From 1. It changes halfway between two phases."""
    is_yet_to_change = guardian.state == "reeling" and guardian.ticks < rules.reeling / 2
    return min(FORMS, guardian.phase + 1 - is_yet_to_change)


def row_of(world: World, guardian: Guardian, rules: GuardianRules, look: str = "") -> str:
    if is_wreck(guardian, rules):
        return "wreck"
    form, look = form_of(guardian, rules), look or _look(world, guardian, rules)
    return f"{look}_{form}" if form > 1 else look


def _look(world: World, guardian: Guardian, rules: GuardianRules) -> str:
    match guardian.state:
        case "waking":
            return "shut" if guardian.ticks < 0.7 * rules.entrance else "awake"
        case "reeling":
            return "shut" if guardian.ticks < rules.reeling / 2 else "awake"
        case "armoured":
            eyes = [gun for gun in world.field.turrets.all if gun.duty == "eye"]
            is_firing = any(gun.charge or gun in world.field.hunting.dives for gun in eyes)
            return "charging" if is_firing else "awake"
        case _:
            return "open"

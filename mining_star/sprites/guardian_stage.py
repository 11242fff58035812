"""Which of a guardian's pictures shows: its form, its look, or its wreck."""

from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.voyage.guardians.fight import Guardian
from mining_star.model.world import World

GONE_AT = 0.55  # of its last throes, when the great blast leaves only a wreck
CHANGES_AT = 0.4  # of its reeling, when blasts hide its change of form
FORMS = 3  # in the sheet of a guardian that turns


def is_gone(guardian: Guardian, rules: GuardianRules) -> bool:
    dying = guardian.state == "dying" and guardian.ticks >= GONE_AT * rules.last_throes
    return dying or guardian.state == "gone"


def phase_shown(guardian: Guardian, rules: GuardianRules) -> int:
    is_unchanged = guardian.state == "reeling" and guardian.ticks < CHANGES_AT * rules.reeling
    return guardian.phase - is_unchanged


def look_of(world: World, guardian: Guardian, rules: GuardianRules) -> str:
    if guardian.state == "waking":
        part = guardian.ticks / rules.entrance
        return "shut" if part < 0.7 else "charging" if part < 0.85 else "awake"
    if guardian.state != "armoured":
        return "shut" if guardian.state == "reeling" else "open"
    eyes = [gun for gun in world.field.turrets.all if gun.duty == "eye"]
    attacks = guardian.attack is not None and guardian.attack.is_coming
    fires = any(eye.charge or eye in world.field.hunting.dives for eye in eyes)
    return "charging" if attacks or fires else "awake"


def form_of(guardian: Guardian, rules: GuardianRules) -> int:
    """From 1."""
    return min(FORMS, phase_shown(guardian, rules) + 1)


def row_of(world: World, guardian: Guardian, rules: GuardianRules, look: str = "") -> str:
    """In the sheet of a guardian that turns."""
    if is_gone(guardian, rules):
        return "wreck"
    form, look = form_of(guardian, rules), look or look_of(world, guardian, rules)
    return f"{look}_{form}" if form > 1 else look

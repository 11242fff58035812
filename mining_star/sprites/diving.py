"""The Leviathan swims only as a shadow, since its fins and guns would flicker past."""

from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.leviathan import Coils
from mining_star.model.world import World


def is_diving(world: World) -> bool:
    """With all but its head, on its way to a bait."""
    guardian = world.guardian
    if not (guardian and isinstance(guardian.armour, Coils)):
        return False
    return guardian.armour.move != "coiled" and guardian.state in ("waking", "armoured", "reeling")


def is_submerged(world: World, gun: Turret) -> bool:
    """A gun on its body is, meanwhile, and holds its fire."""
    return gun.duty == "picket" and not gun.is_busy and is_diving(world)

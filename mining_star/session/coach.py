"""The prompts that teach the block, the flare and the guardians, for as long as needed."""

from collections.abc import Container
from typing import Literal

from mining_star.model.field.cover import first_in_the_way
from mining_star.model.geometry import Vector, apart, direction
from mining_star.model.rules.names import GuardianName
from mining_star.model.units import SECOND
from mining_star.model.world import World

Tip = Literal["hold", "behind", "stay", "blocked", "chain", "flare", GuardianName, "core", "dash"]

PRAISE_TICKS = 5 * SECOND  # for each of the two tips after the first block


def tip_for(world: World, learnt: Container[str]) -> Tip | None:
    field, rules = world.field, world.rules
    if world.is_teaching:
        if not any(player.mining.star for player in world.players):
            return "hold"
        return "stay" if _is_covered(world) else "behind"
    if world.guardian and rules.guardian:
        tips: dict[str, Tip] = {"armoured": rules.guardian.name, "open": "core"}
        is_new = rules.guardian.name not in learnt and not world.guardian.phase
        return tips.get(world.guardian.state) if is_new else None
    if world.dash:
        return "dash" if "dash" not in learnt and world.dash.pushes < 2 else None
    if field.flare and rules.twist.flare and field.flare.is_coming(rules.twist.flare):
        return None if "corona" in learnt else "flare"
    if (
        rules.first_block
        and world.blocks
        and "block" not in learnt
        and field.ticks < 2 * PRAISE_TICKS
    ):
        return "blocked" if field.ticks < PRAISE_TICKS else "chain"
    return None


def place_to_stand(world: World) -> Vector | None:
    """Behind the first star, while the astronaut is not."""
    rules = world.rules
    if not (world.is_teaching and rules.first_block and rules.blocks) or _is_covered(world):
        return None
    star, turret, far = (
        rules.first_block.star,
        rules.first_block.turret,
        rules.blocks.stand_off + 18,
    )
    dx, dy = direction(star.x - turret.x, star.y - turret.y)
    return star.x + dx * far, star.y + dy * far


def _is_covered(world: World) -> bool:
    """Whether a turret's target is behind a star that is in reach."""
    rules = world.rules.blocks
    assert rules
    for turret in world.field.turrets.all:
        astronaut = world.players[turret.target].astronaut
        stars = [s for s in world.field.stars.all if apart(s, astronaut) <= astronaut.rules.reach]
        stop = first_in_the_way(turret.x, turret.y, turret.aim(astronaut), stars, rules)
        if stop and stop[0] < apart(astronaut, turret):
            return True
    return False

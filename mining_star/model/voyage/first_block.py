"""Voyage's opening, in which the first block can hardly be missed and nothing can go wrong."""

from mining_star.model.field.field import Field
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import Rules
from mining_star.model.star import Star
from mining_star.model.turret import Turret


def set_up(field: Field, rules: Rules) -> None:
    """One star, which only a block can crack, between the astronaut and one turret."""
    assert rules.first_block and rules.blocks
    star, gun, delay = rules.first_block.star, rules.first_block.turret, rules.first_block.delay
    mineral = rules.stars.minerals[:2][-1]  # the second, which is worth having
    field.stars.all.append(Star(star.x, star.y, mineral, 0, "first", work=rules.blocks.bite))
    first_wait = rules.turrets.warp + delay // 2
    field.turrets.enlist(Turret(gun.x, gun.y, rules.turrets.fan, delay, first_wait))
    field.turrets.reinforced += 1


def protect(astronaut: Astronaut) -> None:
    """Call in each tick of the opening."""
    astronaut.safety = max(astronaut.safety, 2)
    astronaut.refill()


def finish(field: Field, astronauts: list[Astronaut], rules: Rules) -> None:
    """Its star and its turret become ordinary ones."""
    assert rules.first_block
    for astronaut in astronauts:
        astronaut.safety = rules.first_block.safety
    for star in field.stars.all:
        star.role = "ore"
    for turret in field.turrets.all:
        turret.delay = rules.turrets.least_delay
        turret.make_minable(rules.turrets.scrap)
    field.furnish(rules)

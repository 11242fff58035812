"""Putting a trial's stars and guns on a field, as its author placed them."""

from mining_star.model.field.field import Field
from mining_star.model.rules import Pattern, Rules
from mining_star.model.rules.trial_shapes import TrialGun, TrialStar
from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.units import MINUTE, WIDTH


def lay_out(field: Field, rules: Rules) -> None:
    """On a furnished field. All is there already, so that it can be studied before a tick."""
    trial, kit = rules.trial, rules.kit
    assert trial and kit
    for hulk in field.hulks.all if field.hulks else ():
        hulk.locked = True
    for number, star in enumerate(trial.stars):
        field.stars.all.append(_star(star, number, rules))
    for gun, pattern in zip(trial.guns, kit.guns, strict=True):
        field.turrets.enlist(_turret(gun, pattern, rules))
    for turret in field.turrets.all:
        turret.age = rules.turrets.warp
    field.marks_left = trial.marks


def _star(placed: TrialStar, number: int, rules: Rules) -> Star:
    (mineral,) = (row for row in rules.stars.minerals if row.name == placed.mineral)
    star = Star(float(placed.x), float(placed.y), mineral, born=-MINUTE - number)
    star.marked = placed.marked
    if current := rules.twist.current:
        star.velocity = -current, 0
        way = min(star.x - rules.star_field.margin, rules.time_limit * current)
        star.fades_at = max(1, int(way / current))
        star.fades_from = star.fades_at - rules.stars.fading
    return star


def _turret(gun: TrialGun, pattern: Pattern, rules: Rules) -> Turret:
    kit, margin = rules.kit, rules.field.margin
    assert kit
    turret = Turret(float(gun.x), float(gun.y), pattern, delay=gun.every, wait=gun.first)
    turret.make_minable(rules.turrets.scrap)
    if turret.wreck:
        turret.wreck.work = kit.scrap_work
    if gun.kind == "crawler":
        left, right = max(margin, gun.x - kit.rail), min(WIDTH - margin, gun.x + kit.rail)
        turret.rail = Zone(left, right, gun.y, gun.y)
    return turret

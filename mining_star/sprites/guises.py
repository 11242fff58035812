"""What the Warden grows round its keep to fight as the train, the queen or the leviathan."""

from mining_star.model.geometry import Vector
from mining_star.model.voyage.guardians.leviathan import Coils
from mining_star.model.voyage.guardians.queen import Combs
from mining_star.model.voyage.guardians.train import Cars
from mining_star.model.world import World
from mining_star.sprites.leviathan import draw_body, facing
from mining_star.sprites.queen import sting_of
from mining_star.sprites.train import way_along
from mining_star.sprites.turret import heading
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

WINGBEAT = 12  # ticks, each way


def draw_limbs(paint: Painter, world: World, keep: Vector, time: float) -> None:
    """They turn, while the keep that is drawn over them stays upright."""
    guardian, rules = world.guardian, world.rules.guardian
    assert guardian and rules
    match guardian.armour:
        case Cars() as cars:
            track = rules.marks_in(rules.phases[guardian.phase])
            row, way = "wheels", way_along(track, cars.travelled)
        case Combs():
            is_beating = guardian.state != "open" and time // WINGBEAT % 2
            row, way = "wingbeat" if is_beating else "wings", sting_of(world, guardian, rules)
        case Coils() as coils:
            draw_body(paint, world, sheets.WARDEN_JOINT, "", time)
            row, way = "gaping" if coils.move == "lunging" else "jaws", facing(world, coils)
        case _:
            return
    column = heading(way, sheets.WARDEN_LIMBS.across)
    paint.picture(paint.art.frame(sheets.WARDEN_LIMBS, column, row), *keep)

"""Which view draws which game."""

from mining_star.model.world import World
from mining_star.sprites.field import FieldView
from mining_star.sprites.rush.view import RushView
from mining_star.sprites.sky import Sky
from mining_star.ui.painter import Painter


def view_for(paint: Painter, world: World) -> FieldView | RushView:
    return RushView(paint, world, world.rush) if world.rush else FieldView(paint, Sky(paint), world)

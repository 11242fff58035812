"""The alien's shop ship on the field, and the pointer that leads to it."""

from math import sin

from mining_star.model.geometry import direction
from mining_star.model.world import World
from mining_star.sprites.turret import heading
from mining_star.ui.painter import Painter

POINTER_DISTANCE = 104


def draw_ship(paint: Painter, x: float, y: float, time: float, waving: bool) -> None:
    frame = 4 * waving + int(time) // 14 % 4
    paint.picture(paint.art["shop_ship"][frame], x, y + 6 * sin(time / 40))


def reason_to_visit(world: World) -> str | None:
    """Why the astronaut should fly to the alien now, as the name of a text."""
    price = world.rules.price("ticket")
    if world.astronaut.short_of_air:
        return "air"
    if price and world.inventory.gold + world.inventory.worth >= price:
        return "ticket"
    return "sell" if world.inventory.full else None


class AlienSprite:
    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._pointers = paint.art["pointer"]
        paint.art.prepare("shop_ship")

    def draw(self, time: float) -> None:
        world, field = self._world, self._world.rules.field
        waving = world.shop.in_reach or reason_to_visit(world) is not None
        draw_ship(self._paint, field.alien_x, field.alien_y, time, waving)

    def draw_pointer(self, x: float, y: float, time: float) -> None:
        world, field = self._world, self._world.rules.field
        if reason_to_visit(world) and not world.shop.in_reach:
            dx, dy = direction(field.alien_x - x, field.alien_y - y)
            far = POINTER_DISTANCE + 8 * sin(time / 6)
            pointer = self._pointers[heading((dx, dy), len(self._pointers))]
            self._paint.picture(pointer, x + dx * far, y + dy * far)

"""The alien's shop ship on the field, and the pointer that leads to it."""

from math import sin
from typing import Literal

from mining_star.model.geometry import direction
from mining_star.model.world import World
from mining_star.sprites.turret import heading
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

POINTER_DISTANCE = 104

Errand = Literal["air", "ticket", "sell"]


def draw_ship(paint: Painter, x: float, y: float, time: float, waving: bool) -> None:
    frame = paint.art.frame(sheets.SHOP_SHIP, int(time) // 14 % 4, "waving" if waving else "idle")
    paint.picture(frame, x, y + 6 * sin(time / 40))


def reason_to_visit(world: World) -> Errand | None:
    """Why the astronaut should fly to the alien now."""
    price = world.rules.fare
    if not world.field.has_alien:
        return None
    if world.astronaut.short_of_air:
        return "air"
    if price and world.purse.gold + world.player.bag_worth >= price:
        return "ticket"
    return "sell" if world.player.bag_is_full else None


class AlienSprite:
    """The ship, which waves when the astronaut should come."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._pointers = paint.art[sheets.POINTER]
        paint.art.prepare(sheets.SHOP_SHIP)

    def draw(self, time: float) -> None:
        world, field = self._world, self._world.rules.field
        waving = world.shop.in_reach or reason_to_visit(world) is not None
        if world.field.dash:
            return
        guardian, rise = world.field.guardian, 0.0
        if guardian:  # it gets out of the way
            if guardian.stage != "waking":
                return
            rise = guardian.ticks * guardian.ticks / 30
        draw_ship(self._paint, field.alien_x, field.alien_y - rise, time, waving)

    def draw_pointer(self, x: float, y: float, time: float) -> None:
        world, field = self._world, self._world.rules.field
        if reason_to_visit(world) and not world.shop.in_reach:
            dx, dy = direction(field.alien_x - x, field.alien_y - y)
            far = POINTER_DISTANCE + 8 * sin(time / 6)
            pointer = self._pointers[heading((dx, dy), len(self._pointers))]
            self._paint.picture(pointer, x + dx * far, y + dy * far)

"""The alien's shop ship on the field, and the pointer that leads to it."""

from math import sin
from typing import Literal

from mining_star.model.geometry import direction
from mining_star.model.player.player import Player
from mining_star.model.world import World
from mining_star.sprites.turret import heading
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

POINTER_DISTANCE = 104

Errand = Literal["air", "ticket", "sell"]


def reason_to_visit(world: World, player: Player) -> Errand | None:
    """Why this player should fly to the alien now."""
    price = world.rules.fare
    if player.ice or not world.has_alien:
        return None
    if player.astronaut.short_of_air:
        return "air"
    if price and world.purse.gold + player.bag_worth >= price:
        return "ticket"
    return "sell" if player.bag_is_full else None


def call_of(world: World) -> Errand | None:
    """What the alien calls out, to whoever has a reason to come."""
    return next(filter(None, (reason_to_visit(world, player) for player in world.players)), None)


def draw_ship(paint: Painter, x: float, y: float, time: float, waving: bool) -> None:
    frame = paint.art.frame(sheets.SHOP_SHIP, int(time) // 14 % 4, "waving" if waving else "idle")
    paint.picture(frame, x, y + 6 * sin(time / 40))


class AlienSprite:
    """The ship, which waves when the astronaut should come."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world

    def draw(self, time: float) -> None:
        world, field = self._world, self._world.rules.field
        waving = bool(world.beside_alien or call_of(world))
        if world.dash:
            return
        guardian, rise = world.guardian, 0.0
        if guardian:  # it gets out of the way
            if guardian.state != "waking":
                return
            rise = guardian.ticks * guardian.ticks / 30
        draw_ship(self._paint, field.alien_x, field.alien_y - rise, time, waving)

    def draw_pointer(self, player: Player, x: float, y: float, time: float) -> None:
        world, field = self._world, self._world.rules.field
        if reason_to_visit(world, player) and player not in world.beside_alien:
            dx, dy = direction(field.alien_x - x, field.alien_y - y)
            far = POINTER_DISTANCE + 8 * sin(time / 6)
            pointer = self._paint.art.frame(
                sheets.POINTER, heading((dx, dy), sheets.POINTER.across)
            )
            self._paint.picture(pointer, x + dx * far, y + dy * far)

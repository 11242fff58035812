"""Of two players, one with no hearts drifts in a shell of ice until the other mines it."""

from typing import TYPE_CHECKING

from mining_star.model.events import Event, Kind
from mining_star.model.field.stars import Star, chips_of
from mining_star.model.geometry import direction, length
from mining_star.model.player.player import Player
from mining_star.model.rules.variant_shapes import Crew
from mining_star.model.units import HEIGHT, WIDTH

if TYPE_CHECKING:
    from mining_star.model.field.field import Field

ICE = chips_of("frost")
AT_REST = 300  # from the middle of the field, towards which it drifts so as to be in reach


def freeze(player: Player, field: "Field", crew: Crew, cause: str, events: list[Event]) -> None:
    astronaut = player.astronaut
    player.ice = Star(astronaut.x, astronaut.y, ICE, 0, "ice", work=crew.rescue_work)
    player.mining.stop()
    player.chain = astronaut.safety = 0
    field.ice.append(player.ice)
    events.append(Event(Kind.DOWNED, astronaut.x, astronaut.y, cause, player.seat))


def drift(player: Player, partner: Player, crew: Crew) -> None:
    """It holds still while the partner mines it."""
    astronaut, ice = player.astronaut, player.ice
    assert ice
    to_go = WIDTH / 2 - astronaut.x, HEIGHT / 2 - astronaut.y
    is_adrift = length(*to_go) > AT_REST and partner.mining.star is not ice
    dx, dy = direction(*to_go) if is_adrift else (0, 0)
    ice.velocity = dx * crew.drift, dy * crew.drift
    astronaut.last_x, astronaut.last_y = astronaut.x, astronaut.y
    astronaut.carry(*ice.velocity)
    ice.x, ice.y = astronaut.x, astronaut.y


def free(player: Player, field: "Field", crew: Crew, events: list[Event]) -> None:
    astronaut = player.astronaut
    field.ice.clear()
    player.ice = None
    astronaut.hearts = min(crew.rescue_hearts, astronaut.rules.hearts)
    astronaut.safety = astronaut.rules.hit_safety
    astronaut.refill()
    events.append(Event(Kind.FREED, astronaut.x, astronaut.y, amount=player.seat))

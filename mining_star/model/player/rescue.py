"""Of two players, one with no hearts drifts in a shell of ice until the other mines it."""

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import direction, length
from mining_star.model.player.player import Player
from mining_star.model.rules.variant_shapes import Crew
from mining_star.model.star import star_as
from mining_star.model.units import HEIGHT, WIDTH


def freeze(player: Player, crew: Crew, cause: str, events: list[Event]) -> None:
    astronaut = player.astronaut
    player.ice = star_as("ice", astronaut, crew.rescue_work)
    player.mining.stop()
    player.chain = astronaut.safety = 0
    events.append(
        Event(Kind.DOWNED, astronaut.x, astronaut.y, cause, player.seat).about(player.seat)
    )


def drift(player: Player, partner: Player, crew: Crew) -> None:
    """Towards the middle, so as to be in reach. It holds still while the partner mines it."""
    astronaut, ice = player.astronaut, player.ice
    assert ice
    to_go = WIDTH / 2 - astronaut.x, HEIGHT / 2 - astronaut.y
    is_adrift = length(*to_go) > crew.at_rest and partner.mining.star is not ice
    dx, dy = direction(*to_go) if is_adrift else (0, 0)
    ice.velocity = dx * crew.drift, dy * crew.drift
    astronaut.last_x, astronaut.last_y = astronaut.x, astronaut.y
    astronaut.carry(*ice.velocity)
    ice.x, ice.y = astronaut.x, astronaut.y


def free(player: Player, crew: Crew, events: list[Event]) -> None:
    astronaut = player.astronaut
    player.ice = None
    astronaut.hearts = min(crew.rescue_hearts, astronaut.rules.hearts)
    astronaut.safety = astronaut.rules.hit_safety
    astronaut.refill()
    events.append(
        Event(Kind.FREED, astronaut.x, astronaut.y, amount=player.seat).about(player.seat)
    )

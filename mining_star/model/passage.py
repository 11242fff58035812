"""From one sector to the next: the pick of three, the star map, the tow and the last dash."""

from typing import TYPE_CHECKING

from mining_star.model.events import Event, Kind
from mining_star.model.field.field import Field
from mining_star.model.player import rescue
from mining_star.model.referee import Referee
from mining_star.model.rules.names import GadgetName
from mining_star.model.units import SECOND
from mining_star.model.voyage.dash import Dash

if TYPE_CHECKING:
    from mining_star.model.world import World

ARRIVAL_SAFETY = 2 * SECOND


def leave_sector(world: "World", events: list[Event]) -> None:
    """Its guardian is gone."""
    voyage = world.voyage
    assert voyage and world.field.guardian
    world.deeds.guardians_beaten_unhit += not world.field.guardian.has_hit
    for player in world.players:
        if player.ice and world.rules.crew:
            rescue.free(player, world.field, world.rules.crew, events)
    if voyage.ways_on:
        voyage.stage = "pick" if voyage.to_pick else "map"
    elif dash := voyage.plan.dash:
        voyage.stage = "dash"
        field = _new_field(world, "dash", events)
        field.dash = Dash(world.seed, dash, field.stars, field.turrets, world.rules)
        events.append(Event(Kind.DASH_BEGAN, world.astronaut.x, world.astronaut.y))
    else:
        land(world, events)


def choose(world: "World", choice: int, events: list[Event]) -> None:
    voyage = world.voyage
    assert voyage
    if voyage.stage == "pick" and 0 <= choice < len(voyage.to_pick):
        take_gadget(world, voyage.to_pick[choice], events)
        voyage.stage = "map"
    elif voyage.stage == "map" and 0 <= choice < len(voyage.ways_on):
        voyage.route.append(voyage.ways_on[choice])
        voyage.stage = "sector"
        name, astronaut = voyage.sector.name, world.astronaut
        _new_field(world, name, events)
        for player in world.players:
            player.take_place(world.rules)
        events.append(Event(Kind.SECTOR_BEGAN, astronaut.x, astronaut.y, name, len(voyage.route)))


def take_gadget(world: "World", name: GadgetName, events: list[Event]) -> None:
    assert world.voyage
    world.voyage.held.append(name)
    for player in world.players:
        player.gadgets.append(world.voyage.make(name))
    world.rules = world.voyage.rules()
    events.append(Event(Kind.GADGET_TAKEN, world.astronaut.x, world.astronaut.y, name))


def land(world: "World", events: list[Event]) -> None:
    world.outcome = "escaped"
    events.append(Event(Kind.LANDED, world.astronaut.x, world.astronaut.y))


def _new_field(world: "World", name: str, events: list[Event]) -> Field:
    """Everybody comes to it mended, and with a full tank."""
    assert world.voyage
    for player in world.players:
        for gadget in player.gadgets:
            gadget.on_leaving(Referee(world, player, events))
    world.rules = world.voyage.rules()
    world.field = Field(f"{world.seed}/{name}")
    world.field.furnish(world.rules)
    for player in world.players:
        player.mining.stop()
        player.linked_at = world.tick
        astronaut = player.astronaut
        astronaut.refill()
        astronaut.safety = ARRIVAL_SAFETY
        if not world.rules.hardships.scars:
            astronaut.hearts = astronaut.rules.hearts
    return world.field

"""From one sector to the next: its guardian, the pick of three, the star map and the last dash."""

from mining_star.model.events import Event, Kind
from mining_star.model.field.field import Field
from mining_star.model.player import rescue
from mining_star.model.referee import Referee
from mining_star.model.rules.names import GadgetName
from mining_star.model.state import WorldState
from mining_star.model.voyage.dash import Dash
from mining_star.model.voyage.guardians.fight import Guardian


def wake_guardian(world: WorldState, events: list[Event]) -> None:
    """The fare is paid."""
    rules = world.rules.guardian
    assert world.voyage and rules
    world.field.clear(events)
    world.voyage.guardian, world.voyage.chorus = Guardian(rules), None
    events.append(Event(Kind.GUARDIAN_WOKE, rules.place.x, rules.place.y, rules.name))


def leave_sector(world: WorldState, events: list[Event]) -> None:
    """Its guardian is gone."""
    voyage = world.voyage
    assert voyage and voyage.guardian
    world.feat_counts.guardians_beaten_unhit += not voyage.guardian.has_hit
    for player in world.players:
        if player.ice and world.rules.crew:
            rescue.free(player, world.rules.crew, events)
    if voyage.ways_on:
        voyage.state = "pick" if voyage.to_pick else "map"
    elif dash := voyage.plan.dash:
        voyage.state = "dash"
        field = _new_field(world, "dash", events)
        voyage.dash = Dash(world.seed, dash, field.stars, field.turrets, world.rules)
        events.append(Event(Kind.DASH_BEGAN, world.astronaut.x, world.astronaut.y))
    else:
        land(world, events)


def choose(world: WorldState, choice: int, events: list[Event]) -> None:
    voyage = world.voyage
    assert voyage
    if voyage.state == "pick" and 0 <= choice < len(voyage.to_pick):
        take_gadget(world, voyage.to_pick[choice], events)
        voyage.state = "map"
    elif voyage.state == "map" and 0 <= choice < len(voyage.ways_on):
        voyage.go_on(voyage.ways_on[choice])
        name, astronaut = voyage.sector.name, world.astronaut
        _new_field(world, name, events)
        for player in world.players:
            player.take_place(world.rules)
        events.append(Event(Kind.SECTOR_BEGAN, astronaut.x, astronaut.y, name, len(voyage.route)))


def take_gadget(world: WorldState, name: GadgetName, events: list[Event]) -> None:
    assert world.voyage
    world.voyage.take(name)
    world.rules = world.voyage.rules()
    events.append(Event(Kind.GADGET_TAKEN, world.astronaut.x, world.astronaut.y, name))


def land(world: WorldState, events: list[Event]) -> None:
    world.outcome = "escaped"
    events.append(Event(Kind.LANDED, world.astronaut.x, world.astronaut.y))


def _new_field(world: WorldState, name: str, events: list[Event]) -> Field:
    """Everybody comes to it mended, and with a full tank."""
    assert world.voyage
    for player in world.players:
        for gadget in world.gadgets_of(player):
            gadget.on_leaving(Referee(world, player, events))
    world.rules = world.voyage.rules()
    world.voyage.guardian = None
    world.field = Field(f"{world.seed}/{name}")
    world.field.furnish(world.rules)
    for player in world.players:
        player.mining.stop()
        player.linked_at = world.tick
        astronaut = player.astronaut
        astronaut.refill()
        astronaut.safety = world.voyage.plan.arrival_safety
        if not world.rules.hardships.scars:
            astronaut.hearts = astronaut.rules.hearts
    return world.field

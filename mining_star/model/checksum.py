"""A fingerprint of a world's state. Stored replays hold these, so no past answer may change."""

from zlib import crc32

from mining_star.model.player.player import Player
from mining_star.model.state import WorldState


def checksum(world: WorldState) -> str:
    state = (*_first_recipe(world), *_later_mechanics(world))
    return f"{crc32(repr(state).encode()):08x}"


def _first_recipe(world: WorldState) -> tuple[object, ...]:
    """Never change this."""
    player, astronaut, purse, field = world.player, world.player.astronaut, world.purse, world.field
    return (
        (world.tick, world.hits, world.assisted, world.outcome, world.cause, world.in_shop),
        (astronaut.x, astronaut.y, astronaut.hearts, astronaut.safety, player.mining.ticks),
        (astronaut.oxygen, astronaut.breath, astronaut.pickaxe.name, astronaut.tank.name),
        (purse.gold, purse.earned, [mineral.name for mineral in player.bag]),
        [(star.x, star.y, star.mineral.name) for star in field.stars.all],
        [(asteroid.x, asteroid.y, asteroid.warning) for asteroid in field.asteroids.all],
        [(turret.x, turret.y, turret.wait, turret.pattern.ways) for turret in field.turrets.all],
        sorted(field.bullets),
    )


def _later_mechanics(world: WorldState) -> list[object]:
    """The state of each later mechanic, but only where its rule is on, which no old replay's is."""
    states: list[object] = []
    if world.rules.turrets.gold_a_minute:
        states.append((world.field.turrets.waves, world.field.turrets.reinforced))
    if world.rules.turrets.turn:
        states.append(world.field.turrets.until_turn)
    if world.rules.blocks:
        cracks = [(star.cracked, star.locked, star.bounty) for star in world.field.stars.all]
        states.append((world.blocks, world.player.chain, world.player.bag_worth, cracks))
    if world.rules.blocks and world.rules.blocks.swing:
        states.append([(p.swing.side, p.swing.rope, p.swing.speed) for p in world.players])
    if guardian := world.guardian:
        states.append((guardian.phase, guardian.state, guardian.ticks, guardian.armour.left))
    if flare := world.field.flare:
        states.append((flare.due_in, flare.x))
    if dash := world.dash:
        states.append(dash.progress)
    if voyage := world.voyage:
        gadgets = [(gadget.name, *gadget.counters()) for gadget in world.gadgets]
        states.append((voyage.state, [sector.name for sector in voyage.route], gadgets))
    if rush := world.rush:
        shots = [(shot.lands_at, len(shot.owed_by)) for shot in rush.shots]
        states.append((rush.wave.phrase.name, rush.respite_until, shots))
    if world.rules.trial:
        states.append((world.field.marks_left, [gadget.counters() for gadget in world.gadgets]))
    if world.rules.crew:
        states.append([turret.target for turret in world.field.turrets.all])
        states.append([_second_player(world, player) for player in world.players[1:]])
    if world.continues:
        states.append(world.continues)
    return states


def _second_player(world: WorldState, player: Player) -> tuple[object, ...]:
    astronaut = player.astronaut
    return (
        (astronaut.x, astronaut.y, astronaut.hearts, astronaut.safety, player.mining.ticks),
        (astronaut.oxygen, astronaut.breath, player.chain, player.bag_worth),
        [gadget.counters() for gadget in world.gadgets_of(player)],
    )

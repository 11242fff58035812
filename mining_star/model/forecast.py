"""In which order the turrets will fire, if nothing disturbs them. It changes nothing."""

from math import ceil
from typing import NamedTuple

from mining_star.model.field.turrets import OUT_OF_TURN
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.state import WorldState
from mining_star.model.turret import Turret
from mining_star.model.voyage.chorus import Chorus
from mining_star.model.voyage.guardians.attacks import Attack
from mining_star.model.voyage.guardians.train import Cars


class Firing(NamedTuple):
    """A turret, and in how many ticks it fires."""

    turret: Turret
    ticks: int


def next_firings(world: WorldState) -> list[Firing]:
    """Soonest first, until a phrase begins or one that takes turns would fire a second time."""
    if rush := world.rush:  # where a gun may come up several times
        return [Firing(rush.guns[cue.bearing], cue.tick - world.tick) for cue in rush.cues]
    if (chorus := world.chorus) and chorus.phrase:
        return _in_a_phrase(world, chorus)
    turrets, rules, guardian = world.field.turrets, world.rules.turrets, world.guardian
    fires_in: dict[Turret, int] = {}
    ready_in: dict[Turret, int] = {}  # to charge, of those that take turns
    for gun in turrets.all:
        takes_turns = rules.turn and gun.duty not in OUT_OF_TURN
        has_begun = gun.wait <= rules.charge
        if has_begun or not takes_turns:
            fires_in[gun] = gun.wait
        if takes_turns:
            ready_in[gun] = gun.wait + has_begun * gun.delay - rules.charge

    def rested(gun: Turret) -> int:
        return -fires_in[gun] if gun in fires_in else gun.age - gun.fired

    now, lull = turrets.until_turn, _lull(world)
    attack = guardian.attack if guardian and guardian.state == "armoured" else None
    while ready_in:
        ready_in = {gun: _off_the_move(world, gun, now, ready_in[gun]) for gun in ready_in}
        now = max(now, min(ready_in.values()))
        if attack and now >= attack.due_in:  # nobody can tell how soon that will be over
            break
        if now in lull:
            now = lull.stop
        gun = max((gun for gun in ready_in if ready_in[gun] <= now), key=rested)
        if gun in fires_in or (chorus and _phrase_may_begin(world, chorus, now, lull)):
            fires_in = {gun: at for gun, at in fires_in.items() if at < now + rules.charge}
            break
        fires_in[gun], ready_in[gun] = now + rules.charge, now + gun.delay
        now += rules.turn
    return [Firing(gun, fires_in[gun]) for gun in sorted(fires_in, key=fires_in.__getitem__)]


def attack_on(world: WorldState, astronaut: Astronaut) -> Attack | None:
    """A guardian's attack, from its warning until it has passed them."""
    attack = world.guardian.attack if world.guardian else None
    return attack if attack and attack.is_coming and attack.ticks_to(astronaut) >= 0 else None


def _in_a_phrase(world: WorldState, chorus: Chorus) -> list[Firing]:
    """A turn that had begun, and then its beats, as if there were a star to play each to."""
    field = world.field
    begun = [Firing(gun, gun.wait) for gun in field.turrets.free if gun.charge and not gun.mark]
    cues = (cue for cue in chorus.cues if cue.tick > field.ticks)
    return begun + [Firing(chorus.guns[cue.bearing], cue.tick - field.ticks) for cue in cues]


def _phrase_may_begin(world: WorldState, chorus: Chorus, now: int, lull: range) -> bool:
    """One that is due waits for a picket or a flare, and may come at any time after that."""
    field = world.field
    if (field.picket or field.flare) and now >= lull.stop:
        return field.ticks + now >= chorus.due_at
    return chorus.bars_if_begun(now, field, world.rules) > 0


def _lull(world: WorldState) -> range:
    """The coming ticks in which no turn begins, because a picket or a flare has the field."""
    field, rules, flare = world.field, world.rules.turrets, world.rules.twist.flare
    if field.picket:
        waits, lead = [gun.wait for gun in field.picket.guns], rules.charge + rules.turn
        last = max(wait for wait in waits if wait <= min(waits) + lead)
        return range(min(waits) - lead + 1, last + 2)
    if field.flare and flare:
        ahead = [one.x for one in world.astronauts if one.seat not in field.flare.passed]
        if ahead:
            crossing = ceil((max(ahead) - field.flare.x) / flare.speed)
            return range(field.flare.due_in - flare.quiet + 1, field.flare.due_in + crossing + 1)
    return range(0)


def _off_the_move(world: WorldState, gun: Turret, now: int, ready_in: int) -> int:
    """A train's own gun that would be ready too late in a halt waits for the next."""
    guardian, rules = world.guardian, world.rules.guardian
    train = guardian.armour if guardian else None
    if not (guardian and rules and isinstance(train, Cars) and gun in train.guns):
        return ready_in
    if gun.volleys_left:  # the train does not hold back one that is in the middle of a burst
        return ready_in
    halt, at = rules.phases[guardian.phase].ticks, max(now, ready_in)
    into_halt = (train.ticks + at) % (halt + rules.run)
    if into_halt <= halt - rules.last_call - world.rules.turrets.charge:
        return ready_in
    return at + halt + rules.run - into_halt

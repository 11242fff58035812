"""A guardian's fight: its armour, and then its core, once for each phase."""

from typing import Literal

from mining_star.model.events import Event, Kind
from mining_star.model.field.bullets import Bullets
from mining_star.model.geometry import apart
from mining_star.model.player.player import Player
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardian_shapes import ArmourName, GuardianRules
from mining_star.model.star import Star, star_as
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour
from mining_star.model.voyage.guardians.attacks import ATTACKS, Attack, Blows
from mining_star.model.voyage.guardians.corona import Mirrors
from mining_star.model.voyage.guardians.leviathan import Coils
from mining_star.model.voyage.guardians.orrery import Shards
from mining_star.model.voyage.guardians.path import along_path
from mining_star.model.voyage.guardians.queen import Combs
from mining_star.model.voyage.guardians.sentry import Slabs
from mining_star.model.voyage.guardians.train import Cars
from mining_star.model.voyage.guardians.warden import Plates

GuardianState = Literal["waking", "armoured", "open", "reeling", "dying", "gone"]

ARMOURS: dict[ArmourName, type[Armour]] = {
    "slabs": Slabs,
    "shards": Shards,
    "cars": Cars,
    "mirrors": Mirrors,
    "plates": Plates,
    "combs": Combs,
    "coils": Coils,
}


class Guardian:
    """Which phase the fight is in, and in what state."""

    def __init__(self, rules: GuardianRules) -> None:
        self.armour = ARMOURS[rules.armour_in(rules.phases[0])](rules.place)
        self.attack: Attack | None = None  # of this phase
        self.phase = 0
        self.state: GuardianState = "waking"
        self.ticks = 0  # in this state
        self.has_hit = False  # anybody
        self._mounted: list[Turret] = []
        self._walked = 0  # ticks, along this phase's path
        self._came_from = rules.place  # where the phase before ended

    def step(self, arena: Arena, bullets: Bullets) -> None:
        rules = arena.guardian
        self.ticks += 1
        match self.state:
            case "waking" | "reeling":
                self.armour.rest(arena)
                pause = rules.entrance if self.state == "waking" else rules.reeling
                if path := arena.phase.path:
                    self._move_to(along_path((self._came_from, path[0]), self.ticks / pause), arena)
                if self.ticks >= pause:
                    self._arm(arena)
            case "armoured" if self.armour.left:
                self.armour.step(arena)
                self._walk(arena)
            case "armoured":
                self._open(arena)
            case "open" if not arena.stars.all:
                bullets.volleys.clear()
                arena.turrets.remove_all(arena.events)
                self.attack, self._mounted = None, []
                if self.phase + 1 < len(rules.phases):
                    self.phase += 1
                    self._change_armour(rules)
                    self._enter("reeling", Kind.CORE_BROKEN, arena)
                else:
                    self._enter("dying", Kind.GUARDIAN_BEATEN, arena)
            case "dying" if self.ticks >= rules.last_throes:
                self._enter("gone", Kind.SECTOR_CLEARED, arena)

    def strike(self, arena: Arena, players: list[Player]) -> Blows:
        """One tick of its own attack, which it has only while its armour is on."""
        if self.attack and self.state == "armoured" and self.armour.left:
            return self.attack.step(self.armour, arena, players)
        if self.attack:
            self.attack.wind_down()
        return {}

    def give_way(self, piece: Star, arena: Arena) -> None:
        if self.state == "open":  # the core is the only piece
            arena.stars.all.remove(piece)
        else:
            self.armour.give_way(piece, arena)
            self._leap_from(piece, arena)

    def _leap_from(self, piece: Star, arena: Arena) -> None:
        attack, others = self.attack, [star for star in arena.stars.all if not star.locked]
        if not (attack and attack.rules.leaps and any(star is piece for star in attack.struck)):
            return
        attack.struck = [star for star in attack.struck if star is not piece]
        if others and self.armour.left:
            other = min(others, key=lambda star: apart(star, piece))
            attack.leap = Place(piece.x, piece.y), Place(other.x, other.y)
            self.armour.give_way(other, arena)

    def _walk(self, arena: Arena) -> None:
        """It stands still for its attack."""
        if arena.phase.path and not (self.attack and self.attack.state != "resting"):
            self._walked += 1
            self._move_to(along_path(arena.phase.path, self._walked / arena.phase.stride), arena)

    def _move_to(self, place: Place, arena: Arena) -> None:
        dx, dy = place.x - self.armour.x, place.y - self.armour.y
        self.armour.x, self.armour.y = place.x, place.y
        self.armour.carry(dx, dy, arena)
        for gun in self._mounted:
            gun.x, gun.y = gun.x + dx, gun.y + dy

    def _change_armour(self, rules: GuardianRules) -> None:
        place = self._came_from = Place(self.armour.x, self.armour.y)
        wanted = ARMOURS[rules.armour_in(rules.phases[self.phase])]
        if type(self.armour) is not wanted:
            self.armour = wanted(place)

    def _arm(self, arena: Arena) -> None:
        turrets, rules = arena.turrets, arena.rules
        mounted: list[Turret] = []
        for gun in arena.phase.guns:
            if gun.place:
                turrets.mount(gun.pattern, gun.place, "pod", rules)
            else:
                mounted.append(
                    turrets.mount(gun.pattern, self.armour, "pod" if mounted else "eye", rules)
                )
        self.armour.put_on(arena, mounted)
        self._mounted, self._walked = mounted[:], 0
        if attack := arena.phase.attack:
            self.attack = ATTACKS[attack.name](attack)
        self._enter("armoured", Kind.GUARDIAN_ARMED, arena)

    def _open(self, arena: Arena) -> None:
        for piece in arena.stars.all:
            arena.tell(Kind.STAR_FADED, piece)
        core = star_as("core", self.armour, arena.phase.core_work)
        arena.stars.all[:] = [core]
        arena.turrets.all[:] = [gun for gun in arena.turrets.all if gun.duty != "eye"]
        self._enter("open", Kind.CORE_OPENED, arena)

    def _enter(self, state: GuardianState, kind: Kind, arena: Arena) -> None:
        self.state, self.ticks = state, 0
        name = arena.guardian.name
        arena.events.append(Event(kind, self.armour.x, self.armour.y, name, self.phase + 1))

"""A guardian's fight: its armour, and then its core, once for each phase."""

from typing import Literal

from mining_star.model.events import Event, Kind
from mining_star.model.field.bullets import Bullets
from mining_star.model.rules.guardian_shapes import ArmourName, GuardianRules
from mining_star.model.star import Star, star_as
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour
from mining_star.model.voyage.guardians.corona import Mirrors
from mining_star.model.voyage.guardians.orrery import Shards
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
}


class Guardian:
    """Which phase the fight is in, and in what state."""

    def __init__(self, rules: GuardianRules) -> None:
        assert rules.armour
        self.armour = ARMOURS[rules.armour](rules)
        self.phase = 0
        self.state: GuardianState = "waking"
        self.ticks = 0  # in this state
        self.has_hit = False  # anybody

    def step(self, arena: Arena, bullets: Bullets) -> None:
        rules = arena.guardian
        self.ticks += 1
        match self.state:
            case "waking" | "reeling":
                self.armour.rest(arena)
                if self.ticks >= (rules.entrance if self.state == "waking" else rules.reeling):
                    self._arm(arena)
            case "armoured" if self.armour.left:
                self.armour.step(arena)
            case "armoured":
                self._open(arena)
            case "open" if not arena.stars.all:
                bullets.volleys.clear()
                arena.turrets.remove_all(arena.events)
                if self.phase + 1 < len(rules.phases):
                    self.phase += 1
                    self._enter("reeling", Kind.CORE_BROKEN, arena)
                else:
                    self._enter("dying", Kind.GUARDIAN_BEATEN, arena)
            case "dying" if self.ticks >= rules.last_throes:
                self._enter("gone", Kind.SECTOR_CLEARED, arena)

    def give_way(self, piece: Star, arena: Arena) -> None:
        if self.state == "open":  # the core is the only piece
            arena.stars.all.remove(piece)
        else:
            self.armour.give_way(piece, arena)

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

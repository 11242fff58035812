"""The guardian: slabs that only blocks can crack, and then a core to mine, once for each phase."""

from typing import Literal

from mining_star.model.bullets import Bullets
from mining_star.model.events import Event, Kind
from mining_star.model.rules import Mineral, Rules
from mining_star.model.rules.voyage_shapes import GuardianRules, Phase
from mining_star.model.stars import Star, Stars
from mining_star.model.turret import Turret
from mining_star.model.turrets import Turrets

Stage = Literal["waking", "armoured", "open", "reeling", "dying", "gone"]

# Its parts are mined like stars, and give these minerals' chips, but nothing for the bag.
ROCK, METAL = Mineral("coal", odds=1, work=1, price=0), Mineral("gold", odds=1, work=1, price=0)
SWAY_TURN = 200  # ticks from one end of a slab's sway to the other


class Guardian:
    """Which phase the fight is in, and at what stage of it."""

    def __init__(self) -> None:
        self.phase = 0
        self.stage: Stage = "waking"
        self.ticks = 0  # in this stage

    def step(
        self, stars: Stars, turrets: Turrets, bullets: Bullets, rules: Rules, events: list[Event]
    ) -> None:
        figures = rules.guardian
        assert figures
        phase = figures.phases[self.phase]
        self.ticks += 1
        match self.stage:
            case "waking" | "reeling":
                if self.ticks >= (figures.entrance if self.stage == "waking" else figures.reeling):
                    self._arm(phase, stars, turrets, rules, events)
            case "armoured" if stars.all:
                upward = (self.ticks + SWAY_TURN // 2) // SWAY_TURN % 2
                for slab in stars.all:
                    slab.y += -phase.sway if upward else phase.sway
            case "armoured":
                place = figures.place
                stars.all.append(
                    Star(place.x, place.y, METAL, 0, role="core", work=phase.core_work)
                )
                turrets.all[:] = [gun for gun in turrets.all if gun.role != "core"]
                self._enter("open", Kind.CORE_OPENED, figures, events)
            case "open" if not stars.all:
                bullets.volleys.clear()
                turrets.remove_all(events)
                if self.phase + 1 < len(figures.phases):
                    self.phase += 1
                    self._enter("reeling", Kind.CORE_BROKEN, figures, events)
                else:
                    self._enter("dying", Kind.GUARDIAN_BEATEN, figures, events)
            case "dying" if self.ticks >= figures.last_throes:
                self._enter("gone", Kind.SECTOR_CLEARED, figures, events)

    def _arm(
        self, phase: Phase, stars: Stars, turrets: Turrets, rules: Rules, events: list[Event]
    ) -> None:
        assert rules.guardian and rules.blocks
        work = phase.blocks * rules.blocks.bite
        for place in phase.slabs:
            stars.all.append(Star(place.x, place.y, ROCK, 0, role="armour", work=work))
            events.append(Event(Kind.STAR_APPEARED, place.x, place.y, ROCK.name))
        for gun in phase.guns:
            x, y, wait = gun.place.x, gun.place.y, rules.turrets.warp + rules.turrets.charge + 1
            turret = Turret(x, y, gun.pattern, rules.guardian.gun_delay, wait, gentle=True)
            turret.role = "core" if gun.place == rules.guardian.place else "pod"
            turrets.enlist(turret)
        self._enter("armoured", Kind.GUARDIAN_ARMED, rules.guardian, events)

    def _enter(self, stage: Stage, kind: Kind, figures: GuardianRules, events: list[Event]) -> None:
        self.stage, self.ticks = stage, 0
        events.append(Event(kind, figures.place.x, figures.place.y, amount=self.phase + 1))

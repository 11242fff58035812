"""All the turrets: when they arrive, and when their fans widen."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from mining_star.model.events import Event, Kind
from mining_star.model.field.places import Circle, choose_place
from mining_star.model.geometry import Spot
from mining_star.model.rules import Pattern, Rules, TurretRules
from mining_star.model.rules.parts import Arrivals
from mining_star.model.turret import Role, Turret
from mining_star.model.units import MINUTE

MOUNTED_REST = 8  # ticks
OUT_OF_TURN = ("picket", "trap")  # the roles that keep their own time

Taken = Callable[[], list[Circle]]  # where a newcomer may not stand, asked anew for each


class Turrets:
    """The turrets on a field, oldest first."""

    def __init__(self, seed: int | str) -> None:
        self.all: list[Turret] = []
        self.waves = 0  # that have come
        self.reinforced = 0  # reinforcements that have come
        self.until_turn = 0  # ticks until the next one may charge, where they take turns
        self._arrived = 0
        self._random = Random(f"{seed}/turrets")

    def escalate(self, earned: int, rules: Rules, taken: Taken, events: list[Event]) -> None:
        """Bring on the next wave or reinforcement, if the gold earned calls for one."""
        waves, reinforcements = rules.turrets.waves, rules.turrets.reinforcements
        if self.waves < len(waves):
            if earned >= waves[self.waves].earned:
                self._deploy(waves[self.waves].fans, rules, taken, events)
                self.waves += 1
        elif waves and reinforcements:
            due = waves[-1].earned + (self.reinforced + 1) * rules.turrets.reinforce_every
            if earned >= due:
                pattern = reinforcements[self.reinforced % len(reinforcements)]
                self.add(pattern, rules, taken, events)
                self.reinforced += 1

    def is_due(self, ticks: int, arrivals: Arrivals) -> bool:
        """Whether so long on the field calls for the next one."""
        if self.reinforced < arrivals.at_first:
            return ticks >= self.reinforced * arrivals.first_gap
        early = arrivals.at_first - 1 if arrivals.at_first else 0
        return ticks >= early * arrivals.first_gap + (self.reinforced - early) * arrivals.gap

    def arrive(self, arrivals: Arrivals, rules: Rules, taken: Taken, events: list[Event]) -> None:
        self.add(arrivals.patterns[self.reinforced % len(arrivals.patterns)], rules, taken, events)
        self.reinforced += 1

    @property
    def free(self) -> list[Turret]:
        """Those that are no trap, and not of a picket or a guardian."""
        return [turret for turret in self.all if turret.role == "free"]

    def add(self, pattern: Pattern, rules: Rules, taken: Taken, events: list[Event]) -> None:
        figures = rules.turrets
        if len(self.free) >= figures.most:
            self.remove(self.free[0], events)
        zones = rules.twist.turret_zones
        zone = zones[self._arrived % len(zones)] if zones else None
        x, y = choose_place(self._random, rules.field, taken(), zone)
        delays = figures.most_delay - figures.least_delay + 1
        delay = figures.least_delay + int(self._random.random() * delays)
        turret = Turret(x, y, pattern, delay, wait=figures.warp + delay, rail=zone)
        turret.lead = rules.hardships.lead
        turret.make_minable(figures.scrap)
        self.enlist(turret)
        events.append(turret.event(Kind.TURRET_ARRIVED))

    def mount(self, pattern: Pattern, place: Spot, role: Role, rules: Rules) -> Turret:
        """A gun that cannot be mined, fires at every turn that it gets, and begins gently."""
        figures = rules.turrets
        delay = max(figures.turn, figures.charge) + MOUNTED_REST
        wait = figures.warp + figures.charge + 1
        gun = Turret(place.x, place.y, pattern, delay, wait, role=role, gentle=True)
        gun.lead = rules.hardships.lead
        self.enlist(gun)
        return gun

    def spring_trap(self, pattern: Pattern, place: Spot, rules: TurretRules) -> Turret:
        """A gun that charges at once, and goes when it has fired."""
        trap = Turret(place.x, place.y, pattern, MINUTE, wait=rules.charge + 1, role="trap")
        self.enlist(trap)
        return trap

    def enlist(self, turret: Turret) -> None:
        turret.number = self._arrived
        self._arrived += 1
        self.all.append(turret)

    def take_turns(self, rules: TurretRules) -> None:
        """Of those about to charge, let only the one that has rested longest, if it is time."""
        if self.until_turn:
            self.until_turn -= 1
        due = rules.charge + 1
        first = None
        for turret in self.all:
            if turret.wait == due and turret.role not in OUT_OF_TURN:
                turret.wait += 1
                if not first or turret.age - turret.fired > first.age - first.fired:
                    first = turret
        if first and not self.until_turn:
            first.wait, self.until_turn = due, rules.turn

    def hold_fire(self, ticks: int = 2) -> None:
        """Let none of those that take turns begin to charge."""
        self.until_turn = max(self.until_turn, ticks)

    def remove_all(self, events: list[Event]) -> None:
        for turret in self.all[:]:
            self.remove(turret, events)

    def remove(self, turret: Turret, events: list[Event]) -> None:
        self.all.remove(turret)
        events.append(turret.event(Kind.TURRET_LEFT))

    def _deploy(
        self, fans: tuple[int, ...], rules: Rules, taken: Taken, events: list[Event]
    ) -> None:
        for turret in self.all:
            if turret.number < len(fans) and fans[turret.number] > turret.pattern.ways:
                turret.pattern = replace(turret.pattern, ways=fans[turret.number])
                events.append(turret.event(Kind.TURRET_WIDENED))
        for ways in fans[self._arrived :]:
            self.add(replace(rules.turrets.fan, ways=ways), rules, taken, events)

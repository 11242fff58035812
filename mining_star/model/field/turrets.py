"""All the turrets: when they arrive, and when their fans widen."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from mining_star.model.events import Event, Kind
from mining_star.model.field.places import Circle, choose_place
from mining_star.model.geometry import Spot
from mining_star.model.rules import Pattern, Rules, TurretRules
from mining_star.model.rules.parts import Arrivals
from mining_star.model.star import Star
from mining_star.model.turret import Duty, Turret
from mining_star.model.units import MINUTE

OUT_OF_TURN = ("picket", "trap")  # the duties that keep their own time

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
        early = max(0, arrivals.at_first - 1)
        return ticks >= early * arrivals.first_gap + (self.reinforced - early) * arrivals.gap

    def arrive(self, arrivals: Arrivals, rules: Rules, taken: Taken, events: list[Event]) -> None:
        self.add(arrivals.patterns[self.reinforced % len(arrivals.patterns)], rules, taken, events)
        self.reinforced += 1

    @property
    def free(self) -> list[Turret]:
        """Those that are no trap, and not of a picket or a guardian."""
        return [turret for turret in self.all if turret.duty == "free"]

    @property
    def wrecks(self) -> list[Star]:
        """What can be mined of them just now, which is between their volleys."""
        return [turret.wreck for turret in self.all if turret.wreck and not turret.is_busy]

    def add(self, pattern: Pattern, rules: Rules, taken: Taken, events: list[Event]) -> None:
        usual = rules.turrets
        if len(self.free) >= usual.most:
            self.remove(self.free[0], events)
        zones = rules.twist.turret_zones
        zone = zones[self._arrived % len(zones)] if zones else None
        x, y = choose_place(self._random, rules.field, taken(), zone)
        delays = usual.most_delay - usual.least_delay + 1
        delay = usual.least_delay + int(self._random.random() * delays)
        turret = Turret(x, y, pattern, delay, wait=usual.warp + delay, rail=zone)
        turret.lead = rules.hardships.lead
        turret.make_minable(usual.scrap)
        self.enlist(turret)
        events.append(turret.event(Kind.TURRET_ARRIVED))

    def mount(self, pattern: Pattern, place: Spot, duty: Duty, rules: Rules) -> Turret:
        """A gun that cannot be mined, fires at every turn that it gets, and begins gently."""
        usual = rules.turrets
        delay = max(usual.turn, usual.charge) + usual.mounted_rest
        wait = usual.warp + usual.charge + 1
        gun = Turret(place.x, place.y, pattern, delay, wait, duty=duty, gentle=True)
        gun.lead = rules.hardships.lead
        self.enlist(gun)
        return gun

    def spring_trap(self, pattern: Pattern, place: Spot, rules: TurretRules) -> Turret:
        """A gun that charges at once, and goes when it has fired."""
        trap = Turret(place.x, place.y, pattern, MINUTE, wait=rules.charge + 1, duty="trap")
        self.enlist(trap)
        return trap

    def enlist(self, turret: Turret) -> None:
        turret.number = self._arrived
        self._arrived += 1
        self.all.append(turret)

    def take_turns(self, rules: TurretRules) -> None:
        """Of those about to charge, let only the one that has rested longest, if it is time."""
        self.until_turn = max(0, self.until_turn - 1)
        due = rules.charge + 1
        ready = [gun for gun in self.all if gun.wait == due and gun.duty not in OUT_OF_TURN]
        for gun in ready:
            gun.wait += 1
        if ready and not self.until_turn:
            max(ready, key=lambda gun: gun.age - gun.fired).wait = due
            self.until_turn = rules.turn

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

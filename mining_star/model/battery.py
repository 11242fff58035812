"""All the turrets: when they arrive, and when their fans widen."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from mining_star.model.astronaut import Astronaut
from mining_star.model.events import Event, Kind
from mining_star.model.places import Circle, draw_place
from mining_star.model.rules import Pattern, Rules
from mining_star.model.turret import Turret


class Battery:
    def __init__(
        self, rules: Rules, seed: int, astronaut: Astronaut, taken: Callable[[], list[Circle]]
    ) -> None:
        self.rules = rules.turrets
        self.field = rules.field
        self.turrets: list[Turret] = []
        self.waves = 0  # that have come
        self._arrived = 0
        self._reinforced = 0
        self._astronaut = astronaut
        self._taken = taken
        self._dice = Random(f"{seed}/turrets")

    def escalate(self, earned: int, events: list[Event]) -> None:
        """Bring on the next wave or reinforcement, if the gold earned calls for one."""
        rules = self.rules
        if self.waves < len(rules.waves):
            if earned >= rules.waves[self.waves].earned:
                self._deploy(rules.waves[self.waves].fans, events)
                self.waves += 1
        elif rules.waves and rules.reinforcements:
            due = rules.waves[-1].earned + (self._reinforced + 1) * rules.reinforce_every
            if earned >= due:
                self.add(rules.reinforcements[self._reinforced % len(rules.reinforcements)], events)
                self._reinforced += 1

    def add(self, pattern: Pattern, events: list[Event]) -> None:
        rules, astronaut = self.rules, self._astronaut
        if len(self.turrets) >= rules.most:
            self.remove(self.turrets[0], events)
        taken = [*self._taken(), (astronaut.x, astronaut.y, self.field.arrival_gap)]
        x, y = draw_place(self._dice, self.field, taken)
        delays = rules.most_delay - rules.least_delay + 1
        delay = rules.least_delay + int(self._dice.random() * delays)
        turret = Turret(rules, x, y, pattern, delay, post=self._arrived)
        self._arrived += 1
        self.turrets.append(turret)
        events.append(turret.event(Kind.TURRET_ARRIVED))

    def remove(self, turret: Turret, events: list[Event]) -> None:
        self.turrets.remove(turret)
        events.append(turret.event(Kind.TURRET_LEFT))

    def _deploy(self, fans: tuple[int, ...], events: list[Event]) -> None:
        for turret in self.turrets:
            if turret.post < len(fans) and fans[turret.post] > turret.pattern.ways:
                turret.pattern = replace(turret.pattern, ways=fans[turret.post])
                events.append(turret.event(Kind.TURRET_WIDENED))
        for ways in fans[self._arrived :]:
            self.add(replace(self.rules.fan, ways=ways), events)

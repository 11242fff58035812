"""Honeycombs. A hunter that crosses one is laden, and its next shot glazes the star that blocks."""

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import apart
from mining_star.model.rules.twist_shapes import HoneyRules
from mining_star.model.turret import Turret


class Honey:
    """How long each comb has yet to fill."""

    def __init__(self, rules: HoneyRules) -> None:
        self.full_in = [0] * len(rules.places)  # ticks

    def step(
        self, rules: HoneyRules, guns: list[Turret], mined_out: bool, events: list[Event]
    ) -> None:
        for number, comb in enumerate(rules.places):
            if self.full_in[number]:
                self.full_in[number] -= not mined_out
                continue
            for gun in guns:
                if gun.pattern.hunt and not gun.honey and apart(gun, comb) <= rules.reach:
                    gun.honey, self.full_in[number] = rules.gold, rules.refill
                    events.append(Event(Kind.HUNTER_LADEN, gun.x, gun.y))
                    break

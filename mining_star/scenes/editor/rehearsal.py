"""The turrets of a draft firing at its start, while all else stands still."""

from math import dist
from typing import NamedTuple

from mining_star.model.geometry import Vector
from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.setup import trial_setup
from mining_star.model.turret import Turret
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.ui.layout import FIELD

SHORTEST = 6 * SECOND
MOST_SHOTS = 400


class Shot(NamedTuple):
    """Where one is, and how far it goes in a tick."""

    place: Vector
    step: Vector


class Rehearsal:
    """Steps the real turrets, so that it cannot differ from play in what they fire or when."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.world = World(trial_setup(trial).rules, 0)
        self.length = max([SHORTEST, *(gun.first + gun.every + SECOND for gun in trial.guns)])
        self.time = 0
        self.shots: list[Shot] = []

    @property
    def turrets(self) -> list[Turret]:
        """The author's, in their order, without a twist's."""
        return [turret for turret in self.world.field.turrets.all if turret.duty != "picket"]

    def tick(self) -> None:
        self.time += 1
        rules = self.world.rules
        moved = (Shot((x + dx, y + dy), (dx, dy)) for (x, y), (dx, dy) in self.shots)
        self.shots = [shot for shot in moved if self._flies_on(shot.place)][-MOST_SHOTS:]
        for turret in self.turrets:
            muzzle, speed = rules.bullets.muzzle, rules.bullets.top_speed * turret.pattern.pace
            for dx, dy in turret.step(turret.pick_target(self.world.astronauts), rules.turrets, []):
                place = turret.x + dx * muzzle, turret.y + dy * muzzle
                self.shots.append(Shot(place, (dx * speed, dy * speed)))

    def _flies_on(self, place: Vector) -> bool:
        blocks = self.world.rules.blocks
        assert blocks
        return FIELD.collidepoint(place) and all(
            dist(place, (star.x, star.y)) > blocks.cover + star.extra_radius
            for star in self.world.field.stars.all
        )

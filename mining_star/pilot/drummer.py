"""How a pilot plays Rush: it reads the guns as they charge, and keeps each side until the beat."""

from random import Random
from typing import NamedTuple

from mining_star.model.command import FULL, Command
from mining_star.model.geometry import Vector, apart, direction
from mining_star.model.star import Star
from mining_star.model.world import World
from mining_star.pilot.hands import Hands
from mining_star.pilot.skills import Skill

DEAD_ZONE = 0.38  # of a unit vector, below which a key is not pressed: that gives eight ways
FLIGHT = 200  # units of flying, which it thinks as dear as one block


class Reading(NamedTuple):
    """A shot that the pilot has seen coming."""

    acts_at: int
    lands_at: int
    gun: int  # its number
    error: Vector  # of the place that it picks behind the star


class Drummer:
    """A player of Rush, with a skill's eyes and reactions and a person's hands."""

    def __init__(self, skill: Skill, seed: int, seat: int = 0) -> None:
        self._skill, self._seat = skill, seat
        self._random = Random(f"{seed}/drummer")
        self._hands = Hands()
        self._readings: dict[tuple[int, int], Reading] = {}
        self._star: Star | None = None
        self._ready = self._next_glance = 0
        self._wanted = Command()

    def command(self, world: World) -> Command:
        if world.tick >= self._next_glance:
            self._next_glance = world.tick + self._skill.glance
            self._read_the_guns(world)
            self._wanted = self._decide(world)
        return self._hands.press(self._wanted, world.tick)

    def _read_the_guns(self, world: World) -> None:
        assert world.rush
        skill, random, tick = self._skill, self._random.random, world.tick
        self._readings = {key: one for key, one in self._readings.items() if one.lands_at > tick}
        for gun in world.field.turrets.all:
            lands_at = tick + gun.wait + world.rush.rules.beat
            is_new = gun.charge and (gun.number, lands_at) not in self._readings
            if is_new and random() < skill.attention:
                error_x, error_y = (skill.misjudge * (2 * random() - 1) for _ in "xy")
                self._readings[gun.number, lands_at] = Reading(
                    tick + skill.reaction, lands_at, gun.number, (error_x, error_y)
                )

    def _decide(self, world: World) -> Command:
        player = world.players[self._seat]
        astronaut, mined = player.astronaut, player.mining.star
        if mined and not (world.ice and mined not in world.ice):
            self._star = mined
            return self._side_of(mined, world)
        if self._star not in (world.ice or world.field.stars.all):
            self._star, self._ready = self._choose_star(world), world.tick + self._skill.reaction
        star = self._star
        if star is None or world.tick < self._ready:
            return Command()
        nearest = min(world.minable(), key=lambda other: apart(other, astronaut))
        holds = star in world.ice or nearest is star
        return _keys(direction(star.x - astronaut.x, star.y - astronaut.y), holds and not mined)

    def _choose_star(self, world: World) -> Star | None:
        astronaut = world.players[self._seat].astronaut
        partners = [one.mining.star for one in world.players if one.mining.star]
        stars = [star for star in world.field.stars.all if not star.is_fading(world.tick)]

        def appeal(star: Star) -> float:
            return star.mineral.price / (star.mineral.work + 2 + apart(star, astronaut) / FLIGHT)

        return max(world.ice or partners or stars, key=appeal, default=None)

    def _side_of(self, star: Star, world: World) -> Command:
        assert world.rules.swing
        guns = {gun.number: gun for gun in world.field.turrets.all}
        known = [r for r in self._readings.values() if r.acts_at <= world.tick and r.gun in guns]
        if not known or world.players[self._seat].mining.ticks <= self._skill.glance:
            return Command(mine=True)
        soonest, radius = min(one.lands_at for one in known), world.rules.swing.radius
        x = y = 0.0
        for one in known:
            if one.lands_at == soonest:
                away_x, away_y = direction(star.x - guns[one.gun].x, star.y - guns[one.gun].y)
                x += away_x * radius + one.error[0]
                y += away_y * radius + one.error[1]
        return _keys(direction(x, y), mine=True)


def _keys(way: Vector, mine: bool) -> Command:
    x, y = ((part > DEAD_ZONE) - (part < -DEAD_ZONE) for part in way)
    return Command(x * FULL, y * FULL, mine)

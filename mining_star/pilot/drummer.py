"""How a pilot plays a phrase: it reads the guns as they charge, and keeps a side for each shot.

It never learns a phrase. Each beat has to be noticed, and so has its landing.
"""

from random import Random
from typing import NamedTuple

from mining_star.model.geometry import Vector, apart, direction
from mining_star.model.star import Star
from mining_star.pilot.sight import Danger, Sight
from mining_star.pilot.skills import Habits, Skill
from mining_star.pilot.steering import FORESIGHT, HOVER, Goal, Move, steer

DEAD_ZONE = 0.38  # of a unit vector, below which a key is not pressed: that gives eight ways
CHANGE_OVER = 2  # beats that a change of star costs, besides the flight


class Keys(NamedTuple):
    """What a pilot means to hold until its next glance."""

    move: Move
    mine: bool


class Reading(NamedTuple):
    """When the pilot will have reacted to a beat's guns, and how it misjudges the place behind."""

    acts_at: int
    error: Vector


class Drummer:
    """Chooses a star, flies to it, and names the side of it for each beat."""

    def __init__(self, skill: Skill, seed: int, habits: Habits) -> None:
        self._skill, self._habits = skill, habits
        self._random = Random(f"{seed}/drummer")
        self._readings: dict[int, Reading] = {}  # by the beat
        self._wanted: Star | None = None
        self._held: Star | None = None  # at its last glance
        self._ready = 0  # when it will have reacted to a change in either

    def choose(self, sight: Sight, dangers: list[Danger], clock: int) -> Keys | None:
        """Call at each glance. None leaves its fingers where they are."""
        self.watch(sight, clock)
        wanted = self._choose_star(sight)
        if wanted is not self._wanted or (sight.mining and sight.mining is not self._held):
            self._ready = clock + self._skill.reaction
        self._wanted, self._held = wanted, sight.mining
        if clock < self._ready:
            return None
        if wanted and wanted is sight.mining:
            return self._name_a_side(sight, wanted, clock)
        return _fly_to(sight, wanted, dangers)

    def stance(self, sight: Sight, star: Star, clock: int) -> Vector | None:
        """In Voyage, where it has more to mind than the beat: where to be for the next one."""
        beat = self._first_known(clock)
        if beat is None or not sight.rules.swing:
            return None
        if beat not in sight.beats:
            return sight.x, sight.y
        (x, y), radius = self._side_for(beat, sight, star), sight.rules.swing.radius
        return star.x + x * radius, star.y + y * radius

    def watch(self, sight: Sight, clock: int) -> None:
        skill, random = self._skill, self._random.random
        for beat in sorted(sight.beats.keys() ^ self._readings.keys()):
            if random() >= skill.attention:
                continue
            if beat in sight.beats:
                error_x, error_y = (skill.misjudge * (2 * random() - 1) for _ in "xy")
                self._readings[beat] = Reading(clock + skill.reaction, (error_x, error_y))
            else:
                del self._readings[beat]

    def _choose_star(self, sight: Sight) -> Star | None:
        """It joins its partner, unless it has already caught a star of its own."""
        if sight.ice:
            return sight.ice
        has_its_own = sight.mining is not None and sight.mining is self._wanted
        if sight.partner_mining in sight.stars and not has_its_own:
            return sight.partner_mining
        if self._wanted in sight.stars:
            return self._wanted
        stars = [star for star in sight.stars if star not in sight.fading]
        if not self._habits.chooses_stars:
            return min(stars, key=lambda star: apart(star, sight), default=None)
        return max(stars, key=lambda star: _gold_a_beat(sight, star), default=None)

    def _name_a_side(self, sight: Sight, star: Star, clock: int) -> Keys | None:
        beat = self._first_known(clock)
        if beat is None:
            return Keys(HOVER, mine=True)
        if beat not in sight.beats:  # it has landed, and that has yet to be noticed
            return None
        side = self._side_for(beat, sight, star)
        x, y = (FORESIGHT * ((part > DEAD_ZONE) - (part < -DEAD_ZONE)) for part in side)
        return Keys(Move(x, y), mine=True)

    def _first_known(self, clock: int) -> int | None:
        known = (beat for beat, reading in self._readings.items() if reading.acts_at <= clock)
        return min(known, default=None)

    def _side_for(self, beat: int, sight: Sight, star: Star) -> Vector:
        assert sight.rules.swing
        radius = sight.rules.swing.radius
        ways = [direction(star.x - gun.x, star.y - gun.y) for gun in sight.beats[beat]]
        away_x, away_y = direction(sum(x for x, _ in ways), sum(y for _, y in ways))
        error_x, error_y = self._readings[beat].error
        return direction(away_x * radius + error_x, away_y * radius + error_y)


def _gold_a_beat(sight: Sight, star: Star) -> float:
    assert sight.rules.rush
    flight = apart(star, sight) / sight.speed / sight.rules.rush.beat
    return star.mineral.price / (star.mineral.work + CHANGE_OVER + flight)


def _fly_to(sight: Sight, star: Star | None, dangers: list[Danger]) -> Keys:
    """With Mine down only where it would catch no other star."""
    reach = sight.rules.astronaut.reach
    if star is None:
        return Keys(steer(sight, Goal(sight.x, sight.y, reach), dangers), mine=False)
    is_nearest = all(apart(star, sight) <= apart(other, sight) for other in sight.stars)
    mine = not sight.mining and (is_nearest or star is sight.ice)
    return Keys(steer(sight, Goal(star.x, star.y, reach), dangers), mine)

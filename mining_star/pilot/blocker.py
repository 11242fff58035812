"""How a pilot blocks: it watches the aim lines, and gets behind its star in time."""

from dataclasses import dataclass
from random import Random

from mining_star.model.field.cover import first_in_the_way, is_on
from mining_star.model.geometry import Vector, apart, direction, length
from mining_star.model.rules import BlockRules
from mining_star.model.star import Star
from mining_star.model.units import WIDTH
from mining_star.pilot.sight import Danger, Sight
from mining_star.pilot.skills import Skill


@dataclass
class Threat:
    """A turret that was seen charging, and where the pilot believes it to be."""

    number: int
    x: float
    y: float
    pace: float
    acts_at: int
    error: Vector  # of the place that it picks behind the star
    over_at: int | None = None  # once it has fired: when the volley will have arrived


class Blocker:
    """Remembers the turrets that it has seen charge, in the order in which they fire."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._random = Random(f"{seed}/blocker")
        self._threats: list[Threat] = []
        self._flare_error: Vector = (0, 0)

    def watch(self, sight: Sight, clock: int) -> None:
        """Call at each glance."""
        skill, random = self._skill, self._random.random
        charging = {turret.number: turret for turret in sight.turrets if turret.is_charging}
        for threat in self._threats:
            if threat.over_at is None and not charging.pop(threat.number, None):
                distance = length(threat.x - sight.x, threat.y - sight.y)
                threat.over_at = clock + int(distance / sight.rules.bullets.top_speed / threat.pace)
        self._threats = [t for t in self._threats if t.over_at is None or clock < t.over_at]
        if sight.rules.twist.flare and not sight.flare_is_coming:
            self._flare_error = self._misjudgement()
        for number, turret in charging.items():
            if random() < skill.attention:
                error = self._misjudgement()
                self._threats.append(
                    Threat(number, turret.x, turret.y, turret.pace, clock + skill.reaction, error)
                )

    def _misjudgement(self) -> Vector:
        most, random = self._skill.misjudge, self._random.random
        return most * (2 * random() - 1), most * (2 * random() - 1)

    def stance(self, sight: Sight, star: Star, clock: int) -> Vector | None:
        """Where to be for the next volley that can still be blocked."""
        rules = sight.rules.blocks
        assert rules
        for threat in (threat for threat in self._threats if threat.acts_at <= clock):
            if threat.over_at is None:
                return _behind(sight, star, threat, rules.stand_off + star.extra_radius + 8)
            aim = direction(sight.x - threat.x, sight.y - threat.y)
            stop = first_in_the_way(threat.x, threat.y, aim, [star], rules)
            if stop and stop[0] < length(sight.x - threat.x, sight.y - threat.y):
                return sight.x, sight.y  # it is on its way, so hold still
        return None

    def shade(self, sight: Sight, star: Star) -> Vector:
        """Where to be for the flare."""
        assert sight.rules.blocks
        flare = Threat(0, star.x - WIDTH, star.y, 1, 0, self._flare_error)
        return _behind(sight, star, flare, sight.rules.blocks.stand_off + star.extra_radius + 8)


def _behind(sight: Sight, star: Star, threat: Threat, far: float) -> Vector:
    away_x, away_y = direction(star.x - threat.x, star.y - threat.y)
    here_x, here_y = sight.x - star.x, sight.y - star.y
    is_in_front = here_x * away_x + here_y * away_y < -far / 3
    if sight.mining and is_in_front and not sight.rules.swing:  # round it, not through it
        side = 1 if here_x * -away_y + here_y * away_x >= 0 else -1
        away_x, away_y = direction(away_x / 2 - away_y * side, away_y / 2 + away_x * side)
    return star.x + away_x * far + threat.error[0], star.y + away_y * far + threat.error[1]


def cut_short(dangers: list[Danger], sight: Sight) -> list[Danger]:
    """The dangers, with each bullet lasting only until it looks as if it will end on a star."""
    rules = sight.rules.blocks
    if not (rules and dangers):
        return dangers
    cover = [star for star in sight.stars if not is_on(star, apart(star, sight), rules)]
    return [_cut_short(danger, cover, rules) for danger in dangers]


def _cut_short(danger: Danger, cover: list[Star], rules: BlockRules) -> Danger:
    speed = length(danger.vx, danger.vy)
    if danger.group[0] != "bullet" or not speed:
        return danger
    stop = first_in_the_way(danger.x, danger.y, direction(danger.vx, danger.vy), cover, rules)
    return danger._replace(lasts=stop[0] / speed) if stop else danger

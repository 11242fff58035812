"""Mineral stars, and the order in which a seed deals them."""

from collections.abc import Callable
from random import Random

from mining_star.model.events import Event, Kind
from mining_star.model.field import whirlpool
from mining_star.model.field.places import Circle, choose_place, is_clear, is_open, is_within
from mining_star.model.geometry import DOWN, Vector, turned
from mining_star.model.rules import Mineral, Rules
from mining_star.model.rules.twist_shapes import WhirlpoolRules
from mining_star.model.star import Star

LOOK_AHEAD = 10  # ticks, after which a drifting star looks again where it is going

Taken = Callable[[Rules], list[Circle]]  # where a star may not go, asked only when that matters


class Stars:
    """The stars on a field. A seed's k-th has one kind and place, however the run is played.

    That takes three generators: play changes when a star comes and whether its place is taken,
    and neither may disturb the one that deals.
    """

    def __init__(self, seed: int | str) -> None:
        self.all: list[Star] = []
        self._timing = Random(f"{seed}/star-timing")
        self._deal = Random(f"{seed}/star-deal")
        self._elsewhere = Random(f"{seed}/star-elsewhere")
        self._course = Random(f"{seed}/star-course")
        self._waiting: tuple[Mineral, Vector] | None = None  # dealt, but with no room as yet

    @property
    def ores(self) -> list[Star]:
        return [star for star in self.all if star.traits.is_ore]

    def step(
        self, tick: int, mined_out: bool, rules: Rules, taken: Taken, events: list[Event]
    ) -> None:
        hulks = len(rules.twist.hulks.places) if rules.twist.hulks else 0
        if len(self.all) - hulks >= rules.stars.most or self._timing.random() >= rules.stars.chance:
            return
        others = taken(rules)
        mineral, place = self._waiting or (
            self._deal_mineral(rules.stars.minerals),
            _place(self._deal, rules, []),
        )
        if not is_clear(place, others):
            place = _place(self._elsewhere, rules, others)
        if rules.stars.wait_for_room and not is_clear(place, others):
            self._waiting = mineral, place
            return
        self._waiting = None
        star = Star(*place, rules.stars.minerals[0] if mined_out else mineral, tick)
        self._set_adrift(star, rules)
        self.all.append(star)
        events.append(Event(Kind.STAR_APPEARED, *place, star.mineral.name))

    def _set_adrift(self, star: Star, rules: Rules) -> None:
        if rules.twist.whirlpool:  # which moves it, and ends it
            return
        life = rules.stars.life
        if current := rules.twist.current:
            star.velocity = -current, 0
            life = min(
                life, max(1, int(min(life * current, star.x - rules.star_field.margin) / current))
            )
        elif speed := rules.stars.drift:
            dx, dy = turned(DOWN, int(self._course.random() * 360))
            star.velocity = dx * speed, dy * speed
        star.fades_at = star.born + life if life else 0
        star.fades_from = star.fades_at - rules.stars.fading

    def drift(self, tick: int, taken: Taken, rules: Rules) -> list[Star]:
        """Move them. Returns those whose time is up."""
        current, old = rules.twist.current, []
        if not current and tick % LOOK_AHEAD == 0:
            obstacles = taken(rules)
            for star in self.ores:
                _steer(star, obstacles, rules)
        for star in self.ores:
            if current and star.x <= rules.star_field.margin:
                star.velocity = 0, 0
            dx, dy = star.velocity
            star.x += dx
            star.y += dy
            if 0 < star.fades_at <= tick:
                old.append(star)
        return old

    def whirl(self, tick: int, pool: WhirlpoolRules, rules: Rules, events: list[Event]) -> None:
        """In place of drifting. The eye takes even one that is being mined."""
        ores = self.ores
        for star in ores:
            whirlpool.carry(star, ores, tick, pool, rules)
            if whirlpool.is_swallowed(star, pool):
                self.all.remove(star)
                events.append(Event(Kind.SWALLOWED, star.x, star.y, star.mineral.name))

    def _deal_mineral(self, minerals: tuple[Mineral, ...]) -> Mineral:
        roll = self._deal.random() * sum(mineral.odds for mineral in minerals)
        for mineral in minerals:
            roll -= mineral.odds
            if roll < 0:
                break
        return mineral


def _place(generator: Random, rules: Rules, taken: list[Circle]) -> Vector:
    if pool := rules.twist.whirlpool:
        return whirlpool.place_in(generator, pool, taken)
    return choose_place(generator, rules.star_field, taken, rules.star_zone)


def _steer(star: Star, taken: list[Circle], rules: Rules) -> None:
    """Go on, or turn back from what is in the way, or else come to rest."""
    (dx, dy), x, y = star.velocity, star.x, star.y
    if not (dx or dy):
        return
    for way_x, way_y in ((dx, dy), (-dx, -dy)):
        place = x + way_x * LOOK_AHEAD, y + way_y * LOOK_AHEAD
        ahead = [one for one in taken if (one[0] - x) * way_x + (one[1] - y) * way_y > 0]
        is_allowed = is_open(place, rules.star_field) and is_within(place, rules.star_zone)
        if is_allowed and is_clear(place, ahead):
            star.velocity = way_x, way_y
            return
    star.velocity = 0, 0

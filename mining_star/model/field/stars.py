"""Mineral stars, and the order in which a seed deals them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from mining_star.model.events import Event, Kind
from mining_star.model.field.places import Circle, choose_place, is_clear, is_open, is_within
from mining_star.model.geometry import DOWN, Vector, turned
from mining_star.model.rules import Mineral, Rules
from mining_star.model.rules.names import MineralName
from mining_star.model.units import SECOND

FADING = 3 * SECOND  # for which a star is seen to be going
LOOK_AHEAD = 10  # ticks, after which a drifting star looks again where it is going

# What is mined or blocked on as a star is. "first" teaches the block, "boost" is of the dash,
# and "ice" holds a player who is down.
Piece = Literal["slab", "shard", "tail", "mirror", "ram", "core"]  # of a guardian
Role = Literal["ore", "first", "turret", "hulk", "boost", "ice", Piece]

Taken = Callable[[Rules], list[Circle]]  # where a star may not go, asked only when that matters


@dataclass(slots=True, eq=False)
class Star:
    """A mineral that waits to be mined. Whatever else can be mined, or is cover, is one too."""

    x: float
    y: float
    mineral: Mineral
    born: int
    role: Role = "ore"
    velocity: Vector = (0, 0)
    work: int | None = None  # in ticks, where that does not follow from the mineral
    cracked: int = 0  # ticks of that work which blocks have done, and which stay done
    girth: float = 0  # by which it is wider than others, as cover
    locked: bool = False  # it is cover, but cannot be mined just now
    fades_at: int = 0  # the tick, if it does
    bounty: int = 0  # added to its price

    @property
    def needs_blocks(self) -> bool:
        return self.role not in ("ore", "turret", "hulk", "core", "ice")

    @property
    def goes_in_the_bag(self) -> bool:
        return self.role in ("ore", "first", "turret")

    def is_fading(self, tick: int) -> bool:
        return self.fades_at > 0 and tick > self.fades_at - FADING

    # Bots may use a star as the tuple (x, y, mineral, born).

    def __iter__(self) -> Iterator[Any]:
        return iter((self.x, self.y, self.mineral, self.born))

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __len__(self) -> int:
        return 4

    def __hash__(self) -> int:
        return self.born

    def __eq__(self, other: object) -> bool:
        # Written out because lists of stars are often searched, and x nearly always tells.
        if not isinstance(other, Star) or self.x != other.x:
            return False
        return all(getattr(self, name) == getattr(other, name) for name in self.__slots__)


def chips_of(name: MineralName) -> Mineral:
    """For what is mined but is no ore, and so takes only its look from a mineral."""
    return Mineral(name, odds=1, work=1, price=0)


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

    @property
    def ores(self) -> list[Star]:
        return [star for star in self.all if star.role == "ore"]

    def step(
        self, tick: int, mined_out: bool, rules: Rules, taken: Taken, events: list[Event]
    ) -> None:
        hulks = len(rules.twist.hulks.places) if rules.twist.hulks else 0
        if len(self.all) - hulks >= rules.stars.most or self._timing.random() >= rules.stars.chance:
            return
        mineral = self._deal_mineral(rules.stars.minerals)
        zone = rules.twist.star_zone
        place = choose_place(self._deal, rules.field, zone=zone)
        if not is_clear(place, taken(rules)):
            place = choose_place(self._elsewhere, rules.field, taken(rules), zone)
        star = Star(*place, rules.stars.minerals[0] if mined_out else mineral, tick)
        self._set_adrift(star, rules)
        self.all.append(star)
        events.append(Event(Kind.STAR_APPEARED, *place, star.mineral.name))

    def _set_adrift(self, star: Star, rules: Rules) -> None:
        life = rules.stars.life
        if current := rules.twist.current:
            star.velocity = -current, 0
            life = min(
                life, max(1, int(min(life * current, star.x - rules.field.margin) / current))
            )
        elif speed := rules.stars.drift:
            dx, dy = turned(DOWN, int(self._course.random() * 360))
            star.velocity = dx * speed, dy * speed
        star.fades_at = star.born + life if life else 0

    def drift(self, tick: int, taken: Taken, rules: Rules) -> list[Star]:
        """Move them. Returns those whose time is up."""
        current, old = rules.twist.current, []
        if not current and tick % LOOK_AHEAD == 0:
            obstacles = taken(rules)
            for star in self.ores:
                _steer(star, obstacles, rules)
        for star in self.all:
            if star.role != "ore":
                continue
            if current and star.x <= rules.field.margin:
                star.velocity = 0, 0
            dx, dy = star.velocity
            star.x += dx
            star.y += dy
            if 0 < star.fades_at <= tick:
                old.append(star)
        return old

    def _deal_mineral(self, minerals: tuple[Mineral, ...]) -> Mineral:
        roll = self._deal.random() * sum(mineral.odds for mineral in minerals)
        for mineral in minerals:
            roll -= mineral.odds
            if roll < 0:
                break
        return mineral


def _steer(star: Star, taken: list[Circle], rules: Rules) -> None:
    """Go on, or turn back from what is in the way, or else come to rest."""
    (dx, dy), x, y = star.velocity, star.x, star.y
    if not (dx or dy):
        return
    for way_x, way_y in ((dx, dy), (-dx, -dy)):
        place = to_x, to_y = x + way_x * LOOK_AHEAD, y + way_y * LOOK_AHEAD
        allowed = is_open(place, rules.field) and is_within(place, rules.twist.star_zone)
        for at_x, at_y, radius in taken if allowed else ():
            is_near = -radius < to_x - at_x < radius and -radius < to_y - at_y < radius
            if is_near and (at_x - x) * way_x + (at_y - y) * way_y > 0:
                allowed = allowed and is_clear(place, [(at_x, at_y, radius)])
        if allowed:
            star.velocity = way_x, way_y
            return
    star.velocity = 0, 0

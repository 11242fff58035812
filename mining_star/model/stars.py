"""Mineral stars, and the order in which a seed deals them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import DOWN, Vector, turned
from mining_star.model.places import Circle, choose_place, is_clear, is_open
from mining_star.model.rules import SECOND, Mineral, Rules, StarRules

FADING = 3 * SECOND  # for which a star is seen to be going

Role = Literal["ore", "first", "turret", "armour", "core"]


@dataclass(slots=True)
class Star:
    """A mineral that waits to be mined. A turret or a part of a guardian is mined as one too."""

    x: float
    y: float
    mineral: Mineral
    born: int
    role: Role = "ore"  # "first" is the one that teaches the block
    velocity: Vector = (0, 0)
    work: int | None = None  # in ticks, where that does not follow from the mineral
    cracked: int = 0  # ticks of that work which blocks have done, and which stay done

    @property
    def needs_blocks(self) -> bool:
        return self.role in ("first", "armour")

    @property
    def goes_in_the_bag(self) -> bool:
        return self.role not in ("armour", "core")

    # Bots may use a star as the tuple (x, y, mineral, born).

    def __iter__(self) -> Iterator[Any]:
        return iter((self.x, self.y, self.mineral, self.born))

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __len__(self) -> int:
        return 4

    def __hash__(self) -> int:
        return self.born


def is_fading(star: Star, tick: int, rules: StarRules) -> bool:
    return star.role == "ore" and rules.life > 0 and tick - star.born > rules.life - FADING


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

    def step(
        self, tick: int, rules: Rules, taken: Callable[[], list[Circle]], events: list[Event]
    ) -> None:
        if len(self.all) >= rules.stars.most or self._timing.random() >= rules.stars.chance:
            return
        mineral = self._deal_mineral(rules.stars.minerals)
        if 0 < rules.stars.mined_out <= tick:
            mineral = rules.stars.minerals[0]
        place = choose_place(self._deal, rules.field)
        if not is_clear(place, taken()):
            place = choose_place(self._elsewhere, rules.field, taken())
        self.all.append(Star(*place, mineral, tick))
        if speed := rules.stars.drift:
            dx, dy = turned(DOWN, int(self._course.random() * 360))
            self.all[-1].velocity = dx * speed, dy * speed
        events.append(Event(Kind.STAR_APPEARED, *place, mineral.name))

    def drift(
        self, tick: int, held: Star | None, taken: list[Circle], rules: Rules, events: list[Event]
    ) -> None:
        """Move them, turning back from what is in the way. Old ones fade, unless being mined."""
        for star in self.all[:]:
            dx, dy = star.velocity
            place = star.x + dx, star.y + dy
            ahead = [
                (x, y, far) for x, y, far in taken if (x - star.x) * dx + (y - star.y) * dy > 0
            ]
            if is_open(place, rules.field) and is_clear(place, ahead):
                star.x, star.y = place
            else:
                star.velocity = -dx, -dy
            if star.role == "ore" and star is not held and 0 < rules.stars.life <= tick - star.born:
                self.all.remove(star)
                events.append(Event(Kind.STAR_FADED, star.x, star.y))

    def _deal_mineral(self, minerals: tuple[Mineral, ...]) -> Mineral:
        roll = self._deal.random() * sum(mineral.odds for mineral in minerals)
        for mineral in minerals:
            roll -= mineral.odds
            if roll < 0:
                break
        return mineral

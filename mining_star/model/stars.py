"""Mineral stars, and the order in which a seed deals them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mining_star.model.events import Event, Kind
from mining_star.model.places import Circle, choose_place, is_clear
from mining_star.model.rules import Mineral, Rules


class Star(NamedTuple):
    """A mineral that waits to be mined."""

    x: float
    y: float
    mineral: Mineral
    born: int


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

    def step(
        self, tick: int, rules: Rules, taken: Callable[[], list[Circle]], events: list[Event]
    ) -> None:
        if len(self.all) >= rules.stars.most or self._timing.random() >= rules.stars.chance:
            return
        mineral = self._deal_mineral(rules.stars.minerals)
        place = choose_place(self._deal, rules.field)
        if not is_clear(place, taken()):
            place = choose_place(self._elsewhere, rules.field, taken())
        self.all.append(Star(*place, mineral, tick))
        events.append(Event(Kind.STAR_APPEARED, *place, mineral.name))

    def _deal_mineral(self, minerals: tuple[Mineral, ...]) -> Mineral:
        roll = self._deal.random() * sum(mineral.odds for mineral in minerals)
        for mineral in minerals:
            roll -= mineral.odds
            if roll < 0:
                break
        return mineral

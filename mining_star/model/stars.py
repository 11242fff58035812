"""Mineral stars, and the order in which a seed deals them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mining_star.model.events import Event, Kind
from mining_star.model.places import Circle, draw_place, is_clear
from mining_star.model.rules import Mineral, Rules


class Star(NamedTuple):
    x: float
    y: float
    mineral: Mineral
    born: int


class Stars:
    """The k-th star of a seed has the same kind and place however the run is played.

    That takes three generators: play changes when a star comes and whether its place is taken,
    and neither may disturb the one that deals.
    """

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules.stars
        self.field = rules.field
        self.all: list[Star] = []
        self._timing = Random(f"{seed}/star-timing")
        self._deal = Random(f"{seed}/star-deal")
        self._elsewhere = Random(f"{seed}/star-elsewhere")

    def step(self, tick: int, taken: Callable[[], list[Circle]], events: list[Event]) -> None:
        if len(self.all) >= self.rules.most or self._timing.random() >= self.rules.chance:
            return
        mineral = self._deal_mineral()
        place = draw_place(self._deal, self.field)
        if not is_clear(place, taken()):
            place = draw_place(self._elsewhere, self.field, taken())
        self.all.append(Star(*place, mineral, tick))
        events.append(Event(Kind.STAR_APPEARED, *place, mineral.name))

    def _deal_mineral(self) -> Mineral:
        minerals = self.rules.minerals
        roll = self._deal.random() * sum(mineral.odds for mineral in minerals)
        for mineral in minerals:
            roll -= mineral.odds
            if roll < 0:
                break
        return mineral

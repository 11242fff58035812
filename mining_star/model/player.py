"""What belongs to one player, and goes with them from field to field."""

from mining_star.model.astronaut import Astronaut
from mining_star.model.events import Event, Kind
from mining_star.model.mining import Mining
from mining_star.model.rules import Mineral, Rules, StarRules
from mining_star.model.stars import Star


class Player:
    """An astronaut, the bag, and the work on a star."""

    def __init__(self, rules: Rules) -> None:
        self.astronaut = Astronaut(rules.astronaut, rules.pickaxes[0], rules.tanks[0])
        self.bag: list[Mineral] = []
        self.mining = Mining()
        self._was_refused = False  # so that a full bag is remarked on once

    @property
    def bag_is_full(self) -> bool:
        return len(self.bag) >= self.astronaut.rules.bag_slots

    @property
    def bag_worth(self) -> int:
        return sum(mineral.price for mineral in self.bag)

    def mine(
        self, held: bool, stars: list[Star], rules: StarRules, events: list[Event]
    ) -> Mineral | None:
        """Work for one tick. Returns the mineral if that finished a star."""
        astronaut = self.astronaut
        star = self.mining.star_in_reach(astronaut, stars) if held else None
        refused = star is not None and self.bag_is_full
        if refused and not self._was_refused:
            events.append(Event(Kind.BAG_FULL, astronaut.x, astronaut.y))
        self._was_refused = refused
        if star is None or refused:
            self.mining.stop()
            return None
        if not self.mining.swing_at(star, astronaut.pickaxe, rules, events):
            return None
        stars.remove(star)
        self.bag.append(star.mineral)
        events.append(Event(Kind.MINED, star.x, star.y, star.mineral.name, star.mineral.price))
        return star.mineral

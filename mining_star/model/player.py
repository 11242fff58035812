"""What belongs to one player, and goes with them from field to field."""

from dataclasses import replace

from mining_star.model.astronaut import Astronaut
from mining_star.model.command import Command
from mining_star.model.events import Event, Kind
from mining_star.model.mining import Mining
from mining_star.model.rules import BlockRules, Mineral, Rules, StarRules
from mining_star.model.stars import Star


class Player:
    """An astronaut, the bag, the work on a star, and the chain of blocks."""

    def __init__(self, rules: Rules) -> None:
        self.astronaut = Astronaut(rules.astronaut, rules.pickaxes[0], rules.tanks[0])
        self.bag: list[Mineral] = []
        self.mining = Mining()
        self.chain = 0  # blocks since the last hit
        self._was_refused = False  # so that a full bag is remarked on once

    @property
    def bag_is_full(self) -> bool:
        return len(self.bag) >= self.astronaut.rules.bag_slots

    @property
    def bag_worth(self) -> int:
        return sum(mineral.price for mineral in self.bag)

    def worth_percent(self, rules: BlockRules | None) -> int:
        """What the chain makes of a mineral's price."""
        return 100 + (rules.link_worth * min(self.chain, rules.longest_chain) if rules else 0)

    def pace(self, rules: BlockRules | None) -> float:
        return rules.mining_pace if rules and self.mining.star else 1

    def fly(self, command: Command, rules: BlockRules | None) -> None:
        star = self.mining.star if command.mine else None
        self.astronaut.fly(command, self.pace(rules) if star else 1)
        if rules and star:
            self.astronaut.carry(*star.velocity)
            if star.role != "turret":
                self.astronaut.keep_off(star.x, star.y, rules.stand_off + star.girth)

    def mine(
        self, held: bool, stars: list[Star], rules: StarRules, events: list[Event]
    ) -> Star | None:
        """Work for one tick. Returns the star if that finished it."""
        astronaut = self.astronaut
        star = self.mining.star_in_reach(astronaut, stars) if held else None
        refused = star is not None and star.goes_in_the_bag and self.bag_is_full
        if refused and not self._was_refused:
            events.append(Event(Kind.BAG_FULL, astronaut.x, astronaut.y))
        self._was_refused = refused
        if star is None or refused:
            self.mining.stop()
            return None
        return star if self.mining.swing_at(star, astronaut.pickaxe, rules, events) else None

    def pocket(self, star: Star, rules: BlockRules | None, events: list[Event]) -> None:
        price = (star.mineral.price + star.bounty) * self.worth_percent(rules) // 100
        mineral = replace(star.mineral, price=price)
        self.bag.append(mineral)
        events.append(Event(Kind.MINED, star.x, star.y, mineral.name, mineral.price))

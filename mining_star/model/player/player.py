"""What belongs to one player, and goes with them from field to field."""

from dataclasses import replace

from mining_star.model.command import Command
from mining_star.model.events import Event, Kind
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.mining import Mining
from mining_star.model.player.swing import Swing
from mining_star.model.rules import BlockRules, Mineral, Rules
from mining_star.model.rules.block_shapes import SwingRules
from mining_star.model.star import Star


class Player:
    """An astronaut, the bag, the work on a star, and the chain of blocks."""

    def __init__(self, rules: Rules, seat: int = 0) -> None:
        self.astronaut = Astronaut(rules.astronaut, rules.pickaxes[0], rules.tanks[0], seat)
        self.command = Command()  # how they steer, until they say otherwise
        self.bag: list[Mineral] = []
        self.mining = Mining()
        self.swing = Swing()
        self.chain = 0  # blocks since the last hit
        self.linked_at = 0  # the tick of the latest
        self.ice: Star | None = None  # in which they drift while they are down
        self._is_digging = False  # or trying to, in this tick
        self._was_refused = False  # so that a full bag is remarked on once
        self.take_place(rules)

    @property
    def seat(self) -> int:
        return self.astronaut.seat

    @property
    def bag_is_full(self) -> bool:
        return len(self.bag) >= self.astronaut.rules.bag_slots

    @property
    def bag_worth(self) -> int:
        return sum(mineral.price for mineral in self.bag)

    def take_place(self, rules: Rules) -> None:
        self.astronaut.put_at_start(self.seat * rules.crew.apart if rules.crew else 0)

    def worth_percent(self, rules: BlockRules | None) -> int:
        """What the chain makes of a mineral's price."""
        if rules is None:
            return 100
        late = 0 if rules.longest_chain is None else max(0, self.chain - rules.longest_chain)
        return 100 + rules.link_worth * (self.chain - late) + rules.late_link_worth * late

    def pace(self, rules: Rules) -> float:
        is_slowed = self.mining.star and not (rules.swing or rules.suit.digs_standing)
        return rules.blocks.mining_pace if rules.blocks and is_slowed else 1

    def fly(self, rules: Rules) -> None:
        if rules.swing:
            self._fly_or_swing(rules.swing)
        else:
            self._fly_freely(rules)

    def _fly_or_swing(self, rules: SwingRules) -> None:
        self._is_digging = self.command.mine
        star = self.mining.star if self._is_digging else None
        command = self.swing.heed(self.command, star, self.astronaut, rules)
        self.astronaut.fly(Command() if star else command)
        if star:
            self.swing.move(command, self.astronaut, rules)

    def _fly_freely(self, rules: Rules) -> None:
        """In Escape, and in a voyage from before the swing, where a star slows its miner."""
        command, astronaut, star = self.command, self.astronaut, self.mining.star
        is_steered_off = rules.suit.digs_standing and (command.x or command.y)
        self._is_digging = command.mine and not is_steered_off
        if star is None or not (rules.blocks and self._is_digging):
            astronaut.fly(command)
            if star and star.traits.reward == "rescue" and rules.crew:
                room = rules.crew.elbow_room * astronaut.rules.half_width
                astronaut.keep_off(star.x, star.y, room)
            return
        astronaut.fly(command, rules.blocks.mining_pace)
        astronaut.carry(*star.velocity)
        if star.traits.is_solid:
            astronaut.keep_off(star.x, star.y, rules.blocks.stand_off + star.extra_radius)

    def mine(self, minable: list[Star], rules: Rules, events: list[Event]) -> Star | None:
        """Work for one tick. Returns the star if that finished it."""
        astronaut, mining = self.astronaut, self.mining
        star = mining.star_in_reach(astronaut, minable) if self._is_digging else None
        refused = star is not None and self.bag_is_full and star.goes_in_the_bag
        if refused and not self._was_refused:
            events.append(Event(Kind.BAG_FULL, astronaut.x, astronaut.y).about(self.seat))
        self._was_refused = refused
        if star is None or refused:
            mining.stop()
            return None
        is_moving = self.swing.speed != 0
        return star if mining.work_on(star, astronaut, is_moving, rules, events) else None

    def pocket(self, star: Star, rules: BlockRules | None, events: list[Event]) -> None:
        price = (star.mineral.price + star.bounty) * self.worth_percent(rules) // 100
        mineral = replace(star.mineral, price=price)
        self.bag.append(mineral)
        events.append(
            Event(Kind.MINED, star.x, star.y, mineral.name, mineral.price).about(self.seat)
        )

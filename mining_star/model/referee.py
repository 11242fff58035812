"""What follows from a block, a hit, a finished star or a sale, gadgets and all."""

from typing import TYPE_CHECKING

from mining_star.model.cover import Block
from mining_star.model.events import Event, Kind
from mining_star.model.field import Hazard
from mining_star.model.geometry import Spot, apart
from mining_star.model.guardians.armour import Arena
from mining_star.model.mining import work_ticks
from mining_star.model.player import Player
from mining_star.model.rules import BlockRules, Mineral
from mining_star.model.stars import Star

if TYPE_CHECKING:
    from mining_star.model.world import Cause, World


class Referee:
    """Judges for one player during one step. It has no state of its own."""

    def __init__(self, world: "World", player: Player, events: list[Event]) -> None:
        self.world, self.player, self.events = world, player, events
        self.field, self.rules, self.astronaut = world.field, world.rules, player.astronaut

    @property
    def blocks(self) -> BlockRules:
        assert self.rules.blocks
        return self.rules.blocks

    @property
    def arena(self) -> Arena:
        field, figures = self.field, self.rules.guardian
        assert field.guardian and figures
        phase = figures.phases[field.guardian.phase]
        return Arena(
            self.rules, figures, phase, field.stars, field.turrets, self.astronaut, self.events
        )

    def tell(self, kind: Kind, place: Spot, name: str = "", amount: int = 0) -> None:
        self.events.append(Event(kind, place.x, place.y, name, amount))

    def block(self, block: Block) -> None:
        star = block.star
        self.world.blocks += 1
        star.cracked += self.blocks.bite
        self.add_link()
        self.tell(Kind.BLOCKED, block, star.mineral.name, self.player.chain)
        for gadget in self.world.gadgets:
            gadget.on_block(self, block)
        # No pickaxe will finish the tail. Another block in this tick may have done so.
        if star.role == "tail" and self._is_done(star) and star in self.field.stars.all:
            self.finish(star)

    def add_link(self) -> None:
        self.player.chain += 1
        self.world.best_chain = max(self.world.best_chain, self.player.chain)
        for gadget in self.world.gadgets:
            gadget.on_link(self)

    def crack(self, star: Star, percent: int = 100) -> None:
        """Do so much of a block's work on an ore, by some other means."""
        if star not in self.field.stars.ores:
            return
        star.cracked += self.blocks.bite * percent // 100
        self.tell(Kind.CRACKED, star, star.mineral.name)
        is_left_alone = star is not self.player.mining.star
        if is_left_alone and self._is_done(star) and not self.player.bag_is_full:
            self.finish(star)

    def finish(self, star: Star) -> None:
        """All the work on it is done."""
        if star.goes_in_the_bag:
            self._pocket(star)
            return
        self.astronaut.refill()  # all else holds air
        if self.field.guardian:
            self.field.guardian.give_way(star, self.arena)
        elif self.field.dash:
            self.field.stars.all.remove(star)
            self.field.dash.pushes += 1
            self.tell(Kind.PUSHED, star)
        else:
            star.locked = True
            self.tell(Kind.HULK_TAPPED, star)

    def worth_of(self, minerals: list[Mineral]) -> int:
        bonus = sum(gadget.bonus_for(self, minerals) for gadget in self.world.gadgets)
        return bonus + sum(mineral.price for mineral in minerals)

    def sell(self, minerals: list[Mineral], percent: int = 100) -> None:
        worth = self.worth_of(minerals) * percent // 100
        self.world.purse.earn(worth)
        field = self.rules.field
        self.events.append(Event(Kind.SOLD, field.alien_x, field.alien_y, amount=worth))

    def hit(self, hazard: Hazard) -> None:
        astronaut, player, gadgets = self.astronaut, self.player, self.world.gadgets
        if any(gadget.wards_off_hit(self) for gadget in gadgets):
            astronaut.safety = astronaut.rules.hit_safety
            return
        self.world.hits += 1
        astronaut.take_hit()
        self.tell(Kind.HIT, astronaut, hazard)
        chain, player.chain = player.chain, 0
        for gadget in gadgets:
            gadget.on_hit(self, chain)
        if chain and not player.chain:
            self.tell(Kind.CHAIN_BROKEN, astronaut, amount=chain)
        if self.field.guardian:
            self.field.guardian.armour.notice_hit(self.arena)
        if not astronaut.hearts:
            self.die(hazard)

    def die(self, cause: "Cause") -> None:
        self.world.outcome, self.world.cause = "dead", cause
        self.tell(Kind.DIED, self.astronaut, cause)

    def _is_done(self, star: Star) -> bool:
        return star.cracked >= work_ticks(star, self.astronaut.pickaxe, self.rules.stars)

    def _pocket(self, star: Star) -> None:
        self.field.take(star, self.events)
        star.bounty += sum(gadget.extra_for(self, star) for gadget in self.world.gadgets)
        self.player.pocket(star, self.rules.blocks, self.events)
        self.world.mined[star.mineral.name] += 1
        for gadget in self.world.gadgets:
            gadget.on_mined(self, star)
        if (reach := self.rules.twist.shatter) and star.role == "ore":
            self.tell(Kind.SHATTERED, star, star.mineral.name, int(reach))
            for other in self.field.stars.ores:
                if apart(other, star) <= reach:
                    self.crack(other)

"""What follows from a block, a hit, a finished star or a sale, gadgets and all."""

from typing import TYPE_CHECKING

from mining_star.model.events import Event, Kind
from mining_star.model.field.cover import Block
from mining_star.model.field.stars import Star
from mining_star.model.geometry import Spot, apart
from mining_star.model.player import rescue
from mining_star.model.player.mining import work_ticks
from mining_star.model.player.player import Player
from mining_star.model.result import Hazard
from mining_star.model.rules import BlockRules, Mineral
from mining_star.model.voyage.guardians.armour import Arena

if TYPE_CHECKING:
    from mining_star.model.result import Cause
    from mining_star.model.world import World


class Referee:
    """Judges for one player during one step. It has no state of its own."""

    __slots__ = ("astronaut", "events", "field", "player", "rules", "world")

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

    def fly_and_mine(self) -> None:
        player, rules = self.player, self.rules
        player.fly(rules)
        if star := player.mine(self.field, rules, self.events):
            self.finish(star)
        life = rules.hardships.chain_life
        if life and player.chain and self.world.tick - player.linked_at > life:
            self.tell(Kind.CHAIN_BROKEN, self.astronaut, amount=player.chain)
            player.chain = 0

    def take_hits(self) -> None:
        can_be_hit = not (self.astronaut.safety or self.player.ice)
        if can_be_hit and (hazard := self.field.strike(self.astronaut, self.rules)):
            self.hit(hazard)

    def breathe(self) -> None:
        if not (self.world.outcome or self.player.ice):
            self.astronaut.breathe(self.events)
            if not self.astronaut.hearts:
                self.fall("suffocation")

    def block(self, block: Block) -> None:
        star = block.star
        self.world.blocks += 1
        self.world.deeds.note_block(self.world.tick, self.astronaut.oxygen)
        if breath := self.rules.suit.breath:
            self.astronaut.change_air(breath)
        star.cracked += self.blocks.bite
        self.add_link()
        self.tell(Kind.BLOCKED, block, star.mineral.name, self.player.chain)
        for gadget in self.player.gadgets:
            gadget.on_block(self, block)
        # No pickaxe will finish the tail. Another block in this tick may have done so.
        if star.role == "tail" and self._is_done(star) and star in self.field.stars.all:
            self.finish(star)

    def add_link(self) -> None:
        self.player.chain += 1
        self.player.linked_at = self.world.tick
        self.world.best_chain = max(self.world.best_chain, self.player.chain)
        for gadget in self.player.gadgets:
            gadget.on_link(self)

    def crack(self, star: Star, percent: int = 100) -> None:
        """Do so much of a block's work on an ore, by some other means."""
        if star not in self.field.stars.ores:
            return
        star.cracked += self.blocks.bite * percent // 100
        self.tell(Kind.CRACKED, star, star.mineral.name)
        is_left_alone = not self.world.miners_of(star)
        if is_left_alone and self._is_done(star) and not self.player.bag_is_full:
            self.finish(star)

    def finish(self, star: Star) -> None:
        """All the work on it is done."""
        miners = self.world.miners_of(star)
        for partner in miners:
            if partner is not self.player:
                partner.mining.stop()
        if star.goes_in_the_bag:
            self._pocket(star)
            return
        if star.role == "ice":
            assert self.rules.crew
            (frozen,) = (player for player in self.world.players if player.ice is star)
            rescue.free(frozen, self.field, self.rules.crew, self.events)
            return
        # All else holds air: a hulk for its miners, and a guardian or the dash for everybody.
        for player in [self.player, *miners] if star.role == "hulk" else self.world.flying:
            player.astronaut.refill()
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
        bonus = sum(gadget.bonus_for(self, minerals) for gadget in self.player.gadgets)
        return bonus + sum(mineral.price for mineral in minerals)

    def sell(self, minerals: list[Mineral], percent: int = 100) -> None:
        worth = self.worth_of(minerals) * percent // 100
        self.world.purse.earn(worth)
        field = self.rules.field
        self.events.append(Event(Kind.SOLD, field.alien_x, field.alien_y, amount=worth))

    def hit(self, hazard: Hazard) -> None:
        astronaut, player, gadgets = self.astronaut, self.player, self.player.gadgets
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
            self.field.guardian.has_hit = True
            self.field.guardian.armour.notice_hit(self.arena)
        if not astronaut.hearts:
            self.fall(hazard)

    def fall(self, cause: "Cause") -> None:
        """The last heart is gone. That loses the run, unless another player still flies."""
        if self.rules.crew and len(self.world.flying) > 1:
            rescue.freeze(self.player, self.field, self.rules.crew, cause, self.events)
            if self.field.guardian:
                self.field.guardian.armour.notice_hit(self.arena)
        elif not self.world.outcome:
            self.world.outcome, self.world.cause = "dead", cause
            self.tell(Kind.DIED, self.astronaut, cause)

    def _is_done(self, star: Star) -> bool:
        return star.cracked >= work_ticks(star, self.astronaut.pickaxe, self.rules.stars)

    def _pocket(self, star: Star) -> None:
        self.field.take(star, self.events)
        star.bounty += sum(gadget.extra_for(self, star) for gadget in self.player.gadgets)
        self.player.pocket(star, self.rules.blocks, self.events)
        self.world.mined[star.mineral.name] += 1
        for gadget in self.player.gadgets:
            gadget.on_mined(self, star)
        if self.rules.suit.radio and self.player.bag_is_full:
            self.sell(self.player.bag, self.rules.suit.radio)
            self.player.bag.clear()
        hardships = self.rules.hardships
        if hardships.trap and star.role == "ore" and star.mineral.odds <= hardships.trap_odds:
            trap = self.field.turrets.spring_trap(hardships.trap, star, self.rules.turrets)
            self.events.append(trap.event(Kind.TRAP_SPRUNG))
        if (reach := self.rules.twist.shatter) and star.role == "ore":
            self.tell(Kind.SHATTERED, star, star.mineral.name, int(reach))
            for other in self.field.stars.ores:
                if apart(other, star) <= reach:
                    self.crack(other)

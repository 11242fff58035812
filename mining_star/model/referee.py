"""What follows from a block, a hit, a finished star or a sale, gadgets and all."""

from mining_star.model.events import Event, Kind
from mining_star.model.field.cover import Block
from mining_star.model.field.twists import shades
from mining_star.model.geometry import Spot, apart
from mining_star.model.player import rescue
from mining_star.model.player.mining import work_ticks
from mining_star.model.player.player import Player
from mining_star.model.result import Cause, Hazard
from mining_star.model.rules import BlockRules, Mineral
from mining_star.model.rules.twist_shapes import FlareRules
from mining_star.model.star import Star
from mining_star.model.state import WorldState
from mining_star.model.voyage.guardians.armour import Arena
from mining_star.model.voyage.guardians.attacks import Blows


class Referee:
    """Judges for one player during one step. It has no state of its own."""

    def __init__(self, world: WorldState, player: Player, events: list[Event]) -> None:
        self.world, self.player, self.events = world, player, events
        self.field, self.rules, self.astronaut = (
            world.field,
            world.rules_of(player),
            player.astronaut,
        )
        self.gadgets = world.gadgets_of(player)

    @property
    def blocks(self) -> BlockRules:
        assert self.rules.blocks
        return self.rules.blocks

    @property
    def arena(self) -> Arena:
        field, guardian = self.field, self.rules.guardian
        assert self.world.guardian and guardian
        phase = guardian.phases[self.world.guardian.phase]
        return Arena(
            self.rules, guardian, phase, field.stars, field.turrets, self.astronaut, self.events
        )

    def tell(self, kind: Kind, place: Spot, name: str = "", amount: int = 0) -> None:
        self.events.append(Event(kind, place.x, place.y, name, amount).about(self.player.seat))

    def fly_and_mine(self) -> None:
        player, rules = self.player, self.rules
        player.fly(rules)
        if star := player.mine(self.world.minable(), rules, self.events):
            self.finish(star)
        life = rules.hardships.chain_life
        if life and player.chain and self.world.tick - player.linked_at > life:
            self.break_chain()

    def break_chain(self, why: str = "") -> None:
        if self.player.chain:
            self.tell(Kind.CHAIN_BROKEN, self.astronaut, why, self.player.chain)
        self.player.chain = 0

    def take_hits(self) -> None:
        can_be_hit = not (self.astronaut.safety or self.player.ice or self.world.is_won)
        if can_be_hit and (hazard := self.field.strike(self.astronaut, self.rules)):
            self.hit(hazard)

    def meet_flare(self, flare: FlareRules) -> None:
        """In the shadow of the star being mined it is a block, and in the open a hit."""
        astronaut, blocks, mined = self.astronaut, self.blocks, self.player.mining.star
        is_shaded = any(shades(star, astronaut, flare, blocks) for star in self.field.stars.all)
        if mined and mined.traits.is_cover and shades(mined, astronaut, flare, blocks):
            self.world.feat_counts.flares_blocked += 1
            self.block(Block(mined, mined.x - blocks.cover, mined.y, heading=(1, 0)))
        elif not (is_shaded or astronaut.safety):
            self.hit("flare")

    def meet_attack(self, blows: Blows) -> None:
        if block := blows.get(self.player.seat):
            self.block(block)
        elif self.player.seat in blows and not self.astronaut.safety:
            self.hit("bullet")

    def breathe(self) -> None:
        world = self.world
        if not (world.outcome or self.player.ice or world.is_won):
            self.astronaut.breathe(self.events)
            if not self.astronaut.hearts:
                self.fall("suffocation")

    def claims(self, block: Block, players: list[Player]) -> bool:
        """A block is its star's miner's or, of two such or none, the nearer one's."""
        miners = [player for player in players if player.mining.star is block.star]
        return self.player is min(miners or players, key=lambda one: apart(one.astronaut, block))

    def block(self, block: Block) -> None:
        star = block.star
        self.world.blocks += 1
        self.world.feat_counts.note_block(self.world.tick, self.astronaut.oxygen)
        if breath := self.rules.suit.breath:
            self.astronaut.change_air(breath)
        star.cracked += self.blocks.bite
        self.add_link()
        self.tell(Kind.BLOCKED, block, star.mineral.name, self.player.chain)
        for gadget in self.gadgets:
            gadget.on_block(self, block)
        # No pickaxe will finish such a one. Another block in this tick may have done so.
        if star.traits.always_blocks and self._is_done(star) and star in self.field.stars.all:
            self.finish(star)

    def add_link(self) -> None:
        self.player.chain += 1
        self.player.linked_at = self.world.tick
        self.world.best_chain = max(self.world.best_chain, self.player.chain)
        for gadget in self.gadgets:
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
        match star.traits.reward:
            case "mineral" | "scrap":
                self.pocket(star)
            case "rescue":
                assert self.rules.crew
                (frozen,) = (player for player in self.world.players if player.ice is star)
                rescue.free(frozen, self.rules.crew, self.events)
            case "air":
                _give_air([self.player, *miners])
                star.locked = True
                self.tell(Kind.HULK_TAPPED, star)
            case "push":
                assert self.world.dash
                _give_air(self.world.flying)
                self.field.stars.all.remove(star)
                self.world.dash.pushes += 1
                self.tell(Kind.PUSHED, star)
            case "breach":
                assert self.world.guardian
                _give_air(self.world.flying)
                self.world.guardian.give_way(star, self.arena)

    def worth_of(self, minerals: list[Mineral]) -> int:
        bonus = sum(gadget.bonus_for(self, minerals) for gadget in self.gadgets)
        return bonus + sum(mineral.price for mineral in minerals)

    def sell(self, minerals: list[Mineral], percent: int = 100) -> None:
        worth = self.worth_of(minerals) * percent // 100
        self.world.purse.earn(worth)
        self.tell(Kind.SOLD, self.rules.field.alien, amount=worth)

    def hit(self, hazard: Hazard) -> None:
        astronaut, player, gadgets = self.astronaut, self.player, self.gadgets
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
        if self.world.guardian:
            self.world.guardian.has_hit = True
            self.world.guardian.armour.notice_hit(self.arena)
        if not astronaut.hearts:
            self.fall(hazard)

    def fall(self, cause: Cause) -> None:
        """The last heart is gone. That loses the run, unless another player still flies."""
        if self.rules.crew and len(self.world.flying) > 1:
            rescue.freeze(self.player, self.rules.crew, cause, self.events)
            if self.world.guardian:
                self.world.guardian.armour.notice_hit(self.arena)
        elif not self.world.outcome:
            self.world.outcome, self.world.cause = "dead", cause
            self.tell(Kind.DIED, self.astronaut, cause)

    def pocket(self, star: Star) -> None:
        self.field.take(star, self.events)
        star.mineral = self.rules.as_paid(star.mineral)
        star.bounty += sum(gadget.extra_for(self, star) for gadget in self.gadgets)
        self.player.pocket(star, self.rules.blocks, self.events)
        if self.rules.trial:  # where no bag is ever full
            self.player.bag.clear()
        self.world.mined[star.mineral.name] += 1
        for gadget in self.gadgets:
            gadget.on_mined(self, star)
        if self.rules.suit.radio and self.player.bag_is_full:
            self.sell(self.player.bag, self.rules.suit.radio)
            self.player.bag.clear()
        hardships = self.rules.hardships
        if hardships.trap and star.traits.is_ore and star.mineral.odds <= hardships.trap_odds:
            trap = self.field.turrets.spring_trap(hardships.trap, star, self.rules.turrets)
            self.events.append(trap.event(Kind.TRAP_SPRUNG))
        if (reach := self.rules.twist.shatter) and star.traits.is_ore:
            self.tell(Kind.SHATTERED, star, star.mineral.name, int(reach))
            for other in self.field.stars.ores:
                if apart(other, star) <= reach:
                    self.crack(other)

    def _is_done(self, star: Star) -> bool:
        return star.cracked >= work_ticks(star, self.astronaut.pickaxe, self.rules.stars)


def _give_air(players: list[Player]) -> None:
    for player in players:
        player.astronaut.refill()

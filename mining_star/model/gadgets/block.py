"""Gadgets that change the block."""

from dataclasses import replace

from mining_star.model.bullets import Bullets
from mining_star.model.cover import Block, along_and_aside
from mining_star.model.events import Kind
from mining_star.model.gadgets.gadget import Gadget
from mining_star.model.geometry import apart
from mining_star.model.referee import Referee
from mining_star.model.rules import Rules
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.stars import Star
from mining_star.model.turret import fan


class Echo(Gadget):
    """A block sends a fan back. ``count`` hits break a turret, if more than ``count`` stand."""

    name = "echo"
    WAYS, SPACING = 3, 12

    def __init__(self, figures: GadgetRules) -> None:
        super().__init__(figures)
        self.shots = Bullets()

    def on_block(self, referee: Referee, block: Block) -> None:
        back = fan((-block.heading[0], -block.heading[1]), self.WAYS, self.SPACING)
        self.shots.fire(block.x, block.y, back, replace(referee.rules.bullets, muzzle=1))

    def step(self, referee: Referee) -> None:
        self.shots.step()
        turrets, count = referee.field.turrets, self.figures.count
        for turret in turrets.free if self.shots.volleys else ():
            if not self.shots.stop_at(turret.x, turret.y, self.figures.reach):
                continue
            turret.dents += 1
            self.show(referee, turret)
            breaks = turret.dents >= count and len(turrets.free) > count
            if breaks and turret.wreck and not referee.player.bag_is_full:
                referee.finish(turret.wreck)

    def on_leaving(self, referee: Referee) -> None:
        self.shots = Bullets()


class RedRag(Gadget):
    """Turrets wait only ``percent`` as long between volleys."""

    name = "red_rag"

    def adjust(self, rules: Rules) -> Rules:
        old, percent = rules.turrets, self.figures.percent
        turn, least, most = (
            max(1, ticks * percent // 100) for ticks in (old.turn, old.least_delay, old.most_delay)
        )
        return replace(rules, turrets=replace(old, turn=turn, least_delay=least, most_delay=most))

    def step(self, referee: Referee) -> None:
        for turret in referee.field.turrets.all:
            if turret.wait == referee.rules.turrets.charge:
                self.show(referee, turret)


class Lodestone(Gadget):
    """Stars are ``percent`` as wide as cover, and the astronaut is as much slower while mining."""

    name = "lodestone"

    def adjust(self, rules: Rules) -> Rules:
        assert rules.blocks
        old, times = rules.blocks, self.figures.percent / 100
        new = replace(old, cover=old.cover * times, mining_pace=old.mining_pace / times)
        return replace(rules, blocks=new)


class Shockwave(Gadget):
    """A block clears the dangers within ``reach``, and cracks other ores there by ``percent``."""

    name = "shockwave"

    def on_block(self, referee: Referee, block: Block) -> None:
        reach = self.figures.reach
        self.show(referee, block.star, reach)
        referee.field.clear_dangers(block.star, reach)
        for star in referee.field.stars.ores:
            if star is not block.star and apart(star, block.star) <= reach:
                referee.crack(star, self.figures.percent)


class HighWire(Gadget):
    """Each link adds ``percent`` as much worth, but a hit spills the best mineral in the bag."""

    name = "high_wire"

    def adjust(self, rules: Rules) -> Rules:
        assert rules.blocks
        worth = rules.blocks.link_worth * self.figures.percent // 100
        return replace(rules, blocks=replace(rules.blocks, link_worth=worth))

    def on_mined(self, referee: Referee, star: Star) -> None:
        if referee.player.chain:
            self.show(referee, star)

    def on_hit(self, referee: Referee, chain: int) -> None:
        if bag := referee.player.bag:
            best = max(bag, key=lambda mineral: mineral.price)
            bag.remove(best)
            referee.tell(Kind.SPILLED, referee.astronaut, best.name, best.price)


class Daredevil(Gadget):
    """A bullet that misses by less than ``reach`` adds a link, and cracks the ore being mined."""

    name = "daredevil"

    def step(self, referee: Referee) -> None:
        me, bullets = referee.astronaut, referee.field.bullets
        for volley, heading in bullets.headings_near(me.x, me.y, self.figures.reach):
            along, _ = along_and_aside(volley.x, volley.y, heading, me)
            is_past = volley.flight[bullets.tick - volley.born] > along + me.rules.hit_half_height
            if is_past and not (volley.was_blocked or me.safety):
                volley.was_blocked = True
                self.show(referee, me)
                referee.add_link()
                if star := referee.player.mining.star:
                    referee.crack(star, self.figures.percent)


ALL = (Echo, RedRag, Lodestone, Shockwave, HighWire, Daredevil)

"""Gadgets that change the block."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from mining_star.model.events import Kind
from mining_star.model.field.bullets import Bullets
from mining_star.model.field.cover import Block, along_and_aside
from mining_star.model.geometry import apart
from mining_star.model.rules import Rules
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.star import Star
from mining_star.model.turret import fan
from mining_star.model.voyage.gadgets.gadget import Gadget

if TYPE_CHECKING:
    from mining_star.model.referee import Referee


class Echo(Gadget):
    """A block sends a fan back. ``count`` hits break a turret, and a plain one replaces it."""

    name = "echo"

    def __init__(self, rules: GadgetRules) -> None:
        super().__init__(rules)
        self.shots = Bullets()

    def on_block(self, referee: Referee, block: Block) -> None:
        back = fan((-block.heading[0], -block.heading[1]), self.rules.ways, self.rules.spacing)
        self.shots.fire(block.x, block.y, back, replace(referee.rules.bullets, muzzle=1))

    def step(self, referee: Referee) -> None:
        self.shots.step()
        field, rules = referee.field, referee.rules
        for turret in field.turrets.free:
            if not self.shots.stop_at(turret.x, turret.y, self.rules.reach):
                continue
            turret.dents += 1
            self.show(referee, turret)
            if turret.dents >= self.rules.count and turret.wreck and not referee.player.bag_is_full:
                referee.finish(turret.wreck)
                field.add_turret(rules.turrets.fan, referee.world.astronauts, rules, referee.events)

    def on_leaving(self, referee: Referee) -> None:
        self.shots = Bullets()


class RedRag(Gadget):
    """A blocked turret fires again after ``ticks``, while the others wait.

    Blocking the same one again adds ``count`` more links.
    """

    name = "red_rag"
    last_angered = 0  # that turret's number, from 1

    def on_block(self, referee: Referee, block: Block) -> None:
        turrets, rules = referee.field.turrets, referee.rules.turrets
        near = (
            turret
            for turret in turrets.free
            if block.source and apart(turret, block.source) < self.rules.reach
        )
        angry = next(near, None)
        is_in_a_phrase = referee.world.chorus and referee.world.chorus.phrase
        if not angry or (angry.is_busy and not is_in_a_phrase):
            return
        if self.last_angered == angry.number + 1:
            for _ in range(self.rules.count):
                referee.add_link()
        self.last_angered = angry.number + 1
        self.show(referee, angry)
        if is_in_a_phrase:  # which keeps its beat
            return
        for other in turrets.free:
            if not other.volleys_left:
                other.wait = max(other.wait, rules.charge + 2)
        angry.wait = self.rules.ticks
        turrets.hold_fire(self.rules.ticks + rules.turn - rules.charge)

    def on_leaving(self, referee: Referee) -> None:
        self.last_angered = 0

    def counters(self) -> tuple[int, int]:
        return 0, self.last_angered


class Lodestone(Gadget):
    """Stars are ``percent`` as wide as cover, and any bullet on the mined one is a block."""

    name = "lodestone"

    def adjust(self, rules: Rules) -> Rules:
        assert rules.blocks
        cover = rules.blocks.cover * self.rules.percent / 100
        return replace(rules, blocks=replace(rules.blocks, cover=cover, any_bullet=True))


class Shockwave(Gadget):
    """A block clears the dangers within ``reach``, and cracks other ores there by ``percent``."""

    name = "shockwave"

    def on_block(self, referee: Referee, block: Block) -> None:
        reach = self.rules.reach
        self.show(referee, block.star, reach)
        referee.field.clear_dangers(block.star, reach)
        for star in referee.field.stars.ores:
            if star is not block.star and apart(star, block.star) <= reach:
                referee.crack(star, self.rules.percent)


class HighWire(Gadget):
    """Each link adds ``percent`` as much worth, but a hit spills the newest mineral."""

    name = "high_wire"

    def adjust(self, rules: Rules) -> Rules:
        blocks, percent = rules.blocks, self.rules.percent
        assert blocks
        worth, late = blocks.link_worth * percent // 100, blocks.late_link_worth * percent // 100
        return replace(rules, blocks=replace(blocks, link_worth=worth, late_link_worth=late))

    def on_mined(self, referee: Referee, star: Star) -> None:
        if referee.player.chain:
            self.show(referee, star)

    def on_hit(self, referee: Referee, chain: int) -> None:
        if bag := referee.player.bag:
            lost = bag.pop()
            referee.tell(Kind.SPILLED, referee.astronaut, lost.name, lost.price)


class Daredevil(Gadget):
    """A bullet that misses by less than ``reach`` adds a link, and cracks the ore being mined."""

    name = "daredevil"

    def step(self, referee: Referee) -> None:
        me, bullets = referee.astronaut, referee.field.bullets
        for volley, heading in bullets.headings_near(me.x, me.y, self.rules.reach):
            along, _ = along_and_aside(volley.x, volley.y, heading, me)
            is_past = volley.flight[bullets.tick - volley.born] > along + me.rules.hit_half_height
            if is_past and not (volley.was_blocked or me.safety):
                volley.was_blocked = True
                self.show(referee, me)
                referee.add_link()
                if star := referee.player.mining.star:
                    referee.crack(star)


ALL = (Echo, RedRag, Lodestone, Shockwave, HighWire, Daredevil)

"""Gadgets that change the stars."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING

from mining_star.model.field.cover import Block, along_and_aside, first_in_the_way
from mining_star.model.field.places import is_open
from mining_star.model.geometry import DOWN, Spot, apart, direction, turned
from mining_star.model.player.mining import work_ticks
from mining_star.model.rules import Rules
from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.voyage.gadgets.gadget import Gadget

if TYPE_CHECKING:
    from mining_star.model.referee import Referee


class Domino(Gadget):
    """A finished ore cracks the nearest one by ``percent`` of a block."""

    name = "domino"

    def on_mined(self, referee: Referee, star: Star) -> None:
        if star.traits.is_ore and (others := referee.field.stars.ores):
            nearest = min(others, key=lambda other: apart(other, star))
            self.show(referee, nearest)
            referee.crack(nearest, self.rules.percent)


class TowHook(Gadget):
    """Pulling on tows the mined ore. A whole one within ``reach`` of it takes ``count`` blocks."""

    name = "tow_hook"

    def step(self, referee: Referee) -> None:
        star, rope = referee.player.mining.star, self.rules.reach
        tow = self._pull if referee.blocks.swing else self._drag
        if not star or not star.traits.is_ore or not tow(referee, star):
            return
        for other in referee.field.stars.ores:
            if other is not star and not other.cracked and apart(other, star) <= rope:
                self.show(referee, other)
                referee.crack(other, 100 * self.rules.count)

    def _pull(self, referee: Referee, star: Star) -> bool:
        """Towards the side that is named, once the astronaut is there. Returns whether it moves."""
        me, swing = referee.astronaut, referee.player.swing
        pace = me.rules.speed * referee.blocks.mining_pace
        x, y = star.x + swing.side[0] * pace, star.y + swing.side[1] * pace
        has_room = is_open((x, y), referee.rules.star_field)
        if not (swing.is_there and has_room) or self._awaits_a_block(referee, star):
            return False
        me.carry(x - star.x, y - star.y)
        star.x, star.y = x, y
        return True

    def _awaits_a_block(self, referee: Referee, star: Star) -> bool:
        """The keys that make a block must not tow the star out of that shot's way."""
        me, rules = referee.astronaut, referee.blocks
        for volley in referee.field.bullets.volleys:
            for heading in volley.directions:
                x, y = volley.place_of(heading)
                along, aside = along_and_aside(x, y, heading, me)
                if along > 0 and aside <= rules.headed_for:
                    stop = first_in_the_way(x, y, heading, [star], rules)
                    if stop and stop[0] < along:
                        return True
        return False

    def _drag(self, referee: Referee, star: Star) -> bool:
        """With no swing, it follows at the end of its rope."""
        me, rope = referee.astronaut, self.rules.reach
        if apart(star, me) <= rope:
            return False
        dx, dy = direction(star.x - me.x, star.y - me.y)
        star.x, star.y = me.x + dx * rope, me.y + dy * rope
        return True


class Bumper(Gadget):
    """An asteroid that runs into the star being mined is a block. There are ``count`` more."""

    name = "bumper"

    def adjust(self, rules: Rules) -> Rules:
        most = rules.asteroids.most + self.rules.count
        return replace(rules, asteroids=replace(rules.asteroids, most=most))

    def step(self, referee: Referee) -> None:
        star, rocks = referee.player.mining.star, referee.field.asteroids.all
        if not star or not star.traits.is_cover:
            return
        reach = referee.blocks.cover + star.extra_radius + 2 * referee.rules.asteroids.radius
        for rock in [rock for rock in rocks if not rock.warning and apart(rock, star) <= reach]:
            if rock in rocks:  # the block of one may clear away the next
                rocks.remove(rock)
                self.show(referee, rock)
                referee.block(Block(star, rock.x, rock.y, direction(rock.velocity, 0)))


class Refiner(Gadget):
    """A block turns each of the ``count`` poorest minerals into the next, which is whole again."""

    name = "refiner"

    def on_block(self, referee: Referee, block: Block) -> None:
        star, minerals = block.star, referee.rules.stars.minerals
        if star.traits.is_ore and star.mineral in minerals[:-1][: self.rules.count]:
            star.mineral, star.cracked = minerals[minerals.index(star.mineral) + 1], 0
            self.show(referee, star)


class Anvil(Gadget):
    """``count`` blocks finish any ore, which is worth ``percent`` more. No pickaxe digs it."""

    name = "anvil"

    def adjust(self, rules: Rules) -> Rules:
        return replace(rules, stars=replace(rules.stars, blocks_only=True))

    def on_block(self, referee: Referee, block: Block) -> None:
        star = block.star
        if star.traits.is_ore:
            self.show(referee, star)
            work = work_ticks(star, referee.astronaut.pickaxe, referee.rules.stars)
            before = max(0, star.cracked - referee.blocks.bite)
            star.cracked = min(
                work, before + max(referee.blocks.bite, ceil(work / self.rules.count))
            )

    def extra_for(self, referee: Referee, star: Star) -> int:
        return star.mineral.price * self.rules.percent // 100 if star.traits.is_ore else 0


class Moonlet(Gadget):
    """Each mineral puts a pebble in orbit, ``reach`` out, up to ``count``. Each stops a bullet."""

    name = "moonlet"
    angle = 0  # of the first pebble, in degrees
    in_orbit = 0  # pebbles

    def on_mined(self, referee: Referee, star: Star) -> None:
        self.in_orbit = min(self.rules.count, self.in_orbit + 1)

    def pebbles(self, centre: Spot) -> list[Place]:
        angles = (self.angle + 360 * number // self.in_orbit for number in range(self.in_orbit))
        ways, far = (turned(DOWN, angle % 360) for angle in angles), self.rules.reach
        return [Place(centre.x + dx * far, centre.y + dy * far) for dx, dy in ways]

    def step(self, referee: Referee) -> None:
        self.angle = (self.angle + self.rules.spin) % 360
        for pebble in self.pebbles(referee.astronaut):
            if referee.field.bullets.stop_at(pebble.x, pebble.y, self.rules.size):
                self.in_orbit -= 1
                self.show(referee, pebble)

    def counters(self) -> tuple[int, int]:
        return self.angle, self.in_orbit


ALL = (Domino, TowHook, Bumper, Refiner, Anvil, Moonlet)

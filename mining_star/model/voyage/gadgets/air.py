"""Gadgets that give air a use, or the astronaut another chance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mining_star.model.field.cover import Block
from mining_star.model.geometry import apart, length
from mining_star.model.star import Star
from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.model.voyage.gadgets.gadget import Gadget

if TYPE_CHECKING:
    from mining_star.model.referee import Referee


class Gills(Gadget):
    """A block gives ``ticks`` of air and, if no unit is missing then, a second link."""

    name = "gills"

    def on_block(self, referee: Referee, block: Block) -> None:
        me = referee.astronaut
        me.change_air(self.rules.ticks)
        self.show(referee, me)
        if me.oxygen == me.tank.units:
            referee.add_link()


class Airbag(Gadget):
    """A hit takes a unit of oxygen instead of a heart and the chain, at most once in ``ticks``."""

    name = "airbag"
    ready_in = 0  # ticks

    def step(self, referee: Referee) -> None:
        self.ready_in = max(0, self.ready_in - 1)

    def wards_off_hit(self, referee: Referee) -> bool:
        me = referee.astronaut
        if self.ready_in or not me.oxygen:
            return False
        me.change_air(-me.tank.interval)
        self.ready_in = self.rules.ticks
        self.show(referee, me, reach=me.rules.reach)
        return True

    def counters(self) -> tuple[int, int]:
        return self.ready_in, 0


class BubbleBomb(Gadget):
    """Each unit of oxygen bursts as it goes, as far as ``reach``. The last reaches everywhere."""

    name = "bubble_bomb"

    def step(self, referee: Referee) -> None:
        me = referee.astronaut
        if me.oxygen and me.breath == 1:
            reach = self.rules.reach if me.oxygen > 1 else length(WIDTH, HEIGHT)
            self.show(referee, me, reach)
            referee.field.clear_dangers(me, reach)
            for star in referee.field.stars.ores:
                if apart(star, me) <= reach:
                    referee.crack(star)


class Rapture(Gadget):
    """Each unit of oxygen that is missing adds ``percent`` to the price of what is mined."""

    name = "rapture"

    def extra_for(self, referee: Referee, star: Star) -> int:
        me = referee.astronaut
        missing = me.tank.units - me.oxygen
        if missing:
            self.show(referee, star)
        return star.mineral.price * missing * self.rules.percent // 100


class Burner(Gadget):
    """After ``ticks`` of flight, a whole ore is rammed as by a block, for ``count`` s of air."""

    name = "burner"
    flown = 0  # ticks, since the last star

    @property
    def is_lit(self) -> bool:
        return self.flown >= self.rules.ticks

    def step(self, referee: Referee) -> None:
        me, star = referee.astronaut, referee.player.mining.star
        if not star:
            self.flown += me.moved
            return
        if self.is_lit and star.traits.is_ore and not star.cracked:
            self.show(referee, star)
            referee.crack(star)
            me.change_air(-self.rules.count * SECOND)
        self.flown = 0

    def counters(self) -> tuple[int, int]:
        return self.flown, 0


class SecondWind(Gadget):
    """Every ``count`` links of a chain bring a heart back."""

    name = "second_wind"

    def on_link(self, referee: Referee) -> None:
        me = referee.astronaut
        if referee.player.chain % self.rules.count == 0 and me.hearts < me.rules.hearts:
            me.mend()
            self.show(referee, me, reach=me.rules.reach)


ALL = (Gills, Airbag, BubbleBomb, Rapture, Burner, SecondWind)

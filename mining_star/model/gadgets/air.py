"""Gadgets that give air a use, or the astronaut another chance."""

from mining_star.model.cover import Block
from mining_star.model.gadgets.gadget import Gadget
from mining_star.model.geometry import length
from mining_star.model.referee import Referee
from mining_star.model.rules import HEIGHT, SECOND, WIDTH


class Gills(Gadget):
    """A block gives ``ticks`` of air."""

    name = "gills"

    def on_block(self, referee: Referee, block: Block) -> None:
        referee.astronaut.change_air(self.figures.ticks)
        self.show(referee, referee.astronaut)


class Airbag(Gadget):
    """A hit takes a unit of oxygen instead of a heart and the chain, at most once in ``ticks``."""

    name = "airbag"

    def step(self, referee: Referee) -> None:
        self.timer = max(0, self.timer - 1)

    def wards_off_hit(self, referee: Referee) -> bool:
        me = referee.astronaut
        if self.timer or not me.oxygen:
            return False
        me.change_air(-me.tank.interval)
        self.timer = self.figures.ticks
        self.show(referee, me, reach=me.rules.reach)
        return True


class LastGasp(Gadget):
    """The last unit bursts, once a tankful: all dangers go, and each ore takes ``count`` blocks."""

    name = "last_gasp"

    def step(self, referee: Referee) -> None:
        me, whole_field = referee.astronaut, length(WIDTH, HEIGHT)
        if me.oxygen == me.tank.units:
            self.tally = 0
        elif not me.oxygen and not self.tally:
            self.tally = 1
            self.show(referee, me, whole_field)
            referee.field.clear_dangers(me, whole_field)
            for star in referee.field.stars.ores:
                referee.crack(star, 100 * self.figures.count)


class Rapture(Gadget):
    """While air is short, the pickaxe and blocks do twice the work on an ore."""

    name = "rapture"

    def step(self, referee: Referee) -> None:
        star, by_hand = referee.player.mining.star, not referee.rules.stars.blocks_only
        if star and star.role == "ore" and by_hand and referee.astronaut.short_of_air:
            star.cracked += 1

    def on_block(self, referee: Referee, block: Block) -> None:
        if referee.astronaut.short_of_air and block.star.role == "ore":
            self.show(referee, block.star)
            referee.crack(block.star)


class Burner(Gadget):
    """After ``ticks`` of flight, a whole ore is rammed as by a block, for ``count`` s of air."""

    name = "burner"

    @property
    def is_lit(self) -> bool:
        return self.timer >= self.figures.ticks

    def step(self, referee: Referee) -> None:
        me, star = referee.astronaut, referee.player.mining.star
        if not star:
            self.timer += me.moved
            return
        if self.is_lit and star.role == "ore" and not star.cracked:
            self.show(referee, star)
            referee.crack(star)
            me.change_air(-self.figures.count * SECOND)
        self.timer = 0


class SecondWind(Gadget):
    """Every ``count`` links of a chain bring a heart back."""

    name = "second_wind"

    def on_link(self, referee: Referee) -> None:
        me = referee.astronaut
        if referee.player.chain % self.figures.count == 0 and me.hearts < me.rules.hearts:
            me.hearts += 1
            self.show(referee, me, reach=me.rules.reach)


ALL = (Gills, Airbag, LastGasp, Rapture, Burner, SecondWind)

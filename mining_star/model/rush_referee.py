"""How the judging of a Rush differs: a shot can be missed, and there is no air, bag or shop."""

from mining_star.model.events import Kind
from mining_star.model.field.cover import Block, is_headed_for
from mining_star.model.geometry import direction
from mining_star.model.player.player import Player
from mining_star.model.referee import Referee
from mining_star.model.result import Hazard
from mining_star.model.rush.conductor import Conductor, Shot
from mining_star.model.star import Star


class RushReferee(Referee):
    """Judges for one player of a Rush, and keeps its conductor told."""

    @property
    def conductor(self) -> Conductor:
        assert self.world.rush
        return self.world.rush

    def claims(self, block: Block, players: list[Player]) -> bool:
        """It is a block for each of the star's miners who stands behind it."""
        is_behind = is_headed_for(block.x, block.y, block.heading, self.astronaut, self.blocks)
        return is_behind and self.player.mining.star is block.star

    def block(self, block: Block) -> None:
        self.conductor.note_block(block.source, self.player)
        super().block(block)

    def take_hits(self) -> None:
        owed = self.conductor.owed_now(self.player, self.world.tick)
        if not all(self._was_ready_for(shot) for shot in owed):
            self.tell(Kind.MISSED, self.astronaut)
            self.break_chain("miss")
        super().take_hits()

    def hit(self, hazard: Hazard) -> None:
        super().hit(hazard)
        self.conductor.give_respite(self.world.tick, self.field)

    def breathe(self) -> None:
        pass

    def finish(self, star: Star) -> None:
        """Of two who mine it, the one with the longer chain gets it."""
        longest = max([self.player, *self.world.miners_of(star)], key=lambda player: player.chain)
        if longest is self.player:
            super().finish(star)
        else:
            longest.mining.stop()
            RushReferee(self.world, longest, self.events).finish(star)

    def pocket(self, star: Star) -> None:
        super().pocket(star)
        self.world.purse.earn(self.player.bag.pop().price)
        self.conductor.give_respite(self.world.tick, self.field)

    def _was_ready_for(self, shot: Shot) -> bool:
        """It is no fault of theirs if their partner's star took it on the way."""
        star = shot.star
        heading = direction(star.x - shot.volley.x, star.y - shot.volley.y)
        is_behind = is_headed_for(star.x, star.y, heading, self.astronaut, self.blocks)
        return is_behind and self.player.mining.star is star

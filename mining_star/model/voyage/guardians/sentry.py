"""The sentry hides behind slabs, which blocks break."""

from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour


class Slabs(Armour):
    """Rock on chains, which may sway up and down."""

    ticks = 0

    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        for place in arena.phase.pieces:
            arena.add_piece(place, "slab")
        self.whole = self.left = len(arena.phase.pieces)
        self.ticks = 0

    def step(self, arena: Arena) -> None:
        self.ticks += 1
        sway = arena.guardian.sway
        upward = (self.ticks + sway // 2) // sway % 2
        for slab in arena.stars.all:
            slab.velocity = 0, -arena.phase.speed if upward else arena.phase.speed
            slab.y += slab.velocity[1]

    def give_way(self, piece: Star, arena: Arena) -> None:
        arena.shatter(piece)
        self.left -= 1

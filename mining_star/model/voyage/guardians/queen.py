"""The queen dives behind her own sting. Blocked, that breaks a cell of her comb."""

from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour


class Combs(Armour):
    """Cells that any block cracks. She is wherever her eye, which hunts, has flown."""

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.eye: Turret | None = None

    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        for place in arena.phase.pieces:
            arena.add_piece(place, "cell")
        self.whole = self.left = len(arena.phase.pieces)
        self.eye = mounted[0] if mounted else None
        if self.eye:
            self.eye.delay += arena.phase.ticks  # in which she can pull free, and fly round

    def rest(self, arena: Arena) -> None:
        """She flies back to her throne."""
        throne = arena.place
        self.x += (throne.x - self.x) / 20
        self.y += (throne.y - self.y) / 20

    def step(self, arena: Arena) -> None:
        if self.eye:
            self.x, self.y = self.eye.x, self.eye.y

    def give_way(self, piece: Star, arena: Arena) -> None:
        arena.shatter(piece)
        arena.turrets.hold_fire(arena.guardian.stun)
        self.left -= 1

"""The corona's shield burns away once blocks have lit all its mirrors at the same time."""

from mining_star.model.events import Kind
from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour


class Mirrors(Armour):
    """Each stays lit for a while, and is then to be lit again."""

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.mirrors: list[Star] = []
        self.lit_for: list[int] = []  # ticks, for each

    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        self.mirrors = [arena.add_piece(place, "mirror") for place in arena.phase.pieces]
        self.lit_for = [0] * len(self.mirrors)
        self.whole = self.left = len(self.mirrors)

    def step(self, arena: Arena) -> None:
        for number, mirror in enumerate(self.mirrors):
            self.lit_for[number] = max(0, self.lit_for[number] - 1)
            if mirror.locked and not self.lit_for[number]:
                mirror.locked, mirror.cracked = False, 0
                self.left += 1
                arena.tell(Kind.MIRROR_DARK, mirror)

    def give_way(self, piece: Star, arena: Arena) -> None:
        self.lit_for[self.mirrors.index(piece)] = arena.phase.ticks
        piece.locked = True
        self.left -= 1
        arena.tell(Kind.MIRROR_LIT, piece)
        while self.mirrors and not self.left:
            arena.shatter(self.mirrors.pop())

"""The orrery's shards orbit it. Only the flawed one cracks, and then the flaw jumps on."""

from math import pi

from mining_star.model.geometry import apart, turned
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour


class Shards(Armour):
    """A ring of ice that turns about, and loses two shards, at each break."""

    clockwise = True
    radius = 1.0

    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        for number, place in enumerate(arena.phase.pieces):
            arena.add_piece(place, "shard").locked = number > 0
        self.whole = self.left = (len(arena.phase.pieces) + 1) // 2
        self.radius = max(1, apart(arena.phase.pieces[0], self))

    def step(self, arena: Arena) -> None:
        degrees = arena.phase.speed / self.radius * 180 / pi
        for shard in arena.stars.all:
            dx, dy = turned(
                (shard.x - self.x, shard.y - self.y), degrees if self.clockwise else -degrees
            )
            shard.velocity = self.x + dx - shard.x, self.y + dy - shard.y
            shard.x, shard.y = self.x + dx, self.y + dy

    def carry(self, dx: float, dy: float, arena: Arena) -> None:
        for shard in arena.stars.all:
            shard.velocity = shard.velocity[0] + dx, shard.velocity[1] + dy
            shard.x, shard.y = shard.x + dx, shard.y + dy

    def give_way(self, piece: Star, arena: Arena) -> None:
        arena.shatter(piece)
        shards = sorted(arena.stars.all, key=lambda shard: apart(shard, piece))
        if shards:
            arena.shatter(shards[0])
        if left := shards[1:]:
            left[len(left) // 2].locked = False
        arena.turrets.hold_fire(arena.guardian.stun)
        self.clockwise = not self.clockwise
        self.left -= 1

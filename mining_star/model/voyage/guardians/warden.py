"""The warden's plates are out of any bullet's way. A ram, charged by blocks, is carried to each."""

from mining_star.model.events import Kind
from mining_star.model.geometry import apart, direction
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour


class Plates(Armour):
    """A ram that strikes, or that is dropped by a hit, goes back to its place uncharged."""

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.plates: list[Place] = []
        self.carried: Star | None = None
        self.carrier: Astronaut | None = None
        self._its_place = place

    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        for place in arena.phase.pieces:
            arena.add_piece(place, "ram")
        self.plates = list(arena.marks)
        self.carry(self.x - arena.place.x, self.y - arena.place.y, arena)
        self.whole = self.left = len(self.plates)

    def carry(self, dx: float, dy: float, arena: Arena) -> None:
        self.plates = [Place(plate.x + dx, plate.y + dy) for plate in self.plates]

    def step(self, arena: Arena) -> None:
        ram, astronaut = self.carried, self.carrier
        if not ram or not astronaut:
            return
        rope = arena.guardian.rope
        if apart(ram, astronaut) > rope:
            dx, dy = direction(ram.x - astronaut.x, ram.y - astronaut.y)
            ram.x, ram.y = astronaut.x + dx * rope, astronaut.y + dy * rope
        plate = min(self.plates, key=lambda plate: apart(plate, astronaut))
        if apart(plate, astronaut) <= arena.guardian.throw:
            self.plates.remove(plate)
            self.left -= 1
            arena.turrets.hold_fire(arena.guardian.stun)
            arena.tell(Kind.ARMOUR_BROKEN, plate, ram.mineral.name)
            self._send_back(ram, arena)

    def give_way(self, piece: Star, arena: Arena) -> None:
        self.carried, self._its_place = piece, Place(piece.x, piece.y)
        self.carrier = arena.astronaut
        for ram in arena.stars.all:
            ram.locked = True
        arena.tell(Kind.RAM_ARMED, piece)

    def notice_hit(self, arena: Arena) -> None:
        if (ram := self.carried) and self.carrier is arena.astronaut:
            arena.tell(Kind.RAM_DROPPED, ram)
            self._send_back(ram, arena)

    def _send_back(self, ram: Star, arena: Arena) -> None:
        self.carried = self.carrier = None
        arena.stars.all.remove(ram)
        for other in arena.stars.all:
            other.locked = False
        if self.left:
            arena.add_piece(self._its_place, "ram")

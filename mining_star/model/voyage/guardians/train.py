"""No pickaxe hurts the train. It has to be made to shoot its own tail off, car by car."""

from functools import lru_cache
from itertools import pairwise

from mining_star.model.events import Kind
from mining_star.model.geometry import apart, direction
from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.armour import Arena, Armour


@lru_cache(maxsize=8)
def _survey(corners: tuple[Place, ...]) -> tuple[list[tuple[Place, Place, float]], float]:
    """The ends and the length of each stretch of a closed track, and the length of a lap."""
    stretches = [(a, b, apart(a, b)) for a, b in pairwise((*corners, corners[0])) if a != b]
    lap = 0.0
    for _, _, span in stretches:
        lap += span
    return stretches, lap


def along_track(corners: tuple[Place, ...], distance: float) -> Place:
    """The place so far round a closed track from its first corner."""
    stretches, lap = _survey(corners)
    distance = distance % lap if lap else 0
    for start, end, span in stretches:
        if distance < span:
            part = distance / span
            return Place(start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part)
        distance -= span
    return corners[0]


class Cars(Armour):
    """An engine, gun cars and a tail. When the tail goes, the last gun car becomes the tail."""

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.travelled = 0.0
        self.guns: list[Turret] = []  # the engine's first
        self.tail: Star | None = None
        self.ticks = 0  # since its latest halt began

    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        self.guns, self.ticks = mounted, 0
        self.whole = self.left = max(1, len(mounted))
        self._couple_tail(arena)
        self._roll(0, arena)

    def rest(self, arena: Arena) -> None:
        """One that was no train a moment ago has first to get to the track."""
        start, most = Place(self.x, self.y), arena.phase.speed + arena.guardian.rerail
        self._roll(arena.phase.speed, arena)
        if apart(start, self) > most:
            dx, dy = direction(self.x - start.x, self.y - start.y)
            self.x, self.y = start.x + dx * most, start.y + dy * most

    def step(self, arena: Arena) -> None:
        halt, last_call = arena.phase.ticks, arena.phase.ticks - arena.guardian.last_call
        self.ticks = (self.ticks + 1) % (halt + arena.guardian.run)
        charge = arena.rules.turrets.charge
        if self.ticks > last_call - charge:  # its own guns fire only while it halts
            for gun in self.guns:
                if not gun.is_busy:
                    gun.wait = max(gun.wait, charge + 2)
        if self.ticks == last_call:
            arena.tell(Kind.TRAIN_LEAVING, self)
        if self.ticks >= halt:
            self._roll(arena.phase.speed, arena)
        if self.tail and arena.rules.swing:  # so that whoever hangs on it rides along
            rolls_on = (self.ticks + 1) % (halt + arena.guardian.run) >= halt
            soon = self._place_of(self.left, arena, ahead=rolls_on * arena.phase.speed)
            self.tail.velocity = soon.x - self.tail.x, soon.y - self.tail.y

    def give_way(self, piece: Star, arena: Arena) -> None:
        arena.shatter(piece)
        self.tail = None
        self.left -= 1
        if self.left:
            arena.turrets.remove(self.guns.pop(), arena.events)
            self._couple_tail(arena)

    def _couple_tail(self, arena: Arena) -> None:
        self.tail = arena.add_piece(self._place_of(self.left, arena), "tail")
        self.tail.locked = not arena.rules.swing  # with no swing there is nothing to hold it for

    def _place_of(self, car: int, arena: Arena, ahead: float = 0) -> Place:
        distance = self.travelled + ahead - car * arena.guardian.coupling
        return along_track(arena.marks, distance)

    def _roll(self, distance: float, arena: Arena) -> None:
        self.travelled += distance
        engine = self._place_of(0, arena)
        self.x, self.y = engine.x, engine.y
        if self.tail:
            cars: list[Turret | Star] = [*self.guns, self.tail]
            for number, car in enumerate(cars):
                place = self._place_of(number, arena)
                car.x, car.y = place.x, place.y

"""The leviathan coils round a bait and fires from head to tail. Charged by blocks, it is eaten."""

from collections import deque
from typing import Literal

from mining_star.model.events import Kind
from mining_star.model.geometry import Spot, Vector, apart, direction, length, turned
from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.units import LONGEST_RUN
from mining_star.model.voyage.guardians.armour import Arena, Armour

JOINTS = 24  # behind the head
STRIDES = 8  # from one joint to the next; the head goes by whole strides, and the rest follows

Move = Literal["swimming", "coiled", "lunging"]


class Coils(Armour):
    """One bait at a time. A phase's ``ticks`` part its guns' shots."""

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.heading: Vector = (-1, 0)
        self.wake = deque([place] * (JOINTS * STRIDES + 2), JOINTS * STRIDES + 2)
        self.move: Move = "swimming"
        self.bait: Star | None = None
        self.guns: list[Turret] = []  # the head's first
        self.clockwise = True
        self._part = 0.0  # of a stride, by which it has crept on
        self._wound = 0  # strides that it has made along the coil

    def along(self, strides: int) -> Place:
        """The part of its body that is so far behind the head."""
        ahead, behind = self.wake[strides], self.wake[strides + 1]
        part = self._part
        return Place(behind.x + (ahead.x - behind.x) * part, behind.y + (ahead.y - behind.y) * part)

    @property
    def joints(self) -> list[Place]:
        return [self.along(number * STRIDES) for number in range(JOINTS + 1)]

    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        self.guns = mounted
        for gun in mounted[1:]:
            gun.duty = "picket"
        for pod in _pods(arena):
            pod.wait = pod.delay = LONGEST_RUN
        self.whole = self.left = len(arena.phase.pieces)
        self._lay_bait(arena)
        self._hold_fire(arena)
        self._carry_guns()

    def rest(self, arena: Arena) -> None:
        self._advance(1, arena.place, arena)

    def step(self, arena: Arena) -> None:
        bait = self.bait
        assert bait
        is_coiled = self.move == "coiled"
        creep = arena.phase.speed / _stride(arena)
        self._advance(creep if is_coiled else arena.guardian.swim, bait, arena)
        self._carry_guns()
        is_wound = self._wound >= self._berth(len(self.guns) - 1)
        if self.move == "swimming" and is_wound and not arena.turrets.until_turn:
            self.move = "coiled"
            arena.tell(Kind.COIL_CLOSED, self)
        if not is_coiled:
            self._hold_fire(arena)
        if self.move == "lunging" and apart(self, bait) <= arena.guardian.joint:
            self._swallow(bait, arena)

    def give_way(self, piece: Star, arena: Arena) -> None:
        piece.locked, self.move = True, "lunging"
        for pod in _pods(arena):
            if self.left > 1 and not pod.is_busy:
                pod.wait = arena.rules.turrets.charge + 2
        arena.tell(Kind.RAM_ARMED, piece)

    def _swallow(self, bait: Star, arena: Arena) -> None:
        arena.shatter(bait)
        self.bait, self.move = None, "swimming"
        self.left -= 1
        if self.left:
            self._lay_bait(arena)

    def _lay_bait(self, arena: Arena) -> None:
        self.bait = arena.add_piece(arena.phase.pieces[-self.left], "bait")
        self.clockwise = not self.clockwise
        self._wound = 0

    def _hold_fire(self, arena: Arena) -> None:
        """Each gun waits for its place in the round, which comes after the pods' turns."""
        rules = arena.rules.turrets
        gap = max(arena.phase.ticks, int(rules.turn * arena.guardian.least_gap))
        pods_done_in = arena.turrets.until_turn + len(_pods(arena)) * rules.turn
        first = rules.charge + 3 + (0 if self.move == "coiled" else pods_done_in)
        for number, gun in enumerate(self.guns):
            gun.wait, gun.volleys_left = first + number * gap, 0
            gun.delay = max(len(self.guns) * gap, rules.charge) + arena.guardian.stun

    def _berth(self, gun: int) -> int:
        """In strides behind the head."""
        return gun * JOINTS * STRIDES // max(1, len(self.guns))

    def _carry_guns(self) -> None:
        for number, gun in enumerate(self.guns):
            joint = self.along(self._berth(number))
            gun.x, gun.y = joint.x, joint.y

    def _advance(self, strides: float, middle: Spot, arena: Arena) -> None:
        stride, radius = _stride(arena), arena.guardian.coil
        whole, self._part = divmod(self._part + min(strides, arena.guardian.swim), 1)
        for _ in range(int(whole)):
            head = self.wake[0]
            self._steer(self._way_from(head, middle, radius), arena.guardian.bend)
            dx, dy = self.heading
            self.wake.appendleft(Place(head.x + dx * stride, head.y + dy * stride))
            is_on_it = abs(apart(head, middle) - radius) <= arena.guardian.joint
            self._wound = self._wound + 1 if is_on_it else 0
        head = self.along(0)
        self.x, self.y = head.x, head.y

    def _way_from(self, head: Place, middle: Spot, radius: float) -> Vector:
        """Straight at a charged bait, or else onto the circle round it."""
        in_x, in_y = direction(middle.x - head.x, middle.y - head.y)
        if self.move == "lunging":
            return in_x, in_y
        inward, way = 4 * (apart(head, middle) / radius - 1), 1 if self.clockwise else -1
        return direction(in_x * inward + in_y * way, in_y * inward - in_x * way)

    def _steer(self, wanted: Vector, bend: float) -> None:
        (x, y), (to_x, to_y) = self.heading, wanted
        most = direction(*turned(self.heading, bend if x * to_y >= y * to_x else -bend))
        is_near = length(to_x - x, to_y - y) <= length(most[0] - x, most[1] - y)
        self.heading = wanted if is_near else most


def _pods(arena: Arena) -> list[Turret]:
    """The guns that are not on its body. Each fires once at a lunge, to cover the swim after."""
    return [gun for gun in arena.turrets.all if gun.duty == "pod"]


def _stride(arena: Arena) -> float:
    return arena.guardian.joint / STRIDES

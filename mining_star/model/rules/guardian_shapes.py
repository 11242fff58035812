"""The figures of a guardian."""

from dataclasses import dataclass
from typing import Annotated, Literal

from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.names import GuardianName
from mining_star.model.rules.parts import Pattern
from mining_star.model.units import SECOND, Length, Ticks, Within

ArmourName = Literal["slabs", "shards", "cars", "mirrors", "plates", "combs", "coils"]
AttackName = Literal["punch", "hand", "nova", "lance"]
# What a replay of format 2, which names no armour, means.
FIRST_ARMOURS: dict[GuardianName, ArmourName] = {
    "sentry": "slabs",
    "orrery": "shards",
    "train": "cars",
    "corona": "mirrors",
    "warden": "plates",
}


@dataclass(frozen=True)
class Gun:
    """One of a guardian's guns. The first with no place is its eye; the train pulls the others."""

    pattern: Pattern
    place: Place | None = None


@dataclass(frozen=True)
class AttackRules:
    """A guardian's own attack. One block of it does all the work on a piece."""

    name: AttackName
    first: Ticks  # into the phase
    every: Ticks  # from the end of one to the warning of the next
    warning: Ticks
    speed: Annotated[float, Within(1, 100)]  # in units a tick, or for the hand in degrees
    lasts: Ticks  # unless something stops it
    recovery: Ticks
    start: Length = 1  # how far from the eye the fist or the ring sets out
    width: Length = 1  # half that of the fist or the ring
    spread: Annotated[float, Within(0, 45)] = 0  # degrees to each side of a beam
    steady: Ticks = 1  # at the end of the warning, in which its aim follows nobody
    leaps: bool = False  # a block of it does for the nearest other piece too


@dataclass(frozen=True)
class Phase:
    """Armour that has to be broken, under these guns, before the core can be mined."""

    guns: Annotated[tuple[Gun, ...], Within(1, 8)]
    core_work: Ticks
    pieces: Annotated[tuple[Place, ...], Within(0, 12)] = ()  # slabs, shards, mirrors or rams
    blocks: Annotated[int, Within(1, 20)] = 1  # for each piece, or each of the train's cars
    speed: Annotated[float, Within(0, 12)] = 0  # of slabs, shards or the train
    ticks: Ticks = SECOND  # that a mirror is lit, or that the train, the queen or a fin waits
    armour: ArmourName | None = None  # where it is not the guardian's usual one
    place: Place | None = None  # likewise
    marks: Annotated[tuple[Place, ...], Within(0, 24)] = ()  # likewise
    path: Annotated[tuple[Place, ...], Within(0, 12)] = ()  # that the body goes round
    stride: Ticks = SECOND  # from one place of that to the next
    attack: AttackRules | None = None


@dataclass(frozen=True)
class GuardianRules:
    """The machine that paying the fare wakes. Its armour says how it is fought."""

    name: GuardianName
    place: Place
    phases: Annotated[tuple[Phase, ...], Within(1, 8)]
    # The corners of the train's track, or the warden's plates.
    marks: Annotated[tuple[Place, ...], Within(0, 24)] = ()
    entrance: Ticks = 4 * SECOND
    reeling: Ticks = 2 * SECOND  # between two phases
    last_throes: Ticks = 4 * SECOND
    armour: ArmourName | None = None
    sway: Ticks = 200  # from one end of a slab's sway to the other
    stun: Ticks = SECOND  # by a broken shard or plate, which is time to get to the next
    coupling: Length = 180  # from the middle of one car to that of the next
    run: Ticks = 90  # of the cars, between two halts
    last_call: Ticks = 30  # by which their last volley comes before they leave
    rerail: Length = 4  # by which, in a tick, one that is off the track gains on its place there
    rope: Length = 90  # at the end of which a ram follows the astronaut
    throw: Length = 170  # from the astronaut to a plate
    coil: Length = 320  # its radius
    joint: Length = 72  # from one of a coil's joints to the next
    swim: Annotated[int, Within(1, 4)] = 2  # eighths of a joint a tick, when it is not coiled
    bend: Annotated[float, Within(1, 45)] = 7  # degrees by which a coil can turn in each
    least_gap: Annotated[float, Within(0, 1)] = 0.6  # of a turn, between two guns of a coil

    def __post_init__(self) -> None:
        object.__setattr__(self, "armour", self.armour or FIRST_ARMOURS.get(self.name))
        if not self.armour:
            raise ValueError("armour is missing")
        for phase in self.phases:
            armour, marks = self.armour_in(phase), self.marks_in(phase)
            if armour == "cars" and len(set(marks)) < 2:
                raise ValueError("marks must hold two or more corners of the track")
            if armour == "plates" and not marks:
                raise ValueError("marks must hold a plate")
            if armour != "cars" and not phase.pieces:
                raise ValueError("phases must each have a piece")

    def armour_in(self, phase: Phase) -> ArmourName:
        assert self.armour
        return phase.armour or self.armour

    def place_in(self, phase: Phase) -> Place:
        return phase.place or self.place

    def marks_in(self, phase: Phase) -> tuple[Place, ...]:
        return phase.marks or self.marks

"""The figures of a guardian."""

from dataclasses import dataclass
from typing import Annotated, Literal

from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.names import GuardianName
from mining_star.model.rules.parts import Pattern
from mining_star.model.units import SECOND, Length, Ticks, Within

ArmourName = Literal["slabs", "shards", "cars", "mirrors", "plates"]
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
class Phase:
    """Armour that has to be broken, under these guns, before the core can be mined."""

    guns: Annotated[tuple[Gun, ...], Within(1, 8)]
    core_work: Ticks
    pieces: Annotated[tuple[Place, ...], Within(0, 12)] = ()  # slabs, shards, mirrors or rams
    blocks: Annotated[int, Within(1, 20)] = 1  # for each piece, or each of the train's cars
    speed: Annotated[float, Within(0, 12)] = 0  # of slabs, shards or the train
    ticks: Ticks = SECOND  # for which a mirror stays lit, or the train halts


@dataclass(frozen=True)
class GuardianRules:
    """The machine that paying the fare wakes. Its armour says how it is fought."""

    name: GuardianName
    place: Place
    phases: Annotated[tuple[Phase, ...], Within(1, 5)]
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
    rope: Length = 90  # at the end of which a ram follows the astronaut
    throw: Length = 170  # from the astronaut to a plate

    def __post_init__(self) -> None:
        object.__setattr__(self, "armour", self.armour or FIRST_ARMOURS[self.name])
        if self.armour == "cars" and len(set(self.marks)) < 2:
            raise ValueError("marks must hold two or more corners of the track")
        if self.armour == "plates" and not self.marks:
            raise ValueError("marks must hold a plate")
        if self.armour != "cars" and not all(phase.pieces for phase in self.phases):
            raise ValueError("phases must each have a piece")

"""The figures of a guardian."""

from dataclasses import dataclass
from typing import Annotated

from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.names import GuardianName
from mining_star.model.rules.parts import Pattern
from mining_star.model.units import SECOND, Ticks, Within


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
    """The machine that paying the fare wakes. Its name says how its armour is broken."""

    name: GuardianName
    place: Place
    phases: Annotated[tuple[Phase, ...], Within(1, 5)]
    # The corners of the train's track, or the warden's plates.
    marks: Annotated[tuple[Place, ...], Within(0, 24)] = ()
    entrance: Ticks = 4 * SECOND
    reeling: Ticks = 2 * SECOND  # between two phases
    last_throes: Ticks = 4 * SECOND

    def __post_init__(self) -> None:
        if self.name == "train" and len(set(self.marks)) < 2:
            raise ValueError("marks must hold two or more corners of the track")
        if self.name == "warden" and not self.marks:
            raise ValueError("marks must hold a plate")
        if self.name != "train" and not all(phase.pieces for phase in self.phases):
            raise ValueError("phases must each have a piece")

"""The figures of the mechanics that Voyage adds. Each table is absent from Escape's rules."""

from dataclasses import dataclass
from typing import Annotated

from mining_star.model.limits import Within
from mining_star.model.rules.parts import Pattern
from mining_star.model.rules.units import HEIGHT, MINUTE, WIDTH, Few, Length, Ticks

X = Annotated[float, Within(0, WIDTH)]
Y = Annotated[float, Within(0, HEIGHT)]


@dataclass(frozen=True)
class Place:
    """A point on the field."""

    x: X
    y: Y


@dataclass(frozen=True)
class BlockRules:
    """Stars stop bullets, and a bullet that was headed for the miner bites into the star."""

    cover: Length  # the radius within which a star stops a bullet
    headed_for: Length  # how near the astronaut a bullet would have passed
    bite: Ticks  # of mining work
    stand_off: Length  # the star being mined keeps the astronaut this far from its centre
    mining_pace: Annotated[float, Within(0.1, 1)]  # the share of full speed while mining
    link_worth: Annotated[int, Within(0, 100)]  # per cent more for what is mined, for each link
    longest_chain: Few  # that adds to the worth


@dataclass(frozen=True)
class FirstBlockRules:
    """The opening: one star between the astronaut and one turret, and no harm until a block."""

    star: Place
    turret: Place
    delay: Annotated[int, Within(20, MINUTE)]  # between its shots
    longest: Ticks
    safety: Ticks  # afterwards, for reading what has just happened


@dataclass(frozen=True)
class Gun:
    """One of a guardian's guns. One at the guardian's own place is its core."""

    place: Place
    pattern: Pattern


@dataclass(frozen=True)
class Phase:
    """Slabs that have to be broken by blocks, under these guns, before the core can be mined."""

    slabs: Annotated[tuple[Place, ...], Within(1, 8)]
    blocks: Annotated[int, Within(1, 20)]  # for each slab
    sway: Annotated[float, Within(0, 3)]  # the slabs' speed up and down
    guns: Annotated[tuple[Gun, ...], Within(1, 6)]
    core_work: Ticks


@dataclass(frozen=True)
class GuardianRules:
    """The machine that paying the fare wakes."""

    place: Place
    entrance: Ticks
    reeling: Ticks  # between two phases
    last_throes: Ticks
    gun_delay: Annotated[int, Within(20, MINUTE)]
    phases: Annotated[tuple[Phase, ...], Within(1, 5)]

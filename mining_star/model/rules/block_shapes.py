"""The figures of the block, which Escape's rules are without."""

from dataclasses import dataclass
from typing import Annotated

from mining_star.model.units import MINUTE, Few, Length, Speed, Ticks, Within, X, Y


@dataclass(frozen=True)
class Place:
    """A point on the field."""

    x: X
    y: Y


@dataclass(frozen=True)
class SwingRules:
    """On a star, the direction held names a side of it, and the astronaut swings round to that."""

    radius: Length  # from the star's centre
    speed: Annotated[int, Within(1, 45)]  # degrees a tick, at the most
    gain: Annotated[int, Within(1, 45)]  # in that speed, each tick, which is the astronaut's weight
    reel: Speed  # at which the rope comes to that radius
    either_way: Annotated[float, Within(0, 1)]  # radians from opposite, which count as that
    after_catch: Ticks  # for which a key that was flying names no side
    after_break: Ticks  # ... and one that was naming a side does not fly
    ragged: Ticks  # within which two keys that are let go count as let go together


@dataclass(frozen=True)
class BlockRules:
    """Stars stop bullets, and a bullet that was headed for the miner bites into the star."""

    cover: Length  # the radius within which a star stops a bullet
    headed_for: Length  # how near the astronaut a bullet would have passed
    bite: Ticks  # of mining work
    stand_off: Length  # the star being mined keeps the astronaut this far from its centre
    mining_pace: Annotated[float, Within(0.1, 1)]  # the share of full speed while mining
    link_worth: Annotated[int, Within(0, 100)]  # per cent more for what is mined, for each link
    longest_chain: Few | None  # whose links add so much, if there is a limit
    any_bullet: bool = False  # counts as headed for the astronaut
    # Within this share of the stand-off one sits on a star, which is then no cover, however wide.
    on_star: Annotated[float, Within(0, 1)] = 0.75
    swing: SwingRules | None = None  # with none, the astronaut flies freely while mining
    only_mined: bool = False  # shots fly through a star that nobody mines
    late_link_worth: Annotated[int, Within(0, 100)] = 0  # for each link beyond the longest chain


@dataclass(frozen=True)
class FirstBlockRules:
    """The opening: one star between the astronaut and one turret, and no harm until a block."""

    star: Place
    turret: Place
    delay: Annotated[int, Within(20, MINUTE)]  # between its shots
    longest: Ticks
    safety: Ticks  # afterwards, for reading what has just happened

"""The figures of what makes one sector unlike another."""

from dataclasses import dataclass
from typing import Annotated

from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.parts import Pattern
from mining_star.model.units import MINUTE, SECOND, Chance, Gold, Length, Speed, Ticks, Within, X, Y

Period = Annotated[int, Within(2 * SECOND, 10 * MINUTE)]


@dataclass(frozen=True)
class Zone:
    """A part of the field."""

    left: X
    right: X
    top: Y
    bottom: Y


@dataclass(frozen=True)
class HulkRules:
    """Wrecks that are wide cover, and that fill the tank when they are mined."""

    places: Annotated[tuple[Place, ...], Within(1, 6)]
    girth: Annotated[float, Within(0, 48)]  # the extra radius of each, as cover
    work: Ticks
    refill: Ticks  # until it holds air again


@dataclass(frozen=True)
class FlareRules:
    """A wall of fire that crosses from the left. Only a star's shadow is safe."""

    every: Period
    warning: Ticks
    speed: Speed
    shadow: Length  # how far behind a star that reaches
    wake: Length = 100  # one who is freed further behind it than this has missed it
    quiet: Ticks = 2 * SECOND  # before it, in which no turret begins to charge


@dataclass(frozen=True)
class PicketRules:
    """A line of guns that cannot be mined, and that fire one after another as a salvo."""

    posts: Annotated[tuple[Place, ...], Within(1, 6)]
    pattern: Pattern
    every: Period
    stagger: Ticks  # from one gun to the next


@dataclass(frozen=True)
class HoneyRules:
    """Combs from which a hunter takes honey, which its next shot leaves on the star that blocks."""

    places: Annotated[tuple[Place, ...], Within(1, 6)]
    reach: Length
    gold: Gold  # that it adds to the star's price
    refill: Ticks
    bites: Annotated[int, Within(1, 20)] = 1  # a block of that shot digs so many times as much


@dataclass(frozen=True)
class WhirlpoolRules:
    """An oval in which stars circle clockwise and sink. Shares are of the way out to its rim."""

    eye: Place
    half_width: Annotated[float, Within(100, 800)]
    half_height: Annotated[float, Within(100, 450)]
    speed: Annotated[float, Within(0, 3)]  # round the eye
    sinking: Period  # from the rim to the very middle
    shallows: Chance  # the share, next to the rim, in which stars come
    rings: Annotated[tuple[Chance, ...], Within(0, 3)]  # within each, the price is paid once more
    mouth: Chance  # within which a star is swallowed
    hold: Ticks  # for which a block keeps a star from sinking
    elbow_room: Annotated[float, Within(1, 3)]  # in spacings, within which stars push apart


@dataclass(frozen=True)
class Twist:
    """A sector switches on one or two of these."""

    star_zone: Zone | None = None
    turret_zones: Annotated[tuple[Zone, ...], Within(0, 6)] = ()  # taken in turn
    current: Annotated[float, Within(0, 3)] = 0  # the speed at which stars ride to the left
    shatter: Annotated[float, Within(0, 600)] = 0  # a finished star cracks all that are this near
    crawl: Annotated[float, Within(0, 4)] = 0  # turrets go to and fro across their zones
    hulks: HulkRules | None = None
    flare: FlareRules | None = None
    picket: PicketRules | None = None
    honey: HoneyRules | None = None
    whirlpool: WhirlpoolRules | None = None


NO_TWIST = Twist()

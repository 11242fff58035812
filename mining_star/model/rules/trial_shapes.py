"""What the author of a trial decides, and the limits within which any choice can be played."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from mining_star.model.rules.names import PatternName, SectorName
from mining_star.model.rules.parts import Pattern
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.units import HEIGHT, SECOND, WIDTH, Length, Ticks, Within

TrialMineral = Literal["coal", "gold", "diamond", "emerald"]
TwistName = Literal["none", "current", "shatter", "flare", "picket", "honey", "whirlpool"]
LentName = Literal[
    "echo",
    "red_rag",
    "lodestone",
    "shockwave",
    "daredevil",
    "domino",
    "tow_hook",
    "anvil",
    "moonlet",
    "burner",
]

GUN_KINDS: tuple[PatternName, ...] = get_args(PatternName)
MINERALS: tuple[TrialMineral, ...] = get_args(TrialMineral)
SKIES: tuple[SectorName, ...] = get_args(SectorName)
TWISTS: tuple[TwistName, ...] = get_args(TwistName)
LENDABLE: tuple[LentName, ...] = get_args(LentName)

LONGEST_NAME = 40
MOST_STARS, MOST_GUNS, MOST_HULKS, MOST_GADGETS = 20, 8, 4, 3
ACROSS, DOWNWARD = Within(80, WIDTH - 80), Within(80, HEIGHT - 80)
WAYS, SPACING = Within(1, 21), Within(1, 180)
TIMING = Within(SECOND // 2, 30 * SECOND)

Across = Annotated[int, ACROSS]
Downward = Annotated[int, DOWNWARD]


@dataclass(frozen=True)
class TrialPlace:
    """Where a player starts, or a hulk lies."""

    x: Across
    y: Downward


@dataclass(frozen=True)
class TrialStar:
    """One that is not marked need not be mined, but is cover and can be."""

    x: Across
    y: Downward
    mineral: TrialMineral = "coal"
    marked: bool = True


@dataclass(frozen=True)
class TrialGun:
    """A turret that keeps its own time."""

    x: Across
    y: Downward
    kind: PatternName
    ways: Annotated[int, WAYS]
    spacing: Annotated[int, SPACING]  # degrees
    first: Annotated[int, TIMING]  # ticks from the start to its first firing
    every: Annotated[int, TIMING]  # ... and from each to the next


@dataclass(frozen=True)
class Trial:
    """One screen with nothing random in it. With no marked star it is a draft, and never ends."""

    name: Annotated[str, Within(0, LONGEST_NAME)]
    starts: Annotated[tuple[TrialPlace, ...], Within(1, 2)]  # one for each player
    stars: Annotated[tuple[TrialStar, ...], Within(0, MOST_STARS)] = ()
    guns: Annotated[tuple[TrialGun, ...], Within(0, MOST_GUNS)] = ()
    hulks: Annotated[tuple[TrialPlace, ...], Within(0, MOST_HULKS)] = ()
    sky: SectorName = "drift"
    twist: TwistName = "none"
    gadgets: Annotated[tuple[LentName, ...], Within(0, MOST_GADGETS)] = ()

    def __post_init__(self) -> None:
        if len(set(self.gadgets)) < len(self.gadgets):
            raise ValueError("gadgets must each be listed once")
        if any("\ud800" <= letter <= "\udfff" for letter in self.name):
            raise ValueError("name holds half of a character")

    @property
    def players(self) -> int:
        return len(self.starts)

    @property
    def marks(self) -> int:
        """How many stars must be mined."""
        return sum(star.marked for star in self.stars)


@dataclass(frozen=True)
class TrialKit:
    """The figures behind a trial's names, which travel with it."""

    guns: Annotated[tuple[Pattern, ...], Within(0, MOST_GUNS)]  # what each of its guns fires
    gadgets: Annotated[tuple[GadgetRules, ...], Within(0, MOST_GADGETS)]
    rail: Length  # how far a crawler goes to each side of its place
    scrap_work: Ticks  # that a gun takes to mine

    def check_against(self, trial: Trial) -> None:
        fans = [(gun.kind, gun.ways, gun.spacing) for gun in trial.guns]
        if [(pattern.name, pattern.ways, pattern.spacing) for pattern in self.guns] != fans:
            raise ValueError("kit must have a pattern for each gun of the trial")
        if tuple(gadget.name for gadget in self.gadgets) != trial.gadgets:
            raise ValueError("kit must have figures for each gadget of the trial")

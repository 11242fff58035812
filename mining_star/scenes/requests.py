"""Where a scene can ask to go."""

from dataclasses import dataclass
from enum import Enum, auto

from mining_star.model.run import Replay, Run
from mining_star.model.setup import Setup


class Go(Enum):
    """A request that needs no details."""

    BACK = auto()
    QUIT = auto()
    TITLE = auto()
    MODES = auto()
    RECORDS = auto()
    ACHIEVEMENTS = auto()
    OPTIONS = auto()
    CONTROLS = auto()
    HOW_TO_PLAY = auto()
    DEMO = auto()
    TURRET_RANGE = auto()
    PAUSE = auto()
    INVENTORY = auto()
    SHOP = auto()
    END_OF_RUN = auto()


@dataclass(frozen=True)
class NewRun:
    """Start a run from its first tick."""

    setup: Setup
    rival: Replay | None = None  # the ghost, if the records have none for this seed
    confirmed: bool = False  # that it may replace the saved run


@dataclass(frozen=True)
class Resume:
    """Go on with a saved run, or with a replay that was taken over."""

    run: Run
    practice: bool = False


@dataclass(frozen=True)
class Watch:
    """Open a replay in the viewer."""

    replay: Replay


Request = Go | NewRun | Resume | Watch

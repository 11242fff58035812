"""Where a scene can ask to go."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from mining_star.model.rules.modes import Board, Mode, has_suits
from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.run import Replay, Run
from mining_star.model.setup import Setup
from mining_star.model.snapshot import restore
from mining_star.progress.feats import FEAT_FOR
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.session.trial_session import TrialSession
from mining_star.storage.trial_library import ListedTrial


class Go(Enum):
    """A request that needs no details."""

    BACK = auto()
    QUIT = auto()
    TITLE = auto()
    MODES = auto()
    RECORDS = auto()
    ACHIEVEMENTS = auto()
    OPTIONS = auto()
    ASSISTS = auto()  # the options, with the focus on those
    LANGUAGES = auto()
    CONTROLS = auto()
    HOW_TO_PLAY = auto()
    LESSON = auto()  # in the swing, for one who asks for it
    DEMO = auto()
    TURRET_RANGE = auto()
    SEED = auto()
    OPEN_REPLAY = auto()
    LOGBOOK = auto()
    TRIALS = auto()
    JOIN = auto()  # to start a run for two
    SEATS = auto()  # to fill or change the seats in the middle of one
    PAIR_OPTIONS = auto()
    PAIR_CONTROLS = auto()
    PAUSE = auto()
    INVENTORY = auto()
    SHOP = auto()
    ONWARD = auto()  # to the next choice between two sectors or, with none left, to the field
    END_OF_RUN = auto()
    ONE_MORE_TRY = auto()  # a continue: at the sector, guardian or dash where a voyage was lost


@dataclass(frozen=True)
class NewRun:
    """Start a run from its first tick."""

    setup: Setup
    rival: Replay | None = None  # the ghost; with none, that is the player's own best on the seed
    keeps_seed: bool = False  # when it is tried again
    confirmed: bool = False  # that it may replace the saved run


@dataclass(frozen=True)
class Start:
    """Start a run of a mode, by way of the hangar if that has anything to ask."""

    board: Board
    players: int = 1
    seed: int | None = None  # one that was entered


@dataclass(frozen=True)
class Continue:
    """Bring a mode's saved run back to where it stopped, as the title does."""

    mode: Mode


@dataclass(frozen=True)
class Resume:
    """Go on with a saved run, or with a replay that was taken over."""

    run: Run
    practice: bool = False
    paused: bool = True
    rival: Replay | None = None  # of practice. A saved run has its own.


@dataclass(frozen=True)
class Watch:
    """Open a replay in the viewer."""

    replay: Replay
    start: int = 0  # commands into it


@dataclass(frozen=True)
class SaveClip:
    """Make a GIF of ten seconds of a replay."""

    replay: Replay
    start: int | None = None  # commands into it; with none, before its best moment


@dataclass(frozen=True)
class OpenFile:
    """Read a replay's file and open it, or say why not."""

    path: Path


@dataclass(frozen=True)
class Receive:
    """A replay has come from outside. The clear of a trial is kept, and any other is watched."""

    replay: Replay


@dataclass(frozen=True)
class ShowTrial:
    """Open a trial's card."""

    listed: ListedTrial
    run: Replay | None = None  # that has just come
    is_new: bool = False  # to the library


@dataclass(frozen=True)
class EditTrial:
    """Open the editor: empty with no trial, and on a copy with no file."""

    trial: Trial | None = None
    file: str | None = None  # within the data folder


@dataclass(frozen=True)
class TryTrial:
    """Play a draft, over the editor."""

    setup: Setup
    on_clear: Callable[[Replay], None]


@dataclass(frozen=True)
class NameTrial:
    """Ask for a draft's name, over the editor."""

    name: str
    on_done: Callable[[str], None]


TrialRequest = ShowTrial | EditTrial | TryTrial | NameTrial
Request = (
    Go | Start | NewRun | Continue | Resume | Watch | SaveClip | OpenFile | Receive | TrialRequest
)


def once_more(game: Game, session: Session | TrialSession) -> Request:
    """What Restart and Try again ask for."""
    if session.taken_over:
        return Resume(restore(session.taken_over), practice=True, paused=False, rival=session.rival)
    setup = session.run.setup
    if isinstance(session, TrialSession):
        return NewRun(setup, session.rival)
    is_brief = setup.rules.rush is not None  # so that nothing is asked before it is given up
    if session.keeps_seed:
        return NewRun(setup.again(setup.seed), session.rival, keeps_seed=True, confirmed=is_brief)
    in_the_hangar = {"rank", *(feat.name for feat in FEAT_FOR.values())}
    if (
        session.entry
        and has_suits(setup.board)
        and in_the_hangar.intersection(game.profile.records.progress.fresh)
    ):
        return Start(setup.board, setup.players)  # to see what has opened
    return NewRun(setup.again(game.seed_for(setup.board)), confirmed=is_brief)


def new_run(game: Game, start: Start) -> NewRun:
    setup = game.new_setup(start.board, start.players, start.seed)
    return NewRun(setup, keeps_seed=start.seed is not None)

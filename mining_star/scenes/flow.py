"""The state machine: a stack of scenes, and every way from one to another."""

from pathlib import Path
from typing import assert_never

from mining_star.model.rules import NORMAL
from mining_star.model.rules.modes import Mode, has_suits
from mining_star.model.run import Run
from mining_star.scenes.choice import ChoiceScene
from mining_star.scenes.editor.editor import EditorScene
from mining_star.scenes.editor.naming import NamingScene
from mining_star.scenes.ending import EndingScene
from mining_star.scenes.game_over import GameOverScene
from mining_star.scenes.inventory import InventoryScene
from mining_star.scenes.lesson import LessonScene
from mining_star.scenes.menus.achievements import AchievementsScene
from mining_star.scenes.menus.clip import ClipScene
from mining_star.scenes.menus.confirm import ConfirmScene
from mining_star.scenes.menus.controls import ControlsScene
from mining_star.scenes.menus.demo import DemoScene
from mining_star.scenes.menus.hangar import HangarScene, has_a_choice
from mining_star.scenes.menus.how_to_play import HowToPlayScene
from mining_star.scenes.menus.join import JoinScene
from mining_star.scenes.menus.languages import LanguagesScene
from mining_star.scenes.menus.logbook import LogbookScene
from mining_star.scenes.menus.modes import ModesScene
from mining_star.scenes.menus.open_replay import OpenReplayScene
from mining_star.scenes.menus.options import OptionsScene
from mining_star.scenes.menus.pair_options import PairOptionsScene
from mining_star.scenes.menus.records import RecordsScene
from mining_star.scenes.menus.replay import ReplayScene
from mining_star.scenes.menus.seats import SeatsScene
from mining_star.scenes.menus.seed import SeedScene
from mining_star.scenes.menus.title import TitleScene
from mining_star.scenes.menus.trial_arrival import TrialArrivalScene
from mining_star.scenes.menus.trial_card import TrialCardScene
from mining_star.scenes.menus.trials import TrialsScene
from mining_star.scenes.menus.turret_range import TurretRangeScene
from mining_star.scenes.pause import PauseScene
from mining_star.scenes.pick import PickScene
from mining_star.scenes.play import PlayScene
from mining_star.scenes.requests import (
    Continue,
    EditTrial,
    Go,
    NameTrial,
    NewRun,
    OpenFile,
    Receive,
    Request,
    Resume,
    SaveClip,
    ShowTrial,
    Start,
    TryTrial,
    Watch,
    new_run,
)
from mining_star.scenes.rush_result import RushResultScene
from mining_star.scenes.scene import Scene
from mining_star.scenes.shop import ShopScene
from mining_star.scenes.star_map import StarMapScene
from mining_star.scenes.tow import TowScene
from mining_star.scenes.trial import TrialScene
from mining_star.scenes.trial_pause import TrialPauseScene
from mining_star.scenes.trial_result import TrialResultScene
from mining_star.scenes.trial_test import TrialTestScene
from mining_star.session.game import Game
from mining_star.session.passes import passes_owed
from mining_star.session.session import Session
from mining_star.session.teller import Teller
from mining_star.session.trial_session import TrialSession
from mining_star.storage.bindings import HALVES
from mining_star.storage.errors import BadFileError
from mining_star.storage.replay_file import read_replay
from mining_star.storage.trial_library import clears_a_trial


class Flow:
    """Opens what the scene in front asks for. mypy checks that every request has its case."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.session: Session | TrialSession | None = None
        self.stack: list[Scene] = []
        self._open(TitleScene(game))

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    def follow(self, request: Request) -> None:
        game = self._game
        match request:
            # Into a run and out of it.
            case Start(board) if has_suits(board) and has_a_choice(game):
                self._open(HangarScene(game, request))
            case Start():
                self.follow(new_run(game, request))
            case NewRun(setup) | Resume(Run(setup=setup)) | TryTrial(setup) if self._lacks_players(
                setup.players
            ):
                self._open(SeatsScene(game, request))
            case NewRun(setup, rival) if not game.has_opened(setup):
                game.toasts.add("toast.not_open")
                self.follow(Resume(Run(setup), practice=True, paused=False, rival=rival))
            case NewRun(setup, confirmed=False) if self._would_be_missed(setup.mode):
                self._open(ConfirmScene(game, request, self.session))
            case NewRun(setup) if passes_owed(game, setup):
                self._open(LessonScene(game, request))
            case NewRun(setup, rival) if setup.trial:
                self._begin_trial(TrialSession(game, Run(setup), rival=rival))
            case Resume(run, practice, rival=rival) if run.setup.trial:
                self._begin_trial(TrialSession(game, run, practice=practice, rival=rival))
            case NewRun(setup, rival, keeps_seed):
                self._begin(Session(game, Run(setup), rival=rival, keeps_seed=keeps_seed))
                game.profile.runs.begin(setup, rival)
            case Resume(run, practice, paused, rival):
                rival = rival if practice else game.profile.runs.rival_of(run.setup)
                self._begin(Session(game, run, practice=practice, rival=rival))
                self._playing.was_away = True
                if run.world.can_continue:
                    self.follow(Go.END_OF_RUN)
                elif run.world.is_choosing:
                    self.follow(Go.ONWARD)
                elif run.world.in_shop or paused:
                    self.follow(Go.SHOP if run.world.in_shop else Go.PAUSE)
            case Continue(mode):
                self._leave_run()
                self._open(TitleScene(game, continuing=mode))
            case Go.TITLE:
                self._leave_run()
                self._open(TitleScene(game))
            case Go.QUIT:
                self._leave_run()

            # Trials.
            case Go.TRIALS if not self.session:
                self._open(TrialsScene(game))
            case Go.TRIALS:
                self._leave_for_the_trials()
                self._enter()
            case ShowTrial():
                self._close_any(TrialArrivalScene, TrialCardScene)
                self._open(TrialCardScene(game, request))
            case EditTrial(trial, file):
                self._leave_for_the_trials()
                self._open(EditorScene(game, trial, file))
            case NameTrial():
                self._open(NamingScene(game, request))
            case TryTrial(setup):
                self._close_any(SeatsScene, TrialTestScene)
                self.session = TrialSession(game, Run(setup), practice=True)
                self._open(TrialTestScene(game, self.session, request))
            case Go.PAUSE if isinstance(self.session, TrialSession):
                self._open(TrialPauseScene(game, self.session))
            case Go.END_OF_RUN if isinstance(self.session, TrialSession):
                self._close_all()
                self._open(TrialResultScene(game, self.session))

            # Within a run.
            case Go.PAUSE:
                self._playing.save()
                self._playing.was_away = True
                self._open(PauseScene(game, self._playing))
            case Go.INVENTORY:
                self._open(InventoryScene(game, self._playing))
            case Go.SHOP:
                self._open(ShopScene(game, self._playing))
            case Go.SEATS:
                if not isinstance(self.scene, PauseScene | TrialPauseScene | LessonScene):
                    self.follow(Go.PAUSE)
                self._open(SeatsScene(game, Go.BACK))
            case Go.ONWARD:
                self._go_onward()
            case Go.END_OF_RUN if self._playing.world.rush:
                self._close_all()
                self._open(RushResultScene(game, self._playing))
            case Go.END_OF_RUN:
                self._close_all()
                escaped = self._playing.world.outcome == "escaped"
                self._open((EndingScene if escaped else GameOverScene)(game, self._playing))
            case Go.ONE_MORE_TRY:
                self._begin(self._playing.continued())
                self._playing.was_away = True

            # These open over whatever asked for them, and Go.BACK returns there.
            case Go.BACK:
                self._close()
                self._enter()
            case Watch(replay, start):
                self._close_any(ReplayScene, DemoScene, TrialArrivalScene)
                self._open(ReplayScene(game, replay, start))
            case Receive(replay) if clears_a_trial(replay):
                self._close_any(ReplayScene, DemoScene, TrialArrivalScene)
                self._open(TrialArrivalScene(game, replay))
            case Receive(replay):
                self.follow(Watch(replay))
            case SaveClip():
                self._open(ClipScene(game, request))
            case OpenFile(path):
                self._open_file(path)
            case Go.SEED:
                self._open(SeedScene(game))
            case Go.OPEN_REPLAY:
                self._open(OpenReplayScene(game))
            case Go.MODES:
                self._open(ModesScene(game))
            case Go.RECORDS:
                self._open(RecordsScene(game))
            case Go.ACHIEVEMENTS:
                self._open(AchievementsScene(game))
            case Go.OPTIONS:
                self._open(OptionsScene(game))
            case Go.LANGUAGES:
                self._open(LanguagesScene(game))
            case Go.ASSISTS:
                options = OptionsScene(game)
                options.menu.focus_on("option.game_speed")
                self._open(options)
            case Go.CONTROLS:
                self._open(ControlsScene(game))
            case Go.JOIN:
                self._open(JoinScene(game))
            case Go.PAIR_OPTIONS:
                self._open(PairOptionsScene(game))
            case Go.PAIR_CONTROLS:
                self._open(ControlsScene(game, HALVES))
            case Go.LOGBOOK:
                self._open(LogbookScene(game))
            case Go.LESSON:
                self._open(LessonScene(game))
            case Go.HOW_TO_PLAY:
                self._open(
                    HowToPlayScene(game, self.session.run.setup.rules if self.session else NORMAL)
                )
            case Go.DEMO:
                self._open(DemoScene(game))
            case Go.TURRET_RANGE:
                self._open(TurretRangeScene(game))
            case _:
                assert_never(request)

    @property
    def _playing(self) -> Session:
        assert isinstance(self.session, Session), "only the scenes of a run ask for this"
        return self.session

    def _lacks_players(self, players: int) -> bool:
        return players > 1 and not self._game.controls.seats.are_full

    def _would_be_missed(self, mode: Mode) -> bool:
        """Its saved run. Not a voyage that was lost at the start, or whose game over is on show."""
        saved, session = self._game.profile.runs.saved_of(mode), self.session
        if not (saved and saved.result):
            return saved is not None
        is_on_show = session and not session.practice and session.run.setup.mode == mode
        return saved.result.sector > 1 and not is_on_show

    def _go_onward(self) -> None:
        session, left = self._playing, self.scene
        if isinstance(left, ChoiceScene):
            self._close()
        if session.world.voyage and session.world.is_choosing:
            picks = session.world.voyage.state == "pick"
            self._open((PickScene if picks else StarMapScene)(self._game, session))
            return
        session.was_away = True
        if isinstance(left, StarMapScene) and Teller(self._game.profile, session).under_tow():
            self._open(TowScene(self._game, session))
        else:
            self._enter()

    def _open_file(self, path: Path) -> None:
        try:
            replay = read_replay(path)
        except (OSError, BadFileError) as error:
            kind = error.kind if isinstance(error, BadFileError) else "unreadable"
            self._game.toasts.add(f"notice.replay_{kind}", file=path.name[:80])
        else:
            self.follow(Receive(replay))

    def _begin(self, session: Session) -> None:
        self._leave_run()
        self.session = session
        session.save()
        self._game.audio.rewind()
        self._open(PlayScene(self._game, session))

    def _begin_trial(self, session: TrialSession) -> None:
        self._leave_run()
        self.session, self._game.latest_trial = session, session.listed.identity
        self._open(TrialScene(self._game, session))

    def _leave_for_the_trials(self) -> None:
        """With the title under their list, for Back."""
        self._leave_run()
        self.stack += [TitleScene(self._game), TrialsScene(self._game)]

    def _leave_run(self) -> None:
        if self.session:
            self.session.save()
        self.session = None
        self._close_all()

    def _close(self) -> None:
        if isinstance(self.scene, TrialTestScene):
            self.session = None
        self.stack.pop().close()

    def _close_any(self, *kinds: type[Scene]) -> None:
        """Of those in front, which the next one takes the place of."""
        while isinstance(self.scene, kinds):
            self._close()

    def _close_all(self) -> None:
        while self.stack:
            self._close()

    def _open(self, scene: Scene) -> None:
        self.stack.append(scene)
        self._enter()

    def _enter(self) -> None:
        self._game.controls.stop_repeating()
        self._game.controls.mashing.drop_guard()
        self._game.trace.scene(self.scene.name, self.session.world if self.session else None)
        self.scene.enter()
        self._game.refresh_prompts()

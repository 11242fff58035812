"""The state machine: a stack of scenes, and every way from one to another."""

from typing import assert_never

from mining_star.model.run import Run
from mining_star.scenes.achievements import Achievements
from mining_star.scenes.confirm import Confirm
from mining_star.scenes.controls import ControlsScene
from mining_star.scenes.demo import Demo
from mining_star.scenes.ending import Ending
from mining_star.scenes.game import Game
from mining_star.scenes.game_over import GameOver
from mining_star.scenes.how_to_play import HowToPlay
from mining_star.scenes.inventory import Inventory
from mining_star.scenes.modes import Modes
from mining_star.scenes.options import Options
from mining_star.scenes.pause import Pause
from mining_star.scenes.play import Play
from mining_star.scenes.records import RecordsScene
from mining_star.scenes.replay import ReplayScene
from mining_star.scenes.requests import Go, NewRun, Request, Resume, Watch
from mining_star.scenes.scene import Scene
from mining_star.scenes.session import Session
from mining_star.scenes.shop import Shop
from mining_star.scenes.title import Title
from mining_star.scenes.turret_range import TurretRangeScene

# These open over whatever asked for them, and Go.BACK returns there.
ANYWHERE: dict[Go, type[Scene]] = {
    Go.MODES: Modes,
    Go.RECORDS: RecordsScene,
    Go.ACHIEVEMENTS: Achievements,
    Go.OPTIONS: Options,
    Go.CONTROLS: ControlsScene,
    Go.HOW_TO_PLAY: HowToPlay,
    Go.DEMO: Demo,
    Go.TURRET_RANGE: TurretRangeScene,
}


class Flow:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.session: Session | None = None
        self.stack: list[Scene] = []
        self._open(Title(game))

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    def follow(self, request: Request) -> None:
        game, session = self._game, self.session
        match request:
            case NewRun(confirmed=False) if game.profile.saved_run:
                self._open(Confirm(game, request))
            case NewRun(setup, rival):
                self._begin(Session(game, Run(setup), rival=rival))
            case Resume(run, practice):
                self._begin(Session(game, run, practice=practice))
                self.follow(Go.SHOP if run.world.shop.is_open else Go.PAUSE)
            case Watch(replay):
                if isinstance(self.scene, ReplayScene | Demo):
                    self._close()
                self._open(ReplayScene(game, replay))
            case Go.BACK:
                self._close()
                self._enter()
            case Go.TITLE:
                self._leave_run()
                self._open(Title(game))
            case Go.QUIT:
                self._leave_run()
            case Go.PAUSE if session:
                session.save()
                self._open(Pause(game, session))
            case Go.INVENTORY if session:
                self._open(Inventory(game, session))
            case Go.SHOP if session:
                self._open(Shop(game, session))
            case Go.END_OF_RUN if session:
                self._close_all()
                escaped = session.world.outcome == "escaped"
                self._open(Ending(game, session) if escaped else GameOver(game, session))
            case Go():
                self._open(ANYWHERE[request](game))
            case _:
                assert_never(request)

    def _begin(self, session: Session) -> None:
        self._leave_run()
        self.session = session
        session.save()
        self._game.audio.rewind()
        self._open(Play(self._game, session))

    def _leave_run(self) -> None:
        if self.session:
            self.session.save()
        self.session = None
        self._close_all()

    def _close(self) -> None:
        self.stack.pop().close()

    def _close_all(self) -> None:
        while self.stack:
            self._close()

    def _open(self, scene: Scene) -> None:
        self.stack.append(scene)
        self._enter()

    def _enter(self) -> None:
        self._game.controls.stop_repeating()
        self._game.trace.scene(self.scene.name, self.session.world if self.session else None)
        self.scene.enter()

"""The title, where Enter on the first item goes straight to the field."""

from mining_star.devices.controls import Press
from mining_star.model.playback import MismatchError
from mining_star.model.rules.modes import DIFFICULTIES, VOYAGE_BOARD
from mining_star.model.units import SECOND
from mining_star.scenes.menus.title_picture import TitlePicture
from mining_star.scenes.requests import Go, Request, Resume, Start
from mining_star.scenes.scene import MenuScene
from mining_star.session.continuing import Continuing
from mining_star.session.game import Game

IDLE_TICKS = 20 * SECOND  # before the autopilot takes over
REQUESTS: dict[str, Request] = {
    "board.voyage_normal": Start(VOYAGE_BOARD),
    "title.two_players": Go.JOIN,
    "title.modes": Go.MODES,
    "title.records": Go.RECORDS,
    "title.how_to_play": Go.HOW_TO_PLAY,
    "title.options": Go.OPTIONS,
    "title.quit": Go.QUIT,
}


class TitleScene(MenuScene):
    """The first menu. It also plays the saved run back for Continue."""

    name = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._picture = TitlePicture(self.paint, game.profile)
        self._idle = 0
        self._loading: Continuing | None = None
        self._build_menu()

    def _build_menu(self) -> None:
        can_continue = self.game.profile.runs.saved is not None
        self.menu = self._picture.menu(self.game.audio, can_continue, self._choose, self._turn)

    def _choose(self, key: str) -> None:
        if key == "title.continue":
            self._continue()
        elif key == "title.new_game":
            self.go(Start(("escape", self.game.settings.difficulty)))
        else:
            self.go(REQUESTS[key])

    def _turn(self, step: int) -> None:
        index = DIFFICULTIES.index(self.game.settings.difficulty) + step
        self.game.change(difficulty=DIFFICULTIES[index % len(DIFFICULTIES)])

    def enter(self) -> None:
        self._idle = 0
        self.game.controls.seats.set_out(players=1)
        self.game.audio.music("title")

    def press(self, press: Press) -> None:
        self._idle = 0
        if not self._loading or press.menu == "back":
            super().press(press)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self._idle = 0
        if not self._loading:
            super().point(place, clicked)

    def back(self) -> None:
        self._loading = None

    def tick(self) -> None:
        self._idle += 1
        if self._idle >= IDLE_TICKS and not (self._loading or self.game.toasts.showing):
            self.go(Go.DEMO)

    def _continue(self) -> None:
        self._loading = Continuing(self.game.profile)

    def work(self) -> None:
        try:
            run = self._loading and self._loading.work()
        except MismatchError:
            self._loading = None
            self.game.profile.runs.give_up_saved()
            if self.game.profile.runs.saved:
                self._continue()
            else:
                self._build_menu()
            return
        if run:
            self._loading = None
            self.go(Resume(run))

    def draw(self, blend: float) -> None:
        loaded = self._loading.progress if self._loading else None
        self._picture.draw(self.menu, self.game.time + blend, loaded)

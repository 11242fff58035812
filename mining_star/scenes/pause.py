"""The pause menu."""

from mining_star.devices.controls import Press
from mining_star.scenes.requests import Go, once_more
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.storage.bindings import Action
from mining_star.storage.runs import RUN
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import CORAL, MIST

PANEL = inside(FIELD, width=640, top=100, height=676)
FIRST_BUTTON = inside(PANEL, width=520, top=108, height=BUTTON_HEIGHT)
NOTE = inside(PANEL, left=32, right=32, bottom=28, height=80)


class PauseScene(MenuScene):
    """The menu over the stilled field."""

    name = "pause"
    still = True

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self._session = session
        buttons = [
            Button("pause.resume", self.going(Go.BACK), digit=1),
            Button("title.how_to_play", self.going(Go.HOW_TO_PLAY), digit=2),
            Button("title.quit", self.going(Go.QUIT), digit=3),
            Button("title.options", self.going(Go.OPTIONS), digit=4),
            Button("menu.title", self.going(Go.TITLE), digit=5),
            Button("pause.restart", lambda: self.go(once_more(game, session)), digit=6),
        ]
        self.menu = Menu(game.audio, buttons, column(FIRST_BUTTON, len(buttons), gap=12))

    def enter(self) -> None:
        self.game.controls.guard_against_mining()
        self.game.audio.music(self._session.stage.tune)

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.PAUSE) and not press.digit:
            self.back()
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        paint = self.paint
        self._session.stage.draw_veiled()
        paint.window(PANEL, "pause.heading")
        self.menu.draw(paint, MEDIUM)
        if self._session.practice:
            paint.say("pause.practice", NOTE, MIST, align="centre")
        elif self.game.profile.folder.can_keep(RUN):
            paint.say("pause.kept", NOTE, MIST, align="centre")
        else:
            paint.say("pause.not_kept", NOTE, CORAL, align="centre")
        paint.footer("hint.menu")

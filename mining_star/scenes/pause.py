"""The pause menu."""

from mining_star.devices.controls import Press
from mining_star.scenes.requests import Go, once_more
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.storage.bindings import Action
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import CORAL, MIST

PANELS = {  # for so many buttons
    6: inside(FIELD, width=640, top=96, height=652),
    7: inside(FIELD, width=640, top=60, height=724),
    8: inside(FIELD, width=640, top=28, height=796),
}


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
            Button("pause.restart", self._restart, digit=6),
        ]
        if not session.world.rush:  # which has no bag
            buttons.append(Button("inventory.heading", self.going(Go.INVENTORY), digit=7))
        if len(session.world.players) > 1:
            buttons.append(Button("pause.seats", self.going(Go.SEATS), digit=len(buttons) + 1))
        self._panel = PANELS[len(buttons)]
        first = inside(self._panel, width=520, top=108, height=BUTTON_HEIGHT)
        self.menu = Menu(game.audio, buttons, column(first, len(buttons), gap=8))

    def enter(self) -> None:
        self.game.controls.guard_against_mining()
        self.game.audio.music(self._session.stage.tune)

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.PAUSE) and not press.digit:
            self.back()
        elif self._session.world.rush and press.is_shortcut(Action.RESTART):
            self._restart()
        else:
            super().press(press)

    def _restart(self) -> None:
        self.go(once_more(self.game, self._session))

    def draw(self, blend: float) -> None:
        paint = self.paint
        self._session.stage.draw_veiled()
        paint.window(self._panel, "pause.heading")
        self.menu.draw(paint, MEDIUM)
        note = inside(self._panel, left=32, right=32, bottom=28, height=80)
        if self._session.practice:
            paint.say("pause.practice", note, MIST, align="centre")
        elif self.game.profile.runs.slots[self._session.run.setup.mode].can_keep:
            paint.say("pause.kept", note, MIST, align="centre")
        else:
            paint.say("pause.not_kept", note, CORAL, align="centre")
        if self._session.world.rush:  # on a plate, since the guns' rail runs there
            paint.label(paint.texts("hint.rush_pause"), *FIELD.midbottom, width=FIELD.width)
        else:
            paint.footer("hint.menu")

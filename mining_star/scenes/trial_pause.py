"""The pause menu of a trial."""

from mining_star.devices.controls import Press
from mining_star.scenes.requests import Go, once_more
from mining_star.scenes.scene import MenuScene
from mining_star.scenes.trial_choices import author_buttons
from mining_star.session.game import Game
from mining_star.session.trial_session import TrialSession
from mining_star.storage.bindings import Action
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import FIELD, column, inside
from mining_star.ui.menu import Button, Menu

ABOVE_BUTTONS, BUTTON_HEIGHT, GAP = 108, 60, 8


class TrialPauseScene(MenuScene):
    """A trial is too short to save, so it offers other ways to go on."""

    name = "trial_pause"
    still = True

    def __init__(self, game: Game, session: TrialSession) -> None:
        super().__init__(game)
        self._session = session
        seats = [Button("pause.seats", self.going(Go.SEATS))]
        buttons = [
            Button("pause.resume", self.going(Go.BACK)),
            Button("trial.all", self.going(Go.TRIALS)),
            Button("pause.restart", self._restart),
            *author_buttons(self, session.listed),
            Button("title.how_to_play", self.going(Go.HOW_TO_PLAY)),
            Button("title.options", self.going(Go.OPTIONS)),
            *(seats if len(session.world.players) > 1 else []),
            Button("title.quit", self.going(Go.QUIT)),
        ]
        height = ABOVE_BUTTONS + len(buttons) * (BUTTON_HEIGHT + GAP) + 36
        self._panel = inside(FIELD, width=760, height=height).move(0, -28)
        first = inside(self._panel, width=640, top=ABOVE_BUTTONS, height=BUTTON_HEIGHT)
        self.menu = Menu(game.audio, buttons, column(first, len(buttons), GAP))

    def enter(self) -> None:
        self.game.controls.guard_against_mining()
        self.game.audio.music(self._session.stage.tune)

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.PAUSE):
            self.back()
        elif press.is_shortcut(Action.RESTART):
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
        paint.label(paint.texts("hint.rush_pause"), *FIELD.midbottom, width=FIELD.width)

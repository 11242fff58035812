"""Asking before a new run replaces the saved one of its mode."""

from dataclasses import replace

from mining_star.scenes.menus.summary import saved_name
from mining_star.scenes.requests import Continue, Go, NewRun
from mining_star.scenes.scene import MenuScene
from mining_star.session.flight import Flight
from mining_star.session.game import Game
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import SKY

ABOVE_BUTTONS, BUTTON_PITCH = 272, BUTTON_HEIGHT + 12


class ConfirmScene(MenuScene):
    """Keep the saved run, replace it, or go on with it."""

    name = "confirm"

    def __init__(self, game: Game, new_run: NewRun, session: Flight | None) -> None:
        super().__init__(game)
        mode = new_run.setup.mode
        saved = game.profile.runs.saved_of(mode)
        assert saved
        self._saved = saved
        buttons = [
            Button("confirm.keep", self.going(Go.BACK)),
            Button("confirm.replace", self.going(replace(new_run, confirmed=True))),
        ]
        if not session or session.practice or session.run.setup.mode != mode:
            buttons.append(Button("confirm.go_on", self.going(Continue(mode))))
        height = ABOVE_BUTTONS + BUTTON_PITCH * len(buttons) + 36
        self._panel = inside(FIELD, width=760, height=height)
        first = inside(self._panel, width=600, top=ABOVE_BUTTONS, height=BUTTON_HEIGHT)
        self.menu = Menu(game.audio, buttons, column(first, len(buttons), gap=12))

    def draw(self, blend: float) -> None:
        paint, words = self.paint, inside(self._panel, left=48, right=48)
        self.game.sky.draw(self.game.time + blend)
        paint.window(self._panel, "confirm.heading")
        name = saved_name(paint.texts, self._saved)
        paint.write(name, inside(words, top=104, height=48), SKY, align="centre")
        paint.say("confirm.question", inside(words, top=152, height=96), align="centre")
        self.menu.draw(paint)
        paint.footer("hint.menu")

"""Asking before a new run replaces the saved one."""

from dataclasses import replace

from mining_star.scenes.requests import Go, NewRun
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, column, inside
from mining_star.ui.menu import Button, Menu

PANEL = inside(FIELD, width=760, top=236, height=420)
QUESTION = inside(PANEL, left=48, right=48, top=104, height=108)
FIRST_BUTTON = inside(PANEL, width=600, top=232, height=BUTTON_HEIGHT)


class ConfirmScene(MenuScene):
    """Keep the saved run, or replace it."""

    name = "confirm"

    def __init__(self, game: Game, new_run: NewRun) -> None:
        super().__init__(game)
        buttons = [
            Button("confirm.keep", self.going(Go.BACK)),
            Button("confirm.replace", self.going(replace(new_run, confirmed=True))),
        ]
        self.menu = Menu(game.audio, buttons, column(FIRST_BUTTON, len(buttons), gap=12))

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "confirm.heading")
        paint.say("confirm.question", QUESTION, align="centre")
        self.menu.draw(paint)
        paint.footer("hint.menu")

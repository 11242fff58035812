"""Asking before a new run replaces the saved one."""

from dataclasses import replace

from pygame import Rect

from mining_star.scenes.game import Game
from mining_star.scenes.requests import Go, NewRun
from mining_star.scenes.scene import MenuScene
from mining_star.ui.menu import Button, Menu, column

PANEL = Rect(420, 236, 760, 420)


class Confirm(MenuScene):
    def __init__(self, game: Game, new_run: NewRun) -> None:
        super().__init__(game)
        buttons = [
            Button("confirm.keep", self.going(Go.BACK)),
            Button("confirm.replace", self.going(replace(new_run, confirmed=True))),
        ]
        self.menu = Menu(game.audio, buttons, column(500, 468, 600, len(buttons), gap=12))

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "confirm.heading")
        paint.say("confirm.question", Rect(468, 340, 664, 108), align="centre")
        self.menu.draw(paint)
        paint.footer("hint.menu")

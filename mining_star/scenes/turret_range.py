"""The turret range: fly among the fans, and change them while they fire."""

from functools import partial

from pygame import Rect

from mining_star.devices.controls import Press
from mining_star.model.command import Command
from mining_star.model.rules import WIDTH
from mining_star.model.turret_range import DIALS, TurretRange
from mining_star.scenes.game import Game
from mining_star.scenes.scene import MenuScene
from mining_star.scenes.stage import Stage
from mining_star.storage.bindings import Action
from mining_star.ui.menu import Button, Menu, column
from mining_star.ui.palette import GOLD, MIST, SKY
from mining_star.ui.panel import Frame

PLATE = Rect(16, 16, 468, 316)


class TurretRangeScene(MenuScene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.range = TurretRange(game.new_seed())
        self._stage = Stage(game, self.range.world, hud=False)
        self._tuning = False  # the arrows turn the dials instead of flying
        buttons = [
            Button(
                f"dial.{name}",
                turn=partial(self.range.turn, name),
                value=partial(self._reading, name),
                value_width=180,
            )
            for name in DIALS
        ]
        self.menu = Menu(game.audio, buttons, column(28, 64, 444, len(buttons), 48, gap=4))

    @property
    def speed(self) -> float:
        return self.game.settings.game_speed / 100

    def _reading(self, name: str) -> str:
        value = self.range.values[name]
        return self.game.texts(f"reading.{name}", value=value, seconds=f"{value / 60:.2f}")

    def enter(self) -> None:
        self.game.audio.music("play")

    def press(self, press: Press) -> None:
        if Action.INVENTORY in press.actions and not press.repeat:
            self._tuning = not self._tuning
            self.game.audio.play("menu_select")
        elif self._tuning and press.menu == "back":
            self._tuning = False
        elif self._tuning:
            self.menu.press(press)
        elif press.control == "esc" or Action.PAUSE in press.actions:
            self.back()

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self._tuning = PLATE.collidepoint(place)
        super().point(place, clicked)

    def tick(self) -> None:
        command = self.game.command()
        self._stage.tick()
        self._stage.show(self.range.step(Command() if self._tuning else command))

    def draw(self, blend: float) -> None:
        self._stage.draw(blend, self._draw_dials)

    def _draw_dials(self) -> None:
        paint, heading = self.paint, Rect(48, 24, 404, 36)
        paint.frame(Frame.PLATE, PLATE)
        paint.say("board.turret_range", heading, GOLD)
        paint.say("range.hits", heading, SKY, align="right", hits=self.range.world.hits)
        self.menu.draw(paint, active=self._tuning)
        hint = paint.texts("range.tuning" if self._tuning else "range.flying")
        paint.label(hint, WIDTH / 2, 856, colour=MIST)

"""The turret range: fly among the fans, and change them while they fire."""

from functools import partial

from mining_star.devices.controls import Press
from mining_star.model.command import Command
from mining_star.model.units import WIDTH
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.turret_range import DIALS, TurretRange
from mining_star.storage.bindings import Action
from mining_star.ui.layout import FIELD, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import GOLD, MIST, SKY
from mining_star.ui.sheets import Style

PLATE = inside(FIELD, left=16, top=16, width=468, height=368)
HEADING = inside(PLATE, left=32, right=32, top=8, height=36)
FIRST_DIAL = inside(PLATE, left=12, right=12, top=48, height=48)


class TurretRangeScene(MenuScene):
    """The range, in which the arrows either fly or turn the dials."""

    name = "turret_range"
    tune = "play"
    shows_field = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.range = TurretRange(game.new_seed())
        self._stage = game.stage_for(self.range.world, hud=False)
        self._tuning = False  # the arrows turn the dials instead of flying
        buttons = [
            Button(
                f"dial.{name}",
                turn=partial(self.range.turn, name),
                value=partial(self._reading, name),
                value_width=228,
            )
            for name in DIALS
        ]
        self.menu = Menu(game.audio, buttons, column(FIRST_DIAL, len(buttons), gap=4))

    @property
    def speed(self) -> float:
        return self.game.settings.game_speed / 100

    def _reading(self, name: str) -> str:
        if name == "pattern":
            return self.game.texts(f"turret.{self.range.pattern.name}")
        value = self.range.values[name]
        seconds = self.game.texts.number(value / 60, ".2f")
        return self.game.texts(f"reading.{name}", value=value, seconds=seconds)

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
        command = self.game.command(self.range.world)
        self._stage.tick()
        self._stage.show(self.range.step(Command() if self._tuning else command))

    def draw(self, blend: float) -> None:
        self._stage.draw(blend, self._draw_dials)

    def _draw_dials(self) -> None:
        paint = self.paint
        paint.panel(Style.PLATE, PLATE)
        hits = paint.texts("range.hits", hits=self.range.world.hits)
        paint.row(paint.texts("board.turret_range"), hits, HEADING, GOLD, SKY)
        self.menu.draw(paint, active=self._tuning)
        hint = paint.texts("range.tuning" if self._tuning else "range.flying")
        self._stage.room.label("hint", hint, (WIDTH / 2, 856), colour=MIST)

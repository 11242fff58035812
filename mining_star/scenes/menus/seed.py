"""Entering a seed, by typing it or on a pad of digits."""

from functools import partial

from mining_star.devices.controls import Press
from mining_star.model.rules.modes import LARGEST_SEED
from mining_star.scenes.menus.mode_chooser import ModeChooser
from mining_star.scenes.requests import Go, Start
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, LINE_HEIGHT, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, MIST
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, width=880, top=72, height=740)
CONTENT = inside(PANEL, left=48, right=48)
ABOUT = inside(CONTENT, top=96, height=2 * LINE_HEIGHT)
NUMBER = inside(CONTENT, top=172, height=88)
KEYPAD = inside(CONTENT, top=276, height=2 * BUTTON_HEIGHT + 12)
ERASE = inside(CONTENT, top=428, height=BUTTON_HEIGHT)
CHOOSER = inside(CONTENT, top=540, height=BUTTON_HEIGHT)
BUTTONS = inside(CONTENT, bottom=48, height=BUTTON_HEIGHT)
DIGITS = "1234567890"


class SeedScene(MenuScene):
    """The number so far, the digits, the mode, and Start."""

    name = "seed"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._typed = ""
        self._mode = ModeChooser(game)
        buttons = [Button("", partial(self._type, digit), label=digit) for digit in DIGITS]
        buttons += [
            Button("seed.erase", self._erase),
            self._mode.button,
            Button("seed.start", self._start),
            Button("menu.back", self.going(Go.BACK)),
        ]
        boxes = [*grid(KEYPAD, columns=5, rows=2), ERASE, CHOOSER, *row(BUTTONS, 2)]
        self.menu = Menu(game.audio, buttons, boxes, flat=False)

    def press(self, press: Press) -> None:
        digit = press.control.removeprefix("num")
        if len(digit) == 1 and digit in DIGITS:
            if not press.repeat:
                self.game.audio.play("menu_move")
                self._type(digit)
                self.menu.focus_on("seed.start")  # so that Enter starts, and adds no digit
        elif press.control in ("backspace", "delete"):
            self._erase()
        else:
            super().press(press)

    def _type(self, digit: str) -> None:
        if int(self._typed + digit) <= LARGEST_SEED:
            self._typed = str(int(self._typed + digit))
        else:
            self.game.audio.play("refuse")

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    def _start(self) -> None:
        if self._typed:
            self.go(Start(self._mode.board, seed=int(self._typed)))
        else:
            self.game.toasts.add("toast.no_seed")

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "board.seed")
        paint.say("seed.about", ABOUT, MIST, align="centre")
        paint.panel(Style.SLOT, NUMBER)
        if self._typed:
            paint.write(self._typed, NUMBER, GOLD, MEDIUM, "centre")
        else:
            paint.say("seed.empty", NUMBER, ASH, align="centre")
        self.menu.draw(paint)
        paint.footer("hint.menu")

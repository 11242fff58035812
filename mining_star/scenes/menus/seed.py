"""Entering a seed, by typing it, pasting it or picking its digits."""

from mining_star.model.rules.modes import LARGEST_SEED
from mining_star.scenes.menus.mode_chooser import ModeChooser
from mining_star.scenes.requests import Go, Start
from mining_star.scenes.text_entry import TextEntry, TypingScene
from mining_star.session.game import Game
from mining_star.ui.key_pages import DIGIT_PAGES
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, LINE_HEIGHT, inside, row
from mining_star.ui.menu import Button
from mining_star.ui.palette import MIST

PANEL = inside(FIELD, width=880, top=72, height=740)
CONTENT = inside(PANEL, left=48, right=48)
ABOUT = inside(CONTENT, top=96, height=2 * LINE_HEIGHT)
ENTRY = inside(CONTENT, top=172, height=324)
CHOOSER = inside(CONTENT, top=540, height=BUTTON_HEIGHT)
BUTTONS = inside(CONTENT, bottom=48, height=BUTTON_HEIGHT)


def is_a_seed(text: str) -> bool:
    is_short = len(text) <= len(str(LARGEST_SEED))  # however many zeros come first
    return is_short and text.isdecimal() and int(text) <= LARGEST_SEED


class SeedScene(TypingScene):
    """The number so far, the digits, the mode, and Start."""

    name = "seed"
    done_key = "seed.start"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._mode = ModeChooser(game)
        self.entry = TextEntry(game, ENTRY, is_a_seed, DIGIT_PAGES)
        self.menu = self.entry.menu
        self.menu.add(self._mode.button, CHOOSER)
        start, back = row(BUTTONS, 2)
        self.menu.add(Button("seed.start", self._start), start)
        self.menu.add(Button("menu.back", self.going(Go.BACK)), back)

    def _start(self) -> None:
        if self.entry.text:
            self.go(Start(self._mode.board, seed=int(self.entry.text)))
        else:
            self.game.toasts.add("toast.no_seed")

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "board.seed")
        paint.say("seed.about", ABOUT, MIST, align="centre")
        self.entry.draw("seed.empty")
        self.menu.draw(paint)
        paint.footer("hint.menu")

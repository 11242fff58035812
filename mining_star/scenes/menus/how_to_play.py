"""How to play, in three pages of six moving pictures."""

from collections import deque

from mining_star.devices.controls import Press
from mining_star.model.rules import NORMAL, Rules
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.illustrations import BASICS, RUSH_RULES, VOYAGE_AND_PAIRS
from mining_star.ui.layout import FIELD, grid, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import WHITE
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, left=32, right=32, top=16, bottom=16)
CARDS = grid(inside(PANEL, left=32, right=32, top=92, bottom=96), columns=3, rows=2)
BUTTON_ROW = inside(PANEL, left=32, right=32, bottom=28, height=56)
BUTTONS = [
    inside(BUTTON_ROW, left=0, width=400),
    inside(BUTTON_ROW, left=412, right=412),
    inside(BUTTON_ROW, right=0, width=400),
]
PICTURE_HEIGHT = 188
PAGES = {"how.basics": BASICS, "how.more": VOYAGE_AND_PAIRS, "how.rush": RUSH_RULES}


class HowToPlayScene(MenuScene):
    """Six cards. It opens on the page that fits the run, if there is one."""

    name = "how_to_play"

    def __init__(self, game: Game, rules: Rules) -> None:
        super().__init__(game)
        self._price = rules.price("ticket") or NORMAL.fare or 0
        self._pages = deque(PAGES)  # the one on show first
        fitting = "how.rush" if rules.rush else "how.more" if rules.blocks else "how.basics"
        self._turn(self._pages.index(fitting))
        buttons = [
            Button("menu.back", self.going(Go.BACK)),
            Button("logbook.page", turn=self._turn, value=self._page_name, value_width=440),
            Button("swing.heading", self.going(Go.LESSON)),
        ]
        self.menu = Menu(game.audio, buttons, BUTTONS)

    def _turn(self, step: int) -> None:
        self._pages.rotate(-step)

    def _page_name(self) -> str:
        return self.game.texts(self._pages[0])

    def press(self, press: Press) -> None:
        if press.menu in ("left", "right"):
            self.menu.focus_on("logbook.page")
        super().press(press)

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time)
        paint.window(PANEL, "title.how_to_play")
        for (topic, illustrate), card in zip(PAGES[self._pages[0]].items(), CARDS, strict=True):
            paint.panel(Style.CARD, card)
            picture = inside(card, left=12, right=12, top=12, height=PICTURE_HEIGHT)
            paint.panel(Style.SLOT, picture)
            illustrate(paint, picture, self.game.time)
            words = inside(card, left=16, right=16, top=8 + PICTURE_HEIGHT, bottom=4)
            paint.say(f"how.{topic}", words, WHITE, align="centre", price=paint.gold(self._price))
        self.menu.draw(paint)

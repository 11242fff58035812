"""What each of two players sets for themselves."""

from typing import get_args

from mining_star.scenes.menus.options import switch
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.astronaut import draw_mark
from mining_star.storage.settings import OwnAssist, setting_of
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, column, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import MIST, SKY

PANEL = inside(FIELD, width=1488, top=88, height=700)
FIRST_ASSISTS = row(inside(PANEL, left=40, right=40, top=160, height=BUTTON_HEIGHT), 2, gap=24)
EXPLANATION = inside(PANEL, left=40, right=40, top=388, height=100)
FIRST_BUTTON = inside(PANEL, width=720, bottom=116, height=BUTTON_HEIGHT)
ASSISTS: tuple[OwnAssist, ...] = get_args(OwnAssist)


class PairOptionsScene(MenuScene):
    """A column of assists for each player, and the way to the keys for two."""

    name = "pair_options"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        buttons = [
            switch(game, name, setting_of(name, seat)) for seat in (0, 1) for name in ASSISTS
        ]
        buttons += [
            Button("controls.halves", self.going(Go.PAIR_CONTROLS)),
            Button("menu.back", self.going(Go.BACK)),
        ]
        boxes = [box for first in FIRST_ASSISTS for box in column(first, len(ASSISTS))]
        self.menu = Menu(game.audio, buttons, boxes + column(FIRST_BUTTON, 2))

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "option.two_players")
        for seat, first in enumerate(FIRST_ASSISTS):
            heading = inside(first, left=72, top=-52, height=44)
            draw_mark(paint, seat, heading.left - 36, heading.centery)
            paint.say("join.player", heading, SKY, number=seat + 1)
        self.menu.draw(paint)
        topic, name = self.menu.focus.key.split(".")
        paint.say(
            f"explain.{name if topic == 'option' else 'two_players'}",
            EXPLANATION,
            MIST,
            align="centre",
        )
        paint.footer("hint.options")

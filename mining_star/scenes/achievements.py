"""The wall of achievements."""

from pygame import Rect

from mining_star.model.achievements import ACHIEVEMENTS
from mining_star.scenes.game import Game
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.ui.menu import Button, Menu, grid
from mining_star.ui.palette import ASH, GOLD, MIST, WHITE
from mining_star.ui.panel import Frame

PANEL = Rect(32, 32, 1536, 804)
CARDS = grid(Rect(72, 140, 1456, 588), columns=3, rows=4)
LOCKED = len(ACHIEVEMENTS)  # the last badge on the sheet


class Achievements(MenuScene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        back = Button("menu.back", self.going(Go.BACK))
        self.menu = Menu(game.audio, [back], [Rect(620, 748, 360, 56)])

    def draw(self, blend: float) -> None:
        paint, won = self.paint, self.game.profile.records.achievements
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "records.achievements")
        for index, (achievement, card) in enumerate(zip(ACHIEVEMENTS, CARDS, strict=True)):
            name, has = achievement.name, achievement.name in won
            paint.frame(Frame.CARD if has else Frame.DIM, card)
            paint.picture(paint.art["badges"][index if has else LOCKED], card.x + 56, card.centery)
            words = Rect(card.x + 108, card.y + 16, card.width - 120, 36)
            paint.say(f"achievement.{name}", words, GOLD if has else MIST)
            paint.say(f"feat.{name}", Rect(words.bottomleft, (words.w, 68)), WHITE if has else ASH)
        self.menu.draw(paint)

"""The wall of achievements."""

from mining_star.model.achievements import ACHIEVEMENTS
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, back_button, grid, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, MIST, WHITE
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, left=32, right=32, top=32, bottom=64)
CARDS = grid(inside(PANEL, left=40, right=40, top=108, bottom=108), columns=3, rows=4)


class AchievementsScene(MenuScene):
    """A card for each achievement, won or locked."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        back = Button("menu.back", self.going(Go.BACK))
        self.menu = Menu(game.audio, [back], [back_button(PANEL)])

    def draw(self, blend: float) -> None:
        paint, won = self.paint, self.game.profile.records.achievements
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "records.achievements")
        for achievement, card in zip(ACHIEVEMENTS, CARDS, strict=True):
            name, has = achievement.name, achievement.name in won
            paint.panel(Style.CARD if has else Style.DIM, card)
            badge = paint.art.frame(sheets.BADGES, name if has else "locked")
            paint.picture(badge, card.x + 56, card.centery)
            words = inside(card, left=108, right=12, top=16, height=104)
            paint.say(f"achievement.{name}", inside(words, top=0, height=36), GOLD if has else MIST)
            paint.say(f"feat.{name}", inside(words, top=36), WHITE if has else ASH)
        self.menu.draw(paint)

"""The wall of achievements."""

from mining_star.progress.achievements import ACHIEVEMENTS
from mining_star.progress.feats import FEATS
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, MIST, SKY, WHITE
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, left=32, right=32, top=32, bottom=64)
WALL = inside(PANEL, left=40, right=40, top=108, bottom=108)
BUTTONS = row(inside(PANEL, width=1000, bottom=32, height=56), 2)
GOALS = {feat.name: feat.goal for feat in FEATS}
WALLS = {
    "records.classic": [each.name for each in ACHIEVEMENTS],
    "board.voyage_normal": list(GOALS),
}
OPENS = {feat.name: feat.opens for feat in FEATS}


class AchievementsScene(MenuScene):
    """A card for each achievement, won or locked, on one of two pages."""

    name = "achievements"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._pages = list(WALLS)  # the one on show first
        buttons = [
            Button("logbook.page", turn=lambda _: self._pages.reverse(), value=self._page_name),
            Button("menu.back", self.going(Go.BACK)),
        ]
        self.menu = Menu(game.audio, buttons, BUTTONS)

    def _page_name(self) -> str:
        return self.game.texts(self._pages[0])

    def draw(self, blend: float) -> None:
        paint, records, names = self.paint, self.game.profile.records, WALLS[self._pages[0]]
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "records.achievements")
        for name, card in zip(names, grid(WALL, columns=3, rows=len(names) // 3), strict=True):
            has, goal = name in records.achievements, GOALS.get(name, 1)
            paint.panel(Style.CARD if has else Style.DIM, card)
            badge = paint.art.frame(sheets.BADGES, name if has else "locked")
            paint.picture(badge, card.x + 56, card.centery)
            words = inside(card, left=108, right=12, top=16, bottom=16)
            heading = inside(words, top=0, height=36)
            paint.say(f"achievement.{name}", heading, GOLD if has else MIST)
            if goal > 1 and not has:
                best = f"{records.progress.best_at(name)}/{goal}"
                paint.write(best, heading.move(-12, 0), MIST, align="right")
            suit = OPENS.get(name)
            feat = inside(words, top=36, bottom=32 if suit else 0)
            paint.say(f"feat.{name}", feat, WHITE if has else ASH, goal=goal)
            if suit:
                opens = inside(words, bottom=0, height=32)
                paint.say("log.opens_suit", opens, SKY, suit=paint.texts(f"suit.{suit}"))
        self.menu.draw(paint)
        paint.footer("hint.options")

"""How to play, in six moving pictures."""

from pygame import Rect

from mining_star.model.geometry import direction
from mining_star.model.rules import NORMAL
from mining_star.model.turret import fan
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, IDLE, SWINGING, draw_figure, draw_mining_bar
from mining_star.sprites.star import draw_star
from mining_star.sprites.turret import draw_turret
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, back_button, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import GOLD, WHITE
from mining_star.ui.sheets import Icon, Style

PANEL = inside(FIELD, left=32, right=32, top=16, bottom=16)
CARDS = grid(inside(PANEL, left=32, right=32, top=92, bottom=96), columns=3, rows=2)
PICTURE_HEIGHT = 196


class HowToPlayScene(MenuScene):
    """Six cards, each drawn with the game's own sprites."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        back = Button("menu.back", self.going(Go.BACK))
        self.menu = Menu(game.audio, [back], [back_button(PANEL, bottom=28)])

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time)
        paint.window(PANEL, "title.how_to_play")
        topics = {
            "move": self._move,
            "mine": self._mine,
            "minerals": self._minerals,
            "dodge": self._dodge,
            "air": self._air,
            "ticket": self._ticket,
        }
        for (topic, illustrate), card in zip(topics.items(), CARDS, strict=True):
            paint.panel(Style.CARD, card)
            picture = inside(card, left=12, right=12, top=12, height=PICTURE_HEIGHT)
            paint.panel(Style.SLOT, picture)
            illustrate(picture, self.game.time)
            words = inside(card, left=16, right=16, top=12 + PICTURE_HEIGHT, bottom=8)
            price = paint.gold(NORMAL.fare or 0)
            paint.say(f"how.{topic}", words, WHITE, align="centre", price=price)
        self.menu.draw(paint)

    def _move(self, box: Rect, time: int) -> None:
        lap = time * 3 % 560
        x, facing = (lap, 1) if lap < 280 else (560 - lap, -1)
        draw_figure(self.paint, box.x + 88 + x, box.centery, FLY + time // 4 % 4, facing)

    def _mine(self, box: Rect, time: int) -> None:
        paint, progress = self.paint, time % 160 / 160
        draw_star(paint, "gold", box.centerx + 44, box.centery + 16, progress)
        draw_figure(paint, box.centerx - 40, box.centery + 16, SWINGING + time // 5 % 4)
        draw_mining_bar(paint, box.centerx - 40, box.centery + 14, progress, GOLD)

    def _minerals(self, box: Rect, time: int) -> None:
        paint, minerals = self.paint, NORMAL.stars.minerals
        for mineral, cell in zip(minerals, row(box.inflate(-16, 0), len(minerals), 0), strict=True):
            draw_star(paint, mineral.name, cell.centerx, cell.centery - 20)
            price = inside(cell, bottom=28, height=LINE_HEIGHT)
            paint.write(paint.gold(mineral.price), price, GOLD, align="centre")

    def _dodge(self, box: Rect, time: int) -> None:
        paint, x, aim = self.paint, box.x + 72, direction(1, 0)
        draw_turret(paint, x, box.centery, aim, time // 5 % 6, charge=0)
        draw_figure(paint, box.right - 60, box.centery, IDLE + time // 12 % 4, facing=-1)
        radius = 64 + time * 2 % 200
        for dx, dy in fan(aim, 3, NORMAL.turrets.fan.spacing):
            paint.picture(
                paint.art.frame(sheets.BULLET), x + dx * radius, box.centery + dy * radius
            )

    def _air(self, box: Rect, time: int) -> None:
        draw_ship(self.paint, box.right - 140, box.centery, time, waving=True)
        for index in range(3):
            icon = Icon.OXYGEN if index <= time // 40 % 3 else Icon.NO_OXYGEN
            self.paint.icon(icon, box.x + 56 + index * 44, box.centery)

    def _ticket(self, box: Rect, time: int) -> None:
        items = ("steel_pickaxe", "big_tank", "potion", "ticket")
        for item, cell in zip(items, row(box.inflate(-16, 0), len(items), 0), strict=True):
            self.paint.item(item, *cell.center)

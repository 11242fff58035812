"""The bag's slots, their worth, and the gear in use."""

from pygame import Rect

from mining_star.devices.controls import Press
from mining_star.model.rules import ItemName
from mining_star.scenes.game import Game
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.scenes.session import Session
from mining_star.scenes.wares import describe
from mining_star.sprites.star import draw_star
from mining_star.storage.bindings import Action
from mining_star.ui.menu import Button, Menu, grid
from mining_star.ui.palette import GOLD, MIST
from mining_star.ui.panel import Frame
from mining_star.ui.text import MEDIUM

PANEL = Rect(220, 100, 1160, 700)
SLOTS = grid(Rect(268, 208, 580, 468), columns=4, rows=3)


class Inventory(MenuScene):
    still = True

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self._session = session
        close = Button("menu.close", self.going(Go.BACK))
        self.menu = Menu(game.audio, [close], [Rect(888, 696, 444, 64)])

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.INVENTORY):
            self.back()
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        paint, world = self.paint, self._session.world
        inventory = world.inventory
        self._session.stage.draw_veiled()
        paint.window(PANEL, "inventory.heading")
        for box in SLOTS[: inventory.slots]:
            paint.frame(Frame.SLOT, box)
        for box, mineral in zip(SLOTS, inventory.bag, strict=False):
            draw_star(paint, mineral.name, box.centerx, box.top + 56)
            price = Rect(box.x, box.bottom - 44, box.width, 32)
            paint.write(paint.gold(mineral.price), price, GOLD, align="centre")

        line = Rect(268, 696, 580, 64)
        paint.say("inventory.load", line, MIST, count=len(inventory.bag), slots=inventory.slots)
        paint.write(paint.gold(inventory.worth), line, GOLD, MEDIUM, "right")
        self._draw_gear("inventory.pickaxe", world.astronaut.pickaxe.name, Rect(888, 208, 444, 228))
        self._draw_gear("inventory.tank", world.astronaut.tank.name, Rect(888, 448, 444, 228))
        self.menu.draw(paint)
        paint.footer("hint.inventory")

    def _draw_gear(self, heading: str, item: ItemName, box: Rect) -> None:
        paint = self.paint
        paint.frame(Frame.CARD, box)
        paint.say(heading, Rect(box.x + 24, box.y + 20, box.width - 48, 32), MIST)
        slot = Rect(box.x + 24, box.y + 68, 128, 136)
        paint.frame(Frame.SLOT, slot)
        paint.item(item, *slot.center)
        paint.say(f"item.{item}", Rect(slot.right + 20, slot.y + 8, 252, 40), GOLD)
        effect = describe(paint.texts, self._session.world.rules, item)
        paint.write(effect, Rect(slot.right + 20, slot.y + 52, 252, 72))

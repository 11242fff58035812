"""The bag's slots, their worth, the gear in use and, in Voyage, the gadgets."""

from pygame import Rect

from mining_star.devices.controls import Press
from mining_star.model.rules.names import ItemName
from mining_star.model.shop.shop import Shop
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.astronaut import draw_mark
from mining_star.sprites.star import draw_star
from mining_star.storage.bindings import Action
from mining_star.text.font import MEDIUM
from mining_star.ui.cards import describe, draw_item
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, LINE_HEIGHT, column, grid, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import GOLD, MIST
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, width=1160, top=40, height=780)
BAG_SIDE = inside(PANEL, left=48, width=580, top=108, bottom=40)
GEAR_SIDE = inside(PANEL, right=48, width=444, top=108, bottom=40)
SLOTS = grid(inside(BAG_SIDE, top=0, height=548), columns=4, rows=3)
TOTAL = inside(BAG_SIDE, bottom=0, height=BUTTON_HEIGHT)
PICKAXE, TANK = column(inside(GEAR_SIDE, top=0, height=232), count=2, gap=8)
CLOSE = inside(GEAR_SIDE, bottom=0, height=BUTTON_HEIGHT)
OTHER = CLOSE.move(0, -BUTTON_HEIGHT - 8)
MAKE_ROOM = -204  # by which all of that moves aside for the gadgets
GADGETS = inside(FIELD, right=16, width=396, top=PANEL.top, height=PANEL.height)
MOUNTS = grid(inside(GADGETS, left=24, right=24, top=92, height=480), columns=3, rows=5, gap=0)
GADGET_NAME = inside(GADGETS, left=24, right=24, top=576, height=LINE_HEIGHT)
GADGET_CARD = inside(GADGETS, left=24, right=24, top=608, bottom=12)


class InventoryScene(MenuScene):
    """The bag and the gear, over the stilled field."""

    name = "inventory"
    still = True

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self._session = session
        close = Button("menu.close", self.going(Go.BACK))
        self._aside = (MAKE_ROOM if session.world.voyage else 0, 0)
        self.menu = Menu(game.audio, [close], [CLOSE.move(self._aside)], flat=False)
        for gadget, box in zip(session.world.gadgets, MOUNTS, strict=False):
            self.menu.add(Button(f"item.{gadget.name}"), box)
        asker = game.controls.seat  # whose bag is shown first
        self._players = sorted(session.world.players, key=lambda player: player.seat != asker)
        if len(self._players) > 1:
            self.menu.add(Button("inventory.other", self._players.reverse), OTHER.move(self._aside))

    def enter(self) -> None:
        self.game.controls.guard_against_mining()

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.INVENTORY):
            self.back()
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        paint, world = self.paint, self._session.world
        player, slots = self._players[0], world.astronaut.rules.bag_slots
        self._session.stage.draw_veiled()
        boxes, total = [box.move(self._aside) for box in SLOTS], TOTAL.move(self._aside)
        paint.window(PANEL.move(self._aside), "inventory.heading")
        for box in boxes[:slots]:
            paint.panel(Style.SLOT, box)
        for box, mineral in zip(boxes, player.bag, strict=False):
            draw_star(paint, mineral.name, box.centerx, box.top + 68)
            price = inside(box, bottom=12, height=LINE_HEIGHT)
            paint.write(paint.gold(mineral.price), price, GOLD, align="centre")

        paint.say("inventory.load", total, MIST, count=len(player.bag), slots=slots)
        paint.write(paint.gold(Shop(world, player).offer_for_bag), total, GOLD, MEDIUM, "right")
        self._draw_gear(
            "inventory.pickaxe", world.astronaut.pickaxe.name, PICKAXE.move(self._aside)
        )
        self._draw_gear("inventory.tank", world.astronaut.tank.name, TANK.move(self._aside))
        self.menu.draw_button(paint, 0)
        if len(self._players) > 1:
            self.menu.draw_button(paint, len(self.menu.buttons) - 1)
            draw_mark(paint, player.seat, boxes[0].x + 24, PANEL.y + 56)
        if world.voyage:
            self._draw_gadgets()
        paint.footer("hint.inventory")

    def _draw_gadgets(self) -> None:
        """With the card of the one in focus, or else of the newest."""
        paint, world = self.paint, self._session.world
        paint.window(GADGETS, "inventory.gadgets")
        for box in MOUNTS[len(world.gadgets) :]:
            paint.panel(Style.SLOT, box.inflate(-36, -16))
        if not world.gadgets:
            paint.say("inventory.no_gadgets", GADGET_CARD.union(GADGET_NAME), MIST, align="centre")
            return
        is_in_focus = 0 < self.menu.index <= len(world.gadgets)
        shown = world.gadgets[self.menu.index - 1 if is_in_focus else -1]
        for gadget, box in zip(world.gadgets, MOUNTS, strict=False):
            if gadget is shown:
                paint.panel(Style.FOCUS if is_in_focus else Style.SLOT, box)
            draw_item(paint, gadget.name, *box.center)
        paint.say(f"item.{shown.name}", GADGET_NAME, GOLD, align="centre")
        paint.write(describe(paint.texts, world.rules, shown.name), GADGET_CARD, align="centre")

    def _draw_gear(self, heading: str, item: ItemName, box: Rect) -> None:
        paint = self.paint
        paint.panel(Style.CARD, box)
        paint.say(heading, inside(box, left=24, right=24, top=20, height=LINE_HEIGHT), MIST)
        slot = inside(box, left=24, width=128, top=68, height=128)
        words = inside(box, right=20, width=252, top=72, height=120)
        paint.panel(Style.SLOT, slot)
        draw_item(paint, item, *slot.center)
        paint.say(f"item.{item}", inside(words, top=0, height=40), GOLD)
        effect = describe(paint.texts, self._session.world.rules, item)
        paint.write(effect, inside(words, top=44))

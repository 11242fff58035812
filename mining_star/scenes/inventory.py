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
from mining_star.sprites.gadget_card import FACE_HEIGHT, ChangingCard
from mining_star.sprites.star import draw_star
from mining_star.storage.bindings import Action
from mining_star.text.font import MEDIUM
from mining_star.ui.cards import describe, draw_item, draw_name
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, LINE_HEIGHT, column, grid, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import GOLD, MIST
from mining_star.ui.sheets import Style

GADGETS = inside(FIELD, right=12, width=536, top=40, height=780)
MOUNTS = grid(inside(GADGETS, width=500, top=88, height=288), columns=5, rows=3, gap=0)
GADGET_CARD = inside(GADGETS, left=20, right=20, top=380, bottom=20)
GADGET_FACE = inside(GADGET_CARD, left=8, right=8, top=8, height=FACE_HEIGHT)
GADGET_NAME = inside(GADGET_CARD, left=16, right=16, bottom=8, height=2 * LINE_HEIGHT)


class Layout:
    """The bag and the gear, which move aside and close up for the gadgets."""

    def __init__(self, has_gadgets: bool) -> None:
        left, width, margin, gap = (12, 1032, 32, 24) if has_gadgets else (220, 1160, 48, 40)
        self.panel = inside(FIELD, left=left, width=width, top=40, height=780)
        within = inside(self.panel, left=margin, right=margin, top=108, bottom=40)
        gear = inside(within, right=0, width=444)
        bag = inside(within, right=gear.width + gap)
        self.slots = grid(inside(bag, top=0, height=548), columns=4, rows=3)
        self.total = inside(bag, bottom=0, height=BUTTON_HEIGHT)
        self.pickaxe, self.tank = column(inside(gear, top=0, height=232), count=2, gap=8)
        self.close = inside(gear, bottom=0, height=BUTTON_HEIGHT)
        self.other = self.close.move(0, -BUTTON_HEIGHT - 8)


class InventoryScene(MenuScene):
    """The bag and the gear, over the stilled field."""

    name = "inventory"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self._session = session
        close = Button("menu.close", self.going(Go.BACK))
        self.still = not session.world.gadgets  # whose cards move
        self._layout = Layout(has_gadgets=session.world.voyage is not None)
        self._card = ChangingCard(game.paint)
        self.menu = Menu(game.audio, [close], [self._layout.close], flat=False)
        for gadget, box in zip(session.world.gadgets, MOUNTS, strict=False):
            self.menu.add(Button(f"item.{gadget.name}"), box)
        asker = game.controls.seat  # whose bag is shown first
        self._players = sorted(session.world.players, key=lambda player: player.seat != asker)
        if len(self._players) > 1:
            self.menu.add(Button("inventory.other", self._players.reverse), self._layout.other)

    def enter(self) -> None:
        self.game.controls.guard_against_mining()

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.INVENTORY):
            self.back()
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        paint, world, layout = self.paint, self._session.world, self._layout
        player = self._players[0]
        slots = player.astronaut.rules.bag_slots
        self._session.stage.draw_veiled()
        boxes, total = layout.slots, layout.total
        paint.window(layout.panel, "inventory.heading")
        for box in boxes[:slots]:
            paint.panel(Style.SLOT, box)
        for box, mineral in zip(boxes, player.bag, strict=False):
            draw_star(paint, mineral.name, box.centerx, box.top + 68)
            price = inside(box, bottom=12, height=LINE_HEIGHT)
            paint.write(paint.gold(mineral.price), price, GOLD, align="centre")

        paint.say("inventory.load", total, MIST, count=len(player.bag), slots=slots)
        paint.write(paint.gold(Shop(world, player).offer_for_bag), total, GOLD, MEDIUM, "right")
        self._draw_gear("inventory.pickaxe", world.astronaut.pickaxe.name, layout.pickaxe)
        self._draw_gear("inventory.tank", world.astronaut.tank.name, layout.tank)
        self.menu.draw_button(paint, 0)
        if len(self._players) > 1:
            self.menu.draw_button(paint, len(self.menu.buttons) - 1)
            draw_mark(paint, player.seat, boxes[0].x + 24, layout.panel.y + 56)
        if world.voyage:
            self._draw_gadgets()
        paint.footer("hint.inventory")

    def _draw_gadgets(self) -> None:
        """With the card of the one in focus, or else of the newest."""
        paint, world = self.paint, self._session.world
        paint.window(GADGETS, "inventory.gadgets")
        for box in MOUNTS[len(world.gadgets) :]:
            paint.panel(Style.SLOT, box.inflate(-16, -16))
        if not world.gadgets:
            paint.say("inventory.no_gadgets", GADGET_FACE, MIST, align="centre")
            return
        held = min(len(world.gadgets), len(MOUNTS))
        is_in_focus = 0 < self.menu.index <= held
        place = (self.menu.index if is_in_focus else held) - 1
        shown = world.gadgets[place]
        for gadget, box in zip(world.gadgets, MOUNTS, strict=False):
            draw_item(paint, gadget.name, *box.center)
        paint.panel(Style.FOCUS if is_in_focus else Style.CARD, MOUNTS[place].inflate(16, 20))
        draw_item(paint, shown.name, *MOUNTS[place].center)
        paint.panel(Style.CARD, GADGET_CARD)
        self._card.draw(world.rules, shown.name, GADGET_FACE, self.game.time)
        draw_name(paint, shown.name, GADGET_NAME)

    def _draw_gear(self, heading: str, item: ItemName, box: Rect) -> None:
        paint = self.paint
        paint.panel(Style.CARD, box)
        paint.say(heading, inside(box, left=24, right=24, top=20, height=LINE_HEIGHT), MIST)
        slot = inside(box, left=24, width=128, top=68, height=128)
        words = inside(box, right=20, width=252, top=72, height=120)
        paint.panel(Style.SLOT, slot)
        draw_item(paint, item, *slot.center)
        paint.say(f"item.{item}", inside(words, top=0, height=40), GOLD)
        effect = describe(paint.texts, self._session.world.rules_of(self._players[0]), item)
        paint.write(effect, inside(words, top=44))

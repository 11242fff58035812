"""The alien's shop."""

from functools import partial
from typing import cast

from pygame import Rect

from mining_star.devices.controls import Press
from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.rules import Offer
from mining_star.model.rules.names import GadgetName
from mining_star.model.shop.items import Refusal
from mining_star.model.units import SECOND
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.alien_talk import greeting
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.session.teller import Teller
from mining_star.sprites.astronaut import draw_mark
from mining_star.sprites.gadget_card import draw_face
from mining_star.sprites.portrait import Portrait, mood_of
from mining_star.storage.bindings import Action
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.cards import draw_card
from mining_star.ui.gauges import PITCH, Tally, draw_hearts
from mining_star.ui.layout import FIELD, column, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, INK, MIST, WHITE
from mining_star.ui.sheets import Icon, Mood, Style

STATUS = inside(FIELD, right=32, width=652, top=16, height=96)
PURSE = inside(STATUS, right=24, width=276)
HEARTS = inside(STATUS, top=8, bottom=8)
PORTRAIT = (200, 224)
BUBBLE = inside(FIELD, left=384, right=32, top=124, height=120)
CARDS = inside(FIELD, left=452, right=32, top=264, bottom=64)
WIDER_CARDS = inside(FIELD, left=444, right=16, top=252, bottom=56)  # with gadgets among them
GEAR_ROW = inside(WIDER_CARDS, top=0, height=200)
GADGET_ROW = inside(WIDER_CARDS, top=208)
BAG = inside(FIELD, left=24, width=412, top=388, bottom=64)
BAG_LIST = inside(BAG, left=96, right=32, top=20, height=216)
TOTAL = inside(BAG, left=32, right=32, top=236, height=48)
FIRST_BUTTON = inside(BAG, left=28, right=28, top=292, height=60)
STARTLED = SECOND // 2  # for which the other player's presses were still meant for the field
READING = 3 * SECOND  # after which a line of the tale counts as heard
URGENT = ("can_go_home", "hurt")  # greetings that come before the tale
BEFORE_CARDS = 2  # the buttons to sell and to leave


def _mood(event: Event) -> Mood:
    if event.kind is Kind.REFUSED:
        return (
            Mood.SORRY
            if event.name in (Refusal.TOO_DEAR, Refusal.SOLD_OUT, Refusal.RATIONED)
            else Mood.PUZZLED
        )
    if event.kind is Kind.SHOP_OPENED:
        return Mood.SORRY if event.name == "rescue" else Mood.CALM
    return Mood.THRILLED if event.amount >= 1_000 else Mood.HAPPY


def _card_boxes(offers: tuple[Offer, ...]) -> list[Rect]:
    """Gadgets, which come last, have a row to themselves."""
    gadgets = sum(offer.item in FAMILY_OF for offer in offers)
    if 0 < gadgets < len(offers):
        return [*row(GEAR_ROW, len(offers) - gadgets), *row(GADGET_ROW, gadgets)]
    return grid(CARDS, columns=max(2, (len(offers) + 1) // 2), rows=2)[: len(offers)]


class ShopScene(MenuScene):
    """The alien, the bag and a card for each offer."""

    name = "shop"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        self._session, self._world = session, session.world
        self._customers = session.world.shop.customers
        self._ticks = 0
        self._portrait = Portrait(self.paint)
        self._gold = Tally(self._world.purse.gold)
        self._said = Event(Kind.SHOP_OPENED, 0, 0, "greeting")
        self._greeting: str = "greeting"
        self._teller = Teller(game.profile, session)
        self._tale: str | None = None  # the line that is in the bubble instead of what was said

        offers = self._world.rules.offers
        buttons = [Button("shop.sell", self._sell), Button("shop.leave", self.back)]
        buttons += [
            Button(f"item.{offer.item}", partial(self._buy, index), digit=index + 1)
            for index, offer in enumerate(offers)
        ]
        boxes = [*column(FIRST_BUTTON, BEFORE_CARDS), *_card_boxes(offers)]
        self.menu = Menu(game.audio, buttons, boxes, flat=False)

    def enter(self) -> None:
        self.game.audio.music("shop")
        self._send(Command(act=Act.OPEN_SHOP))
        self._greeting = greeting(self._world)
        if self._said.name == "greeting" and self._greeting not in URGENT:
            self._tale = self._teller.in_the_shop()
        if self._tale:
            self._portrait.speak(mood_of(self._tale))

    def press(self, press: Press) -> None:
        is_afar = press.seat not in (None, *(player.seat for player in self._customers))
        if is_afar and self._ticks < STARTLED:
            return
        if press.is_shortcut(Action.SELL):
            self.menu.index = 0
            self.game.controls.stop_repeating()  # the same key may also mean "down"
            self._sell()
        else:
            super().press(press)

    def close(self) -> None:
        # One who was out on the field has to find their astronaut again.
        self._session.was_away |= len(self._customers) < len(self._world.players)

    def back(self) -> None:
        self._session.send(Command(act=Act.CLOSE_SHOP))
        self.go(Go.BACK)

    def _sell(self) -> None:
        self._send(Command(act=Act.SELL))

    def _buy(self, offer: int) -> None:
        self._send(Command(act=Act.BUY, offer=offer))
        if self._world.outcome:
            self.go(Go.END_OF_RUN)
        elif not self._world.in_shop:
            self.go(Go.BACK)

    def _send(self, command: Command) -> None:
        events = self._session.send(command, self._customers[0].seat)
        talks_on = self._tale and self._ticks < READING and command.act is Act.SELL
        if events and not talks_on:
            self._said, self._tale = events[0], None
            self._portrait.speak(_mood(self._said))

    def tick(self) -> None:
        self._ticks += 1
        if self._tale and self._ticks == READING:
            self._teller.note_heard(self._tale)
        self._gold.follow(self._world.purse.gold)
        if self._portrait.tick():
            self.game.audio.play("voice", x=400)

    def draw(self, blend: float) -> None:
        paint, world, menu = self.paint, self._world, self.menu
        paint.canvas.blit(paint.art.backdrop(sheets.SHOP_INTERIOR), (0, 0))
        self._portrait.draw(*PORTRAIT)
        self._draw_speech()
        paint.panel(Style.PLATE, STATUS)
        self._draw_customers()
        purse = paint.write(paint.gold(self._gold.shown), PURSE, GOLD, MEDIUM, "right")
        paint.icon(Icon.COIN, purse.left - 28, STATUS.centery)
        self._draw_bag()
        for index in range(BEFORE_CARDS):
            menu.draw_button(paint, index)
        for index, offer in enumerate(world.rules.offers, BEFORE_CARDS):
            digit = index - BEFORE_CARDS + 1
            draw_card(paint, world, offer, menu.boxes[index], digit, index == menu.index)
            if offer.item in FAMILY_OF:
                face = inside(menu.boxes[index], left=16, right=16, top=8)
                draw_face(paint, world.rules, cast(GadgetName, offer.item), face, self._ticks)
        paint.footer("hint.shop")

    def _draw_customers(self) -> None:
        """Their hearts. Of two players, one who is not beside the alien has none here."""
        paint, is_pair = self.paint, self._world.rules.crew is not None
        for player, line in zip(
            self._customers, grid(HEARTS, 1, len(self._customers), 0), strict=True
        ):
            if is_pair:
                draw_mark(paint, player.seat, line.x + PITCH // 2 + 8, line.centery, "small")
            draw_hearts(paint, player.astronaut, line.x + PITCH + 28 * is_pair, line.centery)

    def _draw_speech(self) -> None:
        paint = self.paint
        paint.panel(Style.BUBBLE, BUBBLE)
        paint.picture(
            paint.art.frame(sheets.BUBBLE_TAIL, "left"), BUBBLE.left - 6, BUBBLE.centery + 12
        )
        words = paint.texts(self._tale) if self._tale else self._answer()
        paint.write(words, BUBBLE.inflate(-64, -16), INK, MEDIUM)

    def _answer(self) -> str:
        paint, said = self.paint, self._said
        if said.kind is Kind.BOUGHT:
            key = said.name if f"alien.{said.name}" in paint.texts else "bought"
            item = paint.texts(f"item.{said.name}")
        elif said.name == "greeting":
            key, item = self._greeting, ""
        else:
            key, item = said.name or "sold", ""
        is_for_two = self._world.rules.crew and f"to_both.{key}" in paint.texts
        line = f"to_both.{key}" if is_for_two else self._session.stage.key(f"alien.{key}")
        return paint.texts(line, gold=paint.gold(said.amount), item=item)

    def _draw_bag(self) -> None:
        paint, bags = self.paint, [found for player in self._customers for found in player.bag]
        rules = self._world.rules_of(self._customers[0])
        minerals = [*map(rules.as_paid, filter(None, [*rules.stars.minerals, rules.turrets.scrap]))]
        paint.panel(Style.PANEL, BAG)
        lines = grid(BAG_LIST, columns=1, rows=len(minerals), gap=0)
        for mineral, line in zip(minerals, lines, strict=True):
            prices = [found.price for found in bags if found.name == mineral.name]
            picture = paint.art.frame(sheets.MINERALS, mineral.name)
            paint.picture(picture, BAG.x + 56, line.centery)
            chained = "+" if sum(prices) > len(prices) * mineral.price else ""
            paint.write(
                f"{len(prices)} \u00d7 {mineral.price}{chained}", line, WHITE if prices else ASH
            )
            paint.write(paint.gold(sum(prices)), line, GOLD if prices else ASH, align="right")
        paint.say("shop.total", TOTAL, MIST)
        paint.write(paint.gold(self._world.shop.offer_for_bags), TOTAL, GOLD, MEDIUM, "right")

"""After a guardian: one gadget of three."""

from pygame import Rect

from mining_star.model.rules.names import GadgetName
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.scenes.choice import ChoiceScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.sky import SECTOR_SKIES
from mining_star.storage.bindings import Device
from mining_star.text.font import LARGE, MEDIUM
from mining_star.ui.cards import describe, draw_item
from mining_star.ui.layout import FIELD, LINE_HEIGHT, inside, row
from mining_star.ui.palette import CREAM, GOLD, MIST, SKY, WHITE
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import cap

HEADING = inside(FIELD, left=40, right=40, top=48, height=72)
ADVICE = inside(HEADING, top=76, height=48)
CARDS = inside(FIELD, left=100, right=100, top=204, height=472)
HELD = inside(FIELD, left=100, right=100, top=700, height=120)
HELD_PITCH = 104


class PickScene(ChoiceScene):
    """Three cards, over the sky of the sector that has just been cleared."""

    name = "pick"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session)
        self._names = self.voyage.to_pick
        self.build_menu(row(CARDS, len(self._names), gap=24))

    def draw(self, blend: float) -> None:
        paint, sector = self.paint, self.voyage.sector.name
        self.game.sky.draw(self.game.time + blend, earth=False, look=SECTOR_SKIES[sector])
        cleared = paint.texts("pick.heading", sector=paint.texts(f"sector.{sector}"))
        paint.write(cleared, HEADING, GOLD, LARGE, "centre")
        paint.say("pick.advice", ADVICE, MIST, align="centre")
        for index, name in enumerate(self._names):
            self._draw_card(name, self.menu.boxes[index], index)
        if held := self.session.world.gadgets:
            paint.panel(Style.PLATE, inside(HELD, width=len(held) * HELD_PITCH + 24))
        for index, gadget in enumerate(held):
            draw_item(
                paint,
                gadget.name,
                HELD.centerx + (index - (len(held) - 1) / 2) * HELD_PITCH,
                HELD.centery,
            )
        paint.footer("hint.choice")

    def _draw_card(self, name: GadgetName, box: Rect, index: int) -> None:
        paint, words = self.paint, inside(box, left=28, right=28)
        paint.panel(Style.FOCUS if index == self.menu.index else Style.CARD, box)
        if paint.device is Device.KEYS:
            paint.write(cap(str(index + 1)), inside(box, left=16, width=56, top=20, height=44))
        draw_item(paint, name, box.centerx, box.y + 88)
        paint.say(f"item.{name}", inside(words, top=148, height=56), CREAM, MEDIUM, "centre")
        family = inside(words, top=204, height=LINE_HEIGHT)
        paint.say(f"family.{FAMILY_OF[name]}", family, SKY, align="centre")
        does = describe(paint.texts, self.session.world.rules, name)
        paint.write(does, inside(words, top=244, bottom=28), WHITE, align="centre")

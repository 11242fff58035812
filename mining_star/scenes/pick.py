"""After a guardian: one gadget of three."""

from pygame import Rect

from mining_star.model.rules.names import GadgetName
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.scenes.choice import ChoiceScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.gadget_card import FACE_HEIGHT, draw_face
from mining_star.sprites.sky import SECTOR_SKIES
from mining_star.storage.bindings import Device
from mining_star.text.font import LARGE, MEDIUM
from mining_star.ui.cards import draw_item
from mining_star.ui.layout import FIELD, LINE_HEIGHT, inside, row
from mining_star.ui.palette import CREAM, GOLD, MIST, SKY
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import cap

HEADING = inside(FIELD, left=40, right=40, top=48, height=72)
ADVICE = inside(HEADING, top=76, height=48)
CARDS = inside(FIELD, left=28, right=28, top=196, height=476)
HELD = inside(FIELD, left=100, right=100, top=700, height=120)
HELD_PITCH = 104


class PickScene(ChoiceScene):
    """Three cards, over the sky of the sector that has just been cleared."""

    name = "pick"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session)
        self._names = self.voyage.to_pick
        self.build_menu(row(CARDS, len(self._names), gap=16))
        self._opened = game.time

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
        paint, rules = self.paint, self.session.world.rules
        paint.panel(Style.FOCUS if index == self.menu.index else Style.CARD, box)
        face = inside(box, left=12, right=12, top=24, height=FACE_HEIGHT)
        draw_face(paint, rules, name, face, self.game.time - self._opened)
        foot = inside(box, left=20, right=20, bottom=20, height=112)
        paint.panel(Style.SLOT, foot)
        draw_item(paint, name, foot.x + 60, foot.centery)
        words = inside(foot, left=124, right=68)
        paint.say(f"item.{name}", inside(words, top=12, height=48), CREAM, MEDIUM)
        paint.say(f"family.{FAMILY_OF[name]}", inside(words, top=60, height=LINE_HEIGHT), SKY)
        if paint.device is Device.KEYS:
            paint.write(cap(str(index + 1)), inside(foot, right=12, width=56))

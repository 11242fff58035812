"""What a gadget's card shows everywhere: its promise, its skit and its figures."""

from pygame import Rect

from mining_star.model.rules import Rules
from mining_star.model.rules.names import GadgetName
from mining_star.sprites.skits.gadgets import SKITS
from mining_star.sprites.skits.stage import draw_skit
from mining_star.text.font import MEDIUM
from mining_star.ui.cards import describe
from mining_star.ui.layout import LINE_HEIGHT, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import GOLD, WHITE

FACE_WIDTH, FACE_HEIGHT = 464, 300


def draw_face(paint: Painter, rules: Rules, name: GadgetName, box: Rect, time: int) -> None:
    """At the top of the box. The time is in ticks since it came into view."""
    promise = inside(box, width=FACE_WIDTH, top=0, height=48)
    paint.say(f"promise.{name}", promise, GOLD, MEDIUM, "centre")
    draw_skit(paint, SKITS[name], inside(box, width=FACE_WIDTH, top=52, height=184), time)
    does = inside(box, top=FACE_HEIGHT - 2 * LINE_HEIGHT, height=2 * LINE_HEIGHT)
    paint.write(describe(paint.texts, rules, name), does, WHITE, align="centre")


class ChangingCard:
    """The card of whichever gadget is in focus. Each one's skit plays from its start."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._shown: GadgetName | None = None
        self._since = 0

    def draw(self, rules: Rules, name: GadgetName, box: Rect, time: int) -> None:
        if name != self._shown:
            self._shown, self._since = name, time
        draw_face(self._paint, rules, name, box, time - self._since)

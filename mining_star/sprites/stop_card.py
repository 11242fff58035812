"""What a stop on the star map offers, and what it risks."""

from pygame import Rect

from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.voyage_shapes import Sector
from mining_star.model.voyage.chart import Stop
from mining_star.model.voyage.route import Voyage
from mining_star.sprites.miniatures import Miniatures
from mining_star.sprites.specimens import layers_of
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CORAL, CREAM, GOLD, LIME, MIST, WHITE, Colour
from mining_star.ui.sheets import Style

CARD = inside(FIELD, left=16, right=16, bottom=56, height=276)
HEAD = inside(CARD, left=28, right=28, top=14, height=2 * LINE_HEIGHT)
GROUPS = inside(CARD, left=16, right=16, top=80, bottom=14)
CELL = 180
MINERAL = inside(GROUPS, left=0, width=172)
SHOP = inside(GROUPS, left=176, width=2 * CELL + 8)
SPOILS = inside(GROUPS, left=548, width=3 * CELL + 8)
TURRET = inside(GROUPS, left=1108, width=172)
GUARDIAN = inside(GROUPS, left=1284, right=0)
PICTURE_Y = GROUPS.y + 76


class StopCard:
    """On the left what there is to gain, and on the right what is in the way."""

    def __init__(self, paint: Painter, voyage: Voyage) -> None:
        self._paint, self._voyage, self._small = paint, voyage, Miniatures(paint)

    def draw(self, stop: Stop, time: int) -> None:
        self._paint.panel(Style.PANEL, CARD)
        self._draw_head(stop)
        self._draw_offers(stop)
        self._draw_risks(stop.sector, time)

    def _draw_offers(self, stop: Stop) -> None:
        paint, voyage, mineral = self._paint, self._voyage, stop.sector.mineral
        self._draw_group(MINERAL, "map.mineral", LIME)
        paint.picture(paint.art.frame(sheets.MINERALS, mineral.name), MINERAL.centerx, PICTURE_Y)
        name = paint.texts(f"mineral.{mineral.name}")
        self._caption(MINERAL, f"{name}\n{paint.gold(mineral.price)}")

        hand, for_sale = voyage.chart.hand(stop, voyage.held), voyage.plan.for_sale
        self._draw_gadgets(SHOP, "map.shop", hand[:for_sale])
        if stop.step < len(voyage.plan.legs) - 1:
            self._draw_gadgets(SPOILS, "map.spoils", hand[for_sale:])
        else:
            self._draw_group(SPOILS, "map.beyond", LIME)
            paint.say("map.last", inside(SPOILS, top=40, bottom=16), WHITE, MEDIUM, "centre")

    def _draw_risks(self, sector: Sector, time: int) -> None:
        paint = self._paint
        self._draw_group(TURRET, "map.turret", CORAL)
        pattern = sector.turrets[0].name
        for layer in layers_of("turrets", pattern, time):
            paint.picture(paint.art.frame(*layer), TURRET.centerx, PICTURE_Y + 18)
        self._name(TURRET, f"turret.{pattern}")

        self._draw_group(GUARDIAN, "map.guardian", CORAL)
        paint.canvas.set_clip(inside(GUARDIAN, left=8, right=8, top=42, bottom=42))
        for layer in layers_of("guardians", sector.guardian.name, time):
            self._small.draw(layer, GUARDIAN.centerx, PICTURE_Y + 14)
        paint.canvas.set_clip(None)
        self._name(GUARDIAN, f"guardian.{sector.guardian.name}")

    def _draw_head(self, stop: Stop) -> None:
        paint, legs, name = self._paint, self._voyage.plan.legs, stop.sector.name
        paint.say(f"sector.{name}", inside(HEAD, left=0, width=320), GOLD, MEDIUM)
        twist = inside(HEAD, left=360, right=260, top=0, height=LINE_HEIGHT)
        paint.say(f"chart_of.{name}", twist, LIME)
        paint.say(f"risk_of.{name}", twist.move(0, LINE_HEIGHT), CORAL)
        upper = inside(HEAD, right=0, width=250, top=0, height=LINE_HEIGHT)
        paint.say("voyage.leg", upper, MIST, align="right", leg=stop.step + 1, legs=len(legs))
        fare = paint.gold(legs[stop.step].fare)
        paint.say("voyage.fare", upper.move(0, LINE_HEIGHT), GOLD, align="right", fare=fare)

    def _draw_group(self, box: Rect, key: str, colour: Colour) -> None:
        self._paint.panel(Style.SLOT, box)
        self._paint.say(key, inside(box, top=8, height=LINE_HEIGHT), colour, align="centre")

    def _draw_gadgets(self, box: Rect, key: str, names: list[GadgetName]) -> None:
        paint = self._paint
        self._draw_group(box, key, LIME)
        for index, name in enumerate(names):
            cell = inside(box, width=CELL).move((index - (len(names) - 1) / 2) * CELL, 0)
            paint.picture(paint.art.frame(sheets.GADGETS, name), cell.centerx, PICTURE_Y)
            self._caption(cell.inflate(-12, 0), paint.texts(f"promise.{name}"))

    def _caption(self, box: Rect, words: str) -> None:
        lines = inside(box, bottom=8, height=2 * LINE_HEIGHT)
        self._paint.write(words, lines, CREAM, align="centre")

    def _name(self, box: Rect, key: str) -> None:
        self._paint.say(key, inside(box, bottom=8, height=LINE_HEIGHT), CREAM, align="centre")

"""A run as a small chart, and the marks for its hits and purchases."""

from collections.abc import Iterable

from pygame import Rect

from mining_star.model.events import Kind
from mining_star.model.world import World
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import LINE_HEIGHT, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import BROWN, CORAL, DUSK, GOLD, LIME, MIST
from mining_star.ui.sheets import Style

# Hits are marked on one line and purchases on another, so that they differ in more than colour.
HITS, PURCHASES = (Kind.HIT, Kind.CHOKED), (Kind.BOUGHT,)
MARK_HEIGHT, LABEL_WIDTH = 3 * PIXEL, 156
LEAST_TOP = 500  # gold, so that a few coins do not fill the chart


def draw_marks(paint: Painter, line: Rect, shares: Iterable[float], purchases: bool) -> None:
    """A notch at each share of the line's length."""
    for share in shares:
        x = int(share * (line.width - PIXEL)) // PIXEL * PIXEL
        paint.canvas.fill(LIME if purchases else CORAL, inside(line, left=x, width=PIXEL))


class Chart:
    """The gold in hand over a finished run, above a line of its purchases and one of its hits."""

    def __init__(self, world: World, box: Rect) -> None:
        self._world = world
        self._frame = inside(box, bottom=2 * LINE_HEIGHT + PIXEL, left=LABEL_WIDTH)
        self._plot = self._frame.inflate(-24, -24)
        self._labels = inside(box, left=0, width=LABEL_WIDTH - 12)
        self._top = max([LEAST_TOP, *(happening.gold for happening in world.history)])
        self._gold = _gold_by_column(world, self._plot.width // PIXEL)

    def draw(self, paint: Painter) -> None:
        plot, labels, world = self._plot, self._labels, self._world
        paint.panel(Style.SLOT, self._frame)
        for quarter in range(4):
            paint.canvas.fill(DUSK, inside(plot, top=plot.height * quarter // 4, height=PIXEL // 2))
        for index, gold in enumerate(self._gold):
            height = PIXEL + (plot.height - PIXEL) * gold // self._top // PIXEL * PIXEL
            bar = inside(plot, left=index * PIXEL, width=PIXEL, bottom=0, height=height)
            paint.canvas.fill(BROWN, bar)
            paint.canvas.fill(GOLD, inside(bar, top=0, height=PIXEL))
        paint.write(
            paint.gold(self._top), inside(labels, top=0, height=LINE_HEIGHT), GOLD, align="right"
        )

        top = self._frame.height + PIXEL
        for key, kinds, colour in (("chart.bought", PURCHASES, LIME), ("chart.hits", HITS, MIST)):
            label = inside(labels, top=top, height=LINE_HEIGHT)
            paint.say(key, label, colour, align="right")
            line = Rect(plot.x, label.centery - MARK_HEIGHT // 2, plot.width, MARK_HEIGHT)
            paint.canvas.fill(DUSK, inside(line, height=PIXEL))
            ticks = [happening.tick for happening in world.history if happening.kind in kinds]
            draw_marks(
                paint, line, (tick / max(1, world.tick) for tick in ticks), kinds is PURCHASES
            )
            top += LINE_HEIGHT


def _gold_by_column(world: World, columns: int) -> list[int]:
    """The most gold that was in hand during each equal stretch of the run."""
    most, carried, history = [], 0, list(world.history)[::-1]
    for column in range(1, columns + 1):
        highest = carried
        while history and history[-1].tick * columns <= column * world.tick:
            carried = history.pop().gold
            highest = max(highest, carried)
        most.append(highest)
    return most

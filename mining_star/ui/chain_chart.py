"""The chain over the waves of a finished Rush, with a mark wherever it broke."""

from pygame import Rect

from mining_star.model.events import Kind
from mining_star.model.rush.conductor import Conductor, Link
from mining_star.model.world import World
from mining_star.text.font import MEDIUM
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import LINE_HEIGHT, column, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import (
    ASH,
    BROWN,
    CORAL,
    CREAM,
    GOLD,
    LIME,
    MIST,
    NIGHT,
    PINE,
    SLATE,
    WHITE,
)
from mining_star.ui.sheets import Icon, Style

LEGEND_WIDTH, HEADROOM = 140, 36  # the latter for a mark over the longest chain
LEAST_TOP = 20  # so that a few blocks do not fill the chart
COLOURS = ((BROWN, GOLD), (PINE, LIME))  # of each player's bars, and of their tops
CAUSES = {"miss": "rush.miss", "hit": "rush.hit"}


class ChainChart:
    """A bar for each moment, over the waves' names. Of two players, the lower is in front."""

    def __init__(self, world: World, rush: Conductor, box: Rect) -> None:
        self._world, self._rush = world, rush
        self._frame = inside(box, left=LEGEND_WIDTH, bottom=LINE_HEIGHT + PIXEL)
        self._field = self._frame.inflate(-4 * PIXEL, -4 * PIXEL)
        self._plot = inside(self._field, top=HEADROOM)
        self._names = inside(box, left=LEGEND_WIDTH, bottom=0, height=LINE_HEIGHT)
        self._legend = column(inside(box, left=0, width=LEGEND_WIDTH - 8, top=0, height=40), 5, 0)
        self._top = max(LEAST_TOP, world.best_chain)
        self._bars, self._breaks = self._make_bars(), _marked(world, rush)

    def _x_of(self, tick: int) -> int:
        return self._plot.x + self._plot.width * tick // self._rush.rules.length // PIXEL * PIXEL

    def _y_of(self, chain: int) -> int:
        rise = (self._plot.height - PIXEL) * chain // self._top // PIXEL * PIXEL
        return self._plot.bottom - PIXEL - rise

    def _make_bars(self) -> list[tuple[Rect, int]]:
        """Each with its player's seat, the tallest first."""
        bars = []
        for player in self._world.players:
            links = [link for link in self._rush.links if link.seat == player.seat][::-1]
            chain = 0
            for x in range(self._plot.x, self._x_of(self._world.tick), PIXEL):
                longest = chain
                while links and self._x_of(links[-1].tick) <= x:
                    link = links.pop()
                    longest, chain = max(longest, link.chain), 0 if link.broken_by else link.chain
                y = self._y_of(longest) - player.seat * PIXEL  # so that equal chains both show
                bars.append((Rect(x, y, PIXEL, self._plot.bottom - y), player.seat))
        return sorted(bars, key=lambda bar: bar[0].y)

    def draw(self, paint: Painter, share: float) -> None:
        """So much of the run, from its start."""
        paint.panel(Style.SLOT, self._frame)
        self._draw_waves(paint)
        self._draw_legend(paint)
        until = round(self._world.tick * share)
        edge = self._x_of(until)
        for bar, seat in self._bars:
            if bar.x < edge:
                body, top = COLOURS[seat]
                paint.canvas.fill(body, bar)
                paint.canvas.fill(top, (bar.topleft, (PIXEL, PIXEL)))
        for link in self._breaks:
            if link.tick <= until:
                self._draw_break(paint, link)

    def _draw_waves(self, paint: Painter) -> None:
        field = self._field
        for wave in self._rush.waves:
            left, right = self._x_of(wave.ticks.start), self._x_of(wave.ticks.stop)
            if wave.number % 2 == 0:
                paint.canvas.fill(NIGHT, (left, field.y, right - left, field.height))
            if wave.number > 1:
                paint.canvas.fill(SLATE, (left, field.y, PIXEL // 2, field.height))
            colour = CREAM if wave.ticks.start < self._world.tick else ASH
            name = Rect(left, self._names.y, right - left, LINE_HEIGHT)
            paint.say(f"phrase.{wave.phrase.name}", name, colour, align="centre")

    def _draw_break(self, paint: Painter, link: Link) -> None:
        x, y = self._x_of(link.tick), self._y_of(link.chain)
        paint.canvas.fill(CORAL, (x, y, PIXEL, self._plot.bottom - y))
        _draw_mark(paint, link.broken_by, x + PIXEL // 2, y - 20)

    def _draw_legend(self, paint: Painter) -> None:
        heading, top, _, *lines = self._legend
        paint.say("rush.chain", heading, MIST, align="right")
        paint.write(str(self._top), top.move(0, -12), GOLD, align="right")
        for (cause, key), line in zip(CAUSES.items(), lines, strict=True):
            _draw_mark(paint, cause, line.x + 24, line.centery)
            paint.say(key, inside(line, left=52), MIST)


def _marked(world: World, rush: Conductor) -> list[Link]:
    """The misses, and in front of those the hits, even such as found no chain to break."""
    misses, hits = ([link for link in rush.links if link.broken_by == why] for why in CAUSES)
    ticks = {past.tick for past in world.history if past.kind is Kind.HIT}
    others = sorted(ticks - {link.tick for link in hits})
    return [*misses, *hits, *(Link(tick, 0, 0, "hit") for tick in others)]


def _draw_mark(paint: Painter, cause: str, x: int, y: int) -> None:
    if cause == "miss":
        paint.picture(paint.typeset("\u00d7", LEGEND_WIDTH, WHITE, MEDIUM), x, y)
    else:
        paint.icon(Icon.HEART, x, y)

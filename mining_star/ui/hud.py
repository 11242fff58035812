"""Hearts, oxygen, gold, the bag and the way to the ticket."""

from pygame import Rect

from mining_star.model.events import Event, Kind
from mining_star.model.rules import SECOND, WIDTH
from mining_star.model.world import World
from mining_star.ui.art import Icon
from mining_star.ui.painter import Painter, clock_time
from mining_star.ui.palette import CORAL, DANGER_LIGHT, GOLD, LIME, MIST, SKY, WHITE
from mining_star.ui.panel import Frame

PLATE = Rect(16, 16, 424, 184)
LEFT, PITCH = 52, 40  # the first icon of a row, and the step to the next
ROWS = (48, 88, 128, 168)
BAG = (288, ROWS[2])
NEWS_TICKS = 3 * SECOND


class Tally:
    """A number that counts up or down to its true value."""

    def __init__(self, value: int) -> None:
        self.shown = value

    def follow(self, value: int) -> None:
        gap = value - self.shown
        self.shown += int(gap / 8) or (gap > 0) - (gap < 0)


def draw_hearts(paint: Painter, world: World, x: int, y: int) -> None:
    for index in range(world.rules.astronaut.hearts):
        full = index < world.astronaut.hearts
        paint.icon(Icon.HEART if full else Icon.NO_HEART, x + index * PITCH, y)


class Hud:
    def __init__(self, world: World) -> None:
        self._world = world
        self.gold = Tally(world.inventory.gold)
        self._news: Event | None = None
        self._news_ticks = 0

    def notice(self, event: Event) -> None:
        if event.kind in (Kind.TURRET_ARRIVED, Kind.TURRET_WIDENED):
            self._news, self._news_ticks = event, NEWS_TICKS

    def tick(self) -> None:
        self.gold.follow(self._world.inventory.gold)
        self._news_ticks = max(0, self._news_ticks - 1)

    def draw(self, paint: Painter) -> None:
        world, inventory = self._world, self._world.inventory
        paint.frame(Frame.PLATE, PLATE)
        draw_hearts(paint, world, LEFT, ROWS[0])
        paint.write(clock_time(world.tick), _line(316, 0, 104), MIST, align="right")
        self._draw_oxygen(paint)

        paint.icon(Icon.COIN, LEFT, ROWS[2])
        paint.write(paint.gold(self.gold.shown), _line(80, 2, 184), GOLD)
        paint.icon(Icon.BAG, *BAG)
        load = f"{len(inventory.bag)}/{inventory.slots}"
        paint.write(load, _line(316, 2, 104), CORAL if inventory.full else WHITE, align="right")

        if price := world.rules.price("ticket"):
            paint.icon(Icon.TICKET, LEFT, ROWS[3])
            colour = LIME if self.gold.shown >= price else GOLD
            paint.bar(_line(80, 3, 252).inflate(0, -12), self.gold.shown / price, colour)
            percent = min(100, 100 * self.gold.shown // price)
            paint.write(f"{percent}%", _line(336, 3, 84), colour, align="right")
        else:
            paint.say("hud.score", _line(36, 3, 140), MIST)
            paint.write(paint.gold(inventory.earned), _line(180, 3, 240), LIME, align="right")

        if self._news and self._news_ticks:
            news = self._news
            pattern = paint.texts(f"pattern.{news.name}", ways=news.amount)
            text = paint.texts(f"hud.{news.kind}", pattern=pattern)
            plate = paint.label(text, WIDTH / 2 + 48, 0, colour=DANGER_LIGHT)
            paint.icon(Icon.TURRET, plate.left - 24, plate.centery)

    def _draw_oxygen(self, paint: Painter) -> None:
        astronaut = self._world.astronaut
        tank = astronaut.tank
        for index in range(tank.units):
            full = index < astronaut.oxygen
            paint.icon(Icon.OXYGEN if full else Icon.NO_OXYGEN, LEFT + index * PITCH, ROWS[1])
        left = LEFT + tank.units * PITCH - 12
        if astronaut.oxygen:
            air = astronaut.air / (tank.units * tank.interval)
            bar = _line(left, 1, 420 - left).inflate(0, -12)
            paint.bar(bar, air, CORAL if astronaut.short_of_air else SKY)
        else:
            paint.say("hud.no_air", _line(240, 1, 180), CORAL, align="right")


def _line(x: int, row: int, width: int) -> Rect:
    return Rect(x, ROWS[row] - 16, width, 32)

"""Hearts, oxygen, gold, the bag and the way to the ticket."""

from pygame import Rect

from mining_star.model.events import Event, Kind
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.player import Player
from mining_star.model.units import SECOND, WIDTH
from mining_star.model.world import World
from mining_star.ui import sheets
from mining_star.ui.chorus_plate import draw_chorus
from mining_star.ui.gauges import PITCH, Tally, draw_hearts
from mining_star.ui.layout import FIELD, LINE_HEIGHT, column, inside
from mining_star.ui.painter import Painter, clock_time
from mining_star.ui.palette import CORAL, GOLD, LIME, MIST, SKY, WHITE
from mining_star.ui.room import Room
from mining_star.ui.rush_hud import RushHud
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.trial_hud import TrialHud
from mining_star.ui.voyage_hud import draw_banner, draw_chains, draw_dash, draw_guardian

PLATE = inside(FIELD, left=16, top=16, width=424, height=184)
WITH_THE_CHAIN = inside(PLATE, top=0, height=220)
HEARTS_LINE, AIR_LINE, GOLD_LINE, GOAL_LINE, CHAIN_LINE = column(
    inside(PLATE, left=20, right=20, top=16, height=LINE_HEIGHT), count=5
)
CLOCK = inside(HEARTS_LINE, right=0, width=104)
NO_AIR = inside(AIR_LINE, right=0, width=180)
PURSE = inside(GOLD_LINE, left=44, width=184)
LOAD = inside(GOLD_LINE, right=0, width=104)
FARE_BAR = inside(GOAL_LINE, left=44, width=252, height=20)
FARE_SHARE = inside(GOAL_LINE, right=0, width=84)
SCORE_LABEL = inside(GOAL_LINE, left=0, width=140)
SCORE = inside(GOAL_LINE, right=0, width=240)
LEFT = 52  # the first icon of a line
BAG = (288, GOLD_LINE.centery)
NEWS, NEWS_TICKS = (WIDTH / 2 + 48, 0), 3 * SECOND


def goal_icon(world: World) -> Icon:
    return Icon.HOOK if world.voyage else Icon.TICKET


class Hud:
    """The plate at the top left, and news of turrets."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.gold = Tally(world.purse.gold)
        self._news: Event | None = None
        self._news_ticks = 0

    @property
    def plate(self) -> Rect:
        return WITH_THE_CHAIN if self._world.rules.blocks else PLATE

    def notice(self, event: Event) -> None:
        if event.kind in (Kind.TURRET_ARRIVED, Kind.TURRET_WIDENED):
            self._news, self._news_ticks = event, NEWS_TICKS

    def tick(self) -> None:
        self.gold.follow(self._world.purse.gold)
        self._news_ticks = max(0, self._news_ticks - 1)

    def draw(self, paint: Painter, room: Room) -> None:
        world = self._world
        paint.panel(Style.PLATE, self.plate)
        if world.rules.crew:
            for player, line in zip(world.players, (HEARTS_LINE, AIR_LINE), strict=True):
                _draw_in_one_line(paint, player, line)
        else:
            _draw_in_full(paint, world.player)
        paint.write(
            clock_time(world.tick), LOAD if world.rules.crew else CLOCK, MIST, align="right"
        )

        paint.icon(Icon.COIN, LEFT, GOLD_LINE.centery)
        paint.write(paint.gold(self.gold.shown), PURSE, GOLD)

        if world.rules.blocks:
            draw_chains(paint, world, CHAIN_LINE)
            draw_banner(paint, room, world)
            draw_chorus(paint, room, world)
        if world.guardian:
            draw_guardian(paint, world, world.guardian, GOAL_LINE)
        elif world.dash:
            draw_dash(paint, world.dash, GOAL_LINE)
        elif price := world.rules.fare:
            paint.icon(goal_icon(world), LEFT, GOAL_LINE.centery)
            colour = LIME if self.gold.shown >= price else GOLD
            paint.bar(FARE_BAR, self.gold.shown / price, colour)
            percent = min(100, 100 * self.gold.shown // price)
            paint.write(paint.texts.percent(percent), FARE_SHARE, colour, align="right")
        else:
            paint.say("hud.score", SCORE_LABEL, MIST)
            paint.write(paint.gold(world.purse.earned), SCORE, LIME, align="right")

        if self._news and self._news_ticks:
            news = self._news
            pattern = paint.texts(f"pattern.{news.name}", ways=news.amount)
            text = paint.texts(f"hud.{news.kind}", pattern=pattern)
            icon = paint.art.frame(sheets.ICONS, Icon.TURRET)
            room.label("news", text, NEWS, colour=CORAL, icon=icon)


def hud_for(world: World) -> Hud | RushHud | TrialHud:
    if trial := world.rules.trial:
        return TrialHud(world, trial)
    return RushHud(world, world.rush) if world.rush else Hud(world)


def _draw_in_full(paint: Painter, player: Player) -> None:
    astronaut, tank = player.astronaut, player.astronaut.tank
    draw_hearts(paint, astronaut, LEFT, HEARTS_LINE.centery)
    for index in range(tank.units):
        icon = Icon.OXYGEN if index < astronaut.oxygen else Icon.NO_OXYGEN
        paint.icon(icon, LEFT + index * PITCH, AIR_LINE.centery)
    if astronaut.oxygen:
        _draw_air(
            paint, astronaut, inside(AIR_LINE, left=tank.units * PITCH + 4, right=0, height=20)
        )
    else:
        paint.say("hud.no_air", NO_AIR, CORAL, align="right")
    paint.icon(Icon.BAG, *BAG)
    _draw_load(paint, player, LOAD)


def _draw_in_one_line(paint: Painter, player: Player, line: Rect) -> None:
    """So that two players need no larger plate than one."""
    astronaut, y = player.astronaut, line.centery
    paint.picture(paint.art.frame(sheets.SEAT_MARKS, player.seat), LEFT, y)
    paint.icon(Icon.HEART if astronaut.hearts else Icon.NO_HEART, LEFT + 48, y)
    colour = CORAL if astronaut.hearts <= 1 else WHITE
    paint.write(str(astronaut.hearts), inside(line, left=84, width=28), colour)
    if player.ice:
        paint.say("hud.down", inside(line, left=116, width=152), SKY)
    else:
        paint.icon(Icon.OXYGEN if astronaut.oxygen else Icon.NO_OXYGEN, LEFT + 116, y)
        _draw_air(paint, astronaut, inside(line, left=152, width=112, height=20))
    paint.icon(Icon.BAG, LEFT + 272, y)
    _draw_load(paint, player, inside(line, right=0, width=80))


def _draw_air(paint: Painter, astronaut: Astronaut, bar: Rect) -> None:
    air = astronaut.air / (astronaut.tank.units * astronaut.tank.interval)
    paint.bar(bar, air, CORAL if astronaut.short_of_air else SKY)


def _draw_load(paint: Painter, player: Player, box: Rect) -> None:
    load = f"{len(player.bag)}/{player.astronaut.rules.bag_slots}"
    paint.write(load, box, CORAL if player.bag_is_full else WHITE, align="right")

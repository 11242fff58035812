"""Rush's HUD: a strip along the top, above the guns' rail."""

from typing import get_args

from pygame import Rect

from mining_star.model.events import Event
from mining_star.model.player.player import Player
from mining_star.model.rules.rush_shapes import Medal
from mining_star.model.rush.conductor import Conductor
from mining_star.model.units import HEIGHT, SECOND
from mining_star.model.world import World
from mining_star.text.font import LARGE, MEDIUM
from mining_star.ui import sheets
from mining_star.ui.gauges import Tally, draw_hearts
from mining_star.ui.layout import FIELD, inside, row
from mining_star.ui.painter import Painter, clock_time
from mining_star.ui.palette import ASH, BLUE, CORAL, CREAM, GOLD, LIME, MIST, SKY, WHITE
from mining_star.ui.room import Room
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.wave_banner import WaveBanner

STRIP = inside(FIELD, top=0, height=64)
LINE = inside(STRIP, left=16, right=20, top=4, height=52)
PLAYERS = inside(LINE, left=0, width=640)
SCORE = inside(LINE, left=664, width=300)
MEDAL = inside(LINE, left=972, width=232)
WAVES = inside(LINE, left=1228, width=224, height=20)
CLOCK = inside(LINE, right=0, width=104)
ASIDE = (0, HEIGHT)  # a corner that the guns seldom reach, for a plate that stays
LAST_CALL = 10 * SECOND
GLEAM_TICKS, GLINTS = 2 * SECOND, ((-24, -12), (20, 16), (24, -16), (-16, 20))  # on a new medal


class RushHud:
    """Hearts, chains, the score and its medal, the waves and the time left."""

    plate = STRIP

    def __init__(self, world: World, rush: Conductor) -> None:
        self._world, self._rush = world, rush
        self.gold = Tally(world.purse.earned)
        self._gleam = 0  # ticks left
        self._banner = WaveBanner(world, rush)

    def notice(self, event: Event) -> None:
        """All that it shows is read from the world."""

    def tick(self) -> None:
        won_by, before = self._rush.rules.medals.won_by, self.gold.shown
        self.gold.follow(self._world.purse.earned)
        is_new = won_by(self.gold.shown) != won_by(before)
        self._gleam = GLEAM_TICKS if is_new else max(0, self._gleam - 1)

    def draw(self, paint: Painter, room: Room) -> None:
        world = self._world
        paint.panel(Style.PLATE, inside(STRIP, left=-16, right=-16, top=-16))
        if world.rules.crew:
            for player, box in zip(world.players, row(PLAYERS, 2, gap=8), strict=True):
                self._draw_one_of_two(paint, player, box)
        else:
            draw_hearts(paint, world.astronaut, PLAYERS.left + 20, LINE.centery)
            self._draw_chain(paint, world.player)
        paint.icon(Icon.COIN, SCORE.left + 18, LINE.centery)
        paint.write(paint.gold(self.gold.shown), inside(SCORE, left=44), GOLD, MEDIUM)
        self._draw_medal(paint)
        self._draw_time(paint)
        self._banner.draw(paint, room)
        if world.outcome == "escaped":
            self._draw_finish(paint, room)

    def _draw_chain(self, paint: Painter, player: Player) -> None:
        box = inside(PLAYERS, left=264, right=64)
        paint.icon(Icon.CHAIN, box.left + 18, box.centery)
        words = inside(box, left=44)
        paint.write(str(player.chain), words, CREAM if player.chain else ASH, MEDIUM)
        worth = self._worth(paint, player)
        paint.write(worth, inside(words, left=104), GOLD if player.chain else ASH, MEDIUM)

    def _draw_one_of_two(self, paint: Painter, player: Player, box: Rect) -> None:
        hearts, y = player.astronaut.hearts, box.centery
        paint.picture(paint.art.frame(sheets.SEAT_MARKS, player.seat), box.left + 20, y)
        paint.icon(Icon.HEART if hearts else Icon.NO_HEART, box.left + 64, y)
        paint.write(str(hearts), inside(box, left=84, width=28), CORAL if hearts <= 1 else WHITE)
        if player.ice:
            paint.say("hud.down", inside(box, left=120), SKY)
            return
        paint.icon(Icon.CHAIN, box.left + 132, y)
        paint.write(str(player.chain), inside(box, left=152), CREAM if player.chain else ASH)
        worth = self._worth(paint, player)
        paint.write(worth, inside(box, left=216), GOLD if player.chain else ASH)

    def _worth(self, paint: Painter, player: Player) -> str:
        times = paint.texts.number(player.worth_percent(self._world.rules.blocks) / 100, ".2f")
        return paint.texts("rush_hud.times", times=times.removesuffix("0"))

    def _draw_medal(self, paint: Painter) -> None:
        """The one that is won, and the way from it to the next."""
        medals, score = self._rush.rules.medals, self.gold.shown
        won = medals.won_by(score)
        paint.picture(paint.art.frame(sheets.MEDALS, won or "none"), MEDAL.left + 24, LINE.centery)
        for number, (dx, dy) in enumerate(GLINTS if self._gleam else ()):
            step = (self._gleam // 6 + number) % sheets.SPARKLE.across
            glint = paint.art.frame(sheets.SPARKLE, step)
            paint.picture(glint, MEDAL.left + 24 + dx, LINE.centery + dy)
        between = inside(MEDAL, left=52, right=52)
        marks: dict[Medal, int] = {medal: getattr(medals, medal) for medal in get_args(Medal)}
        coming = next((medal for medal in marks if marks[medal] > score), None)
        if coming is None:
            paint.bar(inside(between, height=20), 1, GOLD)
            return
        floor = marks[won] if won else 0
        goal = paint.texts.number(marks[coming])
        paint.write(goal, inside(between, top=0, height=32), MIST, align="right")
        share = (score - floor) / (marks[coming] - floor)
        paint.bar(inside(between, bottom=4, height=16), share, LIME)
        paint.picture(paint.art.frame(sheets.MEDALS, coming), MEDAL.right - 24, LINE.centery)

    def _draw_time(self, paint: Painter) -> None:
        tick, waves = self._world.tick, self._rush.waves
        for wave, bar in zip(waves, row(WAVES, len(waves), gap=0), strict=True):
            share = max(0, tick - wave.ticks.start) / len(wave.ticks)
            paint.bar(bar, share, SKY if wave is self._rush.wave else BLUE)
        left = self._rush.rules.length - tick
        colour = CORAL if left <= LAST_CALL else WHITE
        paint.write(clock_time(left + SECOND - 1), CLOCK, colour, MEDIUM, "right")

    def _draw_finish(self, paint: Painter, room: Room) -> None:
        won = self._rush.rules.medals.won_by(self._world.purse.earned)
        box = room.find("finish", (320, 224 if won else 80), FIELD.center)
        paint.say("rush_hud.time_up", inside(box, top=0, height=80), CREAM, LARGE, "centre")
        if won:
            paint.picture(
                paint.art.frame(sheets.MEDALS, won, "large"), box.centerx, box.bottom - 72
            )

"""The lesson's signs: the way to a star, the place to swing to, the progress and the confetti."""

from math import acos, degrees, sin

from pygame import Rect

from mining_star.model.geometry import Spot, Vector, apart, direction, turned
from mining_star.sprites.astronaut import IDLE
from mining_star.sprites.effects import Effects
from mining_star.sprites.star import draw_star
from mining_star.sprites.turret import heading
from mining_star.text.font import LARGE, MEDIUM
from mining_star.ui import palette, sheets
from mining_star.ui.layout import FIELD, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Icon, Style

PLATE = inside(FIELD, left=16, top=16, width=368, height=136)
HEADING = inside(PLATE, left=24, right=24, top=12, height=40)
PIPS = row(inside(PLATE, left=20, right=20, top=52, height=68), 4, gap=12)
BANNER = inside(FIELD, width=640, top=188, height=112)
WORDS = inside(FIELD, left=80, right=80, bottom=12, height=72)
ARROW_GAP, ARC_GAP = 88, 34  # units along a path, and degrees round a star
CONFETTI = (palette.GOLD, palette.LIME, palette.SKY, palette.WHITE, palette.CORAL)


def _draw_arrow(paint: Painter, x: float, y: float, way: Vector) -> None:
    paint.picture(paint.art.frame(sheets.POINTER, heading(way, sheets.POINTER.across)), x, y)


def draw_path(paint: Painter, start: Spot, end: Spot, time: int) -> None:
    """Arrows that run from one to the other."""
    dx, dy = direction(end.x - start.x, end.y - start.y)
    for left in range(80 + -time * 2 % ARROW_GAP, int(apart(start, end)) - 64, ARROW_GAP):
        _draw_arrow(paint, end.x - dx * left, end.y - dy * left, (dx, dy))


def draw_arc(paint: Painter, star: Spot, radius: float, now: Vector, to: Vector, time: int) -> None:
    """Arrows that run round a star by the shorter way, from one side of it to another."""
    way = 1 if now[0] * to[1] - now[1] * to[0] >= 0 else -1
    span = degrees(acos(max(-1, min(1, now[0] * to[0] + now[1] * to[1]))))
    for left in range(16 + -time % ARC_GAP, int(span) - 12, ARC_GAP):
        dx, dy = turned(to, -way * left)
        _draw_arrow(paint, star.x + dx * radius, star.y + dy * radius, (-dy * way, dx * way))


def draw_place(paint: Painter, x: float, y: float, facing: int, time: int) -> None:
    """An astronaut's shape in a turning ring, where one should be."""
    shape = paint.art.frame(sheets.ASTRONAUT, IDLE, mirrored=facing < 0, shade=palette.STEEL)
    paint.picture(shape, x, y)
    paint.picture(paint.art.frame(sheets.STAND_HERE, time // 6 % sheets.STAND_HERE.across), x, y)


def draw_pointer_at(paint: Painter, x: float, y: float, time: int) -> None:
    """A pointer's shape, which keeps coming up to the place where the player's belongs."""
    short = max(0, 32 - time % 48 * 2)
    paint.canvas.blit(paint.art.frame(sheets.CURSOR, shade=palette.LIME), (x + short, y + short))


def draw_progress(paint: Painter, blocks: int, prize: str, time: int) -> None:
    """A pip for each block: three turrets, and then the second star's mineral."""
    paint.panel(Style.PLATE, PLATE)
    paint.say("swing.heading", HEADING, palette.GOLD, align="centre")
    for index, pip in enumerate(PIPS):
        is_next = index == blocks
        paint.panel(Style.FOCUS if is_next else Style.SLOT, pip)
        y = pip.centery + is_next * 4 * round(sin(time / 10))
        if index < blocks:
            picture = paint.art.frame(sheets.ICONS, Icon.CHECK)
        elif pip is PIPS[-1]:
            picture = paint.art.frame(sheets.MINERALS, prize)
        else:
            picture = paint.art.frame(sheets.ICONS, Icon.TURRET)
        paint.picture(picture, pip.centerx, y)


def draw_words(paint: Painter, words: str) -> Rect:
    """On a plate along the bottom, which is returned."""
    width, _ = paint.measure(words, WORDS, MEDIUM)
    plate = inside(WORDS, width=width + 48)
    paint.panel(Style.FOCUS, plate)
    paint.write(words, WORDS, palette.CREAM, MEDIUM, "centre")
    return plate


def draw_banner(paint: Painter, time: int) -> None:
    paint.panel(Style.FOCUS, BANNER)
    paint.say("swing.well_done", BANNER, palette.GOLD, LARGE, "centre")
    for side, x in enumerate((BANNER.left, BANNER.right)):
        y = BANNER.centery + 8 * sin(time / 10 + 3 * side)
        draw_star(paint, "gold", x, y)
        sparkle = paint.art.frame(sheets.SPARKLE, (time // 7 + 2 * side) % sheets.SPARKLE.across)
        paint.picture(sparkle, x + 24, y - 28)


def throw_confetti(effects: Effects, time: int) -> None:
    """Call in each tick of a celebration."""
    if time % 3 == 0:
        x, y = FIELD.centerx + 520 * sin(time * 1.7), 300 + 160 * sin(time * 0.9)
        effects.scatter(x, y, CONFETTI, count=48, speed=16)

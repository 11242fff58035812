"""The moving pictures of How to play, drawn with the game's own sprites."""

from collections.abc import Callable
from functools import partial
from math import cos, degrees, pi, sin

from pygame import Rect

from mining_star.model.geometry import direction
from mining_star.model.rules import NORMAL, VOYAGE, Rules
from mining_star.model.rules.rush import RUSH
from mining_star.model.turret import fan
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, HURT, IDLE, SWINGING, draw_figure, draw_mining_bar
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.medal import MEDALS, draw_medal
from mining_star.sprites.previews import on_the_beat
from mining_star.sprites.star import draw_star
from mining_star.sprites.swing import draw_tether, draw_trail
from mining_star.sprites.turret import draw_turret
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.cards import draw_item
from mining_star.ui.compass import WAYS, away_from, way_behind
from mining_star.ui.layout import LINE_HEIGHT, column, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CORAL, CREAM, GOLD
from mining_star.ui.sheets import Icon, Style

Illustration = Callable[[Painter, Rect, int], None]  # which is given its box, and the time

SWING_TICKS = 24  # from one side of a star to the other


def _move(paint: Painter, box: Rect, time: int) -> None:
    lap = time * 3 % 560
    x, facing = (lap, 1) if lap < 280 else (560 - lap, -1)
    draw_figure(paint, box.x + 88 + x, box.centery, FLY + time // 4 % 4, facing)


def _mine(paint: Painter, box: Rect, time: int) -> None:
    progress = time % 160 / 160
    draw_star(paint, "gold", box.centerx + 44, box.centery + 16, progress)
    draw_figure(paint, box.centerx - 40, box.centery + 16, SWINGING + time // 5 % 4)
    draw_mining_bar(paint, box.centerx - 40, box.centery + 14, progress, GOLD)


def _minerals(paint: Painter, box: Rect, time: int) -> None:
    minerals = NORMAL.stars.minerals
    for mineral, cell in zip(minerals, row(box.inflate(-16, 0), len(minerals), 0), strict=True):
        draw_star(paint, mineral.name, cell.centerx, cell.centery - 20)
        price = inside(cell, bottom=28, height=LINE_HEIGHT)
        paint.write(paint.gold(mineral.price), price, GOLD, align="centre")


def _dodge(paint: Painter, box: Rect, time: int) -> None:
    x, aim = box.x + 72, direction(1, 0)
    draw_turret(paint, x, box.centery, aim, time // 5 % 6, charge=0)
    draw_figure(paint, box.right - 60, box.centery, IDLE + time // 12 % 4, facing=-1)
    radius = 64 + time * 2 % 200
    for dx, dy in fan(aim, 3, NORMAL.turrets.fan.spacing):
        paint.picture(paint.art.frame(sheets.BULLET), x + dx * radius, box.centery + dy * radius)


def _air(paint: Painter, box: Rect, time: int) -> None:
    draw_ship(paint, box.right - 140, box.centery, time, waving=True)
    for index in range(3):
        icon = Icon.OXYGEN if index <= time // 40 % 3 else Icon.NO_OXYGEN
        paint.icon(icon, box.x + 56 + index * 44, box.centery)


def _ticket(paint: Painter, box: Rect, time: int) -> None:
    items = ("steel_pickaxe", "big_tank", "potion", "ticket")
    for item, cell in zip(items, row(box.inflate(-16, 0), len(items), 0), strict=True):
        draw_item(paint, item, *cell.center)


def _swinger(paint: Painter, box: Rect, side: int, part: float, cracks: float, time: int) -> None:
    """One who has come so far on the way to that side of a star in the middle, and their key."""
    angle = pi * (1 - (1 - min(1, max(0, part))) ** 2)
    x, y = box.centerx - side * 88 * cos(angle), box.centery - side * 36 * sin(angle)
    if 0 < part < 1:
        now = degrees(angle) + (180 if side > 0 else 0)
        draw_trail(paint.canvas, box.center, 68, now, min(degrees(angle), 200 * (1 - part)))
    draw_figure(paint, x, y, SWINGING + time // 5 % 4, 1 if x < box.centerx else -1)
    draw_star(paint, "gold", *box.center, cracks)
    draw_tether(paint, box.center, (x, y))
    if part >= 0:
        cap = Rect(0, 0, 120, box.height)
        cap.center = box.centerx + side * 164, box.centery
        paint.write("[right]" if side > 0 else "[left]", cap, align="centre")


def _swing(paint: Painter, box: Rect, time: int) -> None:
    turn, moment = divmod(time, 70)
    _swinger(paint, box, 1 if turn % 2 else -1, moment / SWING_TICKS, 0, time)


def _block(paint: Painter, box: Rect, time: int) -> None:
    """A turret aims from one side and then from the other."""
    turn, moment = divmod(time, 150)
    side, (star, y) = 1 if turn % 2 else -1, box.center
    turret, muzzle, rim = (star - side * far for far in (168, 116, 44))
    draw_turret(paint, turret, y, (side, 0), 0, charge=moment / 100 if moment < 100 else 0)
    cracks = (turn + (moment >= 116)) % 4 / 4
    _swinger(paint, box, side, (moment - 40) / SWING_TICKS, cracks, time)
    if 40 + SWING_TICKS < moment < 100:
        draw_dotted(paint.canvas, GOLD, (muzzle, y), (rim, y), gap=3)
    elif 100 <= moment < 116:
        x = muzzle + (rim - muzzle) * (moment - 100) / 16
        paint.picture(paint.art.frame(sheets.BULLET), x, y)
    elif 116 <= moment < 128:
        paint.picture(paint.art.frame(sheets.BLOCK_FLASH, 2 + (moment - 116) // 3), rim, y)


def _chain(rules: Rules, paint: Painter, box: Rect, time: int) -> None:
    """It grows with each block, and the price of a mineral with it, until a hit."""
    assert rules.blocks
    turn, moment = divmod(time % (7 * 50), 50)
    is_hit, gold = turn == 6, rules.stars.minerals[1]
    blocks = 0 if is_hit else turn + 1
    upper, lower = inside(box, top=16, height=56), inside(box, bottom=12, height=104)
    for block in range(blocks):
        paint.icon(Icon.CHAIN, box.x + 48 + 40 * block, upper.centery)
    count = inside(upper, right=24, width=160)
    paint.write(str(blocks), count, CORAL if is_hit else CREAM, MEDIUM, "right")
    draw_figure(paint, box.x + 64, lower.centery, HURT if is_hit else SWINGING + time // 5 % 4)
    if not is_hit:
        draw_star(paint, gold.name, box.x + 144, lower.centery)
        if moment < 9:
            flash = paint.art.frame(sheets.BLOCK_FLASH, 2 + moment // 3)
            paint.picture(flash, box.x + 188, lower.centery)
    price = gold.price * (100 + rules.blocks.link_worth * blocks) // 100
    paint.picture(paint.art.frame(sheets.MINERALS, gold.name), box.right - 172, lower.centery)
    paint.write(paint.gold(price), inside(lower, right=24, width=120), GOLD, MEDIUM, "right")


def _scrap(paint: Painter, box: Rect, time: int) -> None:
    if time % 160 < 110:
        draw_turret(paint, box.centerx + 56, box.centery, direction(-1, -1), 0, charge=0)
    else:
        draw_star(paint, "scrap", box.centerx + 56, box.centery)
    draw_figure(paint, box.centerx - 48, box.centery, SWINGING + time // 5 % 4)


def _fare(paint: Painter, box: Rect, time: int) -> None:
    draw_item(paint, "fare", box.x + 88, box.centery)
    draw_ship(paint, box.right - 140, box.centery, time, waving=True)


def _rescue(paint: Painter, box: Rect, time: int) -> None:
    cracks, x, y = time // 30 % 6, box.centerx + 48, box.centery
    is_frozen = cracks < sheets.FROZEN.across
    draw_figure(paint, x, y, HURT if is_frozen else IDLE + time // 12 % 4, -1, look="miner_2")
    if is_frozen:
        paint.picture(paint.art.frame(sheets.FROZEN, cracks), x, y)
    draw_figure(paint, x - 112, y, SWINGING + time // 5 % 4 if is_frozen else IDLE)


def _beat(paint: Painter, box: Rect, time: int) -> None:
    paint.canvas.set_clip(box.inflate(-16, -16))
    on_the_beat("gold", paint, box, time)
    paint.canvas.set_clip(None)


def _dig(paint: Painter, box: Rect, time: int) -> None:
    """The blocks that each star takes, counted out, and its price."""
    minerals = RUSH.stars.minerals
    for mineral, cell in zip(minerals, row(box.inflate(-16, 0), len(minerals), 0), strict=True):
        blocks = time // 36 % mineral.work
        draw_star(paint, mineral.name, cell.centerx, cell.y + 60, blocks / mineral.work)
        count, price = column(inside(cell, top=108, height=LINE_HEIGHT), 2, gap=0)
        paint.write(f"{blocks}/{mineral.work}", count, CREAM, align="centre")
        paint.write(paint.gold(mineral.price), price, GOLD, align="centre")


def _waves(paint: Painter, box: Rect, time: int) -> None:
    """A phrase, and the key that answers each of its beats."""
    assert RUSH.rush
    phrase = RUSH.rush.waves[0].phrases[0]
    paint.say(f"phrase.{phrase.name}", inside(box, top=24, height=56), CREAM, MEDIUM, "centre")
    line = inside(box, left=12, right=12, bottom=28, height=64)
    cells = row(line, len(phrase.beats), gap=0)
    paint.panel(Style.FOCUS, cells[time // RUSH.rush.beat % len(cells)].inflate(8, 8))
    for guns, cell in zip(phrase.beats, cells, strict=True):
        sign = way_behind(*map(away_from, guns)) if guns else len(WAYS)
        paint.picture(paint.art.frame(sheets.BEAT_SIGNS, sign), *cell.center)


def _medals(paint: Painter, box: Rect, time: int) -> None:
    for number, (medal, cell) in enumerate(zip(MEDALS, row(box, len(MEDALS), 0), strict=True)):
        draw_medal(paint, medal, cell.centerx, cell.y + 72 + 4 * sin(time / 30 + number), True)
        paint.say(f"medal.{medal}", inside(cell, bottom=16, height=LINE_HEIGHT), align="centre")


BASICS: dict[str, Illustration] = {
    "move": _move,
    "mine": _mine,
    "minerals": _minerals,
    "dodge": _dodge,
    "air": _air,
    "ticket": _ticket,
}
VOYAGE_AND_PAIRS: dict[str, Illustration] = {
    "swing": _swing,
    "block": _block,
    "chain": partial(_chain, VOYAGE),
    "scrap": _scrap,
    "fare": _fare,
    "rescue": _rescue,
}
RUSH_RULES: dict[str, Illustration] = {
    "swing": _swing,
    "beat": _beat,
    "dig": _dig,
    "miss": partial(_chain, RUSH),
    "waves": _waves,
    "medals": _medals,
}

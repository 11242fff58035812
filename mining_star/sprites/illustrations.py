"""The moving pictures of How to play, drawn with the game's own sprites."""

from collections.abc import Callable

from pygame import Rect

from mining_star.model.geometry import direction
from mining_star.model.rules import NORMAL
from mining_star.model.turret import fan
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, HURT, IDLE, SWINGING, draw_figure, draw_mining_bar
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.star import draw_star
from mining_star.sprites.turret import draw_turret
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.cards import draw_item
from mining_star.ui.layout import LINE_HEIGHT, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import GOLD
from mining_star.ui.sheets import Icon

Illustration = Callable[[Painter, Rect, int], None]  # which is given its box, and the time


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


def _block(paint: Painter, box: Rect, time: int) -> None:
    (gun, star, y), (blocks, moment) = (box.right - 64, box.x + 150, box.centery), divmod(time, 120)
    muzzle, rim = gun - 56, star + 44
    draw_turret(paint, gun, y, direction(-1, 0), 0, charge=moment / 70 if moment < 70 else 0)
    draw_star(paint, "diamond", star, y, (blocks + (moment >= 90)) % 4 / 4)
    draw_figure(paint, star - 80, y, SWINGING + time // 5 % 4)
    if moment < 70:
        draw_dotted(paint.canvas, GOLD, (muzzle, y), (rim, y), gap=3)
    elif moment < 90:
        paint.picture(
            paint.art.frame(sheets.BULLET), muzzle + (rim - muzzle) * (moment - 70) / 20, y
        )
    elif moment < 102:
        paint.picture(paint.art.frame(sheets.BLOCK_FLASH, 2 + (moment - 90) // 3), rim, y)


def _chain(paint: Painter, box: Rect, time: int) -> None:
    links = 1 + time // 40 % 6
    for link in range(links):
        paint.icon(Icon.CHAIN, box.x + 48 + 40 * link, box.centery)
    paint.write(
        f"\u00d7{1 + links / 10:.1f}", inside(box, right=32, width=120), GOLD, MEDIUM, "right"
    )


def _scrap(paint: Painter, box: Rect, time: int) -> None:
    if time % 160 < 110:
        draw_turret(paint, box.centerx + 56, box.centery, direction(-1, -1), 0, charge=0)
    else:
        draw_star(paint, "scrap", box.centerx + 56, box.centery)
    draw_figure(paint, box.centerx - 48, box.centery, SWINGING + time // 5 % 4)


def _fare(paint: Painter, box: Rect, time: int) -> None:
    draw_item(paint, "fare", box.x + 88, box.centery)
    draw_ship(paint, box.right - 140, box.centery, time, waving=True)


def _gadgets(paint: Painter, box: Rect, time: int) -> None:
    names = sheets.GADGET_NAMES[time // 90 % 6 :: 6]  # one of each family
    for name, cell in zip(names, row(box.inflate(-16, 0), len(names), 0), strict=True):
        draw_item(paint, name, *cell.center)


def _rescue(paint: Painter, box: Rect, time: int) -> None:
    cracks, x, y = time // 30 % 6, box.centerx + 48, box.centery
    is_frozen = cracks < sheets.FROZEN.across
    draw_figure(paint, x, y, HURT if is_frozen else IDLE + time // 12 % 4, -1, look="miner_2")
    if is_frozen:
        paint.picture(paint.art.frame(sheets.FROZEN, cracks), x, y)
    draw_figure(paint, x - 112, y, SWINGING + time // 5 % 4 if is_frozen else IDLE)


BASICS: dict[str, Illustration] = {
    "move": _move,
    "mine": _mine,
    "minerals": _minerals,
    "dodge": _dodge,
    "air": _air,
    "ticket": _ticket,
}
VOYAGE_AND_PAIRS: dict[str, Illustration] = {
    "block": _block,
    "chain": _chain,
    "scrap": _scrap,
    "fare": _fare,
    "gadgets": _gadgets,
    "rescue": _rescue,
}

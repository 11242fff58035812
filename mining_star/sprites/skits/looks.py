"""What an actor in a skit can look like. All of it is the game's own sprites."""

from mining_star.model.geometry import Vector
from mining_star.sprites.aim_line import draw_aim_line
from mining_star.sprites.astronaut import FLY, HURT, IDLE, SWINGING, draw_figure
from mining_star.sprites.lines import draw_ring
from mining_star.sprites.skits.stage import Look
from mining_star.sprites.swing import draw_tether
from mining_star.sprites.turret import draw_turret
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.painter import LABEL_WIDTH, Painter
from mining_star.ui.palette import CREAM, GOLD, Colour
from mining_star.ui.sheets import Icon, Sheet

ICON_PITCH = 10  # art pixels
WAVE_TICKS, WAVE_SPEED = 36, 2  # art pixels a tick


def still(sheet: Sheet, column: int | str = 0, row: int | str = 0) -> Look:
    return lambda paint, x, y, age: paint.picture(paint.art.frame(sheet, column, row), x, y)


def looping(sheet: Sheet, pace: int, row: int | str = 0) -> Look:
    """Each frame for so many ticks."""

    def draw(paint: Painter, x: float, y: float, age: int) -> None:
        paint.picture(paint.art.frame(sheet, age // pace % sheet.across, row), x, y)

    return draw


def once(sheet: Sheet, pace: int, first: int = 0) -> Look:
    def draw(paint: Painter, x: float, y: float, age: int) -> None:
        if (column := first + age // pace) < sheet.across:
            paint.picture(paint.art.frame(sheet, column), x, y)

    return draw


def figure(first: int, frames: int, pace: int, facing: int = 1) -> Look:
    return lambda paint, x, y, age: draw_figure(paint, x, y, first + age // pace % frames, facing)


def turret(aim: Vector = (-1, 0), charge: float = 0) -> Look:
    return lambda paint, x, y, age: draw_turret(paint, x, y, aim, 0, charge)


def mineral(name: str) -> Look:
    return still(sheets.MINERALS, name)


def whole_star(name: str) -> Look:
    return still(sheets.STARS, 0, name)


def gadget(name: str) -> Look:
    return still(sheets.GADGETS, name)


def icons(*row: Icon) -> Look:
    def draw(paint: Painter, x: float, y: float, age: int) -> None:
        for number, icon in enumerate(row):
            paint.icon(icon, x + number * ICON_PITCH * PIXEL, y)

    return draw


def air(units: int) -> Look:
    return icons(*[Icon.OXYGEN] * units, *[Icon.NO_OXYGEN] * (3 - units))


def hearts(count: int) -> Look:
    return icons(*[Icon.HEART] * count, *[Icon.NO_HEART] * (3 - count))


def caption(text: str, icon: Icon | None = None, colour: Colour = GOLD) -> Look:
    """A figure that reads the same in every language. It starts here, or its icon does."""

    def draw(paint: Painter, x: float, y: float, age: int) -> None:
        words = paint.typeset(text, LABEL_WIDTH, colour)
        if icon:
            paint.icon(icon, x, y)
            x += (ICON_PITCH // 2 + 1) * PIXEL
        paint.picture(words, x + words.get_width() / 2, y)

    return draw


def chain(length: int) -> Look:
    return caption(str(length), Icon.CHAIN, CREAM)


def aim_line(heading: Vector, far: float, is_block: bool) -> Look:
    def draw(paint: Painter, x: float, y: float, age: int) -> None:
        draw_aim_line(paint.canvas, (x, y), heading, far * PIXEL, is_block=is_block, time=age)

    return draw


def tether(dx: int, dy: int) -> Look:
    """From a star to an astronaut who is so far from it."""
    return lambda paint, x, y, age: draw_tether(paint, (x, y), (x + dx * PIXEL, y + dy * PIXEL))


def ring(colour: Colour, radius: int) -> Look:
    return lambda paint, x, y, age: draw_ring(paint.canvas, colour, (x, y), radius * PIXEL, gap=10)


def wave(colour: Colour) -> Look:
    def draw(paint: Painter, x: float, y: float, age: int) -> None:
        radius = age * WAVE_SPEED * PIXEL
        if age < WAVE_TICKS:
            draw_ring(paint.canvas, colour, (x, y), radius, gap=6, size=2 * PIXEL)
            draw_ring(paint.canvas, colour, (x, y), radius * 0.8, gap=16)

    return draw


RESTING, FLYING, MINING = figure(IDLE, 4, 12), figure(FLY, 4, 4), figure(SWINGING, 4, 6)
FLYING_LEFT, MINING_LEFT = figure(FLY, 4, 4, facing=-1), figure(SWINGING, 4, 6, facing=-1)
REELING = figure(HURT, 2, 12)
SHOT, RETURN_SHOT = still(sheets.BULLET), still(sheets.RETURN_SHOT)
ASTEROID, MOON = looping(sheets.ASTEROID, 6), looping(sheets.PEBBLE, 8)
DRONE, LADEN_DRONE = looping(sheets.DRONE, 4, "empty"), looping(sheets.DRONE, 4, "laden")
SHOP, BOUNTY = looping(sheets.SHOP_SHIP, 14, "waving"), looping(sheets.BOUNTY_MARK, 10)
SHIELD = looping(sheets.SHIELD, 5)
PUFF, SPARKLE, WARP = once(sheets.PUFF, 4), once(sheets.SPARKLE, 6), once(sheets.TURRET_WARP, 5)
IMPACT = once(sheets.BLOCK_FLASH, 4, first=2)  # its ring, without the flash
AIR, HEART, COIN, CHAIN = map(icons, (Icon.OXYGEN, Icon.HEART, Icon.COIN, Icon.CHAIN))

"""Decoration that answers events: chips, dust, flying minerals and the shake."""

from dataclasses import dataclass
from math import atan2, cos, pi, sin, tau
from random import Random

from pygame import Surface

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Vector
from mining_star.sprites.lines import patch
from mining_star.sprites.star import MINERAL_COLOURS
from mining_star.ui import palette, sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.hud import BAG
from mining_star.ui.painter import Painter
from mining_star.ui.palette import Colour

SUIT = (palette.WHITE, palette.CORAL, palette.MIST)
AIR = (palette.ICE, palette.SKY)
EXHAUST = (palette.AMBER, palette.RUST, palette.STEEL)
SHAKES = {
    Kind.HIT: 14,
    Kind.CHOKED: 8,
    Kind.DIED: 24,
    Kind.DOWNED: 20,
    Kind.TURRET_ARRIVED: 5,
    Kind.BLOCKED: 9,
    Kind.ARMOUR_BROKEN: 12,
    Kind.GUARDIAN_WOKE: 18,
    Kind.GUARDIAN_ARMED: 12,
    Kind.FLARE_BROKE: 10,
    Kind.PUSHED: 16,
}

MOST_CHIPS = 2_000  # whatever a stranger's replay makes happen
CHIP_SHRINKS = 12  # ticks before its end
PUFF_TICKS, LOOT_TICKS = 20, 32


@dataclass(slots=True)
class Chip:
    """One flying speck."""

    x: float
    y: float
    vx: float
    vy: float
    colour: Colour
    life: int

    @property
    def picture(self) -> Surface:
        size = 2 * PIXEL if self.life > CHIP_SHRINKS else PIXEL
        return patch(self.colour, size, size)


@dataclass(slots=True)
class Mark:
    """Something that plays out from a place and a moment."""

    x: float
    y: float
    born: int
    mineral: str = ""


class Effects:
    """All the decoration that is under way."""

    def __init__(self, paint: Painter, bag: Vector = BAG) -> None:
        """What is mined flies to the ``bag``."""
        self._paint, self._bag = paint, bag
        self._random = Random("decoration")
        self._time = 0
        self._chips: list[Chip] = []
        self._puffs: list[Mark] = []
        self._loot: list[Mark] = []
        self._shake = 0.0

    def notice(self, event: Event) -> None:
        kind, x, y, name, _ = event
        self.jolt(SHAKES.get(kind, 0))
        if kind in (Kind.STAR_APPEARED, Kind.MINED, Kind.HIT, Kind.TURRET_LEFT, Kind.STAR_FADED):
            self._puffs.append(Mark(x, y, self._time))
        if kind in (Kind.STRUCK, Kind.CRACKED):
            self.scatter(x, y, MINERAL_COLOURS[name], count=6, speed=7)
        elif kind is Kind.MINED:
            self.scatter(x, y, MINERAL_COLOURS[name], count=22, speed=11)
            self._loot.append(Mark(x, y, self._time, name))
        elif kind in (Kind.HIT, Kind.DIED):
            self.scatter(x, y, SUIT, count=18, speed=12)
        elif kind in (Kind.BREATHED, Kind.OXYGEN_LOW, Kind.OXYGEN_EMPTY, Kind.CHOKED):
            self.scatter(x, y - 32, AIR, count=8, speed=4)

    def jolt(self, strength: float) -> None:
        self._shake = max(self._shake, strength)

    def exhaust(self, x: float, y: float) -> None:
        self.scatter(x, y, EXHAUST, count=1, speed=1.5)

    def plume(self, x: float, y: float) -> None:
        """A rocket's exhaust, which streams down the screen."""
        self.scatter(x, y, EXHAUST, count=3, speed=4)
        for chip in self._chips[-3:]:
            chip.vy += 14

    def tick(self) -> None:
        self._time += 1
        self._shake = max(0, self._shake * 0.88 - 0.1)
        for chip in self._chips:
            chip.x += chip.vx
            chip.y += chip.vy
            chip.vx *= 0.92
            chip.vy *= 0.92
            chip.life -= 1
        self._chips = [chip for chip in self._chips if chip.life]
        self._puffs = [puff for puff in self._puffs if self._time - puff.born < PUFF_TICKS]
        self._loot = [loot for loot in self._loot if self._time - loot.born < LOOT_TICKS]

    def draw_chips(self) -> None:
        self._paint.canvas.blits([(chip.picture, (chip.x, chip.y)) for chip in self._chips], False)

    def draw_puffs(self) -> None:
        for puff in self._puffs:
            frame = (self._time - puff.born) * sheets.PUFF.across // PUFF_TICKS
            self._paint.picture(self._paint.art.frame(sheets.PUFF, frame), puff.x, puff.y)

    def draw_loot(self) -> None:
        paint = self._paint
        for loot in self._loot:
            age = self._time - loot.born
            part = (age / LOOT_TICKS) ** 2
            x = loot.x + (self._bag[0] - loot.x) * part
            y = loot.y + (self._bag[1] - loot.y) * part - 120 * sin(pi * age / LOOT_TICKS)
            paint.picture(paint.art.frame(sheets.MINERALS, loot.mineral), x, y)

    def shake(self, canvas: Surface) -> None:
        if self._shake >= 1:
            turn = self._time * 2.4
            down = round(self._shake * sin(turn)) or 1  # rows moved along themselves are slow
            canvas.scroll(round(self._shake * cos(turn)), down)

    def scatter(
        self,
        x: float,
        y: float,
        colours: tuple[Colour, ...],
        count: int,
        speed: float,
        towards: Vector | None = None,
    ) -> None:
        """Chips, all round or in a cone."""
        generator = self._random
        for _ in range(min(count, MOST_CHIPS - len(self._chips))):
            angle, pace = generator.uniform(0, tau), speed * generator.uniform(0.4, 1)
            if towards:
                angle = atan2(towards[1], towards[0]) + (angle - pi) / 3
            colour, life = generator.choice(colours), generator.randint(12, 28)
            self._chips.append(Chip(x, y, pace * cos(angle), pace * sin(angle), colour, life))

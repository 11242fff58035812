"""The decoration of Voyage's great moments: a block, a broken slab, a guardian's end."""

from dataclasses import dataclass
from random import Random

from mining_star.model.events import Event, Kind
from mining_star.model.world import World
from mining_star.sprites.effects import AIR, Effects
from mining_star.sprites.guardian_stage import CHANGES_AT, GONE_AT
from mining_star.sprites.lines import draw_ring
from mining_star.sprites.star import MINERAL_COLOURS
from mining_star.ui import palette, sheets
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Sheet

SPARKS = (palette.WHITE, palette.CREAM, palette.GOLD)
SPENT = (palette.MIST, palette.STEEL)
WRECKAGE = (palette.CORAL, palette.GOLD, palette.STEEL, palette.SLATE, palette.WHITE)
TICKS_A_FRAME = {sheets.BLOCK_FLASH: 3, sheets.BLAST: 5}
BRIGHT_FRAMES = 2  # at the start of each, which are left out with flashes off
BLAST_GAP = 21  # ticks, so that a dying guardian flashes under three times a second
WAVE_TICKS, WIDEST_WAVE = 16, 900


@dataclass(slots=True)
class Burst:
    """An animation that plays once. A negative age is a wait before it."""

    sheet: Sheet
    x: float
    y: float
    age: int = 0


@dataclass(slots=True)
class Wave:
    """A ring that spreads, to show how far something reached."""

    x: float
    y: float
    reach: float
    age: int = 0


class Fireworks:
    """Adds flashes, blasts and waves to the chips and the shake of ``Effects``."""

    def __init__(self, paint: Painter, effects: Effects, world: World) -> None:
        self._paint, self._effects, self._world = paint, effects, world
        self._random = Random("fireworks")
        self._bursts: list[Burst] = []
        self._waves: list[Wave] = []

    def notice(self, event: Event) -> None:
        kind, x, y, name, amount = event
        effects, astronaut = self._effects, self._world.players[event.seat or 0].astronaut
        if kind is Kind.BLOCKED:
            self._bursts.append(Burst(sheets.BLOCK_FLASH, x, y))
            back = (x - astronaut.x, y - astronaut.y)  # the way that the bullet came
            effects.scatter(x, y, SPARKS, count=16 + 2 * min(amount, 10), speed=22, towards=back)
            effects.scatter(x, y, MINERAL_COLOURS[name], count=24, speed=14)
        elif kind is Kind.BULLET_STOPPED:
            effects.scatter(x, y, SPENT, count=5, speed=6)
        elif kind is Kind.ARMOUR_BROKEN:
            effects.scatter(x, y, (*MINERAL_COLOURS[name], palette.GOLD), count=50, speed=16)
            effects.scatter(x, y, AIR, count=24, speed=7)
        elif kind in (Kind.SHATTERED, Kind.GADGET_ACTED) and amount:
            self._waves.append(Wave(x, y, min(amount, WIDEST_WAVE)))
        elif kind is Kind.CRACKED:
            effects.scatter(x, y, SPARKS, count=10, speed=12)
        elif kind in (Kind.HULK_TAPPED, Kind.RAM_ARMED, Kind.MIRROR_LIT):
            effects.scatter(x, y, SPARKS if kind is Kind.MIRROR_LIT else AIR, count=40, speed=14)
        elif kind in (Kind.RAM_DROPPED, Kind.MIRROR_DARK):
            effects.scatter(x, y, SPENT, count=24, speed=9)
        elif kind in (Kind.DOWNED, Kind.FREED, Kind.TRAP_SPRUNG):
            effects.scatter(x, y, WRECKAGE if kind is Kind.TRAP_SPRUNG else AIR, count=40, speed=14)
        elif kind is Kind.PUSHED:
            effects.scatter(x, y, AIR, count=60, speed=40, towards=(-1, 0))
        elif kind is Kind.SPILLED:
            effects.scatter(x, y, MINERAL_COLOURS[name], count=30, speed=14)
        elif kind in (Kind.GLAZED, Kind.HUNTER_LADEN):
            effects.scatter(x, y, MINERAL_COLOURS["amber"], count=24, speed=10)
        elif kind is Kind.SWALLOWED:
            effects.scatter(x, y, MINERAL_COLOURS[name], count=20, speed=5)
        elif kind is Kind.CORE_BROKEN:
            self._blasts(x, y, count=5, spread=110, over=30)
        elif kind is Kind.GUARDIAN_BEATEN and (rules := self._world.rules.guardian):
            over = int(GONE_AT * rules.last_throes) - 25
            self._blasts(x, y, count=min(12, over // BLAST_GAP), spread=150, over=over)

    def tick(self) -> None:
        for burst in self._bursts:
            burst.age += 1
            if burst.sheet is sheets.BLAST and burst.age == 1:
                self._effects.scatter(burst.x, burst.y, WRECKAGE, count=14, speed=18)
                self._effects.jolt(9)
        self._bursts = [b for b in self._bursts if _frame(b) < b.sheet.across]
        for wave in self._waves:
            wave.age += 1
        self._waves = [wave for wave in self._waves if wave.age < WAVE_TICKS]
        guardian, rules = self._world.guardian, self._world.rules.guardian
        if not (guardian and rules):
            return
        x, y, now = guardian.armour.x, guardian.armour.y, (guardian.state, guardian.ticks + 8)
        if now == ("reeling", int(CHANGES_AT * rules.reeling)) and rules.armour != "cars":
            self._blasts(x + 40, y, count=14, spread=160, over=8)
        elif now == ("dying", int(GONE_AT * rules.last_throes)):
            self._blasts(x, y, count=30, spread=190, over=12)
            self._effects.scatter(x, y, SPARKS, count=160, speed=48)
            self._effects.jolt(28)

    def draw(self, flashes: bool) -> None:
        paint = self._paint
        for wave in self._waves:
            radius = wave.reach * (1 - (1 - wave.age / WAVE_TICKS) ** 3)
            size = 8 if wave.age < WAVE_TICKS / 2 else 4
            draw_ring(paint.canvas, palette.ICE, (wave.x, wave.y), radius, gap=18, size=size)
        for burst in self._bursts:
            if _frame(burst) >= (0 if flashes else BRIGHT_FRAMES):
                paint.picture(paint.art.frame(burst.sheet, _frame(burst)), burst.x, burst.y)

    def _blasts(self, x: float, y: float, count: int, spread: float, over: int) -> None:
        for index in range(count):
            dx, dy = (self._random.uniform(-spread, spread) for _ in range(2))
            self._bursts.append(Burst(sheets.BLAST, x + dx, y + dy, -index * over // count))


def _frame(burst: Burst) -> int:
    return burst.age // TICKS_A_FRAME[burst.sheet]

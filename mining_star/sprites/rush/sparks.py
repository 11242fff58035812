"""Rush's own decoration: a light block, a miss, bullets that burst, and the finish."""

from random import Random

from mining_star.model.events import Event, Kind
from mining_star.model.field.bullets import Volley
from mining_star.model.geometry import Vector
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.sprites.effects import AIR, Effects, Mark
from mining_star.sprites.fireworks import SPARKS, WRECKAGE
from mining_star.sprites.star import MINERAL_COLOURS
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

CROSS_TICKS = 20  # so that it is gone before the next shot lands
GLINT_TICKS, RIPPLE_TICKS = 5, 3  # for each frame
RIPPLE_FROM = 3  # the frame of a block's flash from which it is thin enough to hide nothing
ROCKET_EVERY, FINISH_TICKS = 6, 2 * SECOND
ROCKET_COLOURS = [MINERAL_COLOURS[name] for name in ("gold", "diamond", "emerald")]


class Sparks:
    """A block comes on every beat, so it throws few chips and never shakes the field."""

    def __init__(self, paint: Painter, effects: Effects, world: World) -> None:
        self._paint, self._effects, self._world = paint, effects, world
        self._random = Random("finish")
        self._time = 0
        self._volleys: list[Volley] = []  # as before the latest tick
        self._glints: list[Mark] = []
        self._ripples: list[Mark] = []
        self._crosses: list[Mark] = []
        self._finish = 0  # ticks left of it

    def notice(self, event: Event) -> None:
        kind, x, y, name, _ = event
        if kind is Kind.BLOCKED:
            self._ripples.append(Mark(x, y, self._time))
            astronaut = self._world.players[event.seat or 0].astronaut
            back = x - astronaut.x, y - astronaut.y
            self._effects.scatter(x, y, SPARKS, count=12, speed=16, towards=back)
            self._effects.scatter(x, y, MINERAL_COLOURS[name], count=6, speed=9, towards=back)
        elif kind is Kind.BULLET_STOPPED:
            self._crosses.append(Mark(x, y, self._time))
        elif kind in (Kind.MINED, Kind.HIT):
            self._burst([v for v in self._volleys if v not in self._world.field.bullets.volleys])
        elif kind is Kind.LASTED:
            self._begin_finish()

    def tick(self) -> None:
        """Call before the world steps."""
        self._time += 1
        self._volleys = self._world.field.bullets.volleys[:]
        glint_ticks = GLINT_TICKS * sheets.SPARKLE.across
        self._glints = [one for one in self._glints if self._time - one.born < glint_ticks]
        ripple_ticks = RIPPLE_TICKS * (sheets.BLOCK_FLASH.across - RIPPLE_FROM)
        self._ripples = [one for one in self._ripples if self._time - one.born < ripple_ticks]
        self._crosses = [one for one in self._crosses if self._time - one.born < CROSS_TICKS]
        if self._finish:
            self._finish -= 1
            if self._finish % ROCKET_EVERY == 0:
                place = self._random.uniform(240, 1360), self._random.uniform(180, 780)
                self._rocket(place)

    def draw(self) -> None:
        paint = self._paint
        for glint in self._glints:
            frame = paint.art.frame(sheets.SPARKLE, (self._time - glint.born) // GLINT_TICKS)
            paint.picture(frame, glint.x, glint.y)
        for ripple in self._ripples:
            step = RIPPLE_FROM + (self._time - ripple.born) // RIPPLE_TICKS
            paint.picture(paint.art.frame(sheets.BLOCK_FLASH, step), ripple.x, ripple.y)
        for cross in self._crosses:
            paint.picture(paint.art.frame(sheets.LET_GO), cross.x, cross.y)

    def _burst(self, volleys: list[Volley]) -> None:
        for volley in volleys:
            for heading in volley.directions:
                x, y = volley.place_of(heading)
                self._glints.append(Mark(x, y, self._time))
                self._effects.scatter(x, y, AIR, count=6, speed=6)
        self._volleys = []

    def _begin_finish(self) -> None:
        """All that was on the field bursts."""
        field, self._finish = self._world.field, FINISH_TICKS
        self._burst(field.bullets.volleys)
        for gun in field.turrets.all:
            self._effects.scatter(gun.x, gun.y, WRECKAGE, count=50, speed=14)
        for star in field.stars.all:
            colours = MINERAL_COLOURS[star.mineral.name]
            self._effects.scatter(star.x, star.y, colours, count=40, speed=12)

    def _rocket(self, place: Vector) -> None:
        self._effects.scatter(*place, self._random.choice(ROCKET_COLOURS), count=70, speed=17)
        self._glints.append(Mark(*place, self._time))

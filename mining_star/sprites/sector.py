"""What a voyage's sector adds to the field: its sky, current, rails, flare, picket and so on."""

from random import Random

from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.units import HEIGHT, MINUTE, WIDTH
from mining_star.model.world import World
from mining_star.sprites.dash_sky import DashSky
from mining_star.sprites.hive import draw_honeycombs
from mining_star.sprites.lines import draw_dotted, patch
from mining_star.sprites.shadows import Shadows
from mining_star.sprites.sky import Sky, sky_of
from mining_star.sprites.whirlpool import draw_flow, draw_rings
from mining_star.ui import palette, sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.painter import Painter

STREAKS, EVERYWHERE = 44, Zone(0, WIDTH, 0, HEIGHT)
EARTH_WHEN_FIGHTING = 0.5  # its nearness, to which it grows over two minutes of the blockade
FLARE_FRONT = 56  # from the middle of its picture to its leading edge


class SectorSprites:
    """Draws what a sector has besides stars and turrets."""

    def __init__(self, paint: Painter, sky: Sky, world: World) -> None:
        self._paint, self._sky, self._world = paint, sky, world
        generator = Random("streaks")
        self._streaks = [tuple(generator.random() for _ in "xyz") for _ in range(STREAKS)]
        self._shadows = Shadows(paint, world)
        self._dash_sky: DashSky | None = None

    def draw_behind(self, time: float, x: float, y: float) -> None:
        """As seen from (x, y)."""
        world, field, twist = self._world, self._world.field, self._world.rules.twist
        if world.dash:
            self._dash_sky = self._dash_sky or DashSky(world.dash)
            self._dash_sky.draw(self._paint.canvas, world.dash)
            self._draw_streaks(EVERYWHERE, time * 22 + world.dash.pushes * 300, 140)
        else:
            self._sky.draw(time, x, y, look=sky_of(world), nearness=self._nearness())
        if twist.whirlpool:
            draw_flow(self._paint.canvas, twist.whirlpool, time)
        if world.guardian:
            return
        if twist.whirlpool:
            draw_rings(self._paint.canvas, twist.whirlpool, time)
        draw_honeycombs(self._paint, world)
        if twist.current:
            self._draw_streaks(twist.star_zone or EVERYWHERE, time * twist.current * 1.6, 28)
        if twist.crawl:
            for zone in twist.turret_zones or [gun.rail for gun in field.turrets.all if gun.rail]:
                self._draw_rail(zone)
        if field.picket:
            first, last = field.picket.guns[0], field.picket.guns[-1]
            ends = (first.x, first.y), (last.x, last.y)
            draw_dotted(self._paint.canvas, palette.SLATE, *ends, 12, shift=time, size=8)

    def draw_shadows(self) -> None:
        flare, rules = self._world.field.flare, self._world.rules.twist.flare
        if flare and rules and flare.is_coming(rules):
            self._shadows.draw(flare, rules)

    def draw_flare(self, time: float, blend: float) -> None:
        """It gathers at the edge during its warning."""
        flare, rules = self._world.field.flare, self._world.rules.twist.flare
        if flare and rules and flare.is_coming(rules):
            front = max(32, flare.x - rules.speed * (1 - blend)) - 40 * flare.due_in / rules.warning
            frame = self._paint.art.frame(sheets.FLARE, int(time) // 5 % sheets.FLARE.across)
            self._paint.picture(frame, front - FLARE_FRONT, HEIGHT / 2)

    def _nearness(self) -> float:
        world, field = self._world, self._world.field
        return EARTH_WHEN_FIGHTING * (1 if world.guardian else min(1, field.ticks / (2 * MINUTE)))

    def _draw_streaks(self, zone: Zone, travelled: float, longest: int) -> None:
        streaks = []
        for along, down, nearness in self._streaks:
            x = (along * WIDTH - travelled * (0.6 + nearness)) % (WIDTH + longest) - longest
            y = (zone.top + down * (zone.bottom - zone.top)) // PIXEL * PIXEL
            colour = palette.STEEL if nearness > 0.75 else palette.SLATE
            streaks.append((patch(colour, int(longest * (0.4 + nearness)), PIXEL), (x, y)))
        self._paint.canvas.blits(streaks, False)

    def _draw_rail(self, zone: Zone) -> None:
        paint = self._paint
        step = paint.art.frame(sheets.RAIL).get_width()
        places = range(int(zone.left) - 2 * step, int(zone.right) + 3 * step, step)
        for x in places:
            part = "left" if x == places[0] else "right" if x == places[-1] else "middle"
            paint.picture(paint.art.frame(sheets.RAIL, part), x, zone.top)

"""The ending's film: the rocket lifts off from the alien's side, Earth grows, and there is home."""

from math import sin
from random import Random

from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, draw_figure
from mining_star.sprites.effects import Effects
from mining_star.sprites.film import Film
from mining_star.sprites.globe import Globe
from mining_star.sprites.portrait import Portrait, draw_talking
from mining_star.sprites.sky import Sky
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import FIELD
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM, SLATE, STEEL
from mining_star.ui.sheets import Mood

BOARDED, LIFT_OFF, UNDER_WAY, ARRIVAL = SECOND, 2 * SECOND, 5 * SECOND, 14 * SECOND
THANKS = (460, 96)
PARTNER = (516, 758)
SMALLEST_EARTH = 0.05  # of its full size


def _eased(time: float, start: float, end: float) -> float:
    part = min(1.0, max(0.0, (time - start) / (end - start)))
    return part * part * (3 - 2 * part)


class FlightHome(Film):
    """The boarding, the lift-off and the flight."""

    length = ARRIVAL

    def __init__(self, paint: Painter, sky: Sky, looks: list[str]) -> None:
        self._paint, self._sky, self._looks = paint, sky, looks
        self._rocket = paint.art.frames(sheets.ROCKET)
        self._earth = Globe(paint)
        self._exhaust = Effects(paint)
        generator = Random("streaks")
        self._streaks = [
            (
                generator.randrange(0, WIDTH, PIXEL),
                generator.uniform(0, HEIGHT),
                generator.uniform(0.5, 1.5),
            )
            for _ in range(48)
        ]
        self._portrait = Portrait(paint)
        self._portrait.speak(Mood.THRILLED)

    def move(self) -> None:
        self._portrait.tick()
        self._exhaust.tick()
        if self.time > BOARDED:
            x, y = self._rocket_place(self.time)
            self._exhaust.plume(x, y + 100)

    def draw(self, blend: float) -> None:
        paint, time = self._paint, self.time + blend
        if self.arrived:
            paint.canvas.blit(paint.art.backdrop(sheets.HOME), (0, 0))
            if len(self._looks) > 1:
                paint.picture(paint.art.frame(sheets.PARTNER_AT_HOME), *PARTNER)
            paint.label(paint.texts("ending.thanks"), *THANKS, colour=CREAM)
            return
        climb = max(0.0, time - LIFT_OFF)
        travelled = climb * climb / 20 if climb < 200 else 20 * climb - 2_000
        self._sky.draw(0, 0, -travelled * 8, earth=False)
        self._draw_streaks(travelled, _eased(time, LIFT_OFF, UNDER_WAY))
        self._draw_earth(_eased(time, UNDER_WAY - SECOND, ARRIVAL + SECOND))

        if travelled < HEIGHT:
            draw_ship(paint, 1060, 600 + travelled, time, waving=True)
        x, y = self._rocket_place(time)
        if time < BOARDED:
            boarding = _eased(time, 0, BOARDED)
            for seat, look in enumerate(self._looks):
                place = 960 - 160 * boarding, y - 20 + seat * 100 * (1 - boarding)
                draw_figure(paint, *place, FLY + self.time // 4 % 4, facing=-1, look=look)
        self._exhaust.draw_chips()
        paint.picture(self._rocket[0 if time < BOARDED else 1 + self.time // 4 % 4], x, y)
        if time < UNDER_WAY:
            draw_talking(paint, self._portrait, paint.texts("alien.ticket"))
        else:
            caption = "ending.leaving" if time < (UNDER_WAY + ARRIVAL) / 2 else "ending.nearing"
            paint.label(paint.texts(caption), 300, 760, colour=CREAM)

    def _rocket_place(self, time: float) -> tuple[float, float]:
        tremble = 3 * sin(time * 2) if BOARDED < time < LIFT_OFF + SECOND else 0
        rise = 140 * _eased(time, LIFT_OFF, UNDER_WAY - SECOND)
        settle = 200 * _eased(time, UNDER_WAY, UNDER_WAY + 3 * SECOND)
        leave = 380 * _eased(time, ARRIVAL - 2 * SECOND, ARRIVAL + SECOND // 2)
        return WIDTH / 2 + tremble, 600 - rise + settle - leave

    def _draw_streaks(self, travelled: float, pace: float) -> None:
        for x, y, nearness in self._streaks:
            top = (y + travelled * nearness) % (HEIGHT + 200) - 200
            streak = FIELD.clip(x, top, PIXEL, 120 * pace * nearness)
            self._paint.canvas.fill(STEEL if nearness > 1.2 else SLATE, streak)

    def _draw_earth(self, nearness: float) -> None:
        scale = SMALLEST_EARTH + (1 - SMALLEST_EARTH) * nearness
        self._earth.draw(WIDTH / 2, 120 + 60 * nearness, scale)

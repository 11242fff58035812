"""Voyage's ending: the astronaut leads the alien down to Earth, where its record is played."""

from math import sin

from mining_star.model.units import SECOND
from mining_star.progress.tale import LANDING
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, draw_figure
from mining_star.sprites.film import Film
from mining_star.sprites.globe import Globe
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.portrait import Portrait, draw_talking, mood_of
from mining_star.sprites.sky import Sky
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM, STEEL

LINE_TICKS = 4 * SECOND
ARRIVAL = len(LANDING) * LINE_TICKS
THANKS, THANKS_UNDER_THE_LOG = (500, 96), (660, 440)
THANKS_WIDTH = 560
PARTNER = (836, 696)


class Landing(Film):
    """The tow to Earth, and then the beach, with nothing over it for a while."""

    length = ARRIVAL + LINE_TICKS

    def __init__(self, paint: Painter, sky: Sky, looks: list[str]) -> None:
        self._paint, self._sky, self._looks = paint, sky, looks
        self._earth = Globe(paint)
        self._portrait = Portrait(paint)
        self._portrait.speak(mood_of(LANDING[0]))

    @property
    def line(self) -> str | None:
        return LANDING[self.time // LINE_TICKS] if self.time < ARRIVAL else None

    def move(self) -> None:
        if self.time % LINE_TICKS == 0 and self.line:
            self._portrait.speak(mood_of(self.line))
        self._portrait.tick()

    def draw(self, blend: float) -> None:
        paint, time = self._paint, self.time + blend
        if not self.line:
            paint.canvas.blit(paint.art.backdrop(sheets.REUNION), (0, 0))
            if len(self._looks) > 1:
                paint.picture(paint.art.frame(sheets.PARTNER_ON_THE_BEACH), *PARTNER)
            thanks = THANKS_UNDER_THE_LOG if self.arrived else THANKS
            paint.label(paint.texts("landing.thanks"), *thanks, colour=CREAM, width=THANKS_WIDTH)
            return
        part = time / ARRIVAL
        self._sky.draw(time * 30, earth=False)
        self._earth.draw(1240, 640, scale=0.6 + 0.6 * part)
        x, y = 420 + 700 * part, 620 + 20 * sin(time / 50)
        ship = x - 420 - 500 * max(0, 1 - 4 * part) ** 2, 560
        draw_dotted(paint.canvas, STEEL, (x, y), (ship[0], ship[1] + 60), gap=12, size=8)
        draw_ship(paint, *ship, time, waving=True)
        for seat, look in enumerate(self._looks):
            draw_figure(paint, x - 60 * seat, y + 110 * seat, FLY + self.time // 4 % 4, look=look)
        draw_talking(paint, self._portrait, paint.texts(self.line))

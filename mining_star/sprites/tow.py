"""The end of a voyage's sector: the alien tows the astronaut on."""

from math import sin

from mining_star.model.rules import SECOND
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, draw_figure
from mining_star.sprites.sky import Sky
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Style

ARRIVAL = 2 * SECOND
SHIP, ASTRONAUT = (640, 380), (240, 520)
LINKS = 14


class Tow:
    """The film, which goes on behind the summary once the pair have come into view."""

    def __init__(self, paint: Painter, sky: Sky) -> None:
        self._paint, self._sky = paint, sky
        self.time = 0

    @property
    def arrived(self) -> bool:
        return self.time >= ARRIVAL

    def skip(self) -> None:
        self.time = max(self.time, ARRIVAL)

    def tick(self) -> None:
        self.time += 1

    def draw(self, blend: float) -> None:
        paint, time = self._paint, self.time + blend
        self._sky.draw(time * 60, earth=False)
        to_come = max(0, 1 - time / ARRIVAL)
        behind = 800 * to_come * to_come
        ship_x, ship_y = SHIP[0] - behind, SHIP[1]
        x, y = ASTRONAUT[0] - behind, ASTRONAUT[1] + 24 * sin(time / 50)
        for link in range(LINKS):
            part = link / LINKS
            sag = 36 * sin(3.14 * part)
            at = x + (ship_x - x) * part, y + (ship_y + 60 - y) * part + sag
            paint.picture(paint.art.frame(sheets.TETHER), *at)
        draw_ship(paint, ship_x, ship_y, time, waving=True)
        draw_figure(paint, x, y, FLY + self.time // 4 % 4)
        if self.arrived:
            bubble = paint.label(
                paint.texts("voyage.towing"), SHIP[0] - 160, SHIP[1] - 170, Style.BUBBLE
            )
            paint.picture(paint.art.frame(sheets.BUBBLE_TAIL, "down"), SHIP[0], bubble.bottom + 6)

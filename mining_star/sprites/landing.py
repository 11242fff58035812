"""Voyage's ending: the astronaut leads the alien down to Earth, where its record is played."""

from math import sin
from typing import Literal, get_args

import pygame

from mining_star.model.rules import SECOND
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, draw_figure
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.portrait import Portrait, draw_talking
from mining_star.sprites.sky import Sky
from mining_star.ui import sheets
from mining_star.ui.art import enlarged, read_frames
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM, STEEL
from mining_star.ui.sheets import Mood

Line = Literal["through", "blue", "tow"]

LINES: tuple[Line, ...] = get_args(Line)
MOODS = (Mood.HAPPY, Mood.THRILLED, Mood.HAPPY)
LINE_TICKS = 4 * SECOND
ARRIVAL = len(LINES) * LINE_TICKS
THANKS = (500, 96)


class Landing:
    """The film, at the moment that its ticks have reached."""

    def __init__(self, paint: Painter, sky: Sky) -> None:
        self._paint, self._sky = paint, sky
        self._earth = read_frames(sheets.EARTH)[0]
        self._beach = paint.art.scenery(sheets.REUNION)
        self._portrait = Portrait(paint)
        self.time = 0

    @property
    def arrived(self) -> bool:
        return self.time >= ARRIVAL

    def skip(self) -> None:
        self.time = ARRIVAL

    def tick(self) -> None:
        if self.arrived:
            return
        if self.time % LINE_TICKS == 0:
            self._portrait.speak(MOODS[self.time // LINE_TICKS])
        self.time += 1
        self._portrait.tick()

    def draw(self, blend: float) -> None:
        paint, time = self._paint, self.time + blend
        if self.arrived:
            paint.canvas.blit(self._beach, (0, 0))
            paint.label(paint.texts("landing.thanks"), *THANKS, colour=CREAM)
            return
        part = time / ARRIVAL
        self._sky.draw(time * 30, earth=False)
        size = round(self._earth.get_width() * (0.6 + 0.6 * part))
        paint.picture(enlarged(pygame.transform.scale(self._earth, (size, size))), 1240, 640)
        x, y = 420 + 700 * part, 620 + 20 * sin(time / 50)
        ship = x - 420 - 500 * max(0, 1 - 4 * part) ** 2, 560
        draw_dotted(paint.canvas, STEEL, (x, y), (ship[0], ship[1] + 60), gap=12, size=8)
        draw_ship(paint, *ship, time, waving=True)
        draw_figure(paint, x, y, FLY + self.time // 4 % 4)
        draw_talking(
            paint, self._portrait, paint.texts(f"landing.{LINES[self.time // LINE_TICKS]}")
        )

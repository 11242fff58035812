"""The star map, on which the player picks the next sector."""

from math import sin

from pygame import Rect

from mining_star.model.rules.voyage_shapes import Sector
from mining_star.scenes.choice import ChoiceScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.astronaut import FLY, draw_figure, looks_of
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.portrait import Portrait, draw_talking
from mining_star.sprites.sky import SECTOR_SKIES
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, inside, row
from mining_star.ui.palette import ASH, CREAM, GOLD, LIME, SLATE, WHITE
from mining_star.ui.sheets import Icon, Mood, Style

CHART = inside(FIELD, left=40, right=40, top=400, height=268)
ABOUT = inside(FIELD, left=400, right=120, top=248, height=112)
ROUTE_Y = 756  # of the course, under the sectors


class StarMapScene(ChoiceScene):
    """The sectors between here and Earth, and the alien's tale."""

    name = "star_map"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session)
        voyage = self.voyage
        self._ways, self._leg = [s.sector for s in voyage.ways_on], len(voyage.route)
        self._behind = list(voyage.route)
        self._order = [*self._behind, *(s for s in voyage.plan.sectors if s not in self._behind)]
        *boxes, self._earth = row(CHART, len(self._order) + 1, gap=20)
        self._boxes = dict(zip((sector.name for sector in self._order), boxes, strict=True))
        self.build_menu([self._boxes[sector.name] for sector in self._ways])
        self._portrait = Portrait(self.paint)
        self._portrait.speak(Mood.HAPPY)

    def tick(self) -> None:
        if self._portrait.tick():
            self.game.audio.play("voice", x=400)

    def draw(self, blend: float) -> None:
        paint, time, next_one = self.paint, self.game.time + blend, self._ways[self.menu.index]
        self.game.sky.draw(time, earth=False, look=SECTOR_SKIES[next_one.name])
        draw_talking(paint, self._portrait, paint.texts(f"tale.{self._leg}_3"))
        self._draw_about(next_one)
        self._draw_course(next_one, time)
        for sector in self._order:
            self._draw_stop(sector.name, self._boxes[sector.name], self._style(sector, next_one))
            if sector in self._behind or sector not in self._ways:
                box = self._boxes[sector.name]
                paint.icon(
                    Icon.CHECK if sector in self._behind else Icon.PADLOCK,
                    box.right - 32,
                    box.y + 32,
                )
        self._draw_stop("earth", self._earth, Style.DIM)
        paint.footer("hint.choice")

    def _style(self, sector: Sector, next_one: Sector) -> Style:
        if sector is next_one:
            return Style.FOCUS
        return Style.CARD if sector in self._ways else Style.DIM

    def _draw_stop(self, name: str, box: Rect, style: Style) -> None:
        paint = self.paint
        paint.panel(style, box)
        paint.picture(paint.art.frame(sheets.EMBLEMS, name), box.centerx, box.y + 112)
        words = inside(box, left=8, right=8, bottom=20, height=LINE_HEIGHT)
        paint.say(f"sector.{name}", words, ASH if style is Style.DIM else CREAM, align="centre")

    def _draw_about(self, sector: Sector) -> None:
        paint, fare = self.paint, self.voyage.plan.legs[self._leg].fare
        paint.panel(Style.PLATE, ABOUT)
        paint.picture(
            paint.art.frame(sheets.STARS, 0, sector.mineral.name), ABOUT.x + 64, ABOUT.centery
        )
        paint.say(f"chart_of.{sector.name}", inside(ABOUT, left=128, right=260), WHITE)
        paint.say(
            "voyage.fare",
            inside(ABOUT, right=28, width=220),
            GOLD,
            align="right",
            fare=paint.gold(fare),
        )

    def _draw_course(self, next_one: Sector, time: float) -> None:
        """Under the sectors: the way so far, the way in focus, and the rest."""
        canvas = self.paint.canvas
        first, here, there = (
            self._boxes[sector.name].centerx
            for sector in (self._order[0], self._behind[-1], next_one)
        )
        draw_dotted(canvas, SLATE, (here, ROUTE_Y), (self._earth.centerx, ROUTE_Y), 24, size=8)
        draw_dotted(canvas, LIME, (first, ROUTE_Y), (here, ROUTE_Y), 12, size=8)
        for end in ((here, ROUTE_Y), (there, ROUTE_Y)), ((there, ROUTE_Y), (there, CHART.bottom)):
            draw_dotted(canvas, GOLD, *end, 20, shift=time, size=8)
        for seat, look in enumerate(looks_of(self.session.world)):
            place = here - 88 * seat, ROUTE_Y + 6 * sin(time / 20 + seat)
            draw_figure(self.paint, *place, FLY + int(time) // 4 % 4, look=look)

"""The star map, on which the player picks the next sector."""

from functools import partial
from math import sin

from mining_star.model.voyage.chart import Stop
from mining_star.scenes.choice import ChoiceScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.astronaut import FLY, draw_figure, looks_of
from mining_star.sprites.star_chart import StarChart
from mining_star.sprites.stop_card import StopCard
from mining_star.storage.bindings import Device
from mining_star.text.font import LARGE
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, grid, inside
from mining_star.ui.menu import Button
from mining_star.ui.palette import GOLD
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import cap

HEADING = inside(FIELD, right=32, width=400, top=16, height=64)
CREW = ((96, 484), (228, 500))
HELD = inside(FIELD, right=24, bottom=348)
HELD_ACROSS, HELD_PITCH = 6, 64


class StarMapScene(ChoiceScene):
    """Any stop ahead can be looked at, and one of the nearest is chosen."""

    name = "star_map"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session)
        self._chart, self._card = (
            StarChart(self.paint, self.voyage),
            StopCard(self.paint, self.voyage),
        )
        self._ways, self._stops = self.voyage.ways_on, self._chart.ahead
        self.build_menu([self._chart.box_of(stop) for stop in self._ways])
        for stop in self._stops[len(self._ways) :]:
            self.menu.add(Button("", partial(self._head_for, stop)), self._chart.box_of(stop))

    def _head_for(self, stop: Stop) -> None:
        """It is too far to choose, so the focus goes to the first step of a way there."""
        self.menu.index = self._ways.index(self._chart.routes_by(stop)[0][self._ways[0].step])

    def draw(self, blend: float) -> None:
        paint, time, focus = self.paint, self.game.time + blend, self._stops[self.menu.index]
        self.game.sky.draw(time, earth=False)
        paint.say(
            "map.heading" if len(self._ways) > 1 else "map.one_way", HEADING, GOLD, LARGE, "right"
        )
        self._chart.draw(focus, time)
        if paint.device is Device.KEYS:
            for digit, box in enumerate(self.menu.boxes[: len(self._ways)], 1):
                paint.write(cap(str(digit)), inside(box, left=-52, width=52, top=-4, height=44))
        self._draw_crew(time)
        if self.voyage.held:
            self._draw_held()
        self._card.draw(focus, self.game.time)
        paint.footer("hint.map" if focus in self._ways else "hint.map_far")

    def _draw_crew(self, time: float) -> None:
        for seat, look in enumerate(looks_of(self.session.world)):
            x, y = CREW[seat]
            pose = FLY + int(time) // 4 % 4
            draw_figure(self.paint, x, y + 4 * sin(time / 20 + seat), pose, look=look)

    def _draw_held(self) -> None:
        """To weigh those on offer against."""
        paint, held = self.paint, self.voyage.held[-2 * HELD_ACROSS :]
        across, down = min(len(held), HELD_ACROSS), -(-len(held) // HELD_ACROSS)
        box = inside(HELD, right=0, width=across * HELD_PITCH, bottom=0, height=down * HELD_PITCH)
        paint.panel(Style.PLATE, box.inflate(16, 16))
        for name, cell in zip(held, grid(box, across, down, gap=0), strict=False):
            paint.picture(paint.art.frame(sheets.GADGETS, name), *cell.center)

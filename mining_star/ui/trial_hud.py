"""A trial's clock, its hearts, and how many of its marked stars are mined."""

from mining_star.model.events import Event
from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.world import World
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.gauges import draw_hearts
from mining_star.ui.layout import FIELD, LINE_HEIGHT, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM, LIME, WHITE
from mining_star.ui.room import Room
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.trial_words import trial_time

BAND = inside(FIELD, left=16, right=16, top=8, height=104)  # which words keep out of
PLATE = inside(BAND, left=0, width=424)
FIRST_LINE = inside(PLATE, left=20, right=20, top=8, height=48)
SECOND_LINE = inside(PLATE, left=20, right=20, top=58, height=LINE_HEIGHT)
CLOCK = inside(FIRST_LINE, left=44, width=184)
MARKS = inside(FIRST_LINE, right=0, width=104)


class TrialHud:
    """The plate at the top left. Whoever knows the medals' times draws those beside it."""

    plate = BAND

    def __init__(self, world: World, trial: Trial) -> None:
        self._world, self._trial = world, trial

    def notice(self, event: Event) -> None:
        """All that it shows is read off the world."""

    def tick(self) -> None:
        pass

    def draw(self, paint: Painter, room: Room) -> None:
        world, marks = self._world, self._trial.marks
        paint.panel(Style.PLATE, PLATE)
        paint.icon(Icon.CLOCK, FIRST_LINE.x + 16, FIRST_LINE.centery)
        colour = LIME if world.outcome == "escaped" else WHITE
        paint.write(trial_time(paint.texts, world.tick), CLOCK, colour, MEDIUM)
        mined = marks - world.field.marks_left
        count = paint.write(f"{mined}/{marks}", MARKS, CREAM, align="right")
        paint.picture(paint.art.frame(sheets.TRIAL_PENNANT), count.left - 28, MARKS.centery)
        for player, box in zip(world.players, row(SECOND_LINE, len(world.players)), strict=True):
            left = box.x + 16
            if world.rules.crew:
                mark = paint.art.frame(sheets.SEAT_MARKS, player.seat, "small")
                paint.picture(mark, left, box.centery)
                left += 40
            draw_hearts(paint, player.astronaut, left, box.centery)

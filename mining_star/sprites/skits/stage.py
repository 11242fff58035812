"""Playing a skit: actors with keyframes, on a stage that is measured in art pixels."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Surface

from mining_star.model.geometry import Vector
from mining_star.model.units import SECOND
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import VOID
from mining_star.ui.sheets import Style

WIDTH, HEIGHT = 112, 44
LOOP, FADE = 4 * SECOND, 10  # ticks; it fades out and in where it starts again
RIM = 2 * PIXEL  # of the frame round it
FAR_STARS = ((9, 40), (27, 13), (52, 5), (58, 39), (71, 17), (79, 36), (92, 4), (108, 10))

Look = Callable[[Painter, float, float, int], None]  # given a place on the field, and its age


class Actor(NamedTuple):
    """Two tracks of keyframes, by tick. It glides between places, and keeps a look until the next.

    Before its first look, and while that is None, it is off the stage.
    """

    places: dict[int, Vector]
    looks: dict[int, Look | None]

    def place_at(self, tick: int) -> Vector:
        for (start, (x, y)), (end, (to_x, to_y)) in pairwise(self.places.items()):
            if tick < end:
                part = max(0, tick - start) / (end - start)
                return x + (to_x - x) * part, y + (to_y - y) * part
        return self.places[max(self.places)]

    def draw(self, paint: Painter, stage: Rect, tick: int) -> None:
        since = max((start for start in self.looks if start <= tick), default=None)
        if since is not None and (look := self.looks[since]):
            x, y = self.place_at(tick)
            look(paint, stage.x + x * PIXEL, stage.y + y * PIXEL, tick - since)


def draw_skit(paint: Painter, actors: Iterable[Actor], box: Rect, time: int) -> None:
    """In a frame. It has faded in already at time 0."""
    tick, window = (time + FADE) % LOOP, box.inflate(-RIM, -RIM)
    stage = inside(box, width=WIDTH * PIXEL, height=HEIGHT * PIXEL)
    paint.panel(Style.SLOT, box)
    paint.canvas.set_clip(window)
    for number, (x, y) in enumerate(FAR_STARS):
        far_star = paint.art.frame(sheets.FAR_STARS, 0, number % 2)
        paint.picture(far_star, stage.x + x * PIXEL, stage.y + y * PIXEL)
    for actor in actors:
        actor.draw(paint, stage, tick)
    if (from_seam := min(tick, LOOP - tick)) < FADE:
        curtain = Surface(paint.canvas.get_clip().size)
        curtain.fill(VOID)
        curtain.set_alpha(255 - 255 * from_seam // FADE)
        paint.canvas.blit(curtain, window)
    paint.canvas.set_clip(None)

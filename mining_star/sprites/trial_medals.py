"""A trial's four medals with their times, in a line or as a table."""

from pygame import Rect

from mining_star.model.rules.trial_times import medal_times
from mining_star.sprites.medal import draw_medal
from mining_star.ui.layout import grid, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CREAM, LIME, MIST
from mining_star.ui.trial_words import trial_time


def draw_medal_line(paint: Painter, author: int, now: int, line: Rect) -> None:
    """The hardest first. Those that the clock has passed are gone."""
    times = reversed(medal_times(author).items())
    for (medal, ticks), box in zip(times, row(line, 4, gap=0), strict=True):
        is_open = now <= ticks
        draw_medal(paint, medal if is_open else None, box.x + 24, box.centery)
        paint.write(trial_time(paint.texts, ticks), inside(box, left=52), CREAM if is_open else ASH)


def draw_medal_table(paint: Painter, author: int, time: int | None, table: Rect) -> None:
    """Those that this time takes are lit."""
    times = reversed(medal_times(author).items())
    for (medal, ticks), box in zip(times, grid(table, 1, 4, gap=0), strict=True):
        colour = LIME if time and time <= ticks else MIST
        draw_medal(paint, medal, box.x + 24, box.centery)
        paint.say(f"medal.{medal}", inside(box, left=60, right=128), colour)
        figure = inside(box, right=0, width=120)
        paint.write(trial_time(paint.texts, ticks), figure, colour, align="right")

"""Lengths are field units and times are ticks. Each kind of figure has limits."""

from typing import Annotated, NamedTuple

WIDTH, HEIGHT = 1600, 900
SECOND = 60
MINUTE = 60 * SECOND
LONGEST_RUN = 12 * 60 * MINUTE
MOST_CONTINUES = 99  # in one voyage, which bounds the work of a replay that only continues


class Within(NamedTuple):
    """The least and the most a number may be, or how long a text or a list may be.

    It travels with a type, so that a file from a stranger can be checked against it.
    """

    low: float
    high: float


Ticks = Annotated[int, Within(1, 60 * MINUTE)]
Gold = Annotated[int, Within(0, 1_000_000)]
Chance = Annotated[float, Within(0, 1)]
Length = Annotated[float, Within(1, 400)]
Speed = Annotated[float, Within(1, 40)]
Ways = Annotated[int, Within(1, 72)]
Percent = Annotated[int, Within(1, 500)]
X = Annotated[float, Within(0, WIDTH)]
Y = Annotated[float, Within(0, HEIGHT)]
Few = Annotated[int, Within(0, 40)]

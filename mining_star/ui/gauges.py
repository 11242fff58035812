"""What every game's HUD has: a row of hearts, and a sum that counts up."""

from mining_star.model.player.astronaut import Astronaut
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Icon

PITCH = 40  # from one icon of a line to the next


class Tally:
    """A number that counts up or down to its true value."""

    def __init__(self, value: int) -> None:
        self.shown = value

    def follow(self, value: int) -> None:
        gap = value - self.shown
        self.shown += int(gap / 8) or (gap > 0) - (gap < 0)


def draw_hearts(paint: Painter, astronaut: Astronaut, x: int, y: int) -> None:
    for index in range(astronaut.rules.hearts):
        full = index < astronaut.hearts
        paint.icon(Icon.HEART if full else Icon.NO_HEART, x + index * PITCH, y)

"""Finding room for words on the field, where nothing will stand in front of them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import hypot

from pygame import Rect, Surface

from mining_star.model.geometry import Vector
from mining_star.text.font import SMALL
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.painter import LABEL_WIDTH, Painter
from mining_star.ui.palette import WHITE, Colour
from mining_star.ui.sheets import Style

WITHIN = FIELD.inflate(-16, -16)
STEP, STRIDE = 24, 72  # of the search round the place that is wished for: near it, and further off
NEAR, FAR = 300, 900  # how far it goes to keep off what only passes, and what stays
GAP = 8  # that is left round a new place
RIM = 16  # of a plate, which may be covered without harm to its words
PATIENCE = 15  # ticks for which words stay covered before they move


@dataclass(slots=True)
class Berth:
    """The place that something was given, for as long as it asks for the same."""

    wish: Rect
    box: Rect
    seen_at: int  # when nothing last stood in front of it


class Room:
    """Gives each plate, bubble and shout the nearest clear place, and keeps it there."""

    def __init__(self, paint: Painter) -> None:
        self._paint, self._time = paint, 0
        self._panels: Sequence[Rect] = ()
        self._taken: Sequence[Rect] = ()
        self._paths: Sequence[Rect] = ()
        self._players: Sequence[Rect] = ()
        self._berths: dict[Hashable, Berth] = {}
        self._asked: set[Hashable] = set()  # in this frame

    def begin(
        self,
        time: int,
        taken: Sequence[Rect],
        paths: Sequence[Rect],
        players: Sequence[Rect] = (),
        panels: Sequence[Rect] = (),
    ) -> None:
        """A new frame: what stands where, where things will pass soon, and where players move.

        The ``panels``, such as the HUD, have words of their own.
        """
        self._time, self._paths, self._players = time, paths, players
        self._panels, self._taken = panels, [*panels, *taken]
        self._berths = {name: self._berths[name] for name in self._asked}
        self._asked = set()

    def find(self, name: Hashable, size: tuple[int, int], near: Vector) -> Rect:
        """The box for whatever goes by this name. Ask in each frame, or it is given up."""
        wish = Rect((0, 0), size)
        wish.center = round(near[0]), round(near[1])
        wish.clamp_ip(WITHIN)
        berth = self._berths.pop(name, None)
        if berth and berth.box.inflate(-2 * RIM, -2 * RIM).collidelist(self._taken) < 0:
            berth.seen_at = self._time
        if not berth or berth.wish != wish or self._time - berth.seen_at > PATIENCE:
            berth = Berth(wish, self._search(wish), self._time)
        self._berths[name] = berth
        self._asked.add(name)
        return berth.box

    def label(
        self,
        name: Hashable,
        text: str,
        near: Vector,
        style: Style = Style.PLATE,
        colour: Colour = WHITE,
        *,
        width: int = LABEL_WIDTH,
        least_width: int = 0,
        icon: Surface | None = None,
    ) -> Rect:
        """Text on a plate. With a ``least_width``, a number can change without moving it."""
        paint = self._paint
        words = paint.typeset(text, width, colour, SMALL, "centre").get_rect()
        indent, height = (icon.get_width() + 12, icon.get_height() - 8) if icon else (0, 0)
        size = max(least_width, indent + words.width + 40), max(height, words.height) + 24
        plate = self.find(name, size, near)
        paint.panel(style, plate)
        if icon:
            paint.picture(icon, plate.left + 16 + icon.get_width() / 2, plate.centery)
        box = inside(inside(plate, left=indent), width=width)
        paint.write(text, box, colour, SMALL, "centre")
        return plate

    def _search(self, wish: Rect) -> Rect:
        """On a crowded field it makes do with less."""
        given = [berth.box for berth in self._berths.values()]
        words, lasting = [*given, *self._panels], [*given, *self._taken, *self._players]
        padded, within = wish.inflate(2 * GAP, 2 * GAP), WITHIN.inflate(2 * GAP, 2 * GAP)
        for in_the_way, reach in (([*lasting, *self._paths], NEAR), (lasting, FAR), (words, FAR)):
            for step in _steps(reach):
                box = padded.move(step).clamp(within)
                if box.collidelist(in_the_way) < 0:
                    return box.inflate(-2 * GAP, -2 * GAP)
        return wish


@cache
def _steps(reach: int) -> list[tuple[int, int]]:
    """The nearest first. Sideways counts for less, so that a plate keeps to its edge."""
    along = range(-reach // STEP * STEP, reach + 1, STEP)
    far = {(dx, dy): hypot(dx, 1.5 * dy) for dx, dy in product(along, along)}
    coarse = {(dx, dy) for dx, dy in far if dx % STRIDE == dy % STRIDE == 0}
    steps = (step for step in far if far[step] <= (reach if step in coarse else NEAR))
    return sorted(steps, key=far.__getitem__)

"""The swing: the ring round a mined star, the marks on it, the tether and the trail.

Angles are in degrees, clockwise from the right. The functions need no world.
"""

from functools import lru_cache
from math import atan2, cos, degrees, radians, sin, sqrt, tau
from typing import Literal, NamedTuple

from pygame import Surface

from mining_star.model.geometry import Vector, length, turned
from mining_star.model.player.player import Player
from mining_star.model.star import Star
from mining_star.model.world import World
from mining_star.sprites.astronaut import draw_mark, place_of, star_swung_on
from mining_star.sprites.lines import draw_dots
from mining_star.sprites.shots import Shots
from mining_star.sprites.star import MINERAL_COLOURS, StarSprites
from mining_star.sprites.turret import heading
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import FIELD
from mining_star.ui.painter import Painter
from mining_star.ui.palette import BLUE, ICE, INK, MIST, NAVY, SKY, STEEL, WHITE, Colour

Mark = Literal["wanted", "met", "later"]

RING_BEYOND = 68  # the ring is this much wider than the swing, so that nobody stands on it
OPENING = 0.6  # what is left, after each tick, of the way that a new ring has to open
DASH = 3  # art pixels
TRAIL_LINGERS = 0.88  # the share of its length that a trail keeps from tick to tick
LONGEST_TRAIL, WIDEST_TRAIL = 170, 11  # degrees, and art pixels
TRAIL_COLOURS = (NAVY, BLUE, SKY, ICE)  # from its tip to the astronaut
TRAIL_BEYOND = 24  # the swing, so that the astronaut does not cover it
HANDS = 26  # from the astronaut's middle, where the tether ends so as not to cross the visor
WHOSE_ASIDE = 18  # from the mark, of the sign of the one that it is for, with two on a star
SAME_SIDE = 0.9  # the cosine within which a later mark would only clutter the next


def _on_grid(radius: float, angle: float) -> tuple[int, int]:
    x, y = radius * cos(radians(angle)), radius * sin(radians(angle))
    return round(x / PIXEL) * PIXEL, round(y / PIXEL) * PIXEL


@lru_cache(maxsize=32)
def circle(radius: int) -> list[tuple[int, int]]:
    """Its art pixels, clockwise from the top."""
    count = max(1, int(tau * radius / PIXEL))
    return list(dict.fromkeys(_on_grid(radius, 360 * n / count - 90) for n in range(count)))


def draw_star_ring(
    canvas: Surface, centre: Vector, radius: float, progress: float = 0, colour: Colour = MIST
) -> None:
    """Dashed, and filling from the top as the work goes on."""
    places = [(centre[0] + dx, centre[1] + dy) for dx, dy in circle(round(radius))]
    done = round(progress * len(places))
    dashes = [place for n, place in enumerate(places) if n >= done and n // DASH % 2]
    draw_dots(canvas, STEEL, dashes)
    draw_dots(canvas, colour, places[:done])
    if done:
        draw_dots(canvas, WHITE, [places[done - 1]], 2 * PIXEL)


def draw_side_mark(
    paint: Painter, centre: Vector, radius: float, way: Vector, mark: Mark, time: float = 0
) -> None:
    """An arrow to the side that is wanted, a shield once that is met, a notch for one after."""
    radius += PIXEL * (1 + sin(time / 5)) if mark == "wanted" else 0
    frame = paint.art.frame(sheets.SIDE_MARKS, heading(way, sheets.SIDE_MARKS.across), mark)
    room = FIELD.inflate(-10 * PIXEL, -10 * PIXEL)
    x = min(max(centre[0] + way[0] * radius, room.left), room.right)
    y = min(max(centre[1] + way[1] * radius, room.top), room.bottom)
    paint.picture(frame, x, y)


def draw_tether(paint: Painter, centre: Vector, astronaut: Vector, bend: float = 0) -> None:
    """From a piton in the star to the hands. It bows so many units against the swing."""
    (x, y), dx, dy = centre, astronaut[0] - centre[0], astronaut[1] - centre[1]
    span = max(1, length(dx, dy))
    rope = span - HANDS - 4 * PIXEL * max(0, dy / span)  # from above it meets the helmet
    places = []
    for far in range(0, int(rope), PIXEL - 1):
        bow = bend * sin(far / rope * tau / 2)
        across, down = (dx * far + dy * bow) / span, (dy * far - dx * bow) / span
        places.append((x + round(across / PIXEL) * PIXEL, y + round(down / PIXEL) * PIXEL))
    draw_dots(paint.canvas, INK, places, 3 * PIXEL)
    draw_dots(paint.canvas, SKY, places)
    draw_dots(paint.canvas, WHITE, places[::3])
    paint.picture(paint.art.frame(sheets.PITON), x, y)


def draw_trail(canvas: Surface, centre: Vector, radius: float, angle: float, swept: float) -> None:
    """A crescent behind one who has just swung so many degrees to this angle."""
    steps = int(abs(radians(swept)) * (radius + WIDEST_TRAIL * PIXEL / 2) / (PIXEL - 1))
    bands: list[set[tuple[int, int]]] = [set() for _ in TRAIL_COLOURS]
    for step in range(steps):
        share = step / steps
        half, at = round(WIDEST_TRAIL / 2 * share), radians(angle - swept * (1 - share))
        x, y = cos(at) / PIXEL, sin(at) / PIXEL
        for lane in range(-half, half + 1):
            light = share * (1 - 0.5 * (half - lane) / (2 * half + 1))  # the outer edge shines
            far = radius + lane * (PIXEL - 1)
            bands[int(sqrt(light) * len(bands))].add((round(x * far), round(y * far)))
    for colour, places in zip(TRAIL_COLOURS, bands, strict=True):
        draw_dots(
            canvas, colour, [(centre[0] + x * PIXEL, centre[1] + y * PIXEL) for x, y in places]
        )


class Motion:
    """What lingers of one player's swing from tick to tick."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.swept = 0.0  # degrees of trail
        self.shut = 0.0  # how much of the ring has yet to open

    def tick(self, has_moved: bool) -> None:
        is_on = star_swung_on(self.player) is not None
        swept = self.swept * TRAIL_LINGERS + 2 * self.player.swing.speed * has_moved
        self.swept = min(max(swept, -LONGEST_TRAIL), LONGEST_TRAIL) if is_on else 0
        self.shut = self.shut * OPENING if is_on else 0.5


class Ring(NamedTuple):
    """That round a star which is swung on. Two on one star share it."""

    star: Star
    radius: float


class SwingSprites:
    """Draws a world's swings, in two layers with the astronauts between them."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._motions = [Motion(player) for player in world.players]
        self._seen_at = world.tick

    def tick(self) -> None:
        for motion in self._motions:
            motion.tick(has_moved=self._world.tick != self._seen_at)
        self._seen_at = self._world.tick

    @property
    def rings(self) -> list[Ring]:
        return [
            Ring(star, self._radius(motion, star))
            for motion, star in self._swings()
            if self._world.miners_of(star)[0] is motion.player
        ]

    def draw_behind(self, blend: float) -> None:
        for motion, star in self._swings():
            x, y = place_of(motion.player.astronaut, blend)
            angle = degrees(atan2(y - star.y, x - star.x))
            radius = motion.player.swing.rope + TRAIL_BEYOND
            draw_trail(self._paint.canvas, (star.x, star.y), radius, angle, motion.swept)

    def draw_in_front(self, stars: StarSprites, time: float, blend: float) -> None:
        """The star once more, so that nobody hides it, and then the tethers."""
        swings = self._swings()
        for _, star in swings:
            if star.goes_in_the_bag and star.traits.is_cover:  # a larger one would hide its miner
                stars.draw_one(star, time)
        for motion, star in swings:
            place = place_of(motion.player.astronaut, blend)
            draw_tether(self._paint, (star.x, star.y), place, motion.swept / 16)

    def _swings(self) -> list[tuple[Motion, Star]]:
        stars = ((motion, star_swung_on(motion.player)) for motion in self._motions)
        return [(motion, star) for motion, star in stars if star and not self._world.outcome]

    def _radius(self, motion: Motion, star: Star) -> float:
        blocks = self._world.rules.blocks
        assert blocks and blocks.swing
        return (blocks.swing.radius + star.extra_radius + RING_BEYOND) * (1 - motion.shut)


def draw_progress(paint: Painter, world: World, ring: Ring) -> None:
    star, colour = ring.star, MINERAL_COLOURS[ring.star.mineral.name][0]
    draw_star_ring(paint.canvas, (star.x, star.y), ring.radius, world.progress_on(star), colour)


def draw_sides(paint: Painter, world: World, shots: Shots, ring: Ring, time: float) -> None:
    """The marks for the next two shots and, with two on the star, whom the first is for."""
    star, radius = ring
    centre, miners = (star.x, star.y), world.miners_of(star)
    sides = shots.sides_for(miners, star)
    if not sides:
        return
    _, (x, y), is_met, seat = sides[0]
    for later in sides[1:2]:
        if later.way[0] * x + later.way[1] * y < SAME_SIDE:
            draw_side_mark(paint, centre, radius, later.way, "later")
    draw_side_mark(paint, centre, radius, (x, y), "met" if is_met else "wanted", time)
    if len(miners) > 1 and seat is not None:
        (dx, dy), far = turned((x, y), WHOSE_ASIDE), radius + 4 * PIXEL
        draw_mark(paint, seat, star.x + dx * far, star.y + dy * far, "small")

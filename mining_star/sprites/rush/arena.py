"""The scenery of Rush, which keeps its beat: the eclipse, its wind, and the guns' rail."""

from collections import defaultdict
from random import Random

import pygame

from mining_star.model.geometry import DOWN, Vector, turned
from mining_star.model.rules.rush_shapes import BEATS_A_BAR
from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.rush.conductor import Conductor
from mining_star.model.world import World
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.painter import Painter
from mining_star.ui.palette import SLATE, STEEL

MOON, LIMB, FARTHEST = (800, 484), 324, 940  # its middle and radius, and the corners from there
SUNRISE = sheets.SKY_ECLIPSE.down - 1  # the row after those of the waves
SUNRISE_TICKS = 5  # for each frame
MOTES_A_ROW = 14  # more of them in the wind, for each row of the sky
TIE = 40  # the length of a piece of rail


class Arena:
    """With flashes off nothing in it pulses, and it still builds from wave to wave."""

    def __init__(self, paint: Painter, world: World, rush: Conductor) -> None:
        self._paint, self._world, self._rush = paint, world, rush
        generator = Random("wind")
        self._motes = [
            (
                turned(DOWN, generator.uniform(-180, 180)),
                generator.random(),
                generator.uniform(0.6, 1.4),
            )
            for _ in range(MOTES_A_ROW * SUNRISE)
        ]
        self._rail = _rail_of(rush.rules.rim)
        self._since_lasting = 0

    def tick(self) -> None:
        self._since_lasting += self._world.outcome == "escaped"

    def draw(self, blend: float, flashes: bool) -> None:
        world, rush, sky = self._world, self._rush, sheets.SKY_ECLIPSE
        beats, into_beat = divmod(world.tick, rush.rules.beat)
        pulses = flashes and not world.outcome
        row = stage = (rush.wave.number * SUNRISE - 1) // len(rush.waves)
        column = into_beat * sky.across // rush.rules.beat if pulses else sky.across - 1
        if world.outcome == "escaped":
            row, column = SUNRISE, min(self._since_lasting // SUNRISE_TICKS, sky.across - 1)
        self._paint.canvas.blit(self._paint.art.backdrop(sky, sky.number(column, row)), (0, 0))
        if row != SUNRISE:
            self._draw_wind(stage + 1, world.tick + blend)
        lit, dim = ("gold", "amber") if rush.wave is rush.waves[-1] else ("lit", "dim")
        self._draw_rail(beats if pulses else None, lit if column < sky.across // 2 else dim)

    def _draw_wind(self, force: int, time: float) -> None:
        """Motes that stream from the limb: more of them, faster and longer, as the force grows."""
        for (dx, dy), start, pace in self._motes[: force * MOTES_A_ROW]:
            share = (start + time * pace * force * force / 3_600) % 1
            far = LIMB + (FARTHEST - LIMB) * share * share
            near = far - PIXEL - 2 * share * force * force
            ends = [(MOON[0] + dx * end, MOON[1] + dy * end) for end in (near, far)]
            pygame.draw.lines(
                self._paint.canvas, STEEL if pace > 1.2 else SLATE, False, ends, PIXEL
            )

    def _draw_rail(self, beats: int | None, on: str) -> None:
        """Every fourth lamp is on, and they step clockwise on each beat."""
        art, pieces = self._paint.art, []
        for (part, lamp), places in self._rail.items():
            is_on = beats is not None and (part == "corner" or lamp == beats % BEATS_A_BAR)
            frame = art.frame(sheets.RIM, part, on if is_on else "out")
            half = frame.get_width() // 2
            pieces += [(frame, (x - half, y - half)) for x, y in places]
        self._paint.canvas.blits(pieces, False)


def _rail_of(rim: Zone) -> dict[tuple[str, int], list[Vector]]:
    """The places of its pieces, by their part and the beat of the bar on which their lamp is on."""
    left, right, top, bottom = int(rim.left), int(rim.right), int(rim.top), int(rim.bottom)
    clockwise = [
        *(("across", x, top) for x in range(left + TIE, right, TIE)),
        *(("down", right, y) for y in range(top + TIE, bottom, TIE)),
        *(("across", x, bottom) for x in range(right - TIE, left, -TIE)),
        *(("down", left, y) for y in range(bottom - TIE, top, -TIE)),
    ]
    rail: dict[tuple[str, int], list[Vector]] = defaultdict(list)
    for number, (part, x, y) in enumerate(clockwise):
        rail[part, number % BEATS_A_BAR].append((x, y))
    rail["corner", 0] = [(x, y) for x in (left, right) for y in (top, bottom)]
    return rail

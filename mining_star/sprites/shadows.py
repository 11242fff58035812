"""The glare that rises before a flare, and the shadows that stars cast in it."""

from functools import cache
from random import Random

from pygame import SRCALPHA, Rect, Surface, transform

from mining_star.model.field.twists import Flare
from mining_star.model.rules.twist_shapes import FlareRules
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.world import World
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, enlarged, read_frames
from mining_star.ui.painter import Painter
from mining_star.ui.palette import INK

FIRST_GLARE, FULL_GLARE = 64, 120  # how opaque it is, of 255, as the warning begins and ends
DAWN = 0.12  # of the warning, in which it first comes up
TONES = (0, 72, 128, 176, 216)  # how opaque a shadow is, from its fringe to its heart
SPREAD = 10  # art pixels, in which it grows from the star's breadth to its own
SOFT_SIDE, SOFT_END = 4, 20  # art pixels over which its edges blur
DITHER = ((0.2, 0.6), (0.8, 0.4))


class Shadows:
    """Whatever is drawn dark is safe: a shadow blurs inwards from the edge of the safe area."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._canvas, self._world = paint.canvas, world
        self._glare: Surface | None = None  # a strip, which repeats down the field
        self._shadow = cache(_shadow)

    def draw(self, flare: Flare, rules: FlareRules) -> None:
        canvas, blocks = self._canvas, self._world.rules.blocks
        assert blocks
        risen = 1 - flare.due_in / rules.warning
        dawn = min(1, risen / DAWN)
        ahead = max(0, int(flare.x - rules.wake / 2))  # behind the flare it is night again
        if not self._glare:
            self._glare = enlarged(read_frames(sheets.GLARE)[0])
            self._glare.set_colorkey(None)
        self._glare.set_alpha(int(dawn * (FIRST_GLARE + (FULL_GLARE - FIRST_GLARE) * risen)))
        for y in range(0, HEIGHT, self._glare.get_height()):
            canvas.blit(self._glare, (ahead, y), Rect(ahead, 0, WIDTH, HEIGHT))
        length = min(int(rules.shadow), WIDTH) // PIXEL
        for star in self._world.field.stars.all:
            breadth = min(int(2 * (blocks.cover + star.extra_radius)), HEIGHT) // PIXEL
            shadow, passed = self._shadow(length, breadth), max(0, ahead - int(star.x))
            corner = star.x + passed, star.y - breadth * PIXEL / 2
            canvas.blit(shadow, corner, Rect(passed, 0, WIDTH, HEIGHT))


def _shadow(length: int, breadth: int) -> Surface:
    """In art pixels: a dark heart, in a fringe that widens and frays the further it falls."""
    picture, generator = Surface((length, breadth), SRCALPHA, 32), Random("shadow")
    for y in range(breadth):
        from_the_side = min(y, breadth - 1 - y) + 0.5
        frayed = SOFT_END * generator.uniform(0.8, 1.3) * (1 + 2 / from_the_side)
        for x in range(length):
            inwards = from_the_side - max(0, SPREAD - x) * 3 / SPREAD
            side = min(1, inwards / (1 + SOFT_SIDE * x / length))
            depth = side * min(1, (length - x) / frayed) ** 0.7
            tone = int(depth * (len(TONES) - 1) + DITHER[y % 2][x % 2])
            picture.set_at((x, y), (*INK, TONES[max(0, tone)]))
    return transform.scale_by(picture, PIXEL)

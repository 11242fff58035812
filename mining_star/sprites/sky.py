"""Deep space: the nebula, Earth far away, and three layers of drifting stars."""

from random import Random

from mining_star.model.rules import HEIGHT, WIDTH
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

STARS_BY_LAYER = (40, 18, 6)  # from far and small to near
DRIFT = 0.04  # units a tick for each layer of nearness
PARALLAX = 0.012
EARTH = (1180, 760)


class Sky:
    """The backdrop of the field and of most menus."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._nebula = paint.art.scenery(sheets.BACKDROP)
        self._frames = paint.art[sheets.FAR_STARS]
        self._earth = paint.art.frame(sheets.EARTH_SPECK)
        generator = Random("sky")
        self._stars = [
            (
                generator.uniform(0, WIDTH),
                generator.uniform(0, HEIGHT),
                layer,
                generator.randrange(400),
            )
            for layer, count in enumerate(STARS_BY_LAYER)
            for _ in range(count)
        ]

    def draw(self, time: float, x: float = 0, y: float = 0, *, earth: bool = True) -> None:
        """Draw it as seen from (x, y)."""
        canvas, frames, tick = self._paint.canvas, self._frames, int(time)
        canvas.blit(self._nebula, (0, 0))
        shift_x, shift_y = time * DRIFT + x * PARALLAX, y * PARALLAX
        canvas.blits(
            [
                (
                    frames[layer * 4 + (tick + phase) // 30 % 4],
                    (
                        (star_x - shift_x * (layer + 1)) % (WIDTH + 20) - 20,
                        (star_y - shift_y * (layer + 1)) % (HEIGHT + 20) - 20,
                    ),
                )
                for star_x, star_y, layer, phase in self._stars
            ],
            False,
        )
        if earth:
            self._paint.picture(self._earth, *EARTH)

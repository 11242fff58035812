"""A Rush on a stage of its own, with no window and no sound."""

from functools import cache

import numpy as np
import pygame

from mining_star.model.units import HEIGHT, WIDTH
from mining_star.session.stage import Stage
from mining_star.storage.settings import Settings
from mining_star.text.catalogue import Texts
from mining_star.ui import palette
from mining_star.ui.painter import Painter
from tests.helpers import MINE
from tests.pseudo import PSEUDO, pseudo_translation

PINKS = (palette.DANGER_DARK, palette.DANGER_DEEP, palette.DANGER, palette.DANGER_LIGHT)


@cache
def painter(language):
    pygame.register_quit(painter.cache_clear)  # since its fonts are closed then
    return Painter(
        pygame.Surface((WIDTH, HEIGHT), 0, 32), Texts(language, {PSEUDO: pseudo_translation()})
    )


class Show:
    def __init__(self, world, language="en", **settings):
        self.world, self.paint = world, painter(language)
        chosen = Settings(**{"shake": False} | settings)
        self.stage = Stage(self.paint, world, lambda: chosen)

    def step(self, command=MINE, seat=0):
        if not seat:
            self.stage.tick()
        events = self.world.step(command, seat)
        self.stage.show(events)
        return events

    def play_to(self, tick, command=MINE):
        return [event for _ in range(tick - self.world.tick) for event in self.step(command)]

    def look(self, blend=1.0, every=1):
        """As RGB rows, of one pixel in so many each way."""
        self.stage.draw(blend)
        pixels = np.frombuffer(self.paint.canvas.get_buffer(), np.uint8).reshape(HEIGHT, WIDTH, 4)
        return pixels[::every, ::every].copy()[..., 2::-1]

    def words(self):
        """Each text that a frame writes, with the area that it covers and the box it was given."""
        written, really_write = {}, self.paint.write

        def write(text, box, *how, **named):
            written[text] = really_write(text, box, *how, **named), box
            return written[text][0]

        self.paint.write = write
        try:
            self.stage.draw(1.0)
        finally:
            del self.paint.write
        return written

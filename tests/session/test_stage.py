"""A world can be put on show with no game round it."""

import pygame

from mining_star.model.rules import NORMAL
from mining_star.model.world import World
from mining_star.session.stage import Stage
from mining_star.text.catalogue import Texts
from mining_star.ui.painter import Painter
from tests.helpers import IDLE


def test_a_stage_needs_only_a_painter_and_draws_what_the_games_own_does(driver):
    world, canvas = World(NORMAL, 1), pygame.Surface((1600, 900), 0, 32)
    stages = Stage(Painter(canvas, Texts("en")), world), driver.game.stage_for(world)
    for _ in range(120):
        events = world.step(IDLE)
        for stage in stages:
            stage.tick()
            stage.show(events)
    for stage in stages:
        stage.draw(1.0)
    own, games = (pygame.image.tobytes(one, "RGB") for one in (canvas, driver.game.window.canvas))
    assert (own == games, len(set(own)) > 20) == (True, True)

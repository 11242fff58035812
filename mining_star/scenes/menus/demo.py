"""The autopilot plays while nobody touches the title."""

from mining_star.devices.controls import Press
from mining_star.model.rules import NORMAL, VOYAGE
from mining_star.model.units import MINUTE, WIDTH
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import Scene
from mining_star.session.game import Game
from mining_star.ui.palette import CREAM
from mining_star.ui.sheets import Style

SHOWN = (VOYAGE, NORMAL)  # by turns
LENGTH = 3 * MINUTE // 2


class DemoScene(Scene):
    """A run by the expert pilot, which any key ends."""

    name = "demo"
    shows_field = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        seed = game.new_seed()
        self.world = World(SHOWN[game.demos % len(SHOWN)], seed)
        game.demos += 1
        self._pilot = Autopilot(SKILLS["expert"], seed)
        self._stage = game.stage_for(self.world)

    def press(self, press: Press) -> None:
        self.go(Go.BACK)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        if clicked:
            self.go(Go.BACK)

    def tick(self) -> None:
        self._stage.tick(sound=False)
        self._stage.show(self.world.step(self._pilot.command(self.world)), sound=False)
        if self.world.outcome or self.world.tick >= LENGTH:
            self.go(Go.BACK)

    def draw(self, blend: float) -> None:
        self._stage.draw(blend, self._draw_hint)

    def _draw_hint(self) -> None:
        hint = self.paint.texts("field.demo")
        self._stage.room.label("hint", hint, (WIDTH / 2, 840), Style.FOCUS, CREAM)

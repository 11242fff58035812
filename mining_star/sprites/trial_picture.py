"""Small pictures of trials' fields."""

from pygame import Rect, Surface, transform

from mining_star.model.rules.trial_shapes import Trial
from mining_star.model.setup import Setup
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.world import World
from mining_star.sprites.field import FieldView
from mining_star.sprites.sky import Sky
from mining_star.storage.settings import Settings
from mining_star.ui.art import PIXEL
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Style


class TrialPictures:
    """Each is the real field at its start, with one dot for each art pixel."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._made: dict[Trial | None, Surface] = {}

    def prepare(self, setups: list[Setup]) -> None:
        """Call it before anything is drawn in a frame, since it draws on the canvas."""
        for setup in setups:
            if setup.trial not in self._made:
                self._made[setup.trial] = self._make(setup)

    def draw(self, setup: Setup, frame: Rect, zoom: int = 1) -> None:
        """As much of its foot and middle as fits."""
        picture, box = self._made[setup.trial], frame.inflate(-2 * PIXEL, -2 * PIXEL)
        picture = transform.scale_by(picture, zoom) if zoom > 1 else picture
        shown = box.copy()
        shown.midbottom = picture.get_rect().midbottom
        self._paint.panel(Style.SLOT, frame)
        self._paint.canvas.blit(picture, box, shown)

    def _make(self, setup: Setup) -> Surface:
        paint, settings = self._paint, Settings()
        view = FieldView(paint, Sky(paint), World(setup.rules, setup.seed))
        view.draw_scenery(1, settings)
        view.draw_action(1, settings)
        return transform.scale(paint.canvas, (WIDTH // PIXEL, HEIGHT // PIXEL))

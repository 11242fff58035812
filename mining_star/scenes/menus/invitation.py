"""At the end of an Escape: a pointer to the block, for one who has not tried Voyage."""

from pygame import Rect

from mining_star.model.rules.modes import VOYAGE_BOARD, game_of
from mining_star.scenes.requests import Start
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.previews import PREVIEWS
from mining_star.ui.layout import inside
from mining_star.ui.menu import Button
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM
from mining_star.ui.sheets import Style

INVITATION_HEIGHT = 224


def is_invited(game: Game, session: Session) -> bool:
    """A voyage that was ever begun is either saved or finished."""
    profile = game.profile
    has_tried = profile.records.progress.voyages or profile.runs.saved_of("voyage")
    return bool(session.entry) and game_of(session.run.setup.mode) == "escape" and not has_tried


def add_invitation(scene: MenuScene, players: int, box: Rect) -> None:
    button = Button("summary.try_voyage", scene.going(Start(VOYAGE_BOARD, players)))
    scene.menu.add(button, inside(box, left=448, right=24, bottom=24, height=52))


def draw_invitation(paint: Painter, box: Rect, time: float) -> None:
    paint.panel(Style.PANEL, box)
    PREVIEWS["voyage"].draw(paint, inside(box, left=16, width=416, top=16, bottom=16), time)
    paint.say("summary.invitation", inside(box, left=448, right=16, top=16, bottom=76), CREAM)

"""After early or repeated losses in Voyage: an offer of Relaxed, and a word about the assists."""

from pygame import Rect

from mining_star.model.rules.modes import Board
from mining_star.scenes.requests import Go, NewRun
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.ui.layout import inside, row
from mining_star.ui.menu import Button
from mining_star.ui.palette import CREAM, GOLD
from mining_star.ui.sheets import Style

LOSSES_BEFORE_OFFER = 2  # early ones in a row, or those that one voyage went on from
RELAXED_VOYAGE: Board = ("voyage", "relaxed")


def is_struggling(game: Game, session: Session) -> bool:
    """Not one who flies at a rank, and so has been home."""
    entry, progress = session.entry, game.profile.records.progress
    if not entry or entry.rank:
        return False
    early_losses = progress.early_losses if entry.is_lost_in_an_early_sector else 0
    return max(early_losses, entry.result.continues) >= LOSSES_BEFORE_OFFER


class KindOffer:
    """A panel, whose buttons join the menu of the scene that it is in."""

    def __init__(self, scene: MenuScene, session: Session, box: Rect) -> None:
        self._scene, self._setup, self._box = scene, session.run.setup, box
        self._lines = ["help.assists"]
        buttons = [Button("help.see_assists", scene.going(Go.ASSISTS))]
        if self._setup.board != RELAXED_VOYAGE:
            self._lines.insert(0, "help.relaxed")
            buttons.insert(0, Button("summary.try_relaxed", self._try_relaxed))
        line = inside(box, left=28, right=28, bottom=28, height=60)
        for button, place in zip(buttons, row(line, len(buttons), gap=8), strict=True):
            scene.menu.add(button, place)

    def _try_relaxed(self) -> None:
        game = self._scene.game
        game.change(voyage_difficulty="relaxed")
        self._scene.go(NewRun(game.new_setup(RELAXED_VOYAGE, self._setup.players)))

    def draw(self) -> None:
        paint, words = self._scene.paint, inside(self._box, left=32, right=32)
        paint.panel(Style.PANEL, self._box)
        paint.say("help.heading", inside(words, top=24, height=48), GOLD)
        lines = "\n".join(map(paint.texts, self._lines))
        paint.write(lines, inside(words, top=72, bottom=96), CREAM)

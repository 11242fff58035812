"""The menu item that turns through the modes."""

from mining_star.model.rules.modes import BOARDS, Board, has_ranks, has_suits, is_daily
from mining_star.scenes.menus.summary import board_key
from mining_star.session.game import Game
from mining_star.ui.menu import Button

# A daily has one seed and one player. Voyage is last, which is one turn to the left.
CHOICES = sorted(
    (board for board in BOARDS if not is_daily(board[0])),
    key=lambda board: (has_suits(board), has_ranks(board)),
)


class ModeChooser:
    """Its button, and the board that it stands on. At first that is the title's New game."""

    def __init__(self, game: Game) -> None:
        self._texts = game.texts
        self.board: Board = ("escape", game.settings.difficulty)
        self.button = Button("seed.mode", turn=self._turn, value=self._name, value_width=440)

    def _turn(self, step: int) -> None:
        self.board = CHOICES[(CHOICES.index(self.board) + step) % len(CHOICES)]

    def _name(self) -> str:
        return self._texts(board_key(self.board))

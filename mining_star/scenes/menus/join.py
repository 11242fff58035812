"""Starting a run for two: the seats, and the mode."""

from mining_star.model.modes import BOARDS
from mining_star.scenes.menus.seats import SeatsScene
from mining_star.scenes.menus.summary import board_key
from mining_star.scenes.requests import Go, Start
from mining_star.session.game import Game
from mining_star.ui.menu import Button

CHOICES = [board for board in BOARDS if board[0] != "daily"]  # which is one contest for all


class JoinScene(SeatsScene):
    """The seats, above Start and the mode that it starts."""

    def __init__(self, game: Game) -> None:
        self._board = CHOICES.index(("escape", game.settings.difficulty))
        super().__init__(game, Go.BACK)

    def first_buttons(self) -> list[Button]:
        return [
            Button("seed.start", lambda: self.go_if_full(Start(CHOICES[self._board], players=2))),
            Button("seed.mode", turn=self._turn, value=self._board_name, value_width=440),
        ]

    def _turn(self, step: int) -> None:
        self._board = (self._board + step) % len(CHOICES)

    def _board_name(self) -> str:
        return self.game.texts(board_key(CHOICES[self._board]))

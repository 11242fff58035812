"""Starting a run for two: the seats, and the mode."""

from mining_star.scenes.menus.mode_chooser import ModeChooser
from mining_star.scenes.menus.seats import SeatsScene
from mining_star.scenes.requests import Go, Start
from mining_star.session.game import Game
from mining_star.ui.menu import Button


class JoinScene(SeatsScene):
    """The seats, above Start and the mode that it starts."""

    name = "join"

    def __init__(self, game: Game) -> None:
        self._mode = ModeChooser(game)
        super().__init__(game, Go.BACK)

    def first_buttons(self) -> list[Button]:
        return [
            Button("seed.start", lambda: self.go_if_full(Start(self._mode.board, players=2))),
            self._mode.button,
        ]

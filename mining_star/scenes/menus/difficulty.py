"""The difficulty that a mode is started at, as the title and Modes turn it."""

from mining_star.model.rules.modes import DIFFICULTIES, MODES, Board, Difficulty, Mode
from mining_star.session.game import Game


class DifficultyDial:
    """It stands on the one last chosen, if the mode has that."""

    def __init__(self, game: Game, mode: Mode) -> None:
        self._game, self._mode = game, mode
        self._choices = [each for each in DIFFICULTIES if each in MODES[mode].difficulties]
        self.can_turn = len(self._choices) > 1
        self._setting = f"{mode}_difficulty" if mode in ("rush", "voyage") else "difficulty"

    @property
    def board(self) -> Board:
        chosen: Difficulty = getattr(self._game.settings, self._setting)
        usual = next(iter(MODES[self._mode].difficulties))
        return self._mode, chosen if chosen in self._choices else usual

    def name(self) -> str:
        return self._game.texts(f"difficulty.{self.board[1]}")

    def turn(self, step: int) -> None:
        index = self._choices.index(self.board[1]) + step
        self._game.change(**{self._setting: self._choices[index % len(self._choices)]})

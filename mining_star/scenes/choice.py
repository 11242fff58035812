"""What the two screens between a voyage's sectors share."""

from functools import partial

from pygame import Rect

from mining_star.devices.controls import Press
from mining_star.model.command import Act, Command
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.storage.bindings import Action
from mining_star.ui.menu import Button, Menu


class ChoiceScene(MenuScene):
    """A few things, one of which has to be chosen before the voyage goes on."""

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        assert session.world.voyage
        self.session, self.voyage = session, session.world.voyage
        self._has_shown = False

    def build_menu(self, boxes: list[Rect]) -> None:
        buttons = [
            Button("", partial(self._choose, index), digit=index + 1) for index in range(len(boxes))
        ]
        self.menu = Menu(self.game.audio, buttons, boxes, flat=False)

    def enter(self) -> None:
        self.game.audio.music("shop")
        if not self._has_shown:
            self.game.controls.mashing.guard_against_surprise()
        self._has_shown = True

    def press(self, press: Press) -> None:
        if press.is_shortcut(Action.INVENTORY):
            self.go(Go.INVENTORY)
        elif press.is_shortcut(Action.PAUSE):
            self.back()
        else:
            super().press(press)

    def back(self) -> None:
        self.go(Go.PAUSE)

    def _choose(self, index: int) -> None:
        self.session.send(Command(act=Act.CHOOSE, offer=index))
        self.go(Go.ONWARD)

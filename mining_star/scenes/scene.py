"""What every screen can do."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from mining_star.devices.controls import Press
from mining_star.devices.sounds import Tune
from mining_star.scenes.requests import Go, Request
from mining_star.session.game import Game
from mining_star.ui.menu import Menu


class Scene:
    """One screen. The app hands it presses and ticks, and asks it to draw."""

    name: ClassVar[str]  # in the trace, so it is public
    tune: Tune | None = None  # with none, the music goes on as it is
    still = False  # nothing moves, so it is drawn again only after input
    rests_for = 0  # ticks after a drawing, unless there is input, where little moves
    shows_field = False  # in action, so its stage draws the toasts
    fades_in = True  # from the screen before it
    is_quiet = False  # toasts wait until it has gone
    takes_text = False  # so the keys type, and an input method may have them

    def __init__(self, game: Game) -> None:
        self.game = game
        self.paint = game.paint
        self.request: Request | None = None

    @property
    def speed(self) -> float:
        """The share of 60 ticks a second that it runs at."""
        return 1.0

    @property
    def raw_keys(self) -> bool:
        """Whether it wants F3, F11 and Alt+Enter too."""
        return False

    def go(self, request: Request) -> None:
        self.request = request

    def going(self, request: Request) -> Callable[[], None]:
        return partial(self.go, request)

    def enter(self) -> None:
        """It has come to the front, newly or again."""
        if self.tune:
            self.game.audio.music(self.tune)

    def close(self) -> None:
        """It has left the stack."""

    def interrupt(self) -> None:
        """The player may not be there: focus or the pad was lost, or the machine slept."""

    def refocus(self) -> None:
        """The player is back from another program."""

    def press(self, press: Press) -> None:
        pass

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        pass

    def write(self, text: str) -> None:
        """This was typed."""

    def compose(self, text: str) -> None:
        """This is what an input method has so far."""

    def tick(self) -> None:
        pass

    def work(self) -> None:
        """Once a frame, however many ticks that has: go on with a long job."""

    def draw(self, blend: float) -> None:
        raise NotImplementedError


class MenuScene(Scene):
    """A screen whose input goes to a menu, and which Back closes."""

    menu: Menu

    def press(self, press: Press) -> None:
        if press.menu == "back":
            self.back()
        else:
            self.menu.press(press)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self.menu.point(place, clicked)

    def back(self) -> None:
        self.game.audio.play("menu_back")
        self.go(Go.BACK)

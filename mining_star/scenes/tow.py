"""Under tow to the next sector, while Oolo tells what the player has not heard yet."""

from mining_star.devices.controls import Press
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import Scene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.session.teller import Teller
from mining_star.sprites.astronaut import looks_of
from mining_star.sprites.portrait import Portrait, draw_talking, mood_of
from mining_star.sprites.tow import Tow
from mining_star.storage.bindings import Action

GLANCE = 2 * SECOND  # for which a line stays, whatever is pressed


class TowScene(Scene):
    """Each line waits for the player."""

    name = "tow"
    is_quiet = True

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game)
        assert session.world.voyage
        *_, left, next_one = session.world.voyage.route
        self._teller = Teller(game.profile, session)
        self._lines, self._told = self._teller.under_tow(), 0
        self._tow = Tow(self.paint, game.sky, looks_of(session.world), left.name, next_one.name)
        self._portrait = Portrait(self.paint)
        self._begin_line()

    def press(self, press: Press) -> None:
        if press.menu == "back" or press.is_shortcut(Action.PAUSE):
            self.go(Go.PAUSE)
        elif press.menu == "confirm" and not press.repeat:
            self._go_on()

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        if clicked:
            self._go_on()

    def _begin_line(self) -> None:
        self._ticks = 0
        self._portrait.speak(mood_of(self._lines[self._told]))

    def _go_on(self) -> None:
        if self._ticks < GLANCE:
            return
        self._teller.note_heard(self._lines[self._told])
        if self._told == len(self._lines) - 1:
            self.go(Go.BACK)
        else:
            self._told += 1
            self._begin_line()

    def tick(self) -> None:
        self._ticks += 1
        self._tow.tick(towards=(self._told + 1) / len(self._lines))
        if self._portrait.tick():
            self.game.audio.play("voice", x=400)

    def draw(self, blend: float) -> None:
        paint = self.paint
        self._tow.draw(blend)
        draw_talking(paint, self._portrait, paint.texts(self._lines[self._told]))
        if self._ticks >= GLANCE:
            paint.footer("hint.tow")

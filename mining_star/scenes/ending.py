"""The flight home, which can be skipped, and then the run's figures."""

from mining_star.devices.controls import Press
from mining_star.scenes.menus.summary import SummaryScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.sprites.flight_home import FlightHome
from mining_star.ui import sheets
from mining_star.ui.fade import Fade
from mining_star.ui.painter import FOOTER
from mining_star.ui.palette import CREAM, MIST

THANKS = (460, 96)
UNSKIPPABLE = 20  # ticks, so that a double press on the ticket does not skip it


class EndingScene(SummaryScene):
    """The film of the flight, and then the summary of a won run."""

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session, "summary.play_again")
        self._flight: FlightHome | None = FlightHome(self.paint, game.sky)
        self._home = self.paint.art.scenery(sheets.HOME)
        self._fade = Fade()

    def enter(self) -> None:
        self.game.audio.music("ending")

    def press(self, press: Press) -> None:
        if not self._flight:
            super().press(press)
        elif press.menu in ("confirm", "back") and self._flight.time > UNSKIPPABLE:
            self._land()

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        if not self._flight:
            super().point(place, clicked)
        elif clicked and self._flight.time > UNSKIPPABLE:
            self._land()

    def tick(self) -> None:
        self._fade.tick()
        if self._flight:
            self._flight.tick()
            if self._flight.arrived:
                self._land()

    def _land(self) -> None:
        self._flight = None
        self._fade.start(self.paint.canvas)

    def draw(self, blend: float) -> None:
        paint = self.paint
        if self._flight:
            self._flight.draw(blend)
            paint.say("hint.skip", FOOTER, MIST, align="right")
            return
        paint.canvas.blit(self._home, (0, 0))
        paint.label(paint.texts("ending.thanks"), *THANKS, colour=CREAM)
        self.draw_summary("summary.home")
        self._fade.draw(paint.canvas)

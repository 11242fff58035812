"""The flight home, which can be skipped, and then the run's figures."""

from mining_star.devices.controls import Press
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.scenes.menus.invitation import (
    INVITATION_HEIGHT,
    add_invitation,
    draw_invitation,
    is_invited,
)
from mining_star.scenes.menus.summary import SummaryScene
from mining_star.scenes.menus.voyage_log import LOG_HEIGHT, draw_voyage_log
from mining_star.session.films import closing_film, closing_tune
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.session.teller import Teller
from mining_star.sprites.landing import ARRIVAL
from mining_star.ui.fade import Fade
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.palette import MIST

LOG = inside(FIELD, left=40, width=856, top=40, height=LOG_HEIGHT)  # over the sky, not the beach
INVITATION = inside(LOG, top=104, height=INVITATION_HEIGHT)  # under the film's last line
UNSKIPPABLE = 20  # ticks, so that a double click on the ticket does not skip it


class EndingScene(SummaryScene):
    """The film of the flight, and then the summary of a won run."""

    name = "ending"

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session)
        self.build_menu("summary.play_again")
        self._invites = is_invited(game, session)
        if self._invites:
            add_invitation(self, session.run.setup.players, INVITATION)
        self._film = closing_film(game, session.world)
        self._fade = Fade()
        self._teller = Teller(game.profile, session)
        self._unheard = self._teller.at_the_landing()  # for which the film cannot be skipped

    def enter(self) -> None:
        super().enter()
        self.game.audio.music(closing_tune(self.session.world))

    def press(self, press: Press) -> None:
        if self._film.arrived:
            super().press(press)
        elif press.menu in ("confirm", "back") and not self._unheard:
            self._land()

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        if self._film.arrived:
            super().point(place, clicked)
        elif clicked and self._film.time > UNSKIPPABLE and not self._unheard:
            self._land()

    def tick(self) -> None:
        self._fade.tick()
        was_under_way = not self._film.arrived
        self._film.tick()
        if self._film.time == ARRIVAL:
            while self._unheard:
                self._teller.note_heard(self._unheard.pop(0))
        if was_under_way and self._film.arrived:
            self._land()

    def _land(self) -> None:
        self._film.skip()
        self._fade.start(self.paint.canvas)
        self.game.controls.mashing.guard_against_surprise()

    def draw(self, blend: float) -> None:
        self._film.draw(blend)
        if self._film.arrived:
            self._draw_result(blend)
            self._fade.draw(self.paint.canvas)
        elif not self._unheard:
            self.paint.label(self.paint.texts("hint.skip"), WIDTH, HEIGHT, colour=MIST)

    def _draw_result(self, blend: float) -> None:
        session, voyage = self.session, self.session.world.voyage
        if voyage:
            draw_voyage_log(self.paint, session, self.game.profile.records, LOG)
        if self._invites:
            draw_invitation(self.paint, INVITATION, self.game.time + blend)
        is_one_sector = voyage and not voyage.plan.dash
        self.draw_summary("summary.cleared" if is_one_sector else session.stage.key("summary.home"))

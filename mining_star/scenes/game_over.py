"""Game over: what went wrong, and one key to try again."""

from math import sin

from mining_star.scenes.menus.summary import SummaryScene
from mining_star.session.game import Game
from mining_star.session.session import Session
from mining_star.text.font import LARGE
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.palette import CORAL, MIST

CAUSE = inside(FIELD, left=40, width=840, top=540, height=64)
ADVICE = inside(CAUSE, width=720, top=80, height=96)


class GameOverScene(SummaryScene):
    """The summary of a lost run."""

    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session, "summary.try_again")
        self._adrift = self.paint.art.load(sheets.ADRIFT)

    def enter(self) -> None:
        self.game.audio.music(None)

    def draw(self, blend: float) -> None:
        paint, time = self.paint, self.game.time + blend
        cause = self.session.world.cause or "timeout"
        self.game.sky.draw(time, earth=False)
        paint.picture(paint.art.frame(sheets.EARTH_FAR), 760, 140)
        frame = self._adrift[int(time) // 24 % len(self._adrift)]
        paint.picture(frame, 460 + 24 * sin(time / 130), 340 + 16 * sin(time / 70))
        paint.say(f"cause.{cause}", CAUSE, CORAL, LARGE, "centre")
        paint.say(f"advice.{cause}", ADVICE, MIST, align="centre")
        self.draw_summary("summary.game_over")
        paint.footer("hint.summary")

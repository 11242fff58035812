"""Game over: what went wrong, and one key to try again."""

from math import sin

from pygame import Rect

from mining_star.scenes.game import Game
from mining_star.scenes.session import Session
from mining_star.scenes.summary import Summary
from mining_star.ui.palette import CORAL, MIST
from mining_star.ui.text import LARGE


class GameOver(Summary):
    def __init__(self, game: Game, session: Session) -> None:
        super().__init__(game, session, "summary.try_again")
        self._adrift = self.paint.art.load("adrift")

    def enter(self) -> None:
        self.game.audio.music(None)

    def draw(self, blend: float) -> None:
        paint, time = self.paint, self.game.time + blend
        cause = self.session.world.cause or "timeout"
        self.game.sky.draw(time, earth=False)
        paint.picture(paint.art["earth_far"][0], 760, 140)
        frame = self._adrift[int(time) // 24 % len(self._adrift)]
        paint.picture(frame, 460 + 24 * sin(time / 130), 340 + 16 * sin(time / 70))
        paint.say(f"cause.{cause}", Rect(40, 540, 840, 64), CORAL, LARGE, "centre")
        paint.say(f"advice.{cause}", Rect(100, 620, 720, 96), MIST, align="centre")
        self.draw_summary("summary.game_over")
        paint.footer("hint.summary")

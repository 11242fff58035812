"""A friend's run of a trial is played through before its time is believed, and then kept."""

from mining_star.model.playback import MismatchError, OverloadError, Playback
from mining_star.model.run import Replay
from mining_star.scenes.requests import Go, ShowTrial, Watch
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.trial_book import TrialBook
from mining_star.ui.budget import for_at_most
from mining_star.ui.layout import FIELD, back_button, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.painter import clock_time
from mining_star.ui.palette import CREAM, GOLD
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, width=880, height=280)
WORDS = inside(PANEL, left=40, right=40, top=40, height=64)
BAR = inside(PANEL, width=640, top=124, height=24)
SHARE = 0.012  # seconds of each frame


class TrialArrivalScene(MenuScene):
    """A progress bar, which an ordinary trial fills in a few frames."""

    name = "trial_arrival"

    def __init__(self, game: Game, clear: Replay) -> None:
        super().__init__(game)
        self._clear, self._playback = clear, Playback(clear)
        self.menu = Menu(game.audio, [Button("menu.back", self.back)], [back_button(PANEL)])

    def work(self) -> None:
        playback = self._playback
        try:
            for _ in for_at_most(SHARE):
                if playback.finished:
                    playback.verify()
                    self._keep()
                    return
                playback.step()
        except MismatchError as error:
            why = "overloads" if isinstance(error, OverloadError) else "differs"
            self.game.toasts.add(f"notice.replay_{why}", time=clock_time(playback.world.tick))
            self.go(Go.BACK)

    def _keep(self) -> None:
        profile, clear = self.game.profile, self._clear
        profile.trials.look_again()
        listed = profile.trials.find(clear.setup)
        is_new = listed.origin == "loose"
        if is_new and clear.result and clear.result.assisted:
            self.game.toasts.add("notice.assisted_proof")
            self.go(Watch(clear))
            return
        if is_new or clear != TrialBook(profile).best_run_at(listed):  # which no friend has flown
            listed = profile.trials.receive(clear)
        self.go(ShowTrial(listed, clear, is_new))

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.panel(Style.PANEL, PANEL)
        paint.say("trial_card.checking", WORDS, CREAM, align="centre")
        paint.bar(BAR, self._playback.position / max(1, len(self._clear.commands)), GOLD)
        self.menu.draw(paint)

"""A trial played from the editor, to which the same key returns."""

from mining_star.devices.controls import Press
from mining_star.scenes.requests import Go, TryTrial
from mining_star.scenes.trial import TrialScene
from mining_star.session.game import Game
from mining_star.session.trial_session import TrialSession
from mining_star.storage.trial_library import clears_a_trial


class TrialTestScene(TrialScene):
    """It has no pause and no last screen, and keeps nothing: the editor is handed each clear."""

    name = "trial_test"
    start_key = "trial.start_test"

    def __init__(self, game: Game, session: TrialSession, request: TryTrial) -> None:
        super().__init__(game, session)
        self._request, self._has_reported = request, False

    def press(self, press: Press) -> None:
        if press.control == "tab" and not press.actions:
            self.pause()
        else:
            super().press(press)

    def pause(self) -> None:
        self.go(Go.BACK)

    def ask_for_a_player(self) -> None:
        self.go(Go.BACK)

    def restart(self) -> None:
        self.go(self._request)

    def finish(self) -> None:
        if self._world.outcome == "escaped":
            self.go(Go.BACK)
        else:
            self.restart()

    def tick(self) -> None:
        super().tick()
        if self._world.outcome and not self._has_reported:
            self._has_reported, replay = True, self._session.run.replay()
            if clears_a_trial(replay) and self._world.assisted:
                self.game.toasts.add("notice.assisted_proof")
            elif clears_a_trial(replay):
                self._request.on_clear(replay)

"""The trial that is being made: its past, its clears, and the file that keeps it."""

from dataclasses import replace

from mining_star.model.rules.trial_shapes import LONGEST_NAME, Trial, TrialPlace
from mining_star.model.run import Replay
from mining_star.session.game import Game
from mining_star.storage.drafts import Drafts, clears, file_of

EMPTY = Trial("", starts=(TrialPlace(400, 460),))


class Draft:
    """A trial never changes, so undo is a list of them, and a clear belongs to exactly one."""

    def __init__(self, drafts: Drafts, file: str, trial: Trial) -> None:
        """Nothing is written before the first change or clear."""
        self._drafts, self.file, self.trial = drafts, file, trial
        self.stand_in_name = ""  # that the author did not choose
        self.past: list[Trial] = []
        self.future: list[Trial] = []
        self._gesture: object = None
        proof = drafts.proof_of(file, trial)
        self._proofs = {trial: proof} if proof else {}

    @property
    def proof(self) -> Replay | None:
        """The author's fastest clear of the trial as it stands."""
        return self._proofs.get(self.trial)

    @property
    def is_safe(self) -> bool:
        return self._drafts.is_safe(self.file)

    def change(self, trial: Trial, gesture: object = None) -> None:
        """Changes in a row with the same ``gesture``, such as those of a drag, undo as one."""
        if trial == self.trial:
            return
        if gesture is None or gesture != self._gesture:
            self.past.append(self.trial)
        self._gesture = gesture
        self.future.clear()
        if trial == self.past[-1]:  # the gesture has come to nothing
            self.past.pop()
            self.end_gesture()
        self._become(trial)

    def end_gesture(self) -> None:
        self._gesture = None

    def undo(self) -> bool:
        return self._travel(self.past, self.future)

    def redo(self) -> bool:
        return self._travel(self.future, self.past)

    def note_clear(self, run: Replay) -> None:
        if clears(run, self.trial) and not (self.proof and self.proof.ticks <= run.ticks):
            self._proofs[self.trial] = run
            self._become(self.trial)

    def _travel(self, ahead: list[Trial], behind: list[Trial]) -> bool:
        self.end_gesture()
        if not ahead:
            return False
        behind.append(self.trial)
        self._become(ahead.pop())
        return True

    def _become(self, trial: Trial) -> None:
        self.trial = trial
        self._drafts.keep(self.file, trial, self.proof)


def open_draft(game: Game, trial: Trial | None, file: str | None) -> Draft:
    """One that has no file yet gets a file and a name of its own."""
    drafts = game.profile.drafts
    drafts.lay_in_reserve()
    if trial and file:
        return Draft(drafts, file, trial)
    number = drafts.free_number()
    if trial:
        name = game.texts("editor.name_of_copy", name=trial.name)
    else:
        name = game.texts("editor.name_of_new", number=number)
    draft = Draft(drafts, file_of(number), replace(trial or EMPTY, name=name[:LONGEST_NAME]))
    draft.stand_in_name = draft.trial.name
    return draft

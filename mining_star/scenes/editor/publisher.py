"""The one button that gets a draft out of the editor."""

from mining_star.devices.desktop import show_folder
from mining_star.devices.workarounds.sdl import copy_text
from mining_star.model.run import Replay
from mining_star.scenes.editor.draft import Draft
from mining_star.session.game import Game
from mining_star.storage.sharing import SHARED
from mining_star.storage.trial_file import encode_trial


class Publisher:
    """It shares a cleared trial, and then shows the file. With no disk, it copies the text."""

    def __init__(self, game: Game, draft: Draft) -> None:
        self._game, self._draft = game, draft
        self._shared: Replay | None = None

    @property
    def key(self) -> str:
        if not self._draft.is_safe:
            return "editor.copy_text"
        return "editor.show_file" if self._is_shared else "editor.share"

    @property
    def _is_shared(self) -> bool:
        return self._shared is not None and self._shared is self._draft.proof

    def choose(self) -> None:
        game, draft = self._game, self._draft
        if not draft.is_safe:
            has_copied = copy_text(encode_trial(draft.trial).decode())
            game.toasts.add("editor.copied" if has_copied else "editor.not_copied")
        elif not draft.proof:
            game.audio.play("refuse")
            game.toasts.add("editor.clear_first")
        elif self._is_shared:
            folder = game.profile.folder.path / SHARED
            if not show_folder(folder):
                game.toasts.add("open.data_folder", folder=folder.parent)
        elif game.share(draft.proof):
            self._shared = draft.proof

"""The buttons by which any last screen shows a run to a friend."""

from collections.abc import Callable

from mining_star.devices.workarounds.sdl import copy_text
from mining_star.model.run import Replay
from mining_star.scenes.requests import SaveClip
from mining_star.scenes.scene import Scene
from mining_star.session.game import Game
from mining_star.ui.menu import Button


def clip_button(scene: Scene, replay: Replay) -> Button:
    """Saves the best moment of the run."""
    return Button("clip.save", scene.going(SaveClip(replay)))


def copy_button(game: Game, result_line: Callable[[], str]) -> Button:
    def copy() -> None:
        line = result_line()
        game.toasts.add("toast.copied" if copy_text(line) else "notice.not_copied", line=line)

    return Button("summary.copy", copy)

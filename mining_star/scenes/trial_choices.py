"""The buttons that a trial's card, its pause and its last screen have in common."""

from collections.abc import Sequence

from pygame import Rect

from mining_star.scenes.requests import NewRun, Watch
from mining_star.scenes.scene import Scene
from mining_star.session.trial_book import TrialBook
from mining_star.storage.trial_library import ListedTrial
from mining_star.ui.layout import column, row
from mining_star.ui.menu import Button, Menu


def author_buttons(scene: Scene, listed: ListedTrial) -> list[Button]:
    """None until the player has cleared the trial or is stuck, and none for their own."""
    if listed.origin == "own" or not TrialBook(scene.game.profile).may_see_author(listed):
        return []
    assert listed.author
    return [
        Button("trial.race_author", scene.going(NewRun(listed.setup, listed.author))),
        Button("trial.watch_author", scene.going(Watch(listed.author))),
    ]


def menu_in_lines(scene: Scene, lines: Sequence[Sequence[Button]], first: Rect) -> Menu:
    """The buttons of a line share its width. An empty line takes no room."""
    menu, lines = Menu(scene.game.audio, [], [], flat=False), [line for line in lines if line]
    for buttons, line in zip(lines, column(first, len(lines)), strict=True):
        for button, box in zip(buttons, row(line, len(buttons), gap=8), strict=True):
            menu.add(button, box)
    return menu

"""Choosing a replay file, and finding the folder that they are shared through."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pygame import Rect

from mining_star.devices.desktop import show_folder
from mining_star.scenes.requests import Go, OpenFile
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.storage.sharing import SHARED, replays_at_hand
from mining_star.ui.layout import FIELD, LINE_HEIGHT, column, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, MIST, SKY
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import printable

PER_PAGE = 7
PANEL = inside(FIELD, width=1400, top=16, bottom=64)
CONTENT = inside(PANEL, left=40, right=40)
ABOUT = inside(CONTENT, top=92, height=2 * LINE_HEIGHT)
ROWS = column(inside(CONTENT, top=168, height=56), PER_PAGE)
NAME = inside(ROWS[0], left=20, right=20)  # what a button leaves for its label
FOLDER = inside(CONTENT, top=624, height=3 * LINE_HEIGHT)
BUTTONS = inside(CONTENT, bottom=32, height=56)
LONGEST_NAME, LONGEST_PATH = 52, 130  # characters


class OpenReplayScene(MenuScene):
    """A page of the replay files at hand, newest first."""

    name = "open_replay"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # The real path, because Python from the Microsoft Store has its files somewhere else.
        self._folder = Path(os.path.realpath(game.profile.folder.path))
        self._folder_line = self._say_folder()
        self._files: list[Path] = []
        self._page = 0
        self._build_menu()

    def enter(self) -> None:
        self.game.audio.music("title")
        self.refocus()

    def refocus(self) -> None:
        """Look again: the player may have been putting a file there."""
        files = replays_at_hand(self._folder)
        if files != self._files:
            self._files, self._page = files, 0
            self._build_menu()

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._files) // PER_PAGE))

    def _build_menu(self) -> None:
        shown = self._files[self._page * PER_PAGE :][:PER_PAGE]
        files = [Button("", self.going(OpenFile(path)), label=self._label(path)) for path in shown]
        others = [
            Button("open.folder", self._show_folder),
            Button("open.page", self._next_page, value=self._page_text, value_width=220),
            Button("menu.back", self.going(Go.BACK)),
        ]
        boxes = [*ROWS[: len(files)], *row(BUTTONS, len(others))]
        self.menu = Menu(self.game.audio, [*files, *others], boxes, flat=False)

    def _label(self, path: Path) -> str:
        names = _ever_shorter(f"{path.parent.name} / {path.name}", LONGEST_NAME)
        return next(name for name in names if self._fits(name, NAME))

    def _say_folder(self) -> str:
        paths = _ever_shorter(str(self._folder), LONGEST_PATH)
        lines = (self.paint.texts("open.data_folder", folder=path) for path in paths)
        return next(line for line in lines if self._fits(line, FOLDER))

    def _fits(self, text: str, box: Rect) -> bool:
        return self.paint.typeset(text, box.width, SKY).get_height() <= box.height

    def _page_text(self) -> str:
        return f"{self._page + 1} / {self._pages}"

    def _next_page(self) -> None:
        self._page = (self._page + 1) % self._pages
        self._build_menu()
        self.menu.focus_on("open.page")

    def _show_folder(self) -> None:
        with suppress(OSError):
            (self._folder / SHARED).mkdir(parents=True, exist_ok=True)  # to put a friend's file in
        if not show_folder(self._folder):
            self.game.toasts.add("notice.no_file_manager")

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "records.open")
        paint.say("open.about", ABOUT, MIST, align="centre", shared=SHARED)
        for box in ROWS:
            paint.panel(Style.SLOT, box)
        if not self._files:
            paint.say("open.none", ROWS[0], ASH, align="centre")
        self.menu.draw(paint)
        paint.write(self._folder_line, FOLDER, SKY, align="centre")
        paint.footer("hint.menu")


def _ever_shorter(text: str, longest: int) -> Iterator[str]:
    """The text in at most so many characters, and then without more and more of its middle."""
    text = printable(text)
    for half in range(longest // 2, 1, -1):
        yield text if len(text) <= 2 * half else f"{text[:half]}\u2026{text[1 - half :]}"

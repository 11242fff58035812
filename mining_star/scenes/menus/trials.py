"""The list of trials: the five chapters, the player's own, and those of friends."""

from functools import partial

from mining_star.devices.controls import Press
from mining_star.scenes.menus.trial_tiles import TrialTiles, more_box
from mining_star.scenes.requests import EditTrial, Go, NewRun, ShowTrial
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.trial_book import CHAPTERS, MEDALS_TO_GO_ON, TrialBook
from mining_star.storage.bindings import Action
from mining_star.storage.trial_library import Fault, ListedTrial
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import FIELD, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, CREAM, GOLD, MIST, SKY, WHITE
from mining_star.ui.sheets import Icon, Style

OWN, FRIENDS = CHAPTERS[-1] + 1, CHAPTERS[-1] + 2  # the shelves after the chapters
SHELVES = (*CHAPTERS, OWN, FRIENDS)
CONTENT = inside(FIELD, left=20, right=20)
TABS = row(inside(CONTENT, top=12, height=56), len(SHELVES), gap=8)
HEADING = inside(CONTENT, left=8, width=640, top=72, height=52)
STANDING = inside(CONTENT, right=8, width=880, top=72, height=52)
GRID = inside(CONTENT, top=128, height=648)
TILES = grid(GRID, 4, 2, gap=8)
EMPTY = inside(GRID, width=1000, height=200)
BUTTONS = row(inside(CONTENT, top=784, height=56), 4, gap=8)
SHOULDERS = {"lb": -1, "rb": 1, "pgup": -1, "pgdn": 1}


class TrialsScene(MenuScene):
    """A row of tabs over a page of tiles. Choosing a tile goes straight to its field."""

    name = "trials"
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._library, self._book = game.profile.trials, TrialBook(game.profile)
        self._tiles = TrialTiles(self.paint, self._book)
        self._shelf, self._page = SHELVES[0], 0
        self._shown: list[ListedTrial | Fault] = []
        self._sought: str | None = None  # the identity of the trial that it last turned to
        self._open(self._shelf)
        if not game.latest_trial and (first := self._book.first_to_do()):
            game.latest_trial = first.identity

    def enter(self) -> None:
        super().enter()
        self.game.controls.seats.set_out(players=1)
        known = list(self._library.own)
        self.refocus()
        if self._sought != self.game.latest_trial:
            self._sought = self.game.latest_trial
            self._turn_to(self._sought)
        elif made := [
            e for e in self._library.own if isinstance(e, ListedTrial) and e not in known
        ]:
            self._turn_to(made[0].identity)

    def refocus(self) -> None:
        """Look again: the player may have been writing a trial."""
        self._library.look_again()
        focus, count = self.menu.index, len(self.menu.buttons)
        self._open(self._shelf, self._page)
        if len(self.menu.buttons) == count:
            self.menu.index = focus

    def _on(self, shelf: int) -> list[ListedTrial | Fault]:
        if shelf in CHAPTERS:
            return [*self._book.chapter(shelf)]
        return self._library.own if shelf == OWN else self._library.friends

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._on(self._shelf)) // len(TILES)))

    def _is_open(self, shelf: int) -> bool:
        return shelf not in CHAPTERS or shelf <= self._open_chapters

    def _open(self, shelf: int, page: int = 0) -> None:
        """The menu has the tabs, then the tiles, then the buttons. The first tile has the focus."""
        self._shelf, self._open_chapters = shelf, self._book.open_chapters
        self._page = min(page, self._pages - 1)
        self._shown = self._on(shelf)[self._page * len(TILES) :][: len(TILES)]
        tabs = [Button(f"shelf_{each}", partial(self._open, each)) for each in SHELVES]
        self.menu = menu = Menu(self.game.audio, tabs, TABS, flat=False)
        for entry, tile in zip(self._shown, TILES, strict=False):
            menu.add(Button("", partial(self._choose, entry)), tile)
        menu.add(Button("trial_list.make", self.going(EditTrial())), BUTTONS[0])
        menu.add(Button("trial_list.open", self.going(Go.OPEN_REPLAY)), BUTTONS[1])
        if self._pages > 1:
            turn = Button("open.page", self._next_page, value=self._page_text, value_width=200)
            menu.add(turn, BUTTONS[2])
        menu.add(Button("menu.back", self.back), BUTTONS[3])
        menu.index = len(TABS) + (not self._shown and shelf == FRIENDS)

    def _turn_to(self, identity: str | None) -> None:
        for shelf in SHELVES:
            for place, entry in enumerate(self._on(shelf)):
                if isinstance(entry, ListedTrial) and entry.identity == identity:
                    self._open(shelf, place // len(TILES))
                    self.menu.index += place % len(TILES)
                    return

    def _next_page(self) -> None:
        self._open(self._shelf, (self._page + 1) % self._pages)
        self.menu.focus_on("open.page")

    def _page_text(self) -> str:
        return f"{self._page + 1} / {self._pages}"

    @property
    def _in_focus(self) -> ListedTrial | Fault | None:
        place = self.menu.index - len(TABS)
        return self._shown[place] if 0 <= place < len(self._shown) else None

    def _choose(self, entry: ListedTrial | Fault, wants_card: bool = False) -> None:
        if isinstance(entry, Fault) or not self._is_open(self._shelf):
            self.game.audio.play("refuse")
        elif wants_card or not (entry.setup.trial and entry.setup.trial.marks):
            self.go(ShowTrial(entry))
        else:
            self.go(NewRun(entry.setup))

    def press(self, press: Press) -> None:
        before, entry = self.menu.index, self._in_focus
        if press.digit in SHELVES:
            self._flip_to(press.digit)
        elif press.control in SHOULDERS and not press.actions:
            self._flip_to(self._shelf + SHOULDERS[press.control])
        elif press.is_shortcut(Action.INVENTORY) and entry:
            self._choose(entry, wants_card=True)
        elif press.menu in ("left", "right"):
            self._go_sideways(press)
        else:
            super().press(press)
            if self.menu.index < len(TABS) <= before:
                self.menu.index = SHELVES.index(self._shelf)

    def _go_sideways(self, press: Press) -> None:
        """Along the tabs, or off the side of the tiles, is the next shelf."""
        before, step = self.menu.index, 1 if press.menu == "right" else -1
        if before < len(TABS):
            self._flip_to(self._shelf + step)
            self.menu.index = SHELVES.index(self._shelf)
            return
        was_on_a_tile = self._in_focus is not None
        self.menu.press(press)
        has_left = self.menu.index == before or not self._in_focus
        if was_on_a_tile and has_left:
            self.menu.index = before
            self._flip_to(self._shelf + step)
        elif self.menu.index < len(TABS):
            self.menu.index = before

    def _flip_to(self, shelf: int | None) -> None:
        if shelf is not None and shelf in SHELVES:
            self.game.audio.play("menu_move")
            self._open(shelf)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self.menu.point(place, clicked=False)
        entry, box = self._in_focus, self.menu.boxes[self.menu.index]
        if clicked and entry and more_box(box).collidepoint(place):
            self._choose(entry, wants_card=True)
        else:
            self.menu.point(place, clicked)

    def draw(self, blend: float) -> None:
        paint, menu = self.paint, self.menu
        self._tiles.pictures.prepare([e.setup for e in self._shown if isinstance(e, ListedTrial)])
        self.game.sky.draw(self.game.time + blend, earth=False)
        self._draw_tabs()
        self._draw_heading()
        for index, (entry, tile) in enumerate(zip(self._shown, TILES, strict=False), len(TABS)):
            if isinstance(entry, Fault):
                self._tiles.draw_fault(entry, tile, index == menu.index)
            else:
                self._tiles.draw(entry, tile, index == menu.index, self._is_open(self._shelf))
        if not self._shown:
            paint.panel(Style.DIM, EMPTY)
            key = "trial_list.none_own" if self._shelf == OWN else "trial_list.none_of_friends"
            paint.say(key, EMPTY.inflate(-80, -24), WHITE, align="centre")
        for index in range(len(TABS) + len(self._shown), len(menu.buttons)):
            menu.draw_button(paint, index)
        paint.footer("trial_list.keys")

    def _draw_tabs(self) -> None:
        paint = self.paint
        for index, (shelf, box) in enumerate(zip(SHELVES, TABS, strict=True)):
            is_shown, is_open = shelf == self._shelf, self._is_open(shelf)
            style = Style.AFFORDABLE if is_shown else Style.CARD if is_open else Style.DIM
            paint.panel(Style.FOCUS if index == self.menu.index else style, box)
            words = inside(box, left=12 if is_open else 48, right=12)
            colour = CREAM if is_shown else MIST if is_open else ASH
            paint.write(self._tab_name(shelf), words, colour, align="centre")
            if not is_open:
                paint.icon(Icon.PADLOCK, box.x + 32, box.centery)

    def _tab_name(self, shelf: int) -> str:
        if shelf in CHAPTERS:
            return self.paint.texts("trial_list.chapter", number=shelf)
        return self.paint.texts("trial_list.own" if shelf == OWN else "trial_list.friends")

    def _draw_heading(self) -> None:
        paint, shelf, book = self.paint, self._shelf, self._book
        if shelf not in CHAPTERS:
            key = "trial_list.own_heading" if shelf == OWN else "trial_list.friends_heading"
            paint.say(key, HEADING, GOLD, MEDIUM)
            return
        paint.say(f"trial_chapter.{shelf}", HEADING, GOLD, MEDIUM)
        last = self._open_chapters
        if not self._is_open(shelf):
            words = paint.texts("trial_list.locked", count=MEDALS_TO_GO_ON, number=shelf - 1)
        elif shelf == last and last != CHAPTERS[-1]:
            words = paint.texts("trial_list.to_go", count=MEDALS_TO_GO_ON - book.medals_in(shelf))
        else:
            won, total = book.medals_in(shelf), len(book.chapter(shelf))
            words = paint.texts("trial_list.medals", count=won, total=total)
        paint.write(words, STANDING, SKY, align="right")

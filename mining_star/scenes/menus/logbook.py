"""The logbook: all that has been met, and the rest in silhouette."""

from functools import partial
from typing import cast

from pygame import Rect

from mining_star.model.rules import VOYAGE
from mining_star.model.rules.modes import Board
from mining_star.model.rules.names import GadgetName
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.progress.logbook import PAGES, Page
from mining_star.progress.tale import CHAPTERS, Chapter
from mining_star.scenes.requests import Go, Resume
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.session.practice import practice_run
from mining_star.sprites.gadget_card import FACE_HEIGHT, ChangingCard
from mining_star.sprites.specimens import draw_specimen
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, LINE_HEIGHT, column, grid, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, CORAL, CREAM, GOLD, INK, LIME, MIST, SKY, SLATE, WHITE
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, left=32, right=32, top=16, bottom=64)
LIST = inside(PANEL, left=40, width=680, top=100, bottom=32)
CHOOSER = inside(LIST, top=0, height=BUTTON_HEIGHT)
CELLS = inside(LIST, top=80, bottom=72)
BACK = inside(LIST, bottom=0, height=56)
DETAILS = inside(PANEL, right=40, width=752, top=100, bottom=32)
PICTURE = inside(DETAILS, top=0, height=472)
NAME = inside(DETAILS, top=476, height=56)
ABOUT = inside(DETAILS, left=0, right=0, top=532, height=112)
PRACTICE = inside(DETAILS, bottom=0, height=44)
FACE = inside(DETAILS, top=36, height=FACE_HEIGHT)  # a gadget has a card instead of those
EMBLEM = inside(DETAILS, top=352, height=216)
GADGET_NAME = inside(DETAILS, top=568, height=56)
FAMILY = inside(DETAILS, top=624, height=LINE_HEIGHT)
FIRST_LINE = inside(DETAILS, left=16, right=16, top=16, height=88)  # of a chapter
TELLER = inside(DETAILS, bottom=0, height=288)  # under a short one
COLUMNS: dict[Page, int] = {"gadgets": 6, "turrets": 4, "minerals": 4}  # the others are lists
ZOOMS: dict[Page, int] = {"gadgets": 3, "turrets": 3, "minerals": 3, "guardians": 1, "sectors": 2}
NAMES: dict[Page, str] = {
    "gadgets": "item",
    "turrets": "turret",
    "minerals": "mineral",
    "guardians": "guardian",
    "sectors": "sector",
    "tale": "chapter",
}
NOTES: dict[Page, str] = {
    "turrets": "turret_of",
    "minerals": "mineral_of",
    "guardians": "lesson",
}


class LogbookScene(MenuScene):
    """One page's entries, and the one in focus at large. It starts practice."""

    name = "logbook"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._page: Page = "gadgets"
        self._card = ChangingCard(game.paint)
        self._build_menu()

    def _build_menu(self) -> None:
        names = PAGES[self._page]
        if columns := COLUMNS.get(self._page):
            boxes = grid(CELLS, columns, -(-len(names) // columns), gap=8)[: len(names)]
        else:
            boxes = grid(CELLS, 1, len(names), gap=8)
        buttons = [
            Button("logbook.page", turn=self._turn, value=self._page_name, value_width=440),
            *(Button("", partial(self._practise, name)) for name in names),
            Button("menu.back", self.going(Go.BACK)),
        ]
        self.menu = Menu(self.game.audio, buttons, [CHOOSER, *boxes, BACK], flat=False)

    def _turn(self, step: int) -> None:
        pages = list(PAGES)
        self._page = pages[(pages.index(self._page) + step) % len(pages)]
        self._build_menu()

    def _page_name(self) -> str:
        names = PAGES[self._page]
        page = self.game.texts(f"logbook.{self._page}")
        return f"{page} {sum(map(self._is_met, names))}/{len(names)}"

    def _is_met(self, name: str) -> bool:
        return f"{self._page}/{name}" in self.game.profile.records.progress.met

    def _has_practice(self, name: str) -> bool:
        return self._page in ("guardians", "sectors") and self._is_met(name)

    def _practise(self, name: str) -> None:
        game = self.game
        if self._has_practice(name):
            board: Board = "voyage", game.settings.voyage_difficulty
            setup = game.new_setup(board, players=1 + game.controls.seats.are_full)
            self.go(Resume(practice_run(setup, name), practice=True, paused=False))

    def _name_of(self, name: str) -> str:
        return self.game.texts(f"{NAMES[self._page]}.{name}") if self._is_met(name) else "? ? ?"

    def draw(self, blend: float) -> None:
        paint, menu, names = self.paint, self.menu, PAGES[self._page]
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "records.logbook")
        for index, name in enumerate(names, 1):
            box, is_met = menu.boxes[index], self._is_met(name)
            paint.panel(
                Style.FOCUS if index == menu.index else Style.CARD if is_met else Style.DIM, box
            )
            if self._page in COLUMNS:
                self._draw_picture(name, box)
            else:
                paint.write(self._name_of(name), box, CREAM if is_met else MIST, MEDIUM, "centre")
        for index in (0, len(names) + 1):
            menu.draw_button(paint, index)
        self._draw_details(names[min(max(menu.index - 1, 0), len(names) - 1)])
        paint.footer("hint.options")

    def _draw_picture(self, name: str, box: Rect, zoom: int = 1) -> None:
        self.paint.canvas.set_clip(box.inflate(-16, -16))
        shade = None if self._is_met(name) else SLATE
        draw_specimen(self.paint, self._page, name, box.center, self.game.time, shade, zoom)
        self.paint.canvas.set_clip(None)

    def _draw_gadget(self, name: GadgetName) -> None:
        paint = self.paint
        paint.panel(Style.CARD, DETAILS)
        self._card.draw(VOYAGE, name, FACE, self.game.time)
        self._draw_picture(name, EMBLEM, zoom=2)
        paint.write(self._name_of(name), GADGET_NAME, CREAM, MEDIUM, "centre")
        paint.say(f"family.{FAMILY_OF[name]}", FAMILY, SKY, align="centre")

    def _draw_chapter(self, chapter: Chapter) -> None:
        paint, lines = self.paint, CHAPTERS[chapter]
        paint.panel(Style.SLOT, DETAILS)
        boxes = column(FIRST_LINE, len(lines))
        for line, box in zip(lines, boxes, strict=True):
            is_heard = line in self.game.profile.records.progress.met
            paint.panel(Style.BUBBLE if is_heard else Style.DIM, box)
            key, colour = (line, INK) if is_heard else ("logbook.unheard", ASH)
            paint.say(key, box.inflate(-40, -8), colour)
        if boxes[-1].bottom <= TELLER.top:
            self._draw_picture(chapter, TELLER)

    def _draw_details(self, name: str) -> None:
        paint = self.paint
        if self._page == "tale":
            self._draw_chapter(cast(Chapter, name))
            return
        if self._page == "gadgets" and self._is_met(name):
            self._draw_gadget(cast(GadgetName, name))
            return
        paint.panel(Style.SLOT, PICTURE)
        self._draw_picture(name, PICTURE, ZOOMS[self._page])
        paint.write(self._name_of(name), NAME, GOLD, MEDIUM, "centre")
        if not self._is_met(name):
            paint.say("logbook.unmet", ABOUT, ASH, align="centre")
        elif self._page == "sectors":
            gain, risk = column(inside(ABOUT, top=16, height=LINE_HEIGHT), 2)
            paint.say(f"chart_of.{name}", gain, WHITE, align="centre")
            paint.say(f"risk_of.{name}", risk, CORAL, align="centre")
        else:
            paint.say(f"{NOTES[self._page]}.{name}", ABOUT, WHITE, align="centre")
        if self._has_practice(name):
            paint.say("logbook.practise", PRACTICE, LIME, align="centre")

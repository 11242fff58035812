"""The best ten runs on each board, and lifetime figures."""

from functools import partial

from pygame import Rect

from mining_star.model.run import Result
from mining_star.model.setup import BOARDS
from mining_star.scenes.game import Game
from mining_star.scenes.requests import Go, Watch
from mining_star.scenes.scene import MenuScene
from mining_star.scenes.summary import board_key
from mining_star.storage.records import PLACES, Entry
from mining_star.ui.menu import Button, Menu, column
from mining_star.ui.painter import Painter, clock_time
from mining_star.ui.palette import ASH, GOLD, LIME, MIST, SKY, WHITE
from mining_star.ui.panel import Frame
from mining_star.ui.text import Align

PANEL = Rect(32, 16, 1536, 820)
ROWS = column(72, 236, 1016, PLACES, height=52, gap=4)
SIDE = Rect(1112, 116, 416, 440)
# Each column's text, left edge, width and alignment.
COLUMNS: tuple[tuple[str, int, int, Align], ...] = (
    ("place", 84, 56, "right"),
    ("result", 164, 320, "left"),
    ("time", 484, 120, "right"),
    ("gold", 608, 180, "right"),
    ("hits", 792, 96, "right"),
    ("day", 896, 176, "right"),
)


def outcome_text(paint: Painter, result: Result) -> str:
    if result.outcome == "escaped":
        return paint.texts("records.escaped_in", time=clock_time(result.ticks))
    return paint.gold(result.gold_earned)


class RecordsScene(MenuScene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        latest = game.profile.records.latest
        self._board = latest.board if latest and latest.board in BOARDS else BOARDS[0]
        self._build_menu()

    def enter(self) -> None:
        self.game.audio.music("title")

    def _build_menu(self) -> None:
        records = self.game.profile.records
        self._table = records.table(self._board)
        chooser = Button("records.board", turn=self._turn, value=self._board_name, value_width=440)
        rows = [Button("", partial(self._watch, entry), self._turn) for entry in self._table]
        side = [
            Button("records.achievements", self.going(Go.ACHIEVEMENTS)),
            Button("menu.back", self.going(Go.BACK)),
        ]
        if records.latest:
            side.insert(0, Button("records.latest", partial(self._watch, records.latest)))
        side_boxes = column(SIDE.x, 584, SIDE.width, 3)[-len(side) :]
        boxes = [Rect(72, 116, 1016, 64), *ROWS[: len(rows)], *side_boxes]
        self.menu = Menu(self.game.audio, [chooser, *rows, *side], boxes)

    def _board_name(self) -> str:
        return self.game.texts(board_key(self._board))

    def _turn(self, step: int) -> None:
        self._board = BOARDS[(BOARDS.index(self._board) + step) % len(BOARDS)]
        self._build_menu()

    def _watch(self, entry: Entry) -> None:
        if replay := self.game.profile.replay_of(entry):
            self.go(Watch(replay))

    def draw(self, blend: float) -> None:
        paint, menu = self.paint, self.menu
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "title.records")
        for name, x, width, align in COLUMNS:
            paint.say(f"column.{name}", Rect(x, 192, width, 36), SKY, align=align)
        for place, box in enumerate(ROWS, 1):
            focused = place == menu.index <= len(self._table)
            paint.frame(Frame.FOCUS if focused else Frame.SLOT, box)
            if place <= len(self._table):
                self._draw_entry(place, self._table[place - 1], box)
            else:
                paint.write(str(place), Rect(84, box.y, 56, box.height), ASH, align="right")
        for index in (0, *range(len(self._table) + 1, len(menu.buttons))):
            menu.draw_button(paint, index)
        self._draw_lifetime()
        paint.footer("hint.records")

    def _draw_entry(self, place: int, entry: Entry, box: Rect) -> None:
        paint, result = self.paint, entry.result
        ending = paint.texts(f"ending_of.{result.cause or result.outcome}")
        if result.assisted:
            ending = paint.texts("records.assisted", ending=ending)
        cells = (
            (str(place), WHITE),
            (ending, LIME if result.outcome == "escaped" else MIST),
            (clock_time(result.ticks), WHITE),
            (paint.gold(result.gold_earned), GOLD),
            (str(result.hits), WHITE),
            (entry.day, MIST),
        )
        for (text, colour), (_, x, width, align) in zip(cells, COLUMNS, strict=True):
            paint.write(text, Rect(x, box.y, width, box.height), colour, align=align)

    def _draw_lifetime(self) -> None:
        paint, life = self.paint, self.game.profile.records.lifetime
        figures = {
            "runs": f"{life.runs:,}",
            "escapes": f"{life.escapes:,}",
            "time": clock_time(life.ticks),
            "gold": paint.gold(life.gold_earned),
            "minerals": f"{life.minerals:,}",
            "hits": f"{life.hits:,}",
        }
        paint.frame(Frame.CARD, SIDE)
        heading, *lines = column(SIDE.x + 24, SIDE.y + 20, SIDE.width - 48, len(figures) + 1, 48)
        paint.say("records.lifetime", heading, SKY, align="centre")
        for (name, value), line in zip(figures.items(), lines, strict=True):
            paint.say(f"figure.{name}", line, MIST)
            paint.write(value, line, GOLD, align="right")

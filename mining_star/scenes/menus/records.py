"""The best ten runs on each board, and lifetime figures."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from mining_star.model.rules.modes import GameName, Mode, daily_date, game_of, is_daily, rules_of
from mining_star.scenes.menus.summary import run_name
from mining_star.scenes.requests import Go, Watch
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.medal import draw_medal
from mining_star.storage.daily import daily_today
from mining_star.storage.records import PLACES, Entry
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.painter import Painter, clock_time
from mining_star.ui.palette import ASH, GOLD, LIME, MIST, SKY, WHITE, Colour
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import Align

PANEL = inside(FIELD, left=32, right=32, top=16, bottom=64)
TABLE = inside(PANEL, left=40, width=1016, top=100)
CHOOSER = inside(TABLE, top=0, height=BUTTON_HEIGHT)
HEADINGS = inside(TABLE, top=76, height=36)
ROWS = column(inside(TABLE, top=120, height=52), PLACES, gap=4)
SIDE = inside(PANEL, right=40, width=416, top=100, height=408)
FIRST_SIDE_BUTTON = inside(SIDE, top=416, height=52)


class Column(NamedTuple):
    """A column of the table, and where it lies in a row."""

    name: str
    left: int
    width: int
    align: Align

    def cell(self, row: Rect) -> Rect:
        return inside(row, left=self.left, width=self.width)


COLUMNS = (
    Column("place", left=12, width=56, align="right"),
    Column("result", left=80, width=376, align="left"),
    Column("time", left=456, width=116, align="right"),
    Column("gold", left=576, width=164, align="right"),
    Column("hits", left=744, width=76, align="right"),
    Column("day", left=824, width=176, align="right"),
)
RUSH_COLUMNS = (
    COLUMNS[0],
    Column("score", left=132, width=168, align="right"),
    Column("result", left=332, width=264, align="left"),
    Column("blocks", left=596, width=108, align="right"),
    Column("chain", left=712, width=104, align="right"),
    COLUMNS[-1],
)
CONTINUED_COLUMNS = (*COLUMNS[:3], COLUMNS[3]._replace(name="continues"), *COLUMNS[4:])
STREAKS: dict[GameName, tuple[Mode, str]] = {  # the daily beside each game's tables, and its figure
    "escape": ("daily", "streak"),
    "endless": ("daily", "streak"),
    "voyage": ("daily_voyage", "voyage_streak"),
    "rush": ("daily_rush", "rush_streak"),
}
MEDAL_AT = 108  # in a row

Cell = tuple[str, Colour]


def outcome_text(paint: Painter, entry: Entry) -> str:
    result = entry.result
    if result.outcome == "escaped" and not entry.is_rush:
        return paint.texts("records.escaped_in", time=clock_time(result.ticks))
    return paint.gold(result.gold_earned)


class RecordsScene(MenuScene):
    """One board's table, whose rows open their replays."""

    name = "records"
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        latest = game.profile.records.latest
        self._tables = game.profile.records.tables()
        self._shown = latest.table if latest and latest.table in self._tables else self._tables[0]
        self._build_menu()

    def _build_menu(self) -> None:
        records = self.game.profile.records
        self._table = records.table(*self._shown)
        self._rush = rules_of(self._shown.board).rush
        usual = CONTINUED_COLUMNS if self._shown.continued else COLUMNS
        self._columns = RUSH_COLUMNS if self._rush else usual
        chooser = Button("records.board", turn=self._turn, value=self._board_name, value_width=820)
        rows = [Button("", partial(self._watch, entry), self._turn) for entry in self._table]
        side = [
            Button("records.open", self.going(Go.OPEN_REPLAY)),
            Button("records.achievements", self.going(Go.ACHIEVEMENTS)),
            Button("records.logbook", self.going(Go.LOGBOOK)),
            Button("menu.back", self.going(Go.BACK)),
        ]
        if records.latest:
            side.insert(0, Button("records.latest", partial(self._watch, records.latest)))
        side_boxes = column(FIRST_SIDE_BUTTON, 5, gap=4)[-len(side) :]
        boxes = [CHOOSER, *ROWS[: len(rows)], *side_boxes]
        self.menu = Menu(self.game.audio, [chooser, *rows, *side], boxes)

    def _board_name(self) -> str:
        texts, (board, assisted, seed, players, rank, continued) = self.game.texts, self._shown
        name = run_name(texts, board, players, rank)
        if is_daily(board[0]):
            day = "" if seed is None else texts.date(daily_date(seed))
            name = texts("records.on_day" if day else "records.all_dates", table=name, day=day)
        name = texts("records.continued", table=name) if continued else name
        return texts("records.assisted", table=name) if assisted else name

    def _turn(self, step: int) -> None:
        self._shown = self._tables[(self._tables.index(self._shown) + step) % len(self._tables)]
        self._build_menu()

    def _watch(self, entry: Entry) -> None:
        if replay := self.game.profile.runs.replay_of(entry):
            self.go(Watch(replay))

    def draw(self, blend: float) -> None:
        paint, menu = self.paint, self.menu
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "title.records")
        for each in self._columns:
            paint.say(f"column.{each.name}", each.cell(HEADINGS), SKY, align=each.align)
        for place, box in enumerate(ROWS, 1):
            focused = place == menu.index <= len(self._table)
            paint.panel(Style.FOCUS if focused else Style.SLOT, box)
            if place <= len(self._table):
                self._draw_entry(place, self._table[place - 1], box)
            else:
                paint.write(str(place), COLUMNS[0].cell(box), ASH, align="right")
        for index in (0, *range(len(self._table) + 1, len(menu.buttons))):
            menu.draw_button(paint, index)
        self._draw_lifetime()
        paint.footer("hint.records")

    def _draw_entry(self, place: int, entry: Entry, box: Rect) -> None:
        paint = self.paint
        figures = self._rush_figures(entry) if self._rush else self._figures(entry)
        cells = ((str(place), WHITE), *figures, (paint.texts.date(entry.day), MIST))
        for (text, colour), each in zip(cells, self._columns, strict=True):
            paint.write(text, each.cell(box), colour, align=each.align)
        if entry.medal:
            draw_medal(paint, entry.medal, box.x + MEDAL_AT, box.centery)

    def _figures(self, entry: Entry) -> tuple[Cell, ...]:
        paint, result = self.paint, entry.result
        ending = paint.texts(f"ending_of.{result.cause or result.outcome}")
        if result.sector:
            key = "voyage.home" if result.outcome == "escaped" else "voyage.lost_in"
            ending = paint.texts(key, sector=result.sector)
            ending += " \u00b7 " + "+".join(paint.texts(f"suit.{suit}") for suit in entry.suits)
        return (
            (ending, LIME if result.outcome == "escaped" else MIST),
            (clock_time(result.ticks), WHITE),
            (str(result.continues) if result.continues else paint.gold(result.gold_earned), GOLD),
            (str(result.hits), WHITE),
        )

    def _rush_figures(self, entry: Entry) -> tuple[Cell, ...]:
        paint, result = self.paint, entry.result
        lost = paint.texts("rush.lost_in_records", time=clock_time(result.ticks))
        return (
            (paint.gold(result.gold_earned), GOLD),
            (paint.texts("rush.in_records"), LIME) if result.outcome == "escaped" else (lost, MIST),
            (str(result.blocks), WHITE),
            (str(result.best_chain), WHITE),
        )

    def _draw_lifetime(self) -> None:
        paint, life = self.paint, self.game.profile.records.lifetime
        mode, streak = STREAKS[game_of(self._shown.board[0])]
        daily = self.game.profile.records.daily_of(mode)
        totals = {
            "runs": paint.texts.number(life.runs),
            "escapes": paint.texts.number(life.escapes),
            "time": clock_time(life.ticks),
            "gold": paint.gold(life.gold_earned),
            "minerals": paint.texts.number(life.minerals),
            "hits": paint.texts.number(life.hits),
            streak: paint.texts.number(daily.streak_on(daily_today())),
        }
        paint.panel(Style.CARD, SIDE)
        heading, *lines = column(
            inside(SIDE, left=24, right=24, top=16, height=40), len(totals) + 1
        )
        paint.say("records.lifetime", heading, SKY, align="centre")
        for (name, value), line in zip(totals.items(), lines, strict=True):
            paint.row(paint.texts(f"figure.{name}"), value, line, MIST)

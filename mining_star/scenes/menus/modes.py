"""Choosing a mode and a difficulty."""

from functools import partial

from mining_star.model.geometry import direction
from mining_star.model.rules import NORMAL
from mining_star.model.rules.modes import (
    BOARDS,
    VOYAGE_BOARD,
    Board,
    daily_date,
    daily_seed,
    is_daily,
)
from mining_star.model.turret import fan
from mining_star.scenes.menus.records import outcome_text
from mining_star.scenes.menus.summary import board_key
from mining_star.scenes.requests import Go, NewRun
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.astronaut import IDLE, draw_figure
from mining_star.sprites.turret import draw_turret
from mining_star.storage.daily import daily_today
from mining_star.storage.records import Entry
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import GOLD, WHITE
from mining_star.ui.sheets import Style

PANEL = inside(FIELD, width=1320, top=72, height=740)
FIRST_BUTTON = inside(PANEL, left=48, width=472, top=112, height=BUTTON_HEIGHT)
DETAILS = inside(PANEL, right=48, width=712, top=112, bottom=52)
PICTURE = inside(DETAILS, top=0, height=340)
ABOUT = inside(DETAILS, top=352, height=168)
BEST = inside(DETAILS, bottom=0, height=48)
LISTED = [board for board in BOARDS if board != VOYAGE_BOARD]  # which is on the title
# The ways and spacing of the volley that pictures each choice: the boards, the range, a seed.
VOLLEYS = ((3, 15), (1, 15), (5, 15), (4, 15), (24, 15), (7, 8), (3, 15))


class ModesScene(MenuScene):
    """The list of modes, with a picture and a description of the one in focus."""

    name = "modes"
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        buttons = [Button(board_key(board), partial(self._start, board)) for board in LISTED]
        buttons.append(Button("board.turret_range", self.going(Go.TURRET_RANGE)))
        buttons.append(Button("board.seed", self.going(Go.SEED)))
        buttons.append(Button("menu.back", self.going(Go.BACK)))
        self.menu = Menu(game.audio, buttons, column(FIRST_BUTTON, len(buttons), gap=10))

    def _start(self, board: Board) -> None:
        self.go(NewRun(self.game.new_setup(board)))

    def draw(self, blend: float) -> None:
        paint, time, index = self.paint, self.game.time, self.menu.index
        self.game.sky.draw(time + blend)
        paint.window(PANEL, "title.modes")
        self.menu.draw(paint, MEDIUM)
        paint.panel(Style.SLOT, PICTURE)
        draw_figure(paint, PICTURE.right - 100, PICTURE.centery, IDLE + time // 12 % 4, facing=-1)
        if index < len(VOLLEYS):
            self._draw_volley(*VOLLEYS[index], time + blend)
            day = daily_date(daily_seed(daily_today()))
            mode = LISTED[index][0] if index < len(LISTED) else "daily"
            streak = self.game.profile.records.daily_of(mode).streak_on(daily_today())
            about = self.menu.focus.key.replace("board.", "about.")
            paint.say(about, ABOUT, WHITE, day=day, streak=streak)
        if index < len(LISTED) and (table := self._table_of(LISTED[index])):
            best = outcome_text(paint, table[0].result)
            paint.say("modes.best", BEST, GOLD, best=best)
        paint.footer("hint.menu")

    def _table_of(self, board: Board) -> list[Entry]:
        seed = daily_seed(daily_today()) if is_daily(board[0]) else None
        return self.game.profile.records.table(board, seed=seed)

    def _draw_volley(self, ways: int, spacing: int, time: float) -> None:
        paint, aim = self.paint, direction(1, 0)
        x, y = PICTURE.x + 180, PICTURE.centery
        draw_turret(paint, x, y, aim, int(time) // 5 % 6, charge=0)
        paint.canvas.set_clip(PICTURE.inflate(-16, -16))
        for lead in (0, 150):
            radius = NORMAL.bullets.muzzle + (time * 2.5 + lead) % 300
            for dx, dy in fan(aim, ways, spacing):
                paint.picture(paint.art.frame(sheets.BULLET), x + dx * radius, y + dy * radius)
        paint.canvas.set_clip(None)

"""Every way to play, with a picture and a description of each."""

from functools import partial

from mining_star.model.rules.modes import MODES, daily_date, daily_seed, is_daily
from mining_star.scenes.menus.difficulty import DifficultyDial
from mining_star.scenes.menus.records import outcome_text
from mining_star.scenes.menus.summary import board_key
from mining_star.scenes.requests import Go, Start
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.medal import draw_medal
from mining_star.sprites.previews import LESSON, PREVIEWS, RANGE, Preview
from mining_star.storage.daily import daily_today
from mining_star.text.font import MEDIUM
from mining_star.ui.layout import FIELD, grid, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.painter import clock_time
from mining_star.ui.palette import GOLD, SKY, WHITE

PANEL = inside(FIELD, width=1320, top=8, height=836)
LIST = inside(PANEL, left=48, width=472, top=96, height=716)
DETAILS = inside(PANEL, right=48, width=712, top=104, height=632)
PICTURE = inside(DETAILS, top=0, height=396)
ABOUT = inside(DETAILS, top=408, height=168)
STANDING = inside(DETAILS, bottom=0, height=48)
# What is listed after the modes: its button, what that asks for, its description and its picture.
OTHERS = (
    ("mode.trial", Go.TRIALS, "about.trial", PREVIEWS["trial"]),
    ("board.lesson", Go.LESSON, "about.lesson", LESSON),
    ("board.turret_range", Go.TURRET_RANGE, "about.turret_range", RANGE),
    ("board.seed", Go.SEED, "about.seed", PREVIEWS["escape"]),
)


class ModesScene(MenuScene):
    """A line for each mode, on which left and right turn its difficulty."""

    name = "modes"
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._details = {}  # how to draw them, by a button's key
        buttons = []
        for mode in MODES:
            dial = DifficultyDial(game, mode)
            start, name = partial(self._start, dial), game.texts(f"mode.{mode}")
            button = Button(board_key((mode, "normal")), start, value_width=216, label=name)
            if dial.can_turn:
                button.turn, button.value = dial.turn, dial.name
            buttons.append(button)
            self._details[button.key] = partial(self._draw_mode, dial)
        for key, request, about, preview in OTHERS:
            buttons.append(Button(key, self.going(request)))
            self._details[key] = partial(self._draw_other, about, preview)
        self._shown = buttons[0].key  # which stays while Back has the focus
        buttons.append(Button("menu.back", self.going(Go.BACK)))
        self.menu = Menu(game.audio, buttons, grid(LIST, 1, len(buttons), gap=4))

    def _start(self, dial: DifficultyDial) -> None:
        self.go(Start(dial.board))

    def draw(self, blend: float) -> None:
        paint, time = self.paint, self.game.time + blend
        self.game.sky.draw(time)
        paint.window(PANEL, "title.modes")
        self.menu.draw(paint, MEDIUM)
        if self.menu.focus.key in self._details:
            self._shown = self.menu.focus.key
        self._details[self._shown](time)
        paint.footer("hint.menu")

    def _draw_other(self, about: str, preview: Preview, time: float) -> None:
        preview.draw(self.paint, PICTURE, time)
        self.paint.say(about, ABOUT, WHITE)

    def _draw_mode(self, dial: DifficultyDial, time: float) -> None:
        paint, profile, (mode, difficulty) = self.paint, self.game.profile, dial.board
        PREVIEWS[mode].draw(paint, PICTURE, time)
        today = daily_today()
        day = paint.texts.date(daily_date(daily_seed(today)))
        streak = profile.records.daily_of(mode).streak_on(today)
        paint.say(f"about.{mode}_{difficulty}", ABOUT, WHITE, day=day, streak=streak)
        seed = daily_seed(today) if is_daily(mode) else None
        if table := profile.records.table(dial.board, seed=seed):
            written = paint.say("modes.best", STANDING, GOLD, best=outcome_text(paint, table[0]))
            if medal := table[0].medal:
                draw_medal(paint, medal, written.right + 36, written.centery)
        if saved := profile.runs.saved_of(mode):
            paint.say("title.saved", STANDING, SKY, align="right", time=clock_time(saved.ticks))

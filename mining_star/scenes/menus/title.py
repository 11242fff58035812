"""The title, where Enter on the first item goes straight to the field."""

from math import sin

from mining_star import __version__
from mining_star.devices.controls import Press
from mining_star.model.playback import MismatchError
from mining_star.model.rules.modes import DIFFICULTIES, VOYAGE_BOARD
from mining_star.model.units import SECOND, WIDTH
from mining_star.scenes.menus.standing import draw_standing
from mining_star.scenes.requests import Go, Resume, Start
from mining_star.scenes.scene import MenuScene
from mining_star.session.continuing import Continuing
from mining_star.session.game import Game
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.star import draw_star
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, MIST

IDLE_TICKS = 20 * SECOND  # before the autopilot takes over
MENU = inside(FIELD, left=112, width=520, top=296, height=548)  # the buttons are in its middle
HINT = inside(MENU, top=548, height=44)
LOADING_BAR = inside(HINT, height=28)
VERSION = inside(FIELD, left=16, width=100, bottom=16, height=LINE_HEIGHT)
STANDING = inside(FIELD, right=24, width=720, bottom=16, height=128)
LOGO, HERO = (56, 32), (WIDTH - 680, 140)  # their top left corners
EARTH, SHIP = (1072, 96), (1432, 116)
FLOATING = (("gold", 772, 452), ("diamond", 852, 640), ("emerald", 744, 776))


class TitleScene(MenuScene):
    """The first menu. It also plays the saved run back for Continue."""

    name = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._idle = 0
        self._loading: Continuing | None = None
        self._build_menu()

    def _build_menu(self) -> None:
        buttons = [
            Button("title.new_game", self._new_game, self._turn, self._difficulty, value_width=216),
            Button("board.voyage_normal", self.going(Start(VOYAGE_BOARD))),
            Button("title.two_players", self.going(Go.JOIN)),
            Button("title.modes", self.going(Go.MODES)),
            Button("title.records", self.going(Go.RECORDS)),
            Button("title.how_to_play", self.going(Go.HOW_TO_PLAY)),
            Button("title.options", self.going(Go.OPTIONS)),
            Button("title.quit", self.going(Go.QUIT)),
        ]
        if self.game.profile.runs.saved:
            buttons.insert(0, Button("title.continue", self._continue))
        first = inside(MENU, top=MENU.height // 2 - 30 * len(buttons), height=56)
        self.menu = Menu(self.game.audio, buttons, column(first, len(buttons), gap=4))

    def _new_game(self) -> None:
        self.go(Start(("escape", self.game.settings.difficulty)))

    def _difficulty(self) -> str:
        return self.game.texts(f"difficulty.{self.game.settings.difficulty}")

    def _turn(self, step: int) -> None:
        index = DIFFICULTIES.index(self.game.settings.difficulty) + step
        self.game.change(difficulty=DIFFICULTIES[index % len(DIFFICULTIES)])

    def enter(self) -> None:
        self._idle = 0
        self.game.controls.seats.set_out(players=1)
        self.game.audio.music("title")

    def press(self, press: Press) -> None:
        self._idle = 0
        if not self._loading or press.menu == "back":
            super().press(press)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self._idle = 0
        if not self._loading:
            super().point(place, clicked)

    def back(self) -> None:
        self._loading = None

    def tick(self) -> None:
        self._idle += 1
        if self._idle >= IDLE_TICKS and not (self._loading or self.game.toasts.showing):
            self.go(Go.DEMO)

    def _continue(self) -> None:
        runs = self.game.profile.runs
        assert runs.saved
        self._loading = Continuing(runs.slots[runs.saved.setup.mode])

    def work(self) -> None:
        try:
            run = self._loading and self._loading.work()
        except MismatchError:
            assert self._loading
            slot = self._loading.slot
            slot.give_up()
            self._loading = Continuing(slot) if slot.saved else None
            if not slot.saved:
                self._build_menu()
            return
        if run:
            self._loading = None
            self.go(Resume(run))

    def draw(self, blend: float) -> None:
        paint = self.paint
        self._draw_scenery(self.game.time + blend)
        draw_standing(paint, self.game.profile.records, STANDING)
        self.menu.draw(paint, MEDIUM)
        if self._loading:
            paint.bar(LOADING_BAR, self._loading.progress, GOLD)
        else:
            paint.say("hint.title", HINT, MIST, align="centre")
        paint.write(__version__, VERSION, ASH)

    def _draw_scenery(self, time: float) -> None:
        paint = self.paint
        self.game.sky.draw(time, earth=False)
        paint.picture(paint.art.frame(sheets.EARTH_FAR), *EARTH)
        draw_ship(paint, *SHIP, time, waving=True)
        for number, (mineral, x, y) in enumerate(FLOATING, 1):
            draw_star(paint, mineral, x, y + 10 * sin(time / 50 + 4 * number))
        pose = int(time) // 16 % sheets.TITLE_HERO.across
        paint.canvas.blit(paint.art.frame(sheets.TITLE_HERO, pose), HERO)
        paint.canvas.blit(paint.art.frame(sheets.LOGO), LOGO)

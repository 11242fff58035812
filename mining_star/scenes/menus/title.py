"""The title, where Enter on the first item goes straight to the field."""

from functools import cache
from math import sin

from mining_star import __version__
from mining_star.devices.controls import Press
from mining_star.model.playback import MismatchError, Playback
from mining_star.model.rules import SECOND, WIDTH
from mining_star.model.setup import DIFFICULTIES, Board
from mining_star.scenes.requests import Go, NewRun, Resume
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.star import draw_star
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.art import enlarged, read_frames
from mining_star.ui.layout import FIELD, LINE_HEIGHT, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, MIST

VOYAGE: Board = ("voyage", "normal")
IDLE_TICKS = 20 * SECOND  # before the autopilot takes over
LOAD_STEP = 4_000  # commands of the saved run played back in one tick
MENU = inside(FIELD, left=112, width=520, top=300, height=544)  # the buttons are in its middle
HINT = inside(MENU, top=544, height=44)
LOADING_BAR = inside(HINT, height=28)
VERSION = inside(FIELD, left=16, width=100, bottom=16, height=LINE_HEIGHT)
LOGO, HERO = (56, 32), (WIDTH - 680, 140)  # their top left corners
EARTH, SHIP = (1072, 96), (1432, 116)
FLOATING = (("gold", 772, 452), ("diamond", 852, 640), ("emerald", 744, 776))


class TitleScene(MenuScene):
    """The first menu. It also plays the saved run back for Continue."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        art, poses = self.paint.art, read_frames(sheets.TITLE_HERO)
        # Each pose is enlarged when it is first shown, so that the title is up sooner.
        self._hero = cache(lambda pose: art.packed(enlarged(poses[pose])))
        self._logo = art.load(sheets.LOGO)[0]
        self._idle = 0
        self._loading: Playback | None = None
        self._build_menu()

    def _build_menu(self) -> None:
        buttons = [
            Button("title.new_game", self._new_game, self._turn, self._difficulty, value_width=216),
            Button("board.voyage_normal", lambda: self.go(NewRun(self.game.new_setup(VOYAGE)))),
            Button("title.modes", self.going(Go.MODES)),
            Button("title.records", self.going(Go.RECORDS)),
            Button("title.how_to_play", self.going(Go.HOW_TO_PLAY)),
            Button("title.options", self.going(Go.OPTIONS)),
            Button("title.quit", self.going(Go.QUIT)),
        ]
        if self.game.profile.saved_run:
            buttons.insert(0, Button("title.continue", self._continue))
        first = inside(MENU, top=MENU.height // 2 - 32 * len(buttons), height=58)
        self.menu = Menu(self.game.audio, buttons, column(first, len(buttons), gap=6))

    def _new_game(self) -> None:
        self.go(NewRun(self.game.new_setup(("escape", self.game.settings.difficulty))))

    def _turn(self, step: int) -> None:
        index = DIFFICULTIES.index(self.game.settings.difficulty) + step
        self.game.change(difficulty=DIFFICULTIES[index % len(DIFFICULTIES)])

    def _difficulty(self) -> str:
        return self.game.texts(f"difficulty.{self.game.settings.difficulty}")

    def enter(self) -> None:
        self._idle = 0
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
        if self._loading:
            self._load(self._loading)
        elif self._idle >= IDLE_TICKS and not self.game.toasts.showing:
            self.go(Go.DEMO)

    def _continue(self) -> None:
        assert self.game.profile.saved_run
        self._loading = Playback(self.game.profile.saved_run)
        self._load(self._loading)

    def _load(self, playback: Playback) -> None:
        """A saved run is its replay, played again to where it stopped."""
        try:
            playback.advance(LOAD_STEP)
        except MismatchError:
            self._loading = None
            self.game.profile.give_up_saved_run()
            if self.game.profile.saved_run:
                self._continue()
            else:
                self._build_menu()
            return
        if playback.finished:
            self.go(Resume(playback.take_over()))

    def draw(self, blend: float) -> None:
        paint, time = self.paint, self.game.time + blend
        self.game.sky.draw(time, earth=False)
        paint.picture(paint.art.frame(sheets.EARTH_FAR), *EARTH)
        draw_ship(paint, *SHIP, time, waving=True)
        for number, (mineral, x, y) in enumerate(FLOATING, 1):
            draw_star(paint, mineral, x, y + 10 * sin(time / 50 + 4 * number))
        paint.canvas.blit(self._hero(int(time) // 16 % sheets.TITLE_HERO.across), HERO)
        paint.canvas.blit(self._logo, LOGO)
        self.menu.draw(paint, MEDIUM)
        if self._loading:
            part = self._loading.position / max(1, len(self._loading.replay.commands))
            paint.bar(LOADING_BAR, part, GOLD)
        else:
            paint.say("hint.title", HINT, MIST, align="centre")
        paint.write(__version__, VERSION, ASH)

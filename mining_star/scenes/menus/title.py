"""The title, where Enter on the first item goes straight to the field."""

from functools import partial
from math import sin

from mining_star import __version__
from mining_star.devices.controls import Press
from mining_star.model.playback import MismatchError
from mining_star.model.rules.modes import Mode
from mining_star.model.units import SECOND, WIDTH
from mining_star.scenes.menus.difficulty import DifficultyDial
from mining_star.scenes.menus.game_cards import CARDS, DIAL_HEIGHT, card_boxes, draw_card, is_open
from mining_star.scenes.menus.standing import draw_standing
from mining_star.scenes.menus.summary import saved_name
from mining_star.scenes.requests import Go, Resume, Start
from mining_star.scenes.scene import MenuScene
from mining_star.session.continuing import Continuing
from mining_star.session.game import Game
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.star import draw_star
from mining_star.text.font import MEDIUM, SMALL
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, grid, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, MIST

IDLE_TICKS = 20 * SECOND  # before the autopilot takes over
MENU = inside(FIELD, left=48, width=880, top=292, bottom=60)
CONTINUE = inside(MENU, top=0, height=56)
RUN_NAME = inside(CONTINUE, right=96, width=480)  # between the arrows that turn to other runs
SHELF = inside(MENU, top=64, height=380)
OTHERS = inside(MENU, top=448, height=104)
GLOBE_WIDTH = 80
RISE = 32  # of all that is below Continue, when that is not there
HINT = inside(MENU, left=80, right=80, top=560, height=44)
LOADING_BAR = inside(HINT, height=28)
VERSION = inside(FIELD, left=16, width=100, bottom=10, height=LINE_HEIGHT)
STANDING = inside(FIELD, right=16, width=640, bottom=16, height=128)
LOGO, HERO = (56, 32), (WIDTH - 680, 140)  # their top left corners
EARTH, SHIP = (1072, 96), (1432, 116)
FLOATING = (("gold", 1052, 540), ("diamond", 1540, 372))
OTHER_ITEMS = {
    "title.two_players": Go.JOIN,
    "title.modes": Go.MODES,
    "title.records": Go.RECORDS,
    "title.how_to_play": Go.HOW_TO_PLAY,
    "title.options": Go.OPTIONS,
    "title.quit": Go.QUIT,
}


class TitleScene(MenuScene):
    """The first menu. It also plays a saved run back for Continue."""

    name = "title"
    rests_for = 3

    def __init__(self, game: Game, continuing: Mode | None = None) -> None:
        super().__init__(game)
        self._idle = 0
        self._saved = game.profile.runs.all_saved
        modes = [run.setup.mode for run in self._saved]
        self._chosen = modes.index(continuing) if continuing else 0  # of those
        self._opened = 0  # of the cards
        self._loading: Continuing | None = None
        self._build_menu()
        if continuing:
            self._continue()

    def _build_menu(self) -> None:
        self.menu = menu = Menu(self.game.audio, [], [], flat=False)
        rise = 0 if self._saved else RISE
        if self._saved:
            turn = self._turn_saved if len(self._saved) > 1 else None
            button = Button("title.continue", self._continue, turn, self._name, value_width=640)
            menu.add(button, CONTINUE)
        self._cards = range(len(menu.buttons), len(menu.buttons) + len(CARDS))
        dials = []
        for card, box in zip(CARDS, card_boxes(SHELF.move(0, -rise), self._opened), strict=True):
            if card.mode == "trial":
                menu.add(Button(card.key, self.going(Go.TRIALS)), box)
                continue
            dial = DifficultyDial(self.game, card.mode)
            start = partial(self._start, dial)
            if dial.can_turn and is_open(box):
                button = Button("title.difficulty", start, dial.turn, dial.name, value_width=216)
                dials.append((button, inside(box, bottom=0, height=DIAL_HEIGHT)))
                box.height -= DIAL_HEIGHT
            menu.add(Button(card.key, start), box)
        cells = grid(OTHERS.move(0, -rise), 3, 2, gap=8)
        for (key, request), cell in zip(OTHER_ITEMS.items(), cells, strict=True):
            menu.add(Button(key, self.going(request)), cell)
        globe = inside(menu.boxes[-1], right=0, width=GLOBE_WIDTH)
        menu.boxes[-1].width -= GLOBE_WIDTH + 8
        menu.add(Button("option.language", self.going(Go.LANGUAGES), sign=sheets.GLOBE), globe)
        for button, box in dials:
            menu.add(button, box)

    def _go_round(self, way: str) -> None:
        """Up from the top is Quit, and down from the bottom is the first item."""
        self.menu.focus_on("title.quit" if way == "up" else self.menu.buttons[0].key)
        self.game.audio.play("menu_move")

    def _open_card_in_focus(self) -> None:
        index = self.menu.index
        if index in self._cards and not is_open(self.menu.boxes[index]):
            self._opened = self._cards.index(index)
            self._build_menu()
            self.menu.index = index

    def _start(self, dial: DifficultyDial) -> None:
        self.go(Start(dial.board))

    def _name(self) -> str:
        name, count = saved_name(self.game.texts, self._saved[self._chosen]), len(self._saved)
        return f"{name}  ({self._chosen + 1}/{count})" if count > 1 else name

    def _turn_saved(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self._saved)

    def enter(self) -> None:
        self._idle = 0
        self.game.controls.seats.set_out(players=1)
        self.game.audio.music("title")

    def press(self, press: Press) -> None:
        self._idle = 0
        if not self._loading or press.menu == "back":
            before = self.menu.index
            super().press(press)
            if press.menu in ("up", "down") and self.menu.index == before:
                self._go_round(press.menu)
            self._open_card_in_focus()

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self._idle = 0
        if self._loading:
            return
        if clicked and self._saved and RUN_NAME.collidepoint(place):
            self.game.audio.play("menu_select")
            self._continue()
        else:
            super().point(place, clicked)
            self._open_card_in_focus()

    def back(self) -> None:
        self._loading = None

    def tick(self) -> None:
        self._idle += 1
        if self._idle >= IDLE_TICKS and not (self._loading or self.game.toasts.showing):
            self.go(Go.DEMO)

    def _continue(self) -> None:
        mode = self._saved[self._chosen].setup.mode
        self._loading = Continuing(self.game.profile.runs.slots[mode])

    def work(self) -> None:
        try:
            run = self._loading and self._loading.work()
        except MismatchError:
            assert self._loading
            slot = self._loading.slot
            slot.give_up()
            self._loading = Continuing(slot) if slot.saved else None
            if not slot.saved:
                self._saved, self._chosen = self.game.profile.runs.all_saved, 0
                self._build_menu()
            return
        if run:
            self._loading = None
            self.go(Resume(run))

    def draw(self, blend: float) -> None:
        paint, menu, time = self.paint, self.menu, self.game.time + blend
        self._draw_scenery(time)
        draw_standing(paint, self.game.profile.records, STANDING)
        for index, box in enumerate(menu.boxes):
            if index in self._cards:
                card = CARDS[self._cards.index(index)]
                draw_card(self.game, card, box, index == menu.index, time)
            else:
                menu.draw_button(paint, index, MEDIUM if box == CONTINUE else SMALL)
        if self._loading:
            paint.bar(LOADING_BAR, self._loading.progress, GOLD)
        else:
            starts = menu.index in self._cards and menu.focus.key != "mode.trial"
            does = paint.texts("title.new_game" if starts else "title.select")
            paint.say("hint.title", HINT, MIST, align="centre", does=does)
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

"""Two seats, each of which a player takes by pressing Mine on their own device, or by a click."""

from pygame import Rect

from mining_star.devices.controls import Press
from mining_star.devices.labels import LEFT
from mining_star.devices.seats import AUTOPILOT, MOUSE, InputSource
from mining_star.scenes.requests import Go, Request
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.astronaut import FLY, IDLE, draw_figure, draw_mark
from mining_star.storage.bindings import HALVES, Action, Device
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, column, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import CREAM, SKY, SLATE, WHITE
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import cap

PANEL = inside(FIELD, width=1320, top=16, bottom=64)
CARDS = row(inside(PANEL, left=40, right=40, top=96, height=340), 2, gap=24)
FIRST_BUTTON = inside(PANEL, width=720, top=448, height=52)


class SeatsScene(MenuScene):
    """Asks for the players that a run lacks, and then goes on to it."""

    name = "seats"

    def __init__(self, game: Game, then: Request) -> None:
        super().__init__(game)
        self._then, self._seats = then, game.controls.seats
        self._seats.set_out(players=2)
        buttons = [
            *self.first_buttons(),
            Button("join.autopilot", self._seat_the_autopilot),
            Button("join.again", self._clear),
            Button("option.two_players", self.going(Go.PAIR_OPTIONS)),
            Button("menu.back", self.going(Go.BACK)),
        ]
        self.menu = Menu(game.audio, buttons, column(FIRST_BUTTON, len(buttons), gap=6))

    def enter(self) -> None:
        if self._seats.kept:  # the partner is still flying and mining
            self.game.controls.mashing.guard_against_surprise()

    def first_buttons(self) -> list[Button]:
        return [Button("title.continue", lambda: self.go_if_full(self._then))]

    def go_if_full(self, request: Request) -> None:
        if self._seats.are_full:
            self.go(request)
        else:
            self.game.audio.play("refuse")
            self.game.toasts.add("toast.empty_seat")

    def press(self, press: Press) -> None:
        if Action.MINE in press.actions and self._seats.take(press.source):
            self._greet()
        else:
            super().press(press)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        for seat in self._seats.free:
            if clicked and CARDS[seat].collidepoint(place) and self._seats.take(MOUSE, seat):
                self._greet()
        super().point(place, clicked)

    def _seat_the_autopilot(self) -> None:
        """Only ever the second seat: a person in it moves to the first, if that is empty."""
        people = [source for source in self._seats.sources if source not in (None, AUTOPILOT)]
        self._seats.arrange(people[0] if people else None, AUTOPILOT)
        self._greet()

    def _clear(self) -> None:
        self._seats.arrange(None, None)
        self.game.refresh_prompts()

    def _greet(self) -> None:
        self.game.audio.play("join")
        self.game.refresh_prompts()
        if self._seats.are_full:
            self.menu.index = 0

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "title.two_players")
        for seat, (source, card) in enumerate(zip(self._seats.sources, CARDS, strict=True)):
            paint.panel(Style.DIM if source is None else Style.AFFORDABLE, card)
            name = paint.say(
                "join.player",
                inside(card, top=16, height=52),
                CREAM,
                MEDIUM,
                "centre",
                number=seat + 1,
            )
            draw_mark(paint, seat, name.left - 36, name.centery)
            if source is None:
                self._draw_empty(seat, card)
            else:
                self._draw_taken(seat, source, card)
        self.menu.draw(paint)
        paint.footer("hint.menu")

    def _draw_empty(self, seat: int, card: Rect) -> None:
        paint, game = self.paint, self.game
        figure = paint.art.frame(sheets.ASTRONAUT, IDLE, f"miner_{seat + 1}", shade=SLATE)
        paint.picture(figure, card.centerx, card.y + 140)
        free = [device for device in (*HALVES, Device.PAD) if device not in self._seats.sources]
        mines = [game.labels.of(d, game.settings.bindings[d][Action.MINE][0]) for d in free]
        keys = " ".join(map(cap, mines[:-1]))
        key = "join.press" if keys else "join.press_pad"
        if seat in self._seats.kept:
            key = "join.kept"
        words = paint.texts(key, keys=keys, button=cap(mines[-1]))
        if seat in self._seats.free and MOUSE not in self._seats.sources:
            words += "\n" + paint.texts("join.click", button=cap(LEFT))
        paint.write(words, inside(card, left=24, right=24, top=196, bottom=8), SKY, align="centre")

    def _draw_taken(self, seat: int, source: InputSource, card: Rect) -> None:
        paint, game = self.paint, self.game
        pose = FLY + game.time // 4 % 4
        draw_figure(paint, card.centerx - 120, card.y + 140, pose, look=f"miner_{seat + 1}")
        picture: str
        if isinstance(source, Device):
            picture = source if len(self._seats.halves) > 1 else "keys"
        else:
            picture = "pad" if isinstance(source, int) else source
        paint.picture(
            paint.art.frame(sheets.SEAT_DEVICES, picture), card.centerx + 100, card.y + 140
        )
        caps = {name: "".join(map(cap, labels)) for name, labels in game.prompts_of(seat).items()}
        words = paint.texts("join.keys", **caps) if caps else paint.texts("join.pilot")
        paint.write(words, _words_on(card), WHITE, align="centre")


def _words_on(card: Rect) -> Rect:
    return inside(card, left=24, right=24, top=216, bottom=16)

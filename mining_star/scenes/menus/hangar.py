"""Before a voyage: each player's suit, and the rank."""

from functools import partial

from pygame import Rect

from mining_star.devices.seats import MOUSE
from mining_star.model.rules.modes import has_ranks
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.ranks import RANKS
from mining_star.model.rules.suits import SUITS
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.progress.feats import FEAT_FOR
from mining_star.scenes.menus.summary import board_key
from mining_star.scenes.requests import Go, Start, new_run
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.sprites.astronaut import IDLE, SWINGING, draw_figure, draw_mark
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.cards import describe_rank
from mining_star.ui.layout import FIELD, LINE_HEIGHT, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, CREAM, GOLD, MIST, SKY, SLATE, WHITE
from mining_star.ui.sheets import Icon, Style

PANEL = inside(FIELD, left=32, right=32, top=16, bottom=64)
CARDS = row(inside(PANEL, left=32, right=32, top=96, height=380), len(SUITS))
BUTTONS = inside(PANEL, left=32, width=480, top=492, height=296)
RANK = inside(PANEL, left=528, right=32, top=492, height=296)
INSIGNIA = row(inside(RANK, left=24, right=24, top=16, height=72), TOP_RANK + 1, gap=4)
RULE = inside(RANK, left=28, right=28, top=96, height=108)
EARLIER_RULES = inside(RANK, left=28, right=28, top=204, height=76)
APART = 48  # from the middle of a card, each of two in that suit


def has_a_choice(game: Game) -> bool:
    """A first voyage asks nothing."""
    played = game.profile.records.progress.voyages
    return bool(played) or sum(map(game.is_open, SUITS)) > 1


class HangarScene(MenuScene):
    """A card for each suit, the ranks, and Launch, on which the focus starts."""

    name = "hangar"
    tune = "title"

    def __init__(self, game: Game, start: Start) -> None:
        super().__init__(game)
        self._board, self._seats = start.board, range(start.players)
        rank = Button("hangar.rank", turn=self._turn_rank, value=lambda: str(game.rank))
        buttons = [
            Button("hangar.launch", lambda: self.go(new_run(game, start))),
            *map(self._suit_dial, self._seats),
            *([rank] if has_ranks(start.board) else []),
            Button("records.logbook", self.going(Go.LOGBOOK)),
            Button("menu.back", self.going(Go.BACK)),
        ]
        self.menu = Menu(game.audio, buttons, grid(BUTTONS, 1, len(buttons), gap=4))

    def _suit_dial(self, seat: int) -> Button:
        game = self.game
        return Button(
            "hangar.suit",
            turn=partial(self._turn_suit, seat),
            value=lambda: game.texts(f"suit.{game.suit_of(seat)}"),
            label=game.texts("join.player", number=seat + 1) if len(self._seats) > 1 else "",
        )

    def _wear(self, seat: int, suit: SuitName) -> None:
        self.game.change(**{"second_suit" if seat else "suit": suit})

    def _turn_suit(self, seat: int, step: int) -> None:
        suits = [suit for suit in SUITS if self.game.is_open(suit)]
        self._wear(seat, suits[(suits.index(self.game.suit_of(seat)) + step) % len(suits)])

    def _turn_rank(self, step: int) -> None:
        self.game.change(rank=(self.game.rank + step) % (self.game.open_rank + 1))

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        game = self.game
        for suit, card in zip(SUITS, CARDS, strict=True):
            if clicked and card.collidepoint(place) and game.is_open(suit):
                self._wear(game.controls.seats.seat_of(MOUSE) or 0, suit)
        for rank, box in enumerate(INSIGNIA if has_ranks(self._board) else ()):
            if clicked and box.collidepoint(place) and rank <= game.open_rank:
                game.change(rank=rank)
        super().point(place, clicked)

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, board_key(self._board))
        for suit, card in zip(SUITS, CARDS, strict=True):
            (self._draw_suit if self.game.is_open(suit) else self._draw_locked)(suit, card)
        paint.panel(Style.CARD, RANK)
        if has_ranks(self._board):
            self._draw_ranks()
        else:
            paint.say(
                "about.voyage_relaxed", inside(RANK, left=28, right=28, top=24, height=140), WHITE
            )
            paint.say("hangar.no_ranks", inside(RANK, left=28, right=28, bottom=24, height=96), SKY)
        self.menu.draw(paint)
        paint.footer("hint.options")

    def _draw_suit(self, suit: SuitName, card: Rect) -> None:
        paint, time = self.paint, self.game.time
        wearers = [seat for seat in self._seats if self.game.suit_of(seat) == suit]
        paint.panel(Style.FOCUS if wearers else Style.CARD, card)
        pose = SWINGING + time // 6 % 4 if wearers else IDLE + time // 12 % 4
        for seat in wearers or [0]:
            x = card.centerx + (2 * seat - 1) * APART * (len(wearers) > 1)
            draw_figure(paint, x, card.y + 86, pose, look=f"{suit}_{seat + 1}")
            if wearers and len(self._seats) > 1:
                draw_mark(paint, seat, card.x + 40, card.y + 40 + 44 * wearers.index(seat))
        if (rank := self.game.profile.records.progress.home_in(suit)) is not None:
            paint.picture(paint.art.frame(sheets.RANKS, rank), card.right - 52, card.y + 52)
        paint.say(f"suit.{suit}", _name_on(card), CREAM, MEDIUM, "centre")
        paint.say(f"suit_of.{suit}", _words_on(card), WHITE, align="centre")

    def _draw_locked(self, suit: SuitName, card: Rect) -> None:
        paint, feat = self.paint, FEAT_FOR[suit]
        paint.panel(Style.DIM, card)
        figure = paint.art.frame(sheets.ASTRONAUT, IDLE, f"{suit}_1", shade=SLATE)
        paint.picture(figure, card.centerx, card.y + 86)
        paint.icon(Icon.PADLOCK, card.right - 40, card.y + 40)
        paint.say(f"suit.{suit}", _name_on(card), ASH, MEDIUM, "centre")
        how = inside(_words_on(card), bottom=44)
        paint.say(f"feat.{feat.name}", how, MIST, align="centre", goal=feat.goal)
        best = min(feat.goal, self.game.profile.records.progress.best_at(feat.name))
        line = inside(card, left=28, right=28, bottom=24, height=LINE_HEIGHT)
        paint.bar(inside(line, right=96, height=20), best / feat.goal, GOLD)
        paint.write(f"{best}/{feat.goal}", inside(line, right=0, width=92), GOLD, align="right")

    def _draw_ranks(self) -> None:
        paint, game, rank = self.paint, self.game, self.game.rank
        for each, box in enumerate(INSIGNIA):
            paint.panel(Style.FOCUS if each == rank else Style.SLOT, box)
            shade = None if each <= game.open_rank else SLATE
            paint.picture(paint.art.frame(sheets.RANKS, each, shade=shade), *box.center)
        paint.write(describe_rank(paint.texts, rank), RULE, WHITE)
        earlier = [paint.texts(f"rank.{name}") for name in list(RANKS)[: max(0, rank - 1)]]
        notes = [paint.texts("hangar.also", rules=paint.texts.listed(earlier))] if earlier else []
        if rank == game.open_rank < TOP_RANK:
            notes.append(paint.texts("hangar.next", rank=rank + 1))
        paint.write(" ".join(notes), EARLIER_RULES, SKY)


def _name_on(card: Rect) -> Rect:
    return inside(card, left=16, right=16, top=152, height=48)


def _words_on(card: Rect) -> Rect:
    return inside(card, left=16, right=16, top=200, bottom=16)

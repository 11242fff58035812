"""The title's row of cards, which say what each game is."""

from typing import NamedTuple

from pygame import Rect

from mining_star.model.rules.modes import Mode
from mining_star.session.game import Game
from mining_star.sprites.previews import PREVIEWS
from mining_star.text.font import MEDIUM
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import inside, row
from mining_star.ui.painter import clock_time
from mining_star.ui.palette import CREAM, GOLD, MIST, SKY, WHITE
from mining_star.ui.sheets import Icon, Style

OPEN_WIDTH, GAP = 436, 8  # a narrower card shows only its picture, name and length
PICTURE_HEIGHT, NAME_HEIGHT, DIAL_HEIGHT = 192, 52, 48


class GameCard(NamedTuple):
    """A game on the title."""

    mode: Mode
    key: str  # of its button
    line: str  # the key of what it is
    length: int
    unit: str = "title.minutes"


CARDS = [
    GameCard("escape", "title.new_game", "title.escape_is", length=10),
    GameCard("voyage", "board.voyage_normal", "title.voyage_is", length=15),
    GameCard("rush", "mode.rush", "title.rush_is", length=3),
    GameCard("trial", "mode.trial", "title.trial_is", length=20, unit="title.seconds"),
]


def card_boxes(shelf: Rect, opened: int) -> list[Rect]:
    """All are open if there is room. Otherwise one is, and the others share what is left."""
    boxes = row(shelf, len(CARDS), GAP)
    if is_open(boxes[0]):
        return boxes
    narrow = ((shelf.width - OPEN_WIDTH) // (len(CARDS) - 1) - GAP) // PIXEL * PIXEL
    left = shelf.left
    for index, box in enumerate(boxes):
        box.left, box.width = left, OPEN_WIDTH if index == opened else narrow
        left = box.right + GAP
    return boxes


def is_open(box: Rect) -> bool:
    return box.width >= OPEN_WIDTH


def draw_card(game: Game, card: GameCard, box: Rect, focused: bool, time: float) -> None:
    paint = game.paint
    paint.panel(Style.FOCUS if focused else Style.CARD, box)
    picture = inside(box, left=8, right=8, top=8, height=PICTURE_HEIGHT)
    PREVIEWS[card.mode].draw(paint, picture, time)
    name = inside(box, left=20, right=20, top=8 + PICTURE_HEIGHT, height=NAME_HEIGHT)
    below = inside(box, left=20, right=20, top=name.bottom - box.top, bottom=8)
    name_key, colour = f"mode.{card.mode}", GOLD if focused else CREAM
    length = paint.texts(card.unit, minutes=card.length, seconds=card.length)
    if not is_open(box):
        words = name.union(below).inflate(24, 0)
        paint.say(name_key, inside(words, top=8, height=72), colour, align="centre")
        paint.write(length, inside(words, top=88, height=32), SKY, align="centre")
        return
    paint.say(name_key, name, colour, MEDIUM)
    written = paint.write(length, name, SKY, align="right")
    paint.icon(Icon.CLOCK, written.left - 24, name.centery)
    line, colour = paint.texts(card.line), WHITE if focused else MIST
    below.height = min(below.height, paint.typeset(line, below.width, colour).get_height())
    paint.write(line, below, colour)
    if saved := game.profile.runs.saved_of(card.mode):
        tag = inside(picture, left=0, width=188, top=0, height=44)
        paint.panel(Style.PLATE, tag)
        paint.say("title.saved", tag, CREAM, align="centre", time=clock_time(saved.ticks))

"""How one trial looks in the list: its picture, its name, and the player's medal and time."""

from pathlib import PurePosixPath

from pygame import BLEND_RGB_MULT, Rect

from mining_star.session.trial_book import TrialBook
from mining_star.sprites.astronaut import draw_mark
from mining_star.sprites.medal import draw_medal
from mining_star.sprites.trial_picture import TrialPictures
from mining_star.storage.errors import BadFileError
from mining_star.storage.trial_file import SlipError
from mining_star.storage.trial_library import Fault, ListedTrial
from mining_star.ui.layout import LINE_HEIGHT, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CREAM, GOLD, MIST, WHITE
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.trial_words import trial_name, trial_time, write_name

PICTURE_HEIGHT = 216


def more_box(tile: Rect) -> Rect:
    """What the pointer opens the trial's card by."""
    return inside(tile, right=12, width=64, bottom=12, height=40)


class TrialTiles:
    """Draws the list's tiles."""

    def __init__(self, paint: Painter, book: TrialBook) -> None:
        self._paint, self._book = paint, book
        self.pictures = TrialPictures(paint)

    def draw(self, listed: ListedTrial, tile: Rect, is_focused: bool, is_open: bool) -> None:
        paint = self._paint
        paint.panel(Style.FOCUS if is_focused else Style.CARD if is_open else Style.DIM, tile)
        picture = inside(tile, left=8, right=8, top=8, height=PICTURE_HEIGHT)
        self.pictures.draw(listed.setup, picture)
        if not is_open:
            paint.canvas.fill((80, 80, 80), picture, special_flags=BLEND_RGB_MULT)
            paint.icon(Icon.PADLOCK, *picture.center)
        name = inside(tile, left=20, right=16, top=8 + PICTURE_HEIGHT, height=LINE_HEIGHT + 8)
        colour = GOLD if is_focused else CREAM if is_open else ASH
        write_name(paint, trial_name(paint.texts, listed.setup), name, colour)
        line = inside(tile, left=20, right=84, bottom=12, height=40)
        if listed.setup.players > 1:
            for seat in (0, 1):
                draw_mark(paint, seat, picture.right - 76 + 44 * seat, picture.top + 28)
        if is_open:
            draw_medal(paint, self._book.medal_at(listed), line.x + 20, line.centery)
            paint.write(self._standing(listed), inside(line, left=52), WHITE)
            paint.panel(Style.SLOT, more_box(tile))
            paint.write("\u2026", more_box(tile), MIST, align="centre")

    def _standing(self, listed: ListedTrial) -> str:
        texts, best = self._paint.texts, self._book.best_at(listed)
        if not best:
            return texts("trial_list.for_two") if listed.setup.players > 1 else "\u2013"
        time = trial_time(texts, best)
        return (
            texts("trial_list.assisted", time=time) if self._book.is_assisted_at(listed) else time
        )

    def draw_fault(self, fault: Fault, tile: Rect, is_focused: bool) -> None:
        paint, error, name = self._paint, fault.error, PurePosixPath(fault.file).name
        paint.panel(Style.FOCUS if is_focused else Style.DIM, tile)
        words = inside(tile, left=20, right=20)
        write_name(paint, name, inside(words, top=16, height=2 * LINE_HEIGHT), CREAM)
        if isinstance(error, SlipError):
            why = paint.texts("trial_list.slip", line=error.line, problem=error.problem[:200])
        else:
            kind = error.kind if isinstance(error, BadFileError) else "unreadable"
            why = paint.texts(f"trial_fault.{kind}")
        write_name(paint, why, inside(words, top=84, bottom=12), WHITE)

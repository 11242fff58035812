"""A line of text that is typed, pasted, or picked from an on-screen keyboard."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from mining_star.devices.controls import REPEAT_AFTER, Press
from mining_star.devices.workarounds.sdl import paste_text
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.storage.bindings import MENU_CONTROLS, Device
from mining_star.text.font import MEDIUM, SMALL
from mining_star.text.hangul import with_letter
from mining_star.ui.art import PIXEL
from mining_star.ui.key_pages import FIRST_PAGES, LETTER_PAGES, Page, shifted
from mining_star.ui.layout import FIELD, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import ASH, GOLD, SKY
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import printable

LINE_BOX_HEIGHT, GAP = 88, 8
LONGEST_PASTE = 4_096  # characters that are looked at
ERASE_EVERY, BLINK = 3, 30  # ticks


class TextEntry:
    """The line, and below it the keys. Its scene adds its own buttons to ``menu``."""

    def __init__(
        self,
        game: Game,
        box: Rect,
        accepts: Callable[[str], bool],
        pages: Sequence[Page] = LETTER_PAGES,
        text: str = "",
    ) -> None:
        """``accepts`` is asked about the whole text, with each character that is added."""
        self._game, self._accepts, self._pages = game, accepts, pages
        self.text = text
        self.composing = ""  # what an input method has not made its mind up about
        self._line = inside(box, top=0, height=LINE_BOX_HEIGHT)
        has_letters = len(pages) > 1
        self._page = FIRST_PAGES.get(game.texts.language, 0) if has_letters else 0
        self._is_shifted = has_letters and not text and self._page < FIRST_PAGES["ko"]
        self._erasing = 0  # ticks for which an erasing key has been down

        rows, columns = len(pages[0]), len(pages[0][0])
        room = inside(box, top=LINE_BOX_HEIGHT + 2 * GAP)
        height = (room.height + GAP) // (rows + 1) - GAP
        boxes = grid(inside(room, bottom=height + GAP), columns, rows, GAP)
        self._keys = [Button("", partial(self._pick, index)) for index in range(len(boxes))]
        self._next_page = Button("", self._turn_page)
        others = [Button("typing.erase", self.erase), Button("typing.paste", self.paste)]
        if has_letters:
            space = Button("typing.space", partial(self.write, " "))
            others = [Button("typing.shift", self._shift), self._next_page, space, *others]
        boxes += row(inside(room, bottom=0, height=height), len(others), GAP)
        self.menu = Menu(game.audio, [*self._keys, *others], boxes, flat=False)
        self._label_keys()

    def write(self, text: str) -> None:
        """Add as much of it as is accepted. Line breaks become spaces."""
        self.composing, before = "", self.text
        for character in unicodedata.normalize("NFC", text[:LONGEST_PASTE]):
            character = " " if character.isspace() else character
            is_spare = character == " " and self.text[-1:] in ("", " ")
            is_text = unicodedata.category(character) not in ("Cc", "Cs")
            if is_text and not is_spare and self._accepts(self.text + character):
                self.text += character
        self._game.audio.play("refuse" if self.text == before else "menu_move")

    def erase(self) -> None:
        self.text = self.text[:-1]

    def paste(self) -> None:
        self.write(paste_text().strip())

    def press(self, press: Press) -> bool:
        """Returns whether the press was for the text, and so means nothing to a menu."""
        if press.device is Device.PAD:
            shortcuts = {"x": self.erase}
            if len(self._pages) > 1:
                space, back = partial(self.write, " "), partial(self._turn_page, -1)
                shortcuts |= {"y": space, "lb": back, "rb": self._turn_page, "lt": self._shift}
            if press.control in shortcuts:
                shortcuts[press.control]()
            return press.control in shortcuts
        if self.composing:
            return True
        if press.control in ("backspace", "delete"):
            self.erase()
        elif self._game.shortcut(press) == "v":
            self.paste()
        return press.control not in MENU_CONTROLS[Device.KEYS]  # W, Z and Space only type

    def tick(self) -> None:
        is_erasing = self._game.controls.is_down("backspace") and not self.composing
        self._erasing = self._erasing + 1 if is_erasing else 0
        if self._erasing > REPEAT_AFTER and self._erasing % ERASE_EVERY == 0:
            self.erase()

    def draw(self, empty_key: str) -> None:
        """The line, with that text in it while it is empty. The scene draws ``menu``."""
        paint, words = self._game.paint, self._line.inflate(-48, -8)
        paint.panel(Style.SLOT, self._line)
        if shown := printable(self.text + self.composing):
            fits = paint.typeset(shown, 2 * FIELD.width, GOLD, MEDIUM).get_width() <= words.width
            colour = SKY if self.composing else GOLD
            end = paint.write(shown, words, colour, MEDIUM if fits else SMALL, "centre").right
            if self._game.time // BLINK % 2 == 0:
                paint.canvas.fill(GOLD, (end + PIXEL, words.centery - 20, PIXEL, 40))
        else:
            paint.say(empty_key, words, ASH, align="centre")

    def place_input_method(self) -> None:
        """So that its list of candidates opens under the line."""
        pygame.key.set_text_input_rect(self._game.window.to_window(self._line))

    def _pick(self, index: int) -> None:
        text = with_letter(self.text, self._keys[index].label)
        if self._accepts(text):
            self.text = text
        else:
            self._game.audio.play("refuse")
        if self._is_shifted and self._keys[index].label.isupper():
            self._shift()

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted
        self._label_keys()

    def _turn_page(self, step: int = 1) -> None:
        self._page, self._is_shifted = (self._page + step) % len(self._pages), False
        self._label_keys()

    def _label_keys(self) -> None:
        for key, character in zip(self._keys, "".join(self._pages[self._page]), strict=True):
            key.label = shifted(character) if self._is_shifted else character
        self._next_page.label = self._pages[(self._page + 1) % len(self._pages)][0][:3]


class TypingScene(MenuScene):
    """A screen with a ``TextEntry``, whose menu it shares."""

    takes_text = True
    entry: TextEntry
    done_key: str  # of the button that takes the focus on typing, so that Enter finishes

    def enter(self) -> None:
        super().enter()
        self.entry.place_input_method()
        if self.game.controls.device is not Device.PAD:
            self.menu.focus_on(self.done_key)

    def write(self, text: str) -> None:
        self.entry.write(text)
        self.menu.focus_on(self.done_key)

    def compose(self, text: str) -> None:
        self.entry.composing = text

    def press(self, press: Press) -> None:
        if press.device is Device.PAD and press.control == "start":
            self.menu.focus_on(self.done_key)
            super().press(press._replace(menu="confirm"))
        elif not self.entry.press(press):
            super().press(press)
        elif self.game.shortcut(press):
            self.menu.focus_on(self.done_key)

    def tick(self) -> None:
        self.entry.tick()

"""Menus that work alike with keys, a pad and the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from mining_star.devices.audio import Audio
from mining_star.devices.controls import HEADINGS, Press
from mining_star.storage.bindings import Device
from mining_star.text.font import SMALL
from mining_star.ui import sheets
from mining_star.ui.layout import inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM, MIST, SKY, WHITE
from mining_star.ui.sheets import Icon, Sheet, Style
from mining_star.ui.typesetter import cap

SIGN = 44  # the width of a button's picture


@dataclass
class Button:
    """A menu item that is chosen, or turned left and right, or both."""

    key: str  # of its label in the text files
    choose: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None  # left is -1 and right is 1
    value: Callable[[], str] | None = None
    digit: int | None = None
    value_width: int = 280
    label: str = ""  # instead of a key, for what needs no translation
    sign: Sheet | None = None  # a picture before the label, or in its place on a small button


class Menu:
    """Buttons in their boxes, one of which has the focus."""

    def __init__(
        self, audio: Audio, buttons: Sequence[Button], boxes: Sequence[Rect], *, flat: bool = True
    ) -> None:
        """Up and down go through a flat menu in order. In any other, arrows go as they point."""
        self.buttons, self.boxes = list(buttons), list(boxes)
        self.index = 0
        self._audio = audio
        self._flat = flat

    @property
    def focus(self) -> Button:
        return self.buttons[self.index]

    def add(self, button: Button, box: Rect) -> None:
        self.buttons.append(button)
        self.boxes.append(box)

    def focus_on(self, key: str) -> None:
        self.index = [button.key for button in self.buttons].index(key)

    def press(self, press: Press) -> None:
        digits = [button.digit for button in self.buttons]
        if press.digit and press.digit in digits:
            self.index = digits.index(press.digit)
            self._choose()
        elif press.menu == "confirm":
            self._choose()
        elif press.menu in ("left", "right") and self.focus.turn:
            self._turn(HEADINGS[press.menu][0])
        elif press.menu in HEADINGS:
            self._move_focus(self._neighbour(*HEADINGS[press.menu]))

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        for index, box in enumerate(self.boxes):
            if box.collidepoint(place):
                self._move_focus(index)
                value = _value_box(self.focus, box)
                if clicked and self.focus.turn and self.focus.value and value.collidepoint(place):
                    self._turn(-1 if place[0] < value.centerx else 1)
                elif clicked:
                    self._choose()
                return

    def draw(self, paint: Painter, size: int = SMALL, *, active: bool = True) -> None:
        for index in range(len(self.buttons)):
            self.draw_button(paint, index, size, active)

    def draw_button(
        self, paint: Painter, index: int, size: int = SMALL, active: bool = True
    ) -> None:
        button, box = self.buttons[index], self.boxes[index]
        focused = active and index == self.index
        paint.panel(Style.FOCUS if focused else Style.CARD, box)
        words, label = box.inflate(-40, -8), button.label or paint.texts(button.key)
        colour = WHITE if focused else MIST
        if button.sign:
            is_small = box.width < 2 * box.height
            x = box.centerx if is_small else words.left + SIGN // 2
            paint.picture(paint.art.frame(button.sign), x, box.centery)
            if is_small:
                return
            words = inside(words, left=SIGN + 8)
        if button.value:
            value = _value_box(button, box)
            words.width = value.left - words.left
            paint.write(label, words, colour, size)
            paint.write(button.value(), value.inflate(-72, 0), SKY, SMALL, "centre")
            if focused and button.turn:
                paint.picture(
                    paint.art.frame(sheets.ICONS, Icon.PLAY, mirrored=True),
                    value.x + 18,
                    box.centery,
                )
                paint.icon(Icon.PLAY, value.right - 18, box.centery)
            return
        if button.digit and paint.device is Device.KEYS:
            paint.write(cap(str(button.digit)), inside(box, left=12, width=56))
        paint.write(label, words, CREAM if focused else MIST, size, "centre")

    def _choose(self) -> None:
        if self.focus.choose:
            self._audio.play("menu_select")
            self.focus.choose()
        elif self.focus.turn:
            self._turn(1)

    def _turn(self, step: int) -> None:
        assert self.focus.turn
        self.focus.turn(step)
        self._audio.play("menu_move")

    def _move_focus(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._audio.play("menu_move")

    def _neighbour(self, dx: int, dy: int) -> int:
        if self._flat:
            return (self.index + dy) % len(self.buttons)
        here = self.boxes[self.index]
        ahead = []
        for index, box in enumerate(self.boxes):
            gap_x = max(box.left - here.right, here.left - box.right)
            gap_y = max(box.top - here.bottom, here.top - box.bottom)
            along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if along >= 0 and (box.x - here.x) * dx + (box.y - here.y) * dy > 0:
                ahead.append((along + 4 * max(0, aside), index))
        return min(ahead, default=(0, self.index))[1]


def _value_box(button: Button, box: Rect) -> Rect:
    return inside(box, right=16, width=button.value_width, top=4, bottom=4)

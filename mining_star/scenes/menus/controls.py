"""Binding keys, and the buttons of the mouse and the pad, to actions."""

from mining_star.devices.controls import Press
from mining_star.devices.labels import MENU_BUTTONS
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.storage.bindings import (
    DEFAULTS,
    LEFT_BUTTON,
    MODIFIERS,
    SLOTS,
    Action,
    Device,
    other_half_has,
    rebind,
)
from mining_star.ui.layout import FIELD, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import CREAM, MIST, SKY
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import cap

PANEL = inside(FIELD, width=1320, top=16, bottom=64)
TABLE = inside(PANEL, right=48, width=800, top=132, height=504)
MESSAGE = inside(PANEL, left=40, right=40, bottom=92, height=88)
BUTTONS = inside(PANEL, right=48, width=800, bottom=32, height=56)
ALONE = (Device.KEYS, Device.PAD)
LISTEN_TICKS = 5 * SECOND  # then it gives up, since a pad has no button to spare for cancelling


class ControlsScene(MenuScene):
    """A table of bindings, whose chosen cell listens for a key or button."""

    name = "controls"

    def __init__(self, game: Game, devices: tuple[Device, ...] = ALONE) -> None:
        super().__init__(game)
        self._devices = devices
        self._columns = [(device, slot) for device in devices for slot in range(SLOTS[device])]
        self._cells = [(action, *column) for action in Action for column in self._columns]
        buttons = [Button(f"action.{cell[0]}", self._listen) for cell in self._cells]
        buttons += [Button("controls.reset", self._reset), Button("menu.back", self.going(Go.BACK))]
        boxes = grid(TABLE, len(self._columns), len(Action), gap=8) + row(BUTTONS, 2)
        self.menu = Menu(game.audio, buttons, boxes, flat=False)
        self._listening = 0
        self._tell("controls.choose")

    @property
    def raw_keys(self) -> bool:
        return self._listening > 0

    def _tell(self, *keys: str, **values: object) -> None:
        confirm, back = (self.game.labels.of(Device.PAD, name) for name in MENU_BUTTONS[Device.PAD])
        lines = (self.game.texts(key, confirm=confirm, back=back, **values) for key in keys)
        self._message = "\n".join(lines)

    def _listen(self) -> None:
        action, device, _ = self._cells[self.menu.index]
        self._listening = LISTEN_TICKS
        self._tell(
            "controls.press_pad" if device is Device.PAD else "controls.press_keys",
            action=self.game.texts(f"action.{action}"),
        )

    def _stop_listening(self, message: str = "controls.choose") -> None:
        self._listening = 0
        self.game.controls.stop_repeating()
        self._tell(message)

    def _reset(self) -> None:
        defaults = {device: DEFAULTS[device] for device in self._devices}
        self.game.change(bindings=self.game.settings.bindings | defaults)
        self._tell("controls.was_reset")

    def press(self, press: Press) -> None:
        if not self._listening:
            super().press(press)
            return
        _, device, _ = self._cells[self.menu.index]
        is_of_its_kind = (press.device is Device.PAD) == (device is Device.PAD)
        if is_of_its_kind and press.control != "esc":
            self._bind(press.control)
        elif press.menu == "back":
            self._stop_listening()

    def _bind(self, control: str) -> None:
        self._stop_listening()
        game = self.game
        action, device, slot = self._cells[self.menu.index]
        bindings = game.settings.bindings
        new, verdict, other = rebind(device, bindings[device], action, slot, control)
        if other_half_has(bindings, device, control):
            new, verdict = bindings[device], "taken"
        game.change(bindings={**bindings, device: new})
        is_bound = control in new[action]
        game.audio.play("menu_select" if is_bound else "refuse")
        self._tell(
            f"controls.{verdict}",
            *(["controls.modifier"] if is_bound and control in MODIFIERS else []),
            control=cap(game.labels.of(device, control)),
            action=game.texts(f"action.{action}"),
            other=game.texts(f"action.{other or action}"),
        )

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        if not self._listening:
            super().point(place, clicked)
        elif clicked:
            self._bind(LEFT_BUTTON)  # which says why not

    def tick(self) -> None:
        if self._listening == 1:
            self._stop_listening("controls.unheard")
        self._listening = max(0, self._listening - 1)

    def draw(self, blend: float) -> None:
        paint, menu = self.paint, self.menu
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "option.controls" if self._devices == ALONE else "controls.halves")
        for (device, slot), box in zip(self._columns, menu.boxes, strict=False):
            heading = inside(box, top=-40, height=36)
            paint.say(f"controls.{device}_{slot + 1}", heading, SKY, align="centre")
        for index, (action, device, slot) in enumerate(self._cells):
            box, focused = menu.boxes[index], index == menu.index
            if index % len(self._columns) == 0:
                paint.say(f"action.{action}", inside(box, left=-416, width=400))
            paint.panel(Style.FOCUS if focused else Style.SLOT, box)
            bound = self.game.settings.bindings[device][action][slot : slot + 1]
            label = cap(self.game.labels.of(device, bound[0])) if bound else "\u2013"
            paint.write(
                "\u2026" if focused and self._listening else label, box, MIST, align="centre"
            )
        for index in range(len(self._cells), len(menu.buttons)):
            menu.draw_button(paint, index)
        paint.write(self._message, MESSAGE, CREAM, align="centre")
        paint.footer("hint.menu")

"""Keys and buttons, turned into presses for menus and one command a tick for the world."""

from collections import deque
from typing import NamedTuple

import pygame

from mining_star.devices.echoes import Echoes
from mining_star.devices.mashing import Mashing
from mining_star.devices.mouse import Mouse
from mining_star.devices.pads import Pad, Pads
from mining_star.devices.seats import MOUSE, InputSource, Seats
from mining_star.model.command import FULL, Command
from mining_star.storage.bindings import (
    DIGITS,
    HALVES,
    KEY_NAMES,
    LEFT_BUTTON,
    MENU_CONTROLS,
    MIDDLE_BUTTON,
    MOUSE_NAMES,
    RIGHT_BUTTON,
    Action,
    Bindings,
    Device,
)
from mining_star.storage.errors import Notice
from mining_star.storage.settings import Settings

KEYBOARD = -1  # with the mouse, beside the ids of pads
REPEAT_AFTER, REPEAT_EVERY = 24, 6  # ticks, for a direction held in a menu
HEADINGS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ALT_KEYS = {pygame.KMOD_LALT: "lalt", pygame.KMOD_RALT: "ralt"}

# The number pad steers, unless its keys are bound to something else.
NUMBER_PAD = {
    "num8": {Action.UP},
    "num2": {Action.DOWN},
    "num4": {Action.LEFT},
    "num6": {Action.RIGHT},
    "num7": {Action.UP, Action.LEFT},
    "num9": {Action.UP, Action.RIGHT},
    "num1": {Action.DOWN, Action.LEFT},
    "num3": {Action.DOWN, Action.RIGHT},
    "num0": {Action.MINE},
}
# And these are the mouse's own, likewise. The left button is the Mouse's.
MOUSE_BUTTONS = {
    RIGHT_BUTTON: {Action.PAUSE},
    MIDDLE_BUTTON: {Action.INVENTORY, Action.SELL, Action.RESTART},
}
STEERING = {Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT}


class Press(NamedTuple):
    """A key or button going down, with what it means."""

    device: Device
    control: str
    actions: frozenset[Action]  # what it does on the field
    menu: str | None  # what it does in a menu: up, down, left, right, confirm or back
    repeat: bool = False
    source: InputSource = Device.KEYS
    seat: int | None = 0  # of that source, if it has one

    @property
    def digit(self) -> int | None:
        return None if self.repeat else DIGITS.get(self.control)

    def is_shortcut(self, action: Action) -> bool:
        """Whether it does this action in a menu, where the menu's own keys come first."""
        taken = self.repeat or self.control in MENU_CONTROLS[self.device]
        return action in self.actions and not taken


class Controls:
    """What is held on the keyboard and on each pad, and what that means."""

    def __init__(self, settings: Settings, notices: deque[Notice]) -> None:
        self.apply(settings)
        self.pads = Pads(notices)
        self._echoes = Echoes(self.pads.attached)
        self.mashing = Mashing()
        self.mouse = Mouse()
        self.seats = Seats()
        self.seat = 0  # the one last heard from
        self.device = Device.KEYS  # the one last used
        self._held: dict[tuple[int, str], Press] = {}  # by keyboard or pad, and control
        self._tapped: list[Press] = []  # since the last command, so that no tap is too short
        self._repeating: Press | None = None
        self._repeat_in = 0

    def apply(self, settings: Settings) -> None:
        self._bindings = settings.bindings
        self._dead_zone = settings.dead_zone / 100

    def presses(self, event: pygame.event.Event) -> list[Press]:
        # Scancodes name places, so no layout, input method or Caps Lock moves them.
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            origin, changes = KEYBOARD, [(KEY_NAMES[event.scancode], event.type == pygame.KEYDOWN)]
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            name, down = MOUSE_NAMES.get(event.button), event.type == pygame.MOUSEBUTTONDOWN
            origin, changes = KEYBOARD, [(name, down)] if name and name != LEFT_BUTTON else []
        else:
            origin, changes = getattr(event, "instance_id", 0), self.pads.changes(event)
        presses = []
        for control, down in changes:
            if not down:
                self._release(origin, control)
            elif origin == KEYBOARD or not self._is_echo(origin, control):
                presses.append(self._press(origin, control))
        return presses

    def tick(self) -> list[Press]:
        """The presses that time brings: a held direction's again, and any wrongly held back."""
        self.mashing.tick()
        self.mouse.tick()
        presses = []
        for pad_id, control in self._echoes.tick():
            if not self._is_echo(pad_id, control):  # of a third
                presses.append(self._press(pad_id, control))
            if control not in self.pads.attached[pad_id].held:
                self._release(pad_id, control)
        self._repeat_in -= 1
        if self._repeating and self._repeat_in <= 0:
            self._repeat_in = REPEAT_EVERY
            presses.append(self._repeating._replace(repeat=True))
        return presses

    def command(self, seat: int = 0) -> Command:
        presses = (*self._tapped, *self._held.values())
        active = {action for press in presses if press.seat == seat for action in press.actions}
        self._tapped = [press for press in self._tapped if press.seat not in (seat, None)]
        x = FULL * ((Action.RIGHT in active) - (Action.LEFT in active))
        y = FULL * ((Action.DOWN in active) - (Action.UP in active))
        pad = self._stick_of(seat)
        stick_x, stick_y = pad.steering(self._dead_zone) if pad else (0, 0)
        is_clicked = False
        if self.seats.seat_of(MOUSE) == seat:
            self.mouse.wake()
            is_clicked = self.mouse.take_button()
            if active & STEERING or pad:
                self.mouse.give_way()
        return Command(x or stick_x, y or stick_y, is_clicked or Action.MINE in active)

    def tilt(self, seat: int) -> tuple[float, float]:
        """That player's stick, unrounded, if it is what they steer with."""
        pad, held = self._stick_of(seat), self._held.values()
        by_keys = any(press.seat == seat and press.actions & STEERING for press in held)
        return pad.tilt if pad and not by_keys else (0, 0)

    def pointer(self, seat: int) -> tuple[int, int] | None:
        """The pointer's place on the field, if it is what that player steers with."""
        return self.mouse.place if self.mouse.steers and self.seats.seat_of(MOUSE) == seat else None

    def pad_of(self, seat: int) -> Pad | None:
        """That player's pad, if they have one."""
        if not self.seats.sources:
            return self.pads.in_use if self.device is Device.PAD else None
        source = self.seats.sources[seat]
        return self.pads.attached.get(source) if isinstance(source, int) else None

    def is_down(self, *controls: str) -> bool:
        """Whether any of these keys is held."""
        return any((KEYBOARD, control) in self._held for control in controls)

    @property
    def held(self) -> list[Press]:
        """The press of each key and button that is still down."""
        return list(self._held.values())

    def has_spare_alt(self, modifiers: int) -> bool:
        """Whether an Alt is held that is not also one of a player's keys."""
        return any(modifiers & bit and not self._key(name)[1] for bit, name in ALT_KEYS.items())

    def is_stray(self, press: Press) -> bool:
        """Whether it is only more of the mashing that a new screen is guarded against."""
        return press.menu in ("confirm", "back") and self.mashing.is_stray(press.control)

    def guard_against_mining(self) -> None:
        """Mine also selects in menus, and is the key that gets hammered on the field."""
        self.mashing.guard_against(sum((b[Action.MINE] for b in self._bindings.values()), ()))

    def stop_repeating(self) -> None:
        """What is held now does nothing more in a menu until it is pressed again."""
        self._repeating = None
        self._tapped.clear()
        self.mouse.leave_screen()

    def release_all(self) -> None:
        self.stop_repeating()
        self._held.clear()
        self.pads.centre()

    def _stick_of(self, seat: int) -> Pad | None:
        if not self.seats.sources:
            return self.pads.tilted(self._dead_zone)
        pad = self.pad_of(seat)
        return pad if pad and any(pad.steering(self._dead_zone)) else None

    def _is_echo(self, pad_id: int, control: str) -> bool:
        return self._echoes.is_echo(pad_id, control, seated=self.seats.sources)

    def _release(self, origin: int, control: str) -> None:
        if self._held.pop((origin, control), None) is self._repeating:
            self._repeating = None

    def _press(self, origin: int, control: str) -> Press:
        device = self.device = Device.KEYS if origin == KEYBOARD else Device.PAD
        source: InputSource = origin
        if origin == KEYBOARD:
            source, actions = self._key(control)
            if control in MOUSE_BUTTONS and not actions:
                source, actions = MOUSE, MOUSE_BUTTONS[control]
        else:
            self.pads.use(origin)
            actions = _actions(self._bindings[device], control)
        seat = self.seats.seat_of(source)
        menu = _in_menu(device, control, actions)
        press = Press(device, control, frozenset(actions), menu, source=source, seat=seat)
        self.seat = seat or 0
        if control in MOUSE_NAMES.values():
            self.mouse.in_use |= source == MOUSE
        elif not self.mouse.steers and MOUSE not in self.seats.sources:
            self.mouse.give_way()  # but one who flies with it may well mine with a key
        self._held[origin, control] = press
        self._tapped.append(press)
        self._repeating = press if press.menu in HEADINGS else None
        self._repeat_in = REPEAT_AFTER
        return press

    def _key(self, control: str) -> tuple[InputSource, set[Action]]:
        """Whose key it is, and what it does. A half that is in use alone has the usual keys too."""
        seats, used = self.seats, self.seats.halves
        for half in HALVES if seats.free else used:
            if actions := _actions(self._bindings[half], control):
                return half, actions
        if len(used) == len(HALVES):
            return Device.KEYS, set()
        actions = _actions(self._bindings[Device.KEYS], control) or NUMBER_PAD.get(control, set())
        return used[0] if used else Device.LEFT_KEYS, actions


def _actions(bindings: Bindings, control: str) -> set[Action]:
    return {action for action in Action if control in bindings[action]}


def _in_menu(device: Device, control: str, actions: set[Action]) -> str | None:
    if fixed := MENU_CONTROLS[device].get(control.removeprefix("stick_")):
        return fixed
    if Action.MINE in actions:
        return "confirm"
    return next((action.value for action in Action if action in actions & HEADINGS.keys()), None)

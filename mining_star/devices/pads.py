"""Gamepads, through SDL's controller mappings, plugged in or out at any time."""

from collections import deque
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from mining_star.devices.pad_mappings import FACE, face_letters, plain_mapping
from mining_star.devices.workarounds import sdl
from mining_star.devices.workarounds.faults import SDL_ERRORS
from mining_star.model.command import FULL
from mining_star.storage.bindings import BUTTON_NAMES, TRIGGER_NAMES
from mining_star.storage.errors import Notice

FULL_TILT = 0.6  # below 0.7, which is all that a round stick gives each axis on a diagonal
PRESSED, RELEASED = 0.6, 0.4  # where an axis counts as a button; apart, so it cannot chatter
STICK_NAMES = {0: ("stick_left", "stick_right"), 1: ("stick_up", "stick_down")}
AXIS_END = 32767

Change = tuple[str, bool]  # a control, and whether it went down


class Make(Enum):
    """Whose names are printed on a pad's buttons."""

    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


# By SDL_GameControllerType. All others follow the Xbox.
MAKES = dict.fromkeys((3, 4, 7), Make.PLAYSTATION) | dict.fromkeys((5, 11, 12, 13), Make.NINTENDO)


class Lettering(NamedTuple):
    """What is printed on a pad's buttons."""

    make: Make = Make.XBOX
    face: str = FACE  # the letters on those that its mapping calls a, b, x and y


class Pad:
    """One pad, and how its buttons, stick and triggers stand."""

    def __init__(self, index: int) -> None:
        self.device = controller.Controller(index)
        self.model = pygame.joystick.Joystick(index).get_guid()  # the same when it comes back
        make = MAKES.get(sdl.pad_type(index), Make.XBOX)
        self.lettering = Lettering(make, face_letters(self.model, make is Make.NINTENDO))
        self.held: set[str] = set()  # buttons, and the ends of axes that count as such
        self._stick = [0.0, 0.0]
        self._amounts: dict[str, float] = {}  # how far each axis is towards each of its ends

    def pushed_past(self, threshold: float) -> set[str]:
        """Its buttons that are down, and the ends of axes that it is that far towards."""
        buttons = self.held - self._amounts.keys()
        return buttons | {name for name, amount in self._amounts.items() if amount > threshold}

    def steering(self, dead_zone: float) -> tuple[int, int]:
        x, y = (_rounded(tilt, dead_zone) for tilt in self._stick)
        return x, y

    @property
    def tilt(self) -> tuple[float, float]:
        return self._stick[0], self._stick[1]

    def move(self, axis: int, tilt: float) -> list[Change]:
        if axis in STICK_NAMES:
            self._stick[axis] = tilt
            amounts = dict(zip(STICK_NAMES[axis], (-tilt, tilt), strict=True))
        else:
            amounts = {TRIGGER_NAMES[axis]: tilt} if axis in TRIGGER_NAMES else {}
        self._amounts |= amounts
        changes = []
        for name, amount in amounts.items():
            if (amount < RELEASED) if name in self.held else (amount > PRESSED):
                changes.append(self.hold(name, name not in self.held))
        return changes

    def hold(self, control: str, down: bool) -> Change:
        self.held = self.held | {control} if down else self.held - {control}
        return control, down

    def rumble(self, strength: float, milliseconds: int) -> None:
        with suppress(*SDL_ERRORS):
            self.device.rumble(strength, strength, milliseconds)

    def centre(self) -> None:
        self._stick = [0.0, 0.0]
        self._amounts.clear()
        self.held.clear()


def _rounded(tilt: float, dead_zone: float) -> int:
    steps = 0 if abs(tilt) < dead_zone else 1 if abs(tilt) < FULL_TILT else FULL
    return steps if tilt > 0 else -steps


class Pads:
    """All the pads. One counts from its first press or firm tilt, so one on the desk does not."""

    def __init__(self, notices: deque[Notice]) -> None:
        self._notices = notices
        self.attached: dict[int, Pad] = {}  # by the id in its events
        self._used: list[int] = []  # the latest first
        with suppress(*SDL_ERRORS):  # the keyboard still works
            pygame.joystick.init()
            controller.init()

    @property
    def in_use(self) -> Pad | None:
        return self.attached[self._used[0]] if self._used else None

    def use(self, pad_id: int) -> None:
        self._used = list(dict.fromkeys([pad_id, *self._used]))

    def was_used(self, pad_id: int) -> bool:
        return pad_id in self._used

    def tilted(self, dead_zone: float) -> Pad | None:
        """The latest used pad that has its stick tilted."""
        pads = (self.attached[pad_id] for pad_id in self._used)
        return next((pad for pad in pads if any(pad.steering(dead_zone))), None)

    def changes(self, event: pygame.event.Event) -> list[Change]:
        """The controls that an event pressed or released. Joystick events repeat these."""
        pad = self.attached.get(getattr(event, "instance_id", -1))
        if event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            self._attach_new()
        elif pad and event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self.attached[event.instance_id]
            self._used = [used for used in self._used if used in self.attached]
        elif pad and event.type == pygame.CONTROLLERAXISMOTION:
            return pad.move(event.axis, event.value / AXIS_END)
        elif pad and event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return [pad.hold(BUTTON_NAMES[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)]
        return []

    def centre(self) -> None:
        for pad in self.attached.values():
            pad.centre()

    def close(self) -> None:
        """``pygame.quit`` forgets this module, which then stays deaf if pygame is started again."""
        self.attached.clear()
        self._used.clear()
        controller.quit()

    def _attach_new(self) -> None:
        """Look at them all: the index in an event is wrong once an earlier pad has left."""
        for index in range(pygame.joystick.get_count()):
            with suppress(*SDL_ERRORS):  # unplugged again already
                pad_id = sdl.pad_id(index)
                if pad_id not in self.attached and self._has_mapping(index):
                    self.attached[pad_id] = Pad(index)

    def _has_mapping(self, index: int) -> bool:
        if not controller.is_controller(index):
            joystick = pygame.joystick.Joystick(index)
            mapping = plain_mapping(joystick)
            if mapping and sdl.add_pad_mapping(mapping):
                self._notices.append(Notice("notice.plain_pad", {"name": joystick.get_name()[:40]}))
        return controller.is_controller(index)

"""Gamepads, through SDL's controller mappings, plugged in or out at any time."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from mining_star.devices.window import SDL_ERRORS
from mining_star.model.command import FULL
from mining_star.storage.bindings import BUTTON_NAMES, TRIGGER_NAMES

DEAD_ZONE = 0.25
FULL_TILT = 0.6  # below 0.7, which is all that a round stick gives each axis on a diagonal
PRESSED, RELEASED = 0.6, 0.4  # where an axis counts as a button; apart, so it cannot chatter
STICK_NAMES = {0: ("stick_left", "stick_right"), 1: ("stick_up", "stick_down")}


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._tilted: set[str] = set()
        self._stick = [0, 0]
        self._last_used = -1
        with suppress(*SDL_ERRORS):  # the keyboard still works
            pygame.joystick.init()
            controller.init()
            for index in range(controller.get_count()):
                self._attach(index)

    @property
    def stick(self) -> tuple[int, int]:
        return self._stick[0], self._stick[1]

    def changes(self, event: pygame.event.Event) -> list[tuple[str, bool]]:
        """The controls that an event pressed or released. Joystick events repeat these."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._attach(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._move(event.axis, event.value / 32767, event.instance_id)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._last_used = event.instance_id
            if name := BUTTON_NAMES.get(event.button):
                return [(name, event.type == pygame.CONTROLLERBUTTONDOWN)]
        return []

    def close(self) -> None:
        """``pygame.quit`` forgets this module, which then stays deaf if pygame is started again."""
        self._open.clear()
        controller.quit()

    def centre(self) -> None:
        self._stick = [0, 0]
        self._tilted.clear()

    def rumble(self, strength: float, milliseconds: int) -> None:
        if pad := self._open.get(self._last_used):
            with suppress(*SDL_ERRORS):
                pad.rumble(strength, strength, milliseconds)

    def _attach(self, index: int) -> None:
        with suppress(*SDL_ERRORS):  # unplugged again already, or a joystick with no mapping
            if controller.is_controller(index):
                pad = controller.Controller(index)
                self._open[pad.as_joystick().get_instance_id()] = pad

    def _move(self, axis: int, value: float, pad: int) -> list[tuple[str, bool]]:
        if abs(value) >= DEAD_ZONE:
            self._last_used = pad
        elif pad != self._last_used:
            return []  # the jitter of a pad lying on the desk
        if axis in STICK_NAMES:
            tilt = 0 if abs(value) < DEAD_ZONE else 1 if abs(value) < FULL_TILT else FULL
            self._stick[axis] = tilt if value > 0 else -tilt
            amounts = dict(zip(STICK_NAMES[axis], (-value, value), strict=True))
        else:
            amounts = {TRIGGER_NAMES[axis]: value} if axis in TRIGGER_NAMES else {}
        changes = []
        for name, amount in amounts.items():
            if (amount < RELEASED) if name in self._tilted else (amount > PRESSED):
                self._tilted ^= {name}
                changes.append((name, name in self._tilted))
        return changes

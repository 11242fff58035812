"""Pads that SDL itself reports, with their real events."""

import ctypes
from ctypes import c_char_p, c_uint16, c_uint32, c_void_p

from mining_star.devices.workarounds.sdl import library, pad_id
from mining_star.storage.bindings import BUTTON_NAMES

BUTTONS = {name: number for number, name in BUTTON_NAMES.items()}
PS5, SWITCH_PRO = (0x054C, 0x0CE6), (0x057E, 0x2009)
UNKNOWN, GAME_CONTROLLER = 0, 1  # SDL_JoystickType


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc"""

    _fields_ = [
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        *(("button_mask", c_uint32), ("axis_mask", c_uint32), ("name", c_char_p)),
        ("callbacks", c_void_p * 7),
    ]


def attach(model=(0, 0), kind=GAME_CONTROLLER, axes=6, buttons=21, hats=0):
    description = Description(1, kind, axes, buttons, hats, *model, name=b"Test pad")
    return library().SDL_JoystickAttachVirtualEx(ctypes.byref(description))


class VirtualPad:
    def __init__(self, driver, **description):
        self.driver, self.sdl = driver, library()
        self.sdl.SDL_JoystickOpen.restype = c_void_p
        index = attach(**description)
        self.id, self.handle = pad_id(index), c_void_p(self.sdl.SDL_JoystickOpen(index))
        for trigger in (4, 5):
            self.tilt(trigger, -1)

    def tilt(self, axis, amount, frames=1):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, ctypes.c_int16(int(amount * 32767)))
        self.driver.wait(frames)

    def hold(self, button, down=True, frames=1):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, BUTTONS.get(button, button), int(down))
        self.driver.wait(frames)

    def hat(self, mask):
        self.sdl.SDL_JoystickSetVirtualHat(self.handle, 0, mask)
        self.driver.wait()

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, False)

    def unplug(self):
        ids = [pad_id(index) for index in range(self.sdl.SDL_NumJoysticks())]
        self.sdl.SDL_JoystickDetachVirtual(ids.index(self.id))
        self.driver.wait()

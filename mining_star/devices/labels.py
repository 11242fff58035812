"""What is printed on the key or button that a prompt should show."""

import sys

from mining_star.devices.pad_mappings import FACE
from mining_star.devices.pads import Lettering, Make
from mining_star.devices.workarounds.faults import scancodes_of
from mining_star.storage.bindings import (
    KEY_NAMES,
    KEYBOARDS,
    MIDDLE_BUTTON,
    Action,
    Bindings,
    Device,
)

ARROWS = {"up": "\u2191", "down": "\u2193", "left": "\u2190", "right": "\u2192"}
# Confirm, and back.
MENU_BUTTONS = {**dict.fromkeys(KEYBOARDS, ("enter", "esc")), Device.PAD: ("a", "b")}
# Where a pad's own names are not those of an Xbox pad, by which SDL calls them.
PAD_LABELS: dict[Make, dict[str, str]] = {
    Make.XBOX: {"misc": "Share"}
    | {"paddle1": "P1", "paddle2": "P3", "paddle3": "P2", "paddle4": "P4"},
    Make.PLAYSTATION: {"a": "\u00d7", "b": "\u25cb", "x": "\u25a1", "y": "\u25b3"}
    | {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3"}
    | {"back": "Share", "start": "Options", "guide": "PS", "misc": "Mic"},
    Make.NINTENDO: {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR"}
    | {"back": "-", "start": "+", "guide": "Home", "misc": "Capture"},
}
# Private-use characters, which are drawn as a mouse: moved, or with that button pressed.
MOUSE_CAPS = MOVED, LEFT, RIGHT, MIDDLE = "\ue010", "\ue011", "\ue012", "\ue013"
MOUSE_PROMPTS = {
    **dict.fromkeys(("move", "up", "down", "left", "right", "choose", "arrows"), MOVED),
    **dict.fromkeys(("mine", "confirm", "turn"), LEFT),
    **dict.fromkeys(("pause", "back"), RIGHT),
    **dict.fromkeys(("inventory", "sell", "restart"), MIDDLE),
}
PRINTABLE = "".join(map(chr, (*range(33, 65), *range(91, 127), *range(224, 255))))


def fullscreen_keys() -> str:
    return "Option+Return" if sys.platform == "darwin" else "F11 / Alt+Enter"  # macOS keeps F11


def shortcut_key() -> str:
    return "Cmd" if sys.platform == "darwin" else "Ctrl"


class Labels:
    """The names of keys in the present layout, and of buttons on the pad in use."""

    def __init__(self) -> None:
        self.lettering = Lettering()  # of the pad in use
        self.read_layout()

    def read_layout(self) -> None:
        """Ask the layout what each place types: the key in the place of W is Z in France."""
        places = {KEY_NAMES.get(code, ""): typed for typed, code in scancodes_of(PRINTABLE).items()}
        self._typed = {
            place: typed
            for place, typed in places.items()
            if (len(place) == 1 and not place.isdigit()) or place in ("ro", "yen")
        }

    def of(self, device: Device, control: str, lettering: Lettering | None = None) -> str:
        if control in ARROWS:
            return ARROWS[control]
        if device is Device.PAD:
            make, face = lettering or self.lettering
            control = dict(zip(FACE, face, strict=True)).get(control, control)
            xbox_label = control.upper() if len(control) <= 2 else control.capitalize()
            return PAD_LABELS[make].get(control, xbox_label)
        return self._typed.get(control, control).capitalize()

    def mouse_prompts(self, keys: Bindings) -> dict[str, list[str]]:
        """A middle button that has been bound to something else leaves its work to the keys."""
        is_bound = any(MIDDLE_BUTTON in controls for controls in keys.values())
        own = {name: [cap] for name, cap in MOUSE_PROMPTS.items() if cap != MIDDLE or not is_bound}
        return self.prompts(Device.KEYS, keys) | own

    def prompts(
        self, device: Device, bindings: Bindings, lettering: Lettering | None = None
    ) -> dict[str, list[str]]:
        """The caps for each ``[name]`` that a text may hold."""
        caps = {
            action.value: [self.of(device, bindings[action][0], lettering)] for action in Action
        }
        caps["move"] = [caps[way][0] for way in ("up", "left", "down", "right")]
        for name, control in zip(("confirm", "back"), MENU_BUTTONS[device], strict=True):
            caps[name] = [self.of(device, control, lettering)]
        caps["choose"] = [ARROWS["up"] + ARROWS["down"]]
        caps["turn"] = [ARROWS["left"] + ARROWS["right"]]
        caps["arrows"] = caps["choose"] + caps["turn"]
        return caps

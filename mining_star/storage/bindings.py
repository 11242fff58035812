"""Which key or pad button does what. Keys are named for their place on a US keyboard."""

from enum import StrEnum, auto
from string import ascii_lowercase
from typing import Literal, NamedTuple


class Action(StrEnum):
    """What a key or a button can be bound to."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    MINE = auto()
    INVENTORY = auto()
    PAUSE = auto()
    RESTART = auto()  # in Rush only
    SELL = auto()  # in the shop only, so it may share a key with any of the others


class Device(StrEnum):
    """What has bindings of its own. The halves of the keyboard are for two players."""

    KEYS = auto()
    PAD = auto()
    LEFT_KEYS = auto()
    RIGHT_KEYS = auto()


HALVES = (Device.LEFT_KEYS, Device.RIGHT_KEYS)
KEYBOARDS = (Device.KEYS, *HALVES)


def _numbered(first: int, names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), first))


# SDL's scancodes, which are those of USB keyboards. The rarest go by their number.
KEY_NAMES = {
    **{scancode: f"key{scancode}" for scancode in range(512)},
    **_numbered(4, " ".join(ascii_lowercase + "1234567890")),
    **_numbered(40, "enter esc backspace tab space - = [ ] \\ # ; ' ` , . / caps"),
    **_numbered(58, " ".join(f"f{number}" for number in range(1, 13))),
    **_numbered(
        70, "prtsc scroll break insert home pgup delete end pgdn right left down up numlock"
    ),
    **_numbered(84, "num/ num* num- num+ numenter num1 num2 num3 num4 num5 num6 num7 num8 num9"),
    **_numbered(98, "num0 num. < menu power num="),
    **_numbered(104, " ".join(f"f{number}" for number in range(13, 25))),
    133: "num,",
    **_numbered(135, "ro kana yen henkan muhenkan"),  # Brazil has its / in the place of ro
    **_numbered(144, "hangul hanja katakana hiragana zenkaku"),
    **_numbered(224, "lctrl lshift lalt lsuper rctrl rshift ralt rsuper"),
}
MODIFIERS = ("lctrl", "lshift", "lalt", "rctrl", "rshift", "ralt")
# pygame's mouse buttons, by the numbers that players know. They count as keys.
MOUSE_NAMES = {
    **_numbered(1, "mouse1 mouse3 mouse2 wheel wheel"),
    **{button: f"mouse{button - 2}" for button in range(6, 35)},
}
LEFT_BUTTON, RIGHT_BUTTON, MIDDLE_BUTTON = "mouse1", "mouse2", "mouse3"
# SDL's controller buttons and trigger axes.
BUTTON_NAMES = {
    **_numbered(0, "a b x y back guide start ls rs lb rb up down left right"),
    **_numbered(15, "misc paddle1 paddle2 paddle3 paddle4 touchpad"),
}
TRIGGER_NAMES = _numbered(4, "lt rt")

CONTROLS = {
    **dict.fromkeys(KEYBOARDS, frozenset([*KEY_NAMES.values(), *MOUSE_NAMES.values()])),
    Device.PAD: frozenset([*BUTTON_NAMES.values(), *TRIGGER_NAMES.values()]),
}
SLOTS = {**dict.fromkeys(KEYBOARDS, 2), Device.PAD: 1}

Refusal = Literal["reserved", "system", "click", "wheel", "stick"]
# What cannot be bound, and why.
RESERVED: dict[str, Refusal] = {
    **dict.fromkeys(("esc", "f3", "f11"), "reserved"),
    **dict.fromkeys(("lsuper", "rsuper", "prtsc", "power", "guide"), "system"),
    **dict.fromkeys((LEFT_BUTTON, RIGHT_BUTTON), "click"),
    **dict.fromkeys(("stick_up", "stick_down", "stick_left", "stick_right"), "stick"),
    "wheel": "wheel",
}

# These work every menu whatever is bound, so no binding can lock the player out.
_ARROWS = {name: name for name in ("up", "down", "left", "right")}
_MENU_KEYS = {
    **_ARROWS,
    "enter": "confirm",
    "numenter": "confirm",
    "esc": "back",
    RIGHT_BUTTON: "back",
}
MENU_CONTROLS = {
    **dict.fromkeys(KEYBOARDS, _MENU_KEYS),
    Device.PAD: {**_ARROWS, "a": "confirm", "b": "back"},
}
DIGITS = {f"{prefix}{digit}": digit for prefix in ("", "num") for digit in range(1, 10)}

Bindings = dict[Action, tuple[str, ...]]
Verdict = Literal["bound", "swapped", "moved", "needed", "taken", Refusal]

# No modifiers: Shift opens a dialog on Windows, and Ctrl with an arrow leaves the game on macOS.
DEFAULTS: dict[Device, Bindings] = {
    Device.KEYS: {
        Action.UP: ("up", "w"),
        Action.DOWN: ("down", "s"),
        Action.LEFT: ("left", "a"),
        Action.RIGHT: ("right", "d"),
        Action.MINE: ("space", "z"),
        Action.INVENTORY: ("e",),
        Action.PAUSE: ("p",),
        Action.RESTART: ("r", "backspace"),
        Action.SELL: ("s",),
    },
    Device.PAD: {
        Action.UP: ("up",),
        Action.DOWN: ("down",),
        Action.LEFT: ("left",),
        Action.RIGHT: ("right",),
        Action.MINE: ("a",),
        Action.INVENTORY: ("y",),
        Action.PAUSE: ("start",),
        Action.RESTART: ("back",),
        Action.SELL: ("x",),
    },
    Device.LEFT_KEYS: {
        Action.UP: ("w",),
        Action.DOWN: ("s",),
        Action.LEFT: ("a",),
        Action.RIGHT: ("d",),
        Action.MINE: ("space", "f"),
        Action.INVENTORY: ("e",),
        Action.PAUSE: ("r",),
        Action.RESTART: ("t",),
        Action.SELL: ("q",),
    },
    Device.RIGHT_KEYS: {
        Action.UP: ("up",),
        Action.DOWN: ("down",),
        Action.LEFT: ("left",),
        Action.RIGHT: ("right",),
        Action.MINE: ("/", "num0"),
        Action.INVENTORY: (".",),
        Action.PAUSE: ("p",),
        Action.RESTART: ("backspace",),
        Action.SELL: (",",),
    },
}
_SPARES = ("delete", "home", "end", "lb", "rb", "ls", "rs")


def may_bind(device: Device, action: Action, control: str) -> bool:
    if action is Action.SELL and (control in MENU_CONTROLS[device] or control in DIGITS):
        return False
    return control in CONTROLS[device] and control not in RESERVED


def rival(bindings: Bindings, action: Action, control: str) -> Action | None:
    """The other action that this control already does on the same screen."""
    others = () if action is Action.SELL else set(Action) - {action, Action.SELL}
    return next((other for other in Action if other in others and control in bindings[other]), None)


def other_half_has(every: dict[Device, Bindings], device: Device, control: str) -> bool:
    """No key may work for both players."""
    others = set(HALVES) - {device} if device in HALVES else ()
    return any(control in controls for other in others for controls in every[other].values())


def free_for_restart(every: dict[Device, Bindings], device: Device) -> tuple[str, ...]:
    """For bindings that lack this action: its defaults, or else any control that is to spare."""

    def is_free(control: str) -> bool:
        is_taken = rival(every[device], Action.RESTART, control)
        return not (is_taken or other_half_has(every, device, control))

    spares = (*_SPARES, *sorted(CONTROLS[device]))
    spare = next(c for c in spares if may_bind(device, Action.RESTART, c) and is_free(c))
    return tuple(filter(is_free, DEFAULTS[device][Action.RESTART])) or (spare,)


class Rebinding(NamedTuple):
    """What came of an attempt to bind a control."""

    bindings: Bindings
    verdict: Verdict
    other: Action | None = None


def rebind(device: Device, old: Bindings, action: Action, slot: int, control: str) -> Rebinding:
    """Bind a control. An action that had it gets the one it replaces; none is left without."""
    if not may_bind(device, action, control):
        return Rebinding(old, RESERVED.get(control, "reserved"))
    mine = old[action]
    if control in mine:
        return Rebinding(old, "bound")
    replaced = mine[slot : slot + 1]
    new = {**old, action: (*mine[:slot], control, *mine[slot + 1 :])}
    other = rival(old, action, control)
    if other is None:
        return Rebinding(new, "bound")
    at = old[other].index(control)
    new[other] = (*old[other][:at], *replaced, *old[other][at + 1 :])
    if not new[other]:
        return Rebinding(old, "needed", other)
    return Rebinding(new, "swapped" if replaced else "moved", other)

"""What is printed on the key or button that a prompt should show."""

from typing import Any

import pygame

from mining_star.storage.bindings import KEY_NAMES, Action, Bindings, Device

ARROWS = {"up": "\u2191", "down": "\u2193", "left": "\u2190", "right": "\u2192"}
MENU_LABELS = {
    Device.KEYS: {
        "confirm": "Enter",
        "back": "Esc",
        "choose": "\u2191\u2193",
        "turn": "\u2190\u2192",
    },
    Device.PAD: {"confirm": "A", "back": "B", "choose": "\u2191\u2193", "turn": "\u2190\u2192"},
}


class Labels:
    def __init__(self) -> None:
        self.read_layout()

    def read_layout(self) -> None:
        """Ask the layout what each place types: the key in the place of W is Z in France.

        pygame offers no such call, but ``get_pressed`` returns a tuple that looks a character up
        by its scancode. One filled with the scancodes themselves gives the answer.
        """
        scancode_of: Any = type(pygame.key.get_pressed())(range(512))  # type: ignore[arg-type]
        characters = [chr(code) for code in (*range(33, 65), *range(91, 127), *range(224, 255))]
        places = {KEY_NAMES.get(scancode_of[ord(typed)], ""): typed for typed in characters}
        self._typed = {
            place: typed
            for place, typed in places.items()
            if len(place) == 1 and not place.isdigit()
        }

    def of(self, device: Device, control: str) -> str:
        if control in ARROWS:
            return ARROWS[control]
        if device is Device.PAD:
            return control.upper() if len(control) <= 2 else control.capitalize()
        return self._typed.get(control, control).capitalize()

    def prompts(self, device: Device, bindings: Bindings) -> dict[str, list[str]]:
        """The caps for each ``[name]`` that a text may hold."""
        caps = {action.value: [self.of(device, bindings[action][0])] for action in Action}
        caps["move"] = [caps[way][0] for way in ("up", "left", "down", "right")]
        return caps | {name: [label] for name, label in MENU_LABELS[device].items()}

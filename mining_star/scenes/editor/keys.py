"""The editor's own keys and buttons, and the caps that stand for them in its hints."""

from typing import Literal

from mining_star.devices.controls import Press
from mining_star.devices.labels import RIGHT, shortcut_key
from mining_star.scenes.editor.hand import Hand
from mining_star.session.game import Game
from mining_star.storage.bindings import RIGHT_BUTTON, Action, Device
from mining_star.ui.menu import Button
from mining_star.ui.painter import FOOTER
from mining_star.ui.palette import MIST
from mining_star.ui.typesetter import cap

Order = Literal["play", "settings", "delete", "undo", "redo", "last_tool", "next_tool"]

# They come before the bindings. The first for each order is the one in the hints.
ORDERS: dict[Device, dict[str, Order]] = {
    Device.KEYS: {
        "tab": "play",
        "e": "settings",
        "delete": "delete",
        "backspace": "delete",
        "q": "next_tool",
    },
    Device.PAD: {
        "start": "play",
        "y": "settings",
        "x": "delete",
        "lt": "undo",
        "rt": "redo",
        "lb": "last_tool",
        "rb": "next_tool",
    },
}
SHORTCUTS: dict[str, Order] = {"z": "undo", "y": "redo"}


def order_of(game: Game, press: Press) -> Order | None:
    is_down = game.controls.is_down
    if press.repeat or is_down("lalt"):  # Alt+Tab is the desktop's
        return None
    if letter := game.shortcut(press):
        return "redo" if letter == "z" and is_down("lshift", "rshift") else SHORTCUTS.get(letter)
    if order := ORDERS[press.device].get(press.control):
        return order
    # Pause returns from play too.
    return "play" if Action.PAUSE in press.actions and press.control != RIGHT_BUTTON else None


def caps_of(game: Game) -> dict[str, str]:
    """For the device in use, by the names that the hints give them."""
    device = game.paint.device
    caps: dict[str, str] = {
        order: cap(f"{shortcut_key()}+{letter.upper()}") for letter, order in SHORTCUTS.items()
    }
    for control, order in reversed(ORDERS[device].items()):
        caps[order] = cap(game.labels.of(device, control))
    caps["tool"] = caps.get("last_tool", "") + caps["next_tool"]
    if game.controls.mouse.in_use:
        caps["delete"] = cap(RIGHT)
    return caps


def draw_hint(game: Game, hand: Hand, button: Button | None) -> None:
    """What the keys do on the button in focus or, with none, where the cursor is."""
    by_mouse = game.controls.mouse.in_use
    if button and button.turn:
        key = "editor.hint_mouse_dial" if by_mouse else "editor.hint_dial"
    elif button:
        key = "editor.hint_mouse_button" if by_mouse else "editor.hint_button"
    elif by_mouse:
        key = "editor.hint_mouse_piece" if hand.over else "editor.hint_mouse_space"
    elif hand.grip:
        key = "editor.hint_carry"
    else:
        key = "editor.hint_piece" if hand.over else "editor.hint_space"
    hint = game.texts(key, does=game.texts(button.key) if button else "", **caps_of(game))
    game.paint.write(hint, FOOTER, MIST, align="centre")

"""Which button is which: telling SDL on the pads that it does not know, and asking it."""

import os
from collections import deque
from pathlib import Path

import pygame

from mining_star.devices.workarounds import sdl
from mining_star.storage.disk import read_limited
from mining_star.storage.errors import BadFileError, Notice, reason
from mining_star.storage.settings_text import decode_text

DATABASE = "gamecontrollerdb.txt"
LARGEST_DATABASE = 8 * 1024 * 1024
MOST_NOTICES = 3

FACE, EXCHANGED = "abxy", "bayx"  # Nintendo has B in the place of the Xbox's A
BY_LETTER = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"  # the hint of SDL's lines that go by letter
OWN_DRIVERS = ("68", "76")  # in a GUID: SDL's HID and virtual drivers, whose button 0 is A

# In the order in which plain USB pads most often number them.
PLAIN_BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder")
PLAIN_HAT = {"dpup": 1, "dpright": 2, "dpdown": 4, "dpleft": 8}


def load_mappings(folder: Path, notices: deque[Notice]) -> None:
    """Add this system's lines of the player's ``gamecontrollerdb.txt``, if there is one."""
    if not os.path.lexists(folder / DATABASE):
        return
    try:
        lines = decode_text(read_limited(folder / DATABASE, LARGEST_DATABASE)).splitlines()
    except (OSError, BadFileError) as error:
        cause = reason(error) if isinstance(error, OSError) else str(error)
        notices.append(Notice("notice.no_mappings", {"file": DATABASE, "reason": cause}))
        return
    ours, wanted, refused = f"platform:{sdl.platform_name()}", {}, []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#") and (ours in line or "platform:" not in line):
            wanted[number] = _with_letters(line)  # of all, before any has replaced SDL's own
    for number, line in wanted.items():
        if not sdl.add_pad_mapping(line):
            refused.append(Notice("notice.bad_mapping", {"file": DATABASE, "line": number}))
    notices.extend(refused[:MOST_NOTICES])


def _fields(line: str) -> dict[str, str]:
    return dict(field.split(":", 1) for field in line.split(",")[2:] if ":" in field)


def _with_letters(line: str) -> str:
    """The community's lines go by place. Where SDL's own goes by letter, note the letters."""
    own, new = _fields(sdl.pad_mapping(line.split(",")[0])), _fields(line)
    letters = {own[letter]: letter for letter in FACE if letter in own}
    face = "".join(letters.get(new.get(name, ""), name) for name in FACE)
    return f"{line.rstrip(',')},face:{face}," if own.get("hint") == BY_LETTER else line


def face_letters(guid: str, is_nintendo: bool) -> str:
    """What is printed on the buttons that the mapping in force calls a, b, x and y."""
    fields = _fields(sdl.pad_mapping(guid))
    if sorted(fields.get("face", "")) == sorted(FACE):
        return fields["face"]
    is_as_driven = guid[28:30] in OWN_DRIVERS and fields.get("a") == "b0"
    by_letter = is_as_driven or fields.get("hint") == BY_LETTER
    return EXCHANGED if is_nintendo and not by_letter else FACE


def plain_mapping(joystick: pygame.joystick.JoystickType) -> str | None:
    """A guess, for any device that has a button and something to steer with."""
    buttons, has_stick = joystick.get_numbuttons(), joystick.get_numaxes() >= 2
    if not buttons or not (has_stick or joystick.get_numhats()):
        return None
    triggers = ("lefttrigger", "righttrigger") if buttons >= 10 else ()
    names = (*PLAIN_BUTTONS, *triggers, "back", "start")[:buttons]
    parts = [f"{name}:b{number}" for number, name in enumerate(names)]
    if has_stick:
        parts += ["leftx:a0", "lefty:a1"]
    if joystick.get_numhats():
        parts += [f"{name}:h0.{mask}" for name, mask in PLAIN_HAT.items()]
    return ",".join([joystick.get_guid(), "Plain pad", *parts, ""])

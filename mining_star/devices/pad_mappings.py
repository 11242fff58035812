"""Telling SDL which button is which, on the pads that it does not know."""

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
    ours, refused = f"platform:{sdl.platform_name()}", []
    for number, line in enumerate(map(str.strip, lines), 1):
        wanted = line and not line.startswith("#") and (ours in line or "platform:" not in line)
        if wanted and not sdl.add_pad_mapping(line):
            refused.append(Notice("notice.bad_mapping", {"file": DATABASE, "line": number}))
    notices.extend(refused[:MOST_NOTICES])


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

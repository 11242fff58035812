"""The system's own message box and file manager, and what a crash report says of the libraries."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import video

from mining_star.devices.screens import TITLE
from mining_star.devices.workarounds.faults import IS_CE, SDL_ERRORS


def show_error(message: str) -> None:
    with suppress(*SDL_ERRORS):
        video.messagebox(TITLE, message.encode(errors="replace").decode(), error=True)


def show_folder(folder: Path) -> bool:
    """Open it in the file manager. Returns whether there was one to ask."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            # A frozen game has put its own libraries first, which would break another program.
            env = dict(os.environ)
            if getattr(sys, "frozen", False):
                env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen(
                [opener, folder], env=env, stdout=quiet, stderr=quiet, start_new_session=True
            )
    except OSError:
        return False
    return True


def library_versions() -> str:
    name = "pygame-ce" if IS_CE else "pygame"
    return f"{name} {pygame.version.ver}, SDL {'.'.join(map(str, pygame.get_sdl_version()))}"

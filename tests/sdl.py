"""The SDL library that pygame has loaded, for what pygame does not wrap."""

import ctypes
import re
from pathlib import Path

import pygame
import pytest


def library():
    package = Path(pygame.__file__).parent
    for folder in (package, package / ".dylibs", *package.parent.glob("pygame*.libs")):
        for path in folder.glob("*SDL2*"):
            if re.match(r"(lib)?SDL2[-.]", path.name):
                return ctypes.CDLL(str(path))
    pytest.skip("this pygame does not bring its own SDL library")

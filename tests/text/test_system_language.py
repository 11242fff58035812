"""With ``language = "auto"`` the game asks SDL what the user prefers."""

import sys

import pygame
import pytest

from mining_star.devices.workarounds.locales import preferred_locales
from mining_star.text.catalogue import system_language

# Elsewhere SDL asks the system, and does not see a variable that is set after the start.
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these variables are Linux's")


@pytest.mark.parametrize(
    ("variables", "locales", "language"),
    [
        ({"LANG": "ko_KR.UTF-8"}, ["ko_KR"], "ko"),
        ({"LANG": "ko_KR.eucKR@dict"}, ["ko_KR"], "ko"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:ko"}, ["fr_FR", "fr", "ko"], "ko"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ko"}, ["en_US", "ko"], "en"),
        ({"LANG": "zh_TW.Big5"}, ["zh_TW"], "en"),
        ({"LANG": "\udcff"}, ["\ufffd"], "en"),
        ({"LANG": "C.UTF-8"}, [], "en"),
        ({}, [], "en"),
    ],
)
def test_the_first_start_follows_the_system(monkeypatch, variables, locales, language):
    pygame.quit()  # a crash is apologised for even if SDL never started
    for name in ("LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert (preferred_locales(), system_language.__wrapped__()) == (locales, language)

"""With ``language = "auto"`` the game speaks what the user prefers."""

import sys

import pygame
import pytest

from mining_star.devices.workarounds import locales
from mining_star.text.system_language import nearest_language, system_language

SPOKEN = ("de", "en", "fr", "ko", "pt_BR", "zh_CN", "zh_TW")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="these variables are Linux's")


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        *((name, "zh_TW") for name in ("zh_TW.Big5", "zh_HK", "zh_MO", "zh-Hant", "zh-Hant_CN")),
        *((name, "zh_CN") for name in ("zh", "zh_CN", "zh_SG", "zh-Hans", "zh-Hans_HK")),
        *((name, "pt_BR") for name in ("pt", "pt_PT", "pt-br")),
        ("de_AT@euro", "de"),
        ("kok_IN", None),
        ("", None),
    ],
)
def test_a_locale_means_the_nearest_language(locale, language):
    assert nearest_language(locale, SPOKEN) == language


def test_a_translation_for_the_very_region_comes_first():
    assert nearest_language("pt_PT", (*SPOKEN, "pt_PT")) == "pt_PT"
    assert nearest_language("zh_HK", (*SPOKEN, "zh_HK")) == "zh_HK"


@on_linux
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ko_KR.eucKR@dict"}, "ko"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "nl:ko"}, "ko"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "fr_FR"}, "fr"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "fr_FR", "LC_ALL": "zh_HK.UTF-8"}, "zh_TW"),
        ({"LANG": "de_DE", "LC_ALL": ""}, "de"),
        ({"LANG": "de_DE", "LANGUAGE": "de", "LC_ALL": "C"}, "en"),
        ({"LANG": "\udcff"}, "en"),
        ({}, "en"),
    ],
)
def test_the_first_start_follows_the_system(monkeypatch, variables, language):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language(SPOKEN) == language


@on_linux
def test_sdl_is_asked_as_it_is_on_windows_and_macos(monkeypatch):
    pygame.quit()  # a crash is apologised for even if SDL never started
    monkeypatch.setenv("LANG", "zh_TW.Big5")
    monkeypatch.setenv("LANGUAGE", "fr:ko")
    assert locales._from_sdl() == ["zh_TW", "fr", "ko"]

"""The line of text and its on-screen keyboard, in a scene that has nothing else."""

from functools import reduce

import pygame
import pytest

from mining_star.devices.workarounds import sdl
from mining_star.scenes.requests import Go
from mining_star.scenes.text_entry import TextEntry, TypingScene
from mining_star.text.font import STAND_IN, Fonts
from mining_star.text.hangul import with_letter
from mining_star.ui.key_pages import LETTER_PAGES, shifted
from mining_star.ui.menu import Button
from tests.virtual_pad import VirtualPad


class Asking(TypingScene):
    name, done_key = "asking", "menu.close"

    def __init__(self, game):
        super().__init__(game)
        self.entry = TextEntry(game, pygame.Rect(200, 100, 1200, 500), lambda text: len(text) <= 12)
        self.menu = self.entry.menu
        self.menu.add(Button("menu.close", self.going(Go.BACK)), pygame.Rect(200, 620, 1200, 64))


def ask(driver):
    driver.app.flow._open(Asking(driver.game))
    driver.wait()
    return driver.app.flow.scene.entry


def test_the_keys_type_and_paste_and_only_enter_leaves(driver):
    entry = ask(driver)
    assert sdl.library().SDL_IsTextInputActive()
    for key, text in (("w", "w"), ("space", " "), ("z", "별")):
        driver.key(key, True)
        driver.post(pygame.TEXTINPUT, text=text)
        driver.key(key, False)
    driver.post(pygame.TEXTEDITING, text="ㅎ", start=0, length=0)
    driver.tap("backspace", "enter")  # both are the input method's
    driver.post(pygame.TEXTEDITING, text="", start=0, length=0)
    sdl.copy_text(" {0}\r\n\x07[x] and far too much more")
    driver.key("lctrl", True)
    driver.tap("v")
    driver.key("lctrl", False)
    assert (driver.scene, entry.text) == ("asking", "w 별{0} [x] a")
    driver.key("backspace", True)
    driver.wait(60)
    assert entry.text == ""
    driver.tap("enter")
    assert driver.scene == "title" and not sdl.library().SDL_IsTextInputActive()


def test_a_pad_picks_letters_from_every_page(driver):
    pad = VirtualPad(driver)
    pad.tap("lb")
    entry = ask(driver)
    pad.tap("a", "right", "a", "a", "x", "y", "rb", "rb", "a", "rb", "a", "down", "down", "a")
    assert entry.text == "Ab б냐"
    pad.tap("start")
    assert driver.scene == "title"


@pytest.mark.parametrize(
    ("letters", "word"),
    [
        ("ㅂㅕㄹㅇㅢ", "별의"),
        ("ㄷㅏㄹㄱ", "닭"),
        ("ㄷㅏㄹㄱㅣ", "달기"),
        ("ㅏㅏㅇㅏㄸㅏa", "ㅏㅏ아따a"),
    ],
)
def test_hangul_letters_join_into_syllables(letters, word):
    assert reduce(with_letter, letters, "") == word


def test_the_fonts_have_every_key(driver):
    fonts = Fonts()
    keys = "".join(row for page in LETTER_PAGES for row in page)
    assert {len(row) for page in LETTER_PAGES for row in page} == {12}
    assert [key for key in {*keys, *map(shifted, keys)} if fonts._glyph(key)[1] == STAND_IN] == []

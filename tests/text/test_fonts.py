"""No character is drawn as nothing, and a player's own text stays text."""

import gzip
import unicodedata
from functools import cache
from io import BytesIO
from random import Random

import pygame
import pytest
from fontTools.ttLib import TTFont

from mining_star.scenes.menus import open_replay
from mining_star.scenes.requests import Go
from mining_star.storage.errors import Notice
from mining_star.storage.resources import ASSETS
from mining_star.text import font
from mining_star.text.font import EUROPEAN, GRID, HAN, LARGE, MAIN, MEDIUM, SMALL, STAND_IN, Fonts
from mining_star.ui.palette import WHITE
from mining_star.ui.typesetter import cap, printable

FALLBACKS = (EUROPEAN, *HAN.values())
NAMES = {
    "Japanese": "最高記録のリプレイ・ｽﾀｰ",
    "Simplified Chinese": "我们的最佳纪录。",
    "Traditional Chinese": "我們的最佳紀錄說",
    "Russian": "ЁёЖжЩщЫыЪъЮюЯя№",
    "Polish": "ĄąĆćĘęŁłŃńÓóŚśŹźŻż",
    "Turkish": "ĞğİıŞşÇçÖöÜü",
    "Western European": "ßẞŒœŸÃãÕõÑñ¿¡«»„€",
    "Greek": "ΑστέριΩ",
    "Korean": "최고기록",
}


@cache
def characters_of(file):
    data = (ASSETS / "fonts" / file).read_bytes()
    data = gzip.decompress(data) if file.endswith(".gz") else data
    return set(map(chr, TTFont(BytesIO(data)).getBestCmap()))


def ink(fonts, text, size=SMALL):
    """The pixels that are drawn, from the line's top left."""
    return {
        (left + x, top + y)
        for picture, left, top in fonts.render(text, size, WHITE)
        for x in range(picture.get_width())
        for y in range(picture.get_height())
        if picture.get_at_mapped((x, y))
    }


def looks(paint, text, width=2_000):
    picture = paint.typeset(text, width, WHITE)
    return picture.get_size(), pygame.image.tobytes(picture, "RGB")


@pytest.mark.parametrize("script", NAMES)
def test_each_script_has_letters_of_its_own(script):
    fonts, name = Fonts(), NAMES[script]
    assert set(name) <= set().union(*map(characters_of, (MAIN, *FALLBACKS)))
    shapes = {frozenset(ink(fonts, character)) for character in name + STAND_IN}
    assert len(shapes - {frozenset()}) == len(set(name)) + 1


@pytest.mark.parametrize("step", [97, pytest.param(1, marks=pytest.mark.sweep)])
def test_a_character_comes_from_the_first_font_whose_map_has_it(step):
    fonts, blank = Fonts(), "\u3164"  # the Hangul filler
    for character in map(chr, range(0, 0x20000, step)):
        if not unicodedata.is_normalized("NFC", character):
            continue  # a second code for some letter, which SDL may draw as that
        files = [file for file in (MAIN, *FALLBACKS) if character in characters_of(file)]
        if unicodedata.category(character) == "Zs":
            expected = MAIN, " "
        elif files and character.isprintable() and character != blank:
            expected = files[0], character
        else:
            expected = MAIN, STAND_IN
        assert fonts._glyph(character) == expected


@pytest.mark.parametrize(
    "character", "🙂عאकก\0\t\u200d\u202e\ufe0f\u0301\u3164\udcff\uf8ff\U0010ffff"
)
def test_any_other_character_has_a_stand_in(character):
    fonts = Fonts()
    assert ink(fonts, character) == ink(fonts, STAND_IN) != set()


@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE])
def test_every_font_is_crisp_and_stands_on_the_same_line(size):
    fonts, dot = Fonts(), size // GRID
    for letter in "HŁЩ星们":
        pixels = ink(fonts, letter, size)
        dots = {(x // dot, y // dot) for x, y in pixels}
        if letter in "星们":  # whose upright strokes are half a dot thicker
            assert pixels == {(x, y // dot * dot + row) for x, y in pixels for row in range(dot)}
        else:
            assert len(pixels) == len(dots) * dot * dot
        assert min(y for _, y in dots) == 1


def test_a_character_has_the_form_of_the_language_that_is_spoken(driver):
    driver.game.texts.own = {han: {"language.han": han} for han in HAN}
    forms = set()
    for han in HAN:
        driver.game.texts.speak(han)
        forms.add(looks(driver.game.paint, "骨直。"))
        assert all(map(Fonts(han).has, "".join(NAMES.values())))
    assert len(forms) == 3


def test_the_thinner_faces_have_the_alphabets_and_save_room():
    for script in ("Russian", "Polish", "Turkish", "Greek"):
        line = f"{NAMES[script]} {NAMES[script].upper()}"
        bold, light, narrow = (Fonts(face=face).width(line, SMALL) for face in font.FACES)
        assert bold > light > narrow


def test_an_accented_capital_stays_within_its_line_and_moves_no_other_letter():
    fonts = Fonts()
    for capital in "ÉÖÑÅŹŻĞİЙЁΆ":
        pixels = ink(fonts, f"H{capital}")
        assert ink(fonts, "H") < pixels
        assert min(y for _, y in pixels) >= -SMALL // GRID


def test_a_fallback_is_opened_only_when_it_is_needed(monkeypatch):
    opened, real = [], font.Font
    monkeypatch.setattr(font, "Font", lambda path, size: opened.append(path) or real(path, size))
    fonts = Fonts()
    for text, count in [("Mining Star 광부 é…", 1), ("Żółw", 2), ("星", 3), ("们", 4)]:
        fonts.width(text, SMALL)
        assert len(opened) == count


def test_a_name_in_pieces_looks_like_the_whole_one(driver):
    name = "최고 기록 zażółć がぎ й"
    pieces = unicodedata.normalize("NFD", name)
    assert looks(driver.game.paint, printable(pieces)) == looks(driver.game.paint, name)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("[mine]", "[mine]"),
        ("{file} {", "{file} {"),
        (cap("A") + "\ue002", f"{STAND_IN}A{STAND_IN * 2}"),
        ("two\nlines", f"two{STAND_IN}lines"),
        ("\u1112\u1161\u11ab", "한"),
    ],
)
def test_a_name_in_a_message_stays_text(driver, name, drawn):
    paint, toasts = driver.game.paint, driver.game.toasts
    paint.canvas.fill(WHITE)
    toasts.showing = Notice("notice.replay_damaged", {"file": name})
    toasts.draw(paint)
    shown = pygame.image.tobytes(paint.canvas, "RGB")
    paint.canvas.fill(WHITE)
    paint.prompts = {}
    paint.texts._texts["notice.replay_damaged"] = paint.texts(
        "notice.replay_damaged", file=drawn.replace("{", "{{").replace("}", "}}")
    )
    toasts.draw(paint)
    assert hash(shown) == hash(pygame.image.tobytes(paint.canvas, "RGB"))


def test_a_long_word_of_wide_and_narrow_letters_stays_in_its_width(driver):
    dice = Random(1)
    for _ in range(20):
        word = "".join(dice.choice("星iЩ.") * dice.randrange(1, 30) for _ in range(4))
        assert driver.game.paint.typeset(word, 300, WHITE).get_width() <= 300


def test_the_list_of_replays_shows_each_name_on_one_line(driver, tmp_path):
    (tmp_path / "downloads").mkdir()
    for name in ("[mine]", "Щ" * 60, "ǅǄ" * 30, "星" * 70, "\u1112\u1161\u11ab"):
        (tmp_path / "downloads" / f"{name}.msr").touch()
    driver.app.follow(Go.OPEN_REPLAY)
    labels = [button.label for button in driver.app.flow.scene.menu.buttons if button.label]
    assert {printable("downloads / [mine].msr"), "downloads / 한.msr"} < set(labels)
    assert [label[-4:] for label in labels] == [".msr"] * 5
    sizes = [driver.game.paint.typeset(label, 9_000, WHITE).get_size() for label in labels]
    assert all(width <= open_replay.NAME.width and height == 32 for width, height in sizes)

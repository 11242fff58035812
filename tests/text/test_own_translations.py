"""The list of languages, and a player's own translation in the data folder."""

import pytest

from mining_star.scenes.requests import Go
from mining_star.storage.settings import Settings
from mining_star.storage.settings_file import decode_settings, encode_settings
from mining_star.text.own import LARGEST_FILE, MOST_FILES, read_translation

DUTCH = '[language]\nname = "Nederlands"\n\n[menu]  # kort\nback = "Terug, é"\n'


@pytest.fixture
def own(tmp_path):
    folder = tmp_path / "data" / "languages"
    folder.mkdir(parents=True)
    return folder


def told(driver):
    game = driver.game
    notices = filter(None, (game.toasts.showing, *game.profile.folder.notices))
    return [game.texts(notice.key, **notice.values) for notice in notices]


def test_it_is_listed_chosen_from_the_title_and_remembered(start, own, tmp_path):
    (own / "nl-be.toml").write_text(DUTCH, "utf-8")
    driver = start()
    driver.tap("up", "right", "enter")  # Quit, and the globe beside it
    assert driver.scene == "languages"
    names = {code: name.text for code, name in driver.game.texts.by_name().items()}
    assert {"en": "English", "ko": "한국어", "nl_BE": "Nederlands"}.items() <= names.items()
    driver.choose("nl_BE")
    texts = driver.game.texts
    assert (driver.scene, texts("menu.back"), texts("menu.close")) == ("title", "Terug, é", "Close")
    assert told(driver) == []
    start()
    assert decode_settings((own.parent / "settings.toml").read_bytes())[0].language == "nl_BE"


def test_one_with_the_code_of_a_shipped_language_corrects_it(start, own):
    (own / "ko.toml").write_text('[menu]\nback = "돌아가기"', "utf-8")
    texts = start(language="ko").game.texts
    assert (texts("menu.back"), texts("menu.close")) == ("돌아가기", "닫기")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_notepad_saves_it_reads_like_a_clean_one(encoding):
    saved = DUTCH.replace("\n", "\r\n").encode(encoding)
    assert read_translation(saved, "") == read_translation(DUTCH.encode(), "")


@pytest.mark.parametrize(
    ("table", "line", "fault"),
    [
        ("title", b'quit = "Stop', "line"),
        ("title", b"quit = 3", "line"),
        ("title", b'quit = "Arr\xeat"', "line"),
        ("title", b'stop = "Stop"', "key"),
        ("title", b'quit = "[mine] Stop"', "slot"),
        *(
            ("title", b'saved = "%s"' % text, "slot")
            for text in (b"{tijd}", b"{time", b"{}", b"{time.upper}", b"{time:99999}", b"{time!r}")
        ),
        ("title", b'quit = "\\ue000"', "value"),
        ("title", b'quit = "%s"' % (b"a" * 501), "value"),
        ("language", b'plural = "n / 0"', "value"),
        ("language", b'han = "dutch"', "value"),
        ("language", b'least_grouped = "many"', "value"),
        ("language", b'name = " "', "value"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_faulty_line_is_named_and_costs_only_itself(table, line, fault):
    data = b"[%s]\n\n%s\n[menu]\nback = 'Terug'" % (table.encode(), line)
    texts, [notice] = read_translation(data, "nl.toml")
    assert texts == {"menu.back": "Terug"}
    assert (notice.key, notice.values["line"]) == (f"notice.language_{fault}", "3")


def test_the_player_is_told_of_whatever_cannot_be_used(start, own):
    (own / "My notes.toml").write_text(DUTCH, "utf-8")
    (own / "da.toml").write_bytes(b" " * (LARGEST_FILE + 1))
    (own / "nl.toml").write_text(DUTCH + 'close = "{x}"', "utf-8")
    name, large, line, gone = told(start(language="sv"))
    assert "My notes.toml is skipped" in name and "da.toml is not a text file of at most" in large
    assert "languages/nl.toml, line 6: “menu.close”" in line and "“sv”" in gone


def test_the_list_has_room_for_all_that_are_read(start, own):
    for letter in "abcdefghi":
        (own / f"q{letter}.toml").touch()
    driver = start()
    driver.app.follow(Go.LANGUAGES)
    assert len(driver.game.texts.own) == MOST_FILES and "qi.toml" in told(driver)[0]
    assert min(box.height for box in driver.app.flow.scene.menu.boxes) >= 48
    driver.choose("languages.system")
    assert driver.game.settings.language == "auto"


@pytest.mark.parametrize("typed", ["zh_CN", "zh-cn", "ZH_CN"])
def test_a_saved_language_with_a_region_is_accepted(typed):
    settings, notices = decode_settings(encode_settings(Settings(language=typed)))
    assert (settings.language, notices) == ("zh_CN", [])

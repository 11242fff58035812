import codecs
import re
from dataclasses import replace
from random import Random

import pytest

from mining_star.storage.bindings import CONTROLS as ALL_CONTROLS
from mining_star.storage.bindings import (
    DEFAULTS,
    SLOTS,
    Action,
    Device,
    other_half_has,
    rebind,
    rival,
)
from mining_star.storage.errors import BadFileError, NewerError
from mining_star.storage.settings import Settings
from mining_star.storage.settings_file import decode_settings, encode_settings
from tests.sweeps import in_the_sweep

KEYS = DEFAULTS[Device.KEYS]
CHOSEN = Settings(
    language="ko",
    music_volume=30,
    fullscreen=True,
    shake=False,
    bindings={**DEFAULTS, Device.KEYS: {**KEYS, Action.MINE: ("j", "["), Action.PAUSE: ("\\",)}},
)
CLEAN = encode_settings(CHOSEN).decode()


def read(text):
    settings, notices = decode_settings(text.encode())
    return settings, [(notice.key, notice.values["key"]) for notice in notices]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-8-sig") + "# Lautstärke".encode("cp1252"),
        ("# 設定\n" + CLEAN).encode("cp932"),
        CLEAN.replace('"ko"', "\u201cko\u201d # 上").encode("utf-16-le"),
        CLEAN.upper().encode(),
        CLEAN.title().encode(),
        re.sub(r"= (\d+|true|false)", r'= "\1"', CLEAN).encode(),
        CLEAN.replace("30", "30.0").replace("true", "yes").replace('"ko"', "ko").encode(),
        CLEAN.replace("= 30", ": 30 %  # quiet").encode(),
        CLEAN.replace('"ko"', "\u201cko\u201d").replace(" = ", "\u00a0=\t").encode(),
        ("# 내 설정\n" + CLEAN).encode("cp949"),
        CLEAN.replace('["j", "["]', '[\n  "j",\n  "[",\n]').encode(),
    ],
    ids=lambda data: str(len(data)),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert decode_settings(data) == (CHOSEN, [])


@pytest.mark.parametrize("value", ["101", "-1", "loud", '"loud', "true", "[1]", "1.5", "nan", ""])
def test_a_bad_value_falls_back_alone_and_is_named(value):
    assert read(CLEAN.replace("music_volume = 30", f"music_volume = {value}")) == (
        replace(CHOSEN, music_volume=70),
        [("notice.bad_setting", "music_volume")],
    )


def test_unknown_names_are_reported():
    settings, notices = read('language = "?!"\nmusic_volum = 3\nshake = false\n[pad]\njump = "a"')
    assert settings == Settings(shake=False)
    assert {key for _, key in notices} == {"language", "music_volum", "pad.jump"}


@pytest.mark.parametrize("value", ["[]", '"nokey"', '"esc"', '"p"', '["j", "k", "l"]', "[[1]]"])
def test_a_bad_binding_falls_back(value):
    assert read(f"[keys]\nmine = {value}") == (Settings(), [("notice.bad_setting", "keys.mine")])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", BadFileError),
        ("\0\0\0\0", BadFileError),
        ("[keys\nup", BadFileError),
        ("format = 99\nshake = {new = 1}", NewerError),
        ("a." * 5_000 + "a = 1", BadFileError),
    ],
    ids=range(5),
)
def test_files_that_cannot_be_used(text, error):
    with pytest.raises(error):
        decode_settings(text.encode())


@pytest.mark.parametrize(
    "line",
    [
        "music_volume = 30,",
        "music_volume = 30;",
        "music_volume = 30 ; quiet",
        "music_volume = 30 // quiet",
        "; a comment\nmusic_volume = 30",
        "Music volume = 30",
        "music-volume: 30",
        "\"music_volume\" = '30',",
        "music_volume = 30\nmusic_volume = 30",
    ],
)
def test_a_slip_with_a_clear_intent_costs_nothing(line):
    assert read(CLEAN.replace("music_volume = 30", line)) == (CHOSEN, [])


@pytest.mark.parametrize(
    "text",
    [
        "[keys]\nmine = j, k",
        "[keys\nmine = [j, k]  ; both hands",
        '[keys]\nmine = ["j", "k"\nshake = true',
        'mine = ["j", "k"]',
        'keys.mine = ["j", "k"]',
        'keys = {mine = ["j", "k"]}',
    ],
)
def test_ways_to_write_a_binding(text):
    settings, notices = read(text)
    assert (settings.bindings[Device.KEYS][Action.MINE], notices) == (("j", "k"), [])


@pytest.mark.parametrize(
    ("added", "change"),
    [('renderer = "software"', {"renderer": "software"}), ("shake = true", {"shake": True})],
)
def test_a_line_added_anywhere_outranks_the_one_that_the_game_wrote(added, change):
    lines = CLEAN.splitlines()
    for at in range(len(lines) + 1):
        edited = "\n".join([*lines[:at], added, *lines[at:]]).encode()
        assert decode_settings(edited, lambda: CHOSEN) == (replace(CHOSEN, **change), [])


def test_the_profile_knows_which_line_the_game_wrote(profile, reopen, tmp_path):
    path = tmp_path / "settings.toml"
    path.write_bytes(b"music_volume = 70\n" + path.read_bytes())
    assert reopen().settings.music_volume == 70


def test_of_two_edits_the_later_counts_and_the_other_is_named():
    settings, notices = decode_settings(b"music_volume = 1\nmusic_volume = 2")
    assert settings.music_volume == 2
    assert notices == [("notice.twice", {"line": 1, "key": "music_volume"})]


@pytest.mark.parametrize(
    "junk", ["oops", "= 3", "]", '"', "x" * 900, "a = " + "[" * 400, "format = two", "a = '''"]
)
def test_any_other_slip_costs_its_own_line_which_is_named(junk):
    lines = CLEAN.splitlines()
    for at in range(len(lines) + 1):
        settings, notices = decode_settings("\n".join([*lines[:at], junk, *lines[at:]]).encode())
        assert (settings, [notice.values["line"] for notice in notices]) == (CHOSEN, [at + 1])


def test_a_taken_key_is_swapped_or_moved_but_never_the_last_one_taken():
    swapped = rebind(Device.KEYS, KEYS, Action.INVENTORY, 0, "p")
    assert swapped[1:] == ("swapped", Action.PAUSE)
    assert (swapped.bindings[Action.INVENTORY], swapped.bindings[Action.PAUSE]) == (("p",), ("e",))
    moved = rebind(Device.KEYS, KEYS, Action.INVENTORY, 1, "z")
    assert (moved.verdict, moved.bindings[Action.MINE]) == ("moved", ("space",))
    assert rebind(Device.KEYS, KEYS, Action.INVENTORY, 1, "p") == (KEYS, "needed", Action.PAUSE)
    assert rebind(Device.KEYS, KEYS, Action.SELL, 0, "enter") == (KEYS, "reserved", None)


@pytest.mark.parametrize("times", [60, in_the_sweep(400)])
@pytest.mark.parametrize("device", Device)
def test_any_rebinding_leaves_every_action_usable_and_survives_the_file(device, times):
    dice, bindings = Random(1), DEFAULTS[device]
    for _ in range(times):
        action, slot = dice.choice(list(Action)), dice.randrange(SLOTS[device])
        control = dice.choice([*sorted(ALL_CONTROLS[device]), *sum(bindings.values(), ()) * 5])
        if not other_half_has(DEFAULTS, device, control):
            bindings = rebind(device, bindings, action, slot, control).bindings
        assert all(bindings.values())
        assert not any(rival(bindings, a, c) for a in Action for c in bindings[a])
        settings = Settings(bindings={**DEFAULTS, device: bindings})
        assert decode_settings(encode_settings(settings)) == (settings, [])

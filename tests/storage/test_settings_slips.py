"""One slip in the game's own settings.toml changes no setting but the one that it is on."""

from dataclasses import replace
from random import Random

import pytest

from mining_star.storage.bindings import DEFAULTS, Action, Device
from mining_star.storage.settings import Settings
from mining_star.storage.settings_file import HINTS, decode_settings, encode_settings


def turned(bindings):
    """Each action has the next one's keys, so that any default would clash with another line."""
    actions = [action for action in Action if action is not Action.SELL]
    keys = [bindings[action] for action in actions]
    return dict(zip(actions, keys[1:] + keys[:1], strict=True))


SELL = {Device.KEYS: "k", Device.PAD: "lb", Device.LEFT_KEYS: "g", Device.RIGHT_KEYS: "l"}
OWN = Settings(
    **{name: not value for name, value in vars(Settings()).items() if isinstance(value, bool)}
    | {"no_damage": False, "second_auto_mine": False},  # so that the two players differ
    language="ko",
    difficulty="hard",
    suit="diver",
    rank=3,
    renderer="gpu",
    music_volume=30,
    effects_volume=40,
    window_size=50,
    game_speed=60,
    dead_zone=20,
    bindings={
        device: turned(DEFAULTS[device]) | {Action.SELL: (SELL[device],)} for device in Device
    },
)
TEXT = encode_settings(OWN).decode()
LINES = TEXT.splitlines()
STRAYS = """[]{}"'=:,.#;/\\ _-aefps1"""
STRAY_LINES = ("oops", "[oops]", "[", "]", '"""', "x = [", '["e"]', "[pad]", "keys", "# [pad]")


def values(settings):
    bindings = {(d, a): keys for d in Device for a, keys in settings.bindings[d].items()}
    return {name: getattr(settings, name) for name in HINTS} | bindings


def settings_on_each_line():
    table = None
    for line in LINES:
        table = line.strip("[]") if line.startswith("[") else table
        name = line.partition(" = ")[0]
        yield (table, name) if table else name


SETTING_ON = list(settings_on_each_line())


def with_line(at, *new):
    return "\n".join([*LINES[:at], *new, *LINES[at + 1 :]]).encode()


def changed(settings):
    own = values(OWN)
    return {key for key, value in values(settings).items() if value != own[key]}


def slip(line, dice):
    at, stray = dice.randrange(len(line) + 1), dice.choice(STRAYS)
    head, tail = line[:at], line[at:]
    return dice.choice(
        [
            [head + tail[1:]],
            [head + stray + tail],
            [head + stray + tail[1:]],
            [head + tail[1:2] + tail[:1] + tail[2:]],
            [head],
            [tail],
            [head, tail],
            [f"# {line}"],
            [line, line],
            [line, dice.choice(STRAY_LINES)],
            [],
        ]
    )


def is_an_edit(new, at):
    """What is left of ``second_no_damage`` may be ``no_damage``, and any ``format`` may be real."""
    names = {line.partition("=")[0].strip() for line in new if "=" in line}
    return bool(names & {*HINTS, "format"} - {SETTING_ON[at]}) or SETTING_ON[at] == "format"


@pytest.mark.parametrize("slips", [250, pytest.param(2_000, marks=pytest.mark.sweep)])
def test_a_slip_changes_no_other_setting(slips):
    dice = Random(slips)
    headings = [at for at, line in enumerate(LINES) if line.startswith("[")]
    for _ in range(slips):
        at = dice.choice([*range(len(LINES)), *headings * 5])
        new = slip(LINES[at], dice)
        if not is_an_edit(new, at):
            settings, _ = decode_settings(with_line(at, *new), lambda: OWN)
            assert changed(settings) <= {SETTING_ON[at]}, (LINES[at], new)
            assert decode_settings(encode_settings(settings)) == (settings, [])


@pytest.mark.parametrize("device", Device)
@pytest.mark.parametrize(
    "heading", ["{}]", "{}", "[{}", "# [{}]", "", "[{}x]", "[{}] x", "{} = 1", "[keys]", "[pad]"]
)
def test_a_lost_heading_costs_nothing_even_without_a_spare_copy(device, heading):
    data = with_line(LINES.index(f"[{device}]"), heading.format(device))
    assert decode_settings(data)[0] == OWN


def test_a_heading_and_a_line_lost_together_cost_that_line():
    at = LINES.index("[pad]")
    data = "\n".join([*LINES[:at], *LINES[at + 2 :]]).encode()
    assert changed(decode_settings(data, lambda: OWN)[0]) <= {(Device.PAD, Action.UP)}


@pytest.mark.parametrize("added", ['pad.sell = "rb"', 'pad = {sell = "rb"}'])
def test_a_line_that_names_its_table_is_no_lost_heading(added):
    for at, line in enumerate(LINES):
        settings, _ = decode_settings(with_line(at, line, added), lambda: OWN)
        assert changed(settings) == {(Device.PAD, Action.SELL)}


def test_a_table_may_be_opened_again_at_the_end():
    settings, _ = decode_settings(f'{TEXT}[pad]\nsell = "rb"'.encode(), lambda: OWN)
    assert changed(settings) == {(Device.PAD, Action.SELL)}


def test_a_dot_does_not_make_one_players_assist_the_others():
    data = TEXT.replace("second_no_damage", "second.no_damage").encode()
    assert decode_settings(data, lambda: OWN) == (OWN, [])


@pytest.mark.parametrize(
    "heading", ["pad]", "pad", "(pad)", "[[pad]]", "[pad] x", "[pda]", "[p d]"]
)
def test_in_a_short_file_too_a_pads_line_is_never_a_keys(heading):
    settings, _ = decode_settings(f'[keys]\nup = "i"\n{heading}\nmine = "b"'.encode())
    assert settings.bindings[Device.KEYS] == DEFAULTS[Device.KEYS] | {Action.UP: ("i",)}


@pytest.mark.parametrize("order", [(3, 2, 1, 0), (1,), (0, 2, 3), (0, 1, 3), (0, 1, 2, 3, 1)])
def test_whole_tables_may_be_moved_repeated_and_left_out(order):
    options, *tables = TEXT.split("\n\n")
    data = "\n".join([options, *(tables[index] for index in order)]).encode()
    kept = {device: OWN.bindings[device] for index, device in enumerate(Device) if index in order}
    assert decode_settings(data) == (replace(OWN, bindings=DEFAULTS | kept), [])


@pytest.mark.parametrize(
    ("line", "slipped"),
    [("[pad]", "pad]"), ("[left_keys]", ""), ('right = ["space", "z"]', 'right ["space", "z"]')],
)
def test_the_next_save_keeps_what_a_slip_was_not_on(profile, reopen, tmp_path, line, slipped):
    profile.change(**vars(OWN))
    profile.folder.flush()
    (tmp_path / "settings.toml").write_bytes(with_line(LINES.index(line), slipped))
    reopen().change(music_volume=5)
    assert changed(reopen().settings) == {"music_volume"}

"""What is kept of Rush, beside what was kept before it."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from mining_star.model.result import Result
from mining_star.model.rules.modes import daily_seed
from mining_star.model.rules.rush import RUSH
from mining_star.storage.bindings import DEFAULTS, Action, Device
from mining_star.storage.daily import DATES
from mining_star.storage.records import RECENT_SEEDS, Entry, Records
from mining_star.storage.settings_file import decode_settings


def entry(mode, seed, gold=0, outcome="escaped"):
    result = Result(outcome, None, 10_800, gold, 0, 0, False, "00000000")
    return Entry(mode, "normal", seed, "2027-01-31", result)


def test_only_the_score_ranks_a_rush():
    records = Records()
    for run in (entry("rush", 1, 500), entry("rush", 2, 900, "dead"), entry("rush", 3, 700)):
        records = records.plus(run)
    assert [each.seed for each in records.table(("rush", "normal"))] == [2, 3, 1]


def test_two_players_need_more_for_a_medal():
    alone = entry("rush", 1, RUSH.rush.medals.gold)
    assert (alone.medal, replace(alone, players=2).medal) == ("gold", "silver")


def test_many_rushes_push_out_nothing_of_escapes():
    first = date(2027, 1, 1)
    daily = entry("daily", daily_seed(first))
    records = Records().plus(daily)
    for days in range(1, max(DATES, RECENT_SEEDS) + 2):
        records = records.plus(entry("daily_rush", daily_seed(first + timedelta(days))))
    assert daily.table in records.tables()
    assert daily in records.best_on_seeds


@pytest.mark.parametrize(
    ("lines", "device", "restart"),
    [
        ('[keys]\nmine = ["z"]', Device.KEYS, DEFAULTS[Device.KEYS][Action.RESTART]),
        ('[keys]\nmine = ["r"]', Device.KEYS, ("backspace",)),
        ('[keys]\nmine = ["r", "backspace"]', Device.KEYS, ("delete",)),
        ('[pad]\nmine = ["back"]', Device.PAD, ("lb",)),
        ('[left_keys]\nmine = ["backspace"]', Device.RIGHT_KEYS, ("delete",)),
    ],
)
def test_restart_takes_no_key_from_settings_that_lack_it(lines, device, restart):
    settings, notices = decode_settings(f"format = 2\n{lines}".encode())
    assert (settings.bindings[device][Action.RESTART], notices) == (restart, [])

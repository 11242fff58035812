from dataclasses import replace
from datetime import date, timedelta

import pytest

from mining_star.model.rules.modes import daily_seed
from mining_star.storage.daily import DATES, Daily
from mining_star.storage.records import Entry, Records, Table, decode_records, encode_records
from tests.helpers import lost_run

NORMAL, DAILY = ("escape", "normal"), ("daily", "normal")
LOST = lost_run().result()


def entry(board, seed, **result):
    return Entry(*board, seed, "2027-01-01", replace(LOST, **result))


def test_assisted_runs_push_no_unassisted_one_out():
    honest = [entry(NORMAL, seed, gold_earned=seed) for seed in range(10)]
    records = Records()
    for new in (
        *honest,
        *(entry(NORMAL, seed, outcome="escaped", assisted=True) for seed in range(40)),
    ):
        records = records.plus(new)
    assert records.table(NORMAL) == honest[::-1]
    assert set(honest) <= set(records.best_on_seeds)
    assert records.best_on(NORMAL, 3) == honest[3]
    assert len(records.table(NORMAL, assisted=True)) == 10
    assert Table(NORMAL, assisted=True) in records.tables()


def test_each_daily_date_has_a_table_and_the_fullest_records_can_be_read():
    records, first = Records(), date(2027, 1, 1).toordinal()
    days = [int(f"{date.fromordinal(first + day):%Y%m%d}") for day in range(DATES + 1)]
    for seed in days[:2]:
        for gold in range(12):
            records = records.plus(entry(DAILY, seed, gold_earned=gold + (seed == days[0]) * 99))
    assert [e.result.gold_earned for e in records.table(DAILY, seed=days[1])] == list(
        range(11, 1, -1)
    )
    everything = [
        entry(DAILY, seed, gold_earned=gold, assisted=assisted)
        for seed in days[2:]
        for gold in range(10)
        for assisted in (False, True)
    ]
    records = replace(records, best=(*records.best, *everything)).plus(everything[-1])
    assert [table.seed for table in records.tables() if table.seed][:3] == [
        days[-1],
        days[-1],
        days[-2],
    ]
    assert Table(DAILY, seed=days[0]) not in records.tables()
    assert records.table(DAILY)[0].seed == days[0]  # the best of all dates outlive their own
    assert decode_records(encode_records(records)) == records
    assert len(encode_records(records)) < 600_000


def test_the_streak_counts_dates_in_a_row():
    daily = Daily()
    for seed, today, streak in [
        (20261231, date(2026, 12, 31), 1),
        (20261231, date(2026, 12, 31), 1),
        (20270101, date(2027, 1, 2), 2),  # begun before midnight
        (20270102, date(2027, 1, 2), 3),
        (20260505, date(2027, 1, 3), 3),  # a race on an old date's seed
        (20260505, date(2027, 1, 4), 0),
        (20270104, date(2027, 1, 4), 1),
    ]:
        daily = daily.finished(seed, today)
        assert daily.streak_on(today) == streak


def test_early_losses_are_counted_in_a_row():
    records, counts = Records(), []
    for new in (
        entry(NORMAL, 1),
        entry(DAILY, 1),
        entry(NORMAL, 1),
        entry(NORMAL, 1, gold_earned=9_000),
    ):
        records = records.plus(new)
        counts.append(records.early_losses)
    assert counts == [1, 1, 2, 0]


@pytest.mark.parametrize("wrong_by", [365, 3, -365])
@pytest.mark.parametrize("wrong_days", [1, 2])
def test_a_daily_under_a_wrong_clock_leaves_the_streak_as_it_was(wrong_by, wrong_days):
    def played(daily, *days):
        for day in (date(2027, 1, 1) + timedelta(day) for day in days):
            daily = daily.finished(daily_seed(day), day)
        return daily

    daily = played(Daily(), 0, 1, 2, *range(2 + wrong_by, 2 + wrong_by + wrong_days))
    assert daily.streak_on(date(2027, 1, 3)) == 3
    assert played(daily, 3, 3).streak_on(date(2027, 1, 4)) == 4


def test_a_streak_that_an_earlier_release_left_in_the_future_starts_again():
    daily, today = Daily(streak=1, last_day=date(2028, 1, 1).toordinal()), date(2027, 1, 1)
    assert daily.streak_on(today) == 0
    for day in (today, today + timedelta(1)):
        daily = daily.finished(daily_seed(day), day)
    assert daily.streak_on(today + timedelta(1)) == 2

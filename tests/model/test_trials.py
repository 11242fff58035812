"""The trials that come with the game, and the rules that all trials share."""

from collections import Counter
from dataclasses import replace

import pytest
from authors.fingers import LEAST_HOLD, shortest_hold
from authors.search import nearest, search

from mining_star.model.command import FULL, Command
from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.rules.trial import new_gun
from mining_star.model.rules.trial_shapes import GUN_KINDS, TWISTS, Trial, TrialPlace, TrialStar
from mining_star.model.rules.trial_times import medal_for, medal_times, time_text
from mining_star.model.run import Run
from mining_star.model.setup import trial_setup
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from mining_star.session.trial_book import CHAPTERS, MEDALS_TO_GO_ON
from mining_star.storage.shipped_trials import shipped_trials
from mining_star.text.catalogue import read_texts
from tests.helpers import kinds, play

SHIPPED = shipped_trials()
FIELDS = [shipped.setup.trial for shipped in SHIPPED]
MINE = Command(mine=True)


def each_of(trials):
    return pytest.mark.parametrize("shipped", trials, ids=lambda shipped: shipped.key)


def world_of(*stars, **rest):
    return World(trial_setup(Trial("", (TrialPlace(400, 460),), stars, **rest)).rules, 0)


@each_of(SHIPPED)
def test_the_authors_run_clears_this_very_field_unhurt_with_a_persons_fingers(shipped):
    run = shipped.author
    assert run.setup == shipped.setup, "run tools/record_trials.py"
    Playback(run).verify()
    assert (run.result.outcome, run.result.hits, run.result.assisted) == ("escaped", 0, False)
    assert shortest_hold(run) >= LEAST_HOLD
    assert run.ticks <= 40 * SECOND
    assert shipped.setup.trial.name == read_texts("en")[f"trial_name.{shipped.key}"]


def test_between_them_they_use_every_turret_and_twist_and_one_player_can_skip_some():
    assert len({field.name for field in FIELDS}) == len(FIELDS) >= 30
    assert {gun.kind for field in FIELDS for gun in field.guns} == set(GUN_KINDS)
    assert {field.twist for field in FIELDS} == set(TWISTS)
    assert len({gadget for field in FIELDS for gadget in field.gadgets}) >= 9
    assert sum(field.players == 2 for field in FIELDS) == 3
    for_one = Counter(shipped.chapter for shipped in SHIPPED if shipped.setup.players == 1)
    assert all(for_one[chapter] >= MEDALS_TO_GO_ON + 2 for chapter in CHAPTERS)


@each_of([shipped for shipped in SHIPPED if shipped.chapter == 1])
def test_the_novice_takes_a_medal_in_the_first_chapter_in_most_tries(shipped):
    medals = 0
    for seed in range(27_000, 27_005):
        run = Run(shipped.setup)
        for order in orders(run.world, SKILLS["novice"], seed):
            run.step(*order)
        is_clear = run.world.outcome == "escaped"
        medals += is_clear and medal_for(run.world.tick, shipped.author.ticks) is not None
    assert medals >= 3


@pytest.mark.sweep
def test_the_nearest_star_first_misses_gold_in_most():
    """With a narrower search than that of record_trials.py, which gives the manual's figure."""
    missed = 0
    for shipped in SHIPPED:
        plain = search(shipped.setup, nearest, styles=2)
        missed += not plain or plain.ticks > medal_times(shipped.author.ticks)["gold"]
    assert 20 <= missed < len(SHIPPED)


def test_nothing_moves_until_the_first_key():
    world = world_of(TrialStar(900, 460), guns=(new_gun("fan", 1_200, 200),))
    assert (play(world, 300), world.tick) == ([], 0)
    world.step(Command(FULL, 0))
    assert Kind.TURRET_FIRED in kinds(play(world, SECOND))


def test_it_ends_with_the_last_marked_star_and_not_with_another():
    world = world_of(TrialStar(480, 460, marked=False), TrialStar(280, 460))
    assert Kind.MINED in kinds(play(world, 250, MINE))
    assert not world.outcome
    play(world, 5, Command(-FULL, 0))
    assert Kind.CLEARED in kinds(play(world, 260, MINE))
    assert world.outcome == "escaped"


def test_it_is_lost_with_a_marked_star():
    world = world_of(TrialStar(200, 200), TrialStar(1_400, 200), twist="current")
    play(world, 3 * SECOND, MINE)
    assert world.outcome == "timeout" and world.field.has_lost_a_mark


@pytest.mark.parametrize("twist", TWISTS)
def test_the_seed_changes_nothing(twist):
    rules = trial_setup(replace(FIELDS[-1], twist=twist, gadgets=("echo",))).rules
    one, other = (play(World(rules, seed), 10 * SECOND, MINE) for seed in (0, 1))
    assert one == other != []


@pytest.mark.parametrize(
    ("ticks", "medal"),
    [
        (600, "author"),
        (601, "gold"),
        (660, "gold"),
        (900, "silver"),
        (1_500, "bronze"),
        (1_501, None),
    ],
)
def test_the_authors_time_sets_the_medals(ticks, medal):
    assert medal_for(ticks, 600) == medal


def test_times_are_in_hundredths():
    assert [time_text(ticks) for ticks in (1, 59, 60, 741)] == ["0.02", "0.98", "1.00", "12.35"]

"""Rules that would take too long to play are refused, and the game's own are far from that."""

from dataclasses import replace
from itertools import product

import pytest

from mining_star.model.rules import NORMAL, VOYAGE, Pattern
from mining_star.model.rules.beasts import LEVIATHAN
from mining_star.model.rules.guardian_shapes import Gun
from mining_star.model.rules.modes import BOARDS, VOYAGE_BOARD
from mining_star.model.rules.suits import SUITS
from mining_star.model.setup import new_setup
from mining_star.model.weight import MOST_BULLETS, MOST_PAIRS, too_heavy, weight
from mining_star.storage.errors import TooHeavyError
from mining_star.storage.replay_file import read_replay
from tests.helpers import DATA

STORM = Pattern("ring", ways=72, spacing=5, volleys=12, gap=1)


def test_the_games_own_rules_weigh_a_fifth_of_the_limits_or_less():
    setups = [new_setup(board, 0, players=players) for board, players in product(BOARDS, (1, 2))]
    setups += [new_setup(VOYAGE_BOARD, 0, players=2, suit=suit, rank=8) for suit in SUITS]
    bullets, pairs = map(max, zip(*(weight(setup.rules) for setup in setups), strict=True))
    assert (0 < bullets <= MOST_BULLETS / 5, 0 < pairs <= MOST_PAIRS / 5) == (True, True)


def test_a_heavy_file_is_refused_with_its_figure():
    with pytest.raises(TooHeavyError, match="103,680 bullets a second"):
        read_replay(DATA / "heavy.msr")


def in_a_voyage(**changes):
    plan = VOYAGE.voyage
    legs = tuple(replace(leg, turn=20) for leg in plan.legs)
    sectors = (replace(plan.sectors[-1], **changes), *plan.sectors[:-1])
    return replace(VOYAGE, voyage=replace(plan, legs=legs, sectors=sectors))


def test_a_storm_is_found_wherever_it_hides():
    last = VOYAGE.voyage.sectors[-1]
    picket = replace(last.twist.picket, pattern=STORM, posts=last.twist.picket.posts * 2, every=120)
    assert not too_heavy(in_a_voyage())
    for rules in (
        replace(NORMAL, turrets=replace(NORMAL.turrets, reinforcements=(STORM,))),
        replace(
            VOYAGE,
            hardships=replace(VOYAGE.hardships, trap=STORM),
            stars=replace(VOYAGE.stars, chance=1),
        ),
        replace(in_a_voyage(turrets=(STORM,)), turrets=replace(VOYAGE.turrets, least_delay=20)),
        in_a_voyage(twist=replace(last.twist, picket=picket)),
    ):
        assert "bullets a second" in too_heavy(rules)


def test_so_is_a_coil_whose_guns_fire_a_tick_apart():
    phase = replace(LEVIATHAN.phases[0], guns=(Gun(Pattern("ring", ways=72, spacing=5)),) * 8)
    usual, hasty = (
        in_a_voyage(guardian=replace(LEVIATHAN, phases=(replace(phase, ticks=ticks),)))
        for ticks in (60, 1)
    )
    assert (too_heavy(usual), "bullets a second" in too_heavy(hasty)) == (None, True)


def test_so_are_slow_volleys_among_many_stars():
    slow = replace(VOYAGE.bullets, speed=1, top_speed=1)
    rules = replace(in_a_voyage(), bullets=slow, stars=replace(VOYAGE.stars, most=40))
    assert "pairs of volley and star" in too_heavy(rules)

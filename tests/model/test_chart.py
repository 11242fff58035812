"""The star map with branches: what the seed deals, what a choice closes, and what is refused."""

from collections import Counter
from dataclasses import replace

import pytest

from mining_star.model.rules.voyage import VOYAGE
from mining_star.model.voyage.chart import Chart
from mining_star.model.world import World
from tests.helpers import choose
from tests.voyaging import clear_the_sector

PLAN = VOYAGE.voyage


def routes(seed, plan=PLAN):
    chart = Chart(plan, seed)
    return [[stop.sector.name for stop in route] for route in chart.routes_from(chart.steps[0])]


@pytest.mark.parametrize("seed", range(5))
def test_eight_routes_each_pass_five_different_sectors_and_together_all_seven(seed):
    every = routes(seed)
    assert len(set(map(tuple, every))) == 8
    assert {(route[0], route[-1], len(set(route))) for route in every} == {("drift", "blockade", 5)}
    assert {name for route in every for name in route} == {sector.name for sector in PLAN.sectors}


def test_the_seed_deals_the_branches_and_favours_no_sector():
    assert routes(1) == routes(1) != routes(2)
    first_ways = Counter(routes(seed)[0][1] for seed in range(200))
    assert (len(first_ways), min(first_ways.values()) >= 25) == (5, True)


def test_a_choice_closes_some_later_stops_and_keeps_others():
    chart = Chart(PLAN, 1)
    start = chart.steps[0]
    upper, lower = (
        {stop for route in chart.routes_from([*start, way]) for stop in route[2:]}
        for way in chart.ways_after(start)
    )
    assert (len(upper - lower), len(upper & lower), len(lower - upper)) == (2, 4, 2)


@pytest.mark.parametrize("keys", ["1111", "2121", "2221"])
def test_a_stop_has_the_gadgets_that_the_map_showed_and_none_that_is_held(keys):
    world = World(VOYAGE, 3)
    voyage = world.voyage
    for key in map(int, keys):
        world.voyage.take(voyage.for_sale[0])
        clear_the_sector(world)
        world.step(choose(1))
        hands = [voyage.chart.hand(stop, voyage.held) for stop in voyage.ways_on]
        name = voyage.choices[key - 1]
        assert len({gadget for hand in hands for gadget in hand}) > 5 or len(hands) == 1
        world.step(choose(key))
        for_sale = [offer.item for offer in world.rules.offers[-2:]]
        assert (voyage.sector.name, [*for_sale, *voyage.to_pick]) == (name, hands[key - 1])
        assert len({*hands[key - 1], *voyage.held}) == 5 + len(voyage.held)
    assert (voyage.sector.name, voyage.ways_on) == ("blockade", [])


def test_a_gadget_that_is_taken_on_the_way_changes_only_its_own_place_further_on():
    chart = Chart(PLAN, 1)
    stop = chart.steps[3][0]
    before = chart.hand(stop, [])
    after = chart.hand(stop, [before[1]])
    assert [one == other for one, other in zip(before, after, strict=True)] == [1, 0, 1, 1, 1]


def test_without_branches_any_sector_that_was_not_met_may_come_next():
    assert len(routes(1, replace(PLAN, branches=()))) == 5 * 4 * 3


@pytest.mark.parametrize(
    ("branches", "cause"),
    [
        (((0, 1), (3, 2, 4)), "a step for each middle leg"),
        (((0, 1), (3, 2), (1, 4, 3, 0)), "each a stop wider"),
        (((0, 1), (3, 2, 5), (1, 4, 3, 0)), "only the sectors between"),
        (((0, 0), (3, 2, 4), (1, 4, 3, 0)), "different sectors"),
        (((0, 1), (3, 2, 4), (0, 3, 4, 1)), "lead on from every stop"),
    ],
)
def test_branches_that_make_no_map_are_refused(branches, cause):
    with pytest.raises(ValueError, match=cause):
        replace(PLAN, branches=branches)

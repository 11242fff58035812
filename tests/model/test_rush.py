"""Rush for one: its waves, its beat, the chain and the score."""

from dataclasses import replace
from itertools import combinations, product
from typing import get_args

import pytest

from mining_star.model.events import Kind
from mining_star.model.geometry import apart
from mining_star.model.rules import NORMAL, VOYAGE
from mining_star.model.rules.modes import MODES
from mining_star.model.rules.names import PhraseName
from mining_star.model.rules.phrases import phrase
from mining_star.model.rules.rush import HALO, HARD_RUSH, RUSH
from mining_star.model.rules.rush_shapes import Bearing, Medals
from mining_star.model.rush.conductor import Link
from mining_star.model.rush.programme import deal
from mining_star.model.setup import Setup, new_setup
from mining_star.model.units import MINUTE
from mining_star.model.world import World
from tests.helpers import IDLE, OPEN, put
from tests.rushing import BAR, BEAT, add_ore, away_from, hang_on, rush_of, ticks_of, until
from tests.sweeps import quick_and_swept

RUSHES = MODES["rush"].difficulties
BLOCKING, ASIDE, IN_FRONT = away_from("W"), away_from("N"), away_from("E")  # of a gun in the west


def on_a_star(words="W", blocks=40, **options):
    world = rush_of(words, **options)
    hang_on(world, add_ore(world, blocks=blocks))
    return world


# The waves.


@pytest.mark.parametrize("difficulty", RUSHES)
def test_a_seed_deals_six_phrases_that_fill_three_minutes(difficulty):
    rush = RUSHES[difficulty].rush
    deals = [deal(rush, seed) for seed in range(60)]
    for waves in deals:
        assert len({wave.phrase for wave in waves}) == 6
        assert [wave.ticks.start for wave in waves] == [0, *(one.ticks.stop for one in waves[:-1])]
        assert waves[-1].ticks.stop == 3 * MINUTE
    assert deal(rush, 7) == deals[7]
    assert len({tuple(wave.phrase for wave in waves) for waves in deals}) > 30
    dealt = {wave.phrase for waves in deals for wave in waves}
    assert dealt == {one for wave in rush.waves for one in wave.phrases}


def test_every_phrase_is_dealt_somewhere():
    waves = [wave for rules in RUSHES.values() for wave in rules.rush.waves]
    assert {one.name for wave in waves for one in wave.phrases} == set(get_args(PhraseName))


def test_a_phrase_is_written_in_words():
    assert phrase("clock", "N . | W+NW E").beats == (("N",), (), ("W", "NW"), ("E",))


def test_a_wave_is_announced_a_bar_before_its_first_shot_lands():
    world = rush_of("W . . .", bars=3, waves=2)
    put(world, 800, 556)
    add_ore(world)
    told = until(world, 6 * BAR)
    began = [(tick, e.name, e.amount) for tick, e in told if e.kind is Kind.WAVE_BEGAN]
    assert began == [(1, "clock", 1), (3 * BAR, "clock", 2)]
    assert ticks_of(Kind.MISSED, told) == [BAR, 2 * BAR, 4 * BAR, 5 * BAR]


def test_a_new_wave_mends_one_heart():
    world = on_a_star(bars=2, waves=4)
    world.astronaut.hearts, hearts = 1, []
    for wave in range(1, 4):
        until(world, 2 * BAR * wave, BLOCKING)
        hearts.append(world.astronaut.hearts)
    assert (hearts, RUSH.astronaut.hearts) == ([2, 3, 3], 3)


def test_but_not_that_of_one_who_falls_in_the_same_tick():
    world = on_a_star(bars=2, waves=2)
    until(world, 2 * BAR - 1, BLOCKING)
    me = world.astronaut
    me.hearts = 1
    world.field.bullets.fire(me.x + RUSH.bullets.muzzle, me.y, [(-1, 0)], RUSH.bullets)
    world.step(BLOCKING)
    assert (world.outcome, me.hearts, world.rush.wave.number) == ("dead", 0, 2)


# The beat.


@pytest.mark.parametrize("difficulty", quick_and_swept(["hard"], RUSHES))
def test_from_every_bearing_at_every_place_shots_leave_and_land_on_the_beat(difficulty):
    rules = RUSHES[difficulty]
    beat, zone = rules.rush.beat, rules.rush.star_zone
    places = [*product((zone.left, zone.right), (zone.top, zone.bottom)), (777, 501)]
    for bearing, place in product(get_args(Bearing), places):
        world = rush_of(bearing, bars=2, pattern=HALO, rules=rules)
        hang_on(world, add_ore(world, *place))
        told = until(world, 5 * beat, away_from(bearing))
        assert ticks_of(Kind.TURRET_FIRED, told) == [3 * beat, 4 * beat, 5 * beat]
        assert ticks_of(Kind.BLOCKED, told) == [4 * beat, 5 * beat], (bearing, place)
        assert (world.hits, world.player.chain) == (0, 2)


def test_the_outer_bullets_pass_whoever_is_on_the_nearest_star():
    zone = RUSH.rush.star_zone
    for (bearing, y), side in product((("N", zone.top), ("S", zone.bottom)), get_args(Bearing)):
        world = rush_of(bearing, bars=2, pattern=HALO, rules=HARD_RUSH)
        hang_on(world, add_ore(world, 800, y))
        until(world, 2 * BAR, away_from(side))
        is_in_front = side == {"N": "S", "S": "N"}[bearing]
        assert bool(world.hits) == is_in_front, (bearing, side)


def test_one_side_blocks_both_guns_of_every_pair():
    waves = [wave for rules in RUSHES.values() for wave in rules.rush.waves]
    pairs = {beat for wave in waves for one in wave.phrases for beat in one.beats if len(beat) > 1}
    assert pairs
    for pair in sorted(pairs):
        for side in pair:
            world = on_a_star("+".join(pair))
            assert ticks_of(Kind.BLOCKED, until(world, BAR, away_from(side))) == [BAR, BAR]


# The chain.


def test_a_shot_that_lands_unblocked_is_a_miss_and_breaks_the_chain():
    world = on_a_star()
    until(world, BAR + BEAT, BLOCKING)
    told = until(world, BAR + 2 * BEAT, ASIDE)
    broken = [(e.name, e.amount) for _, e in told if e.kind is Kind.CHAIN_BROKEN]
    assert (ticks_of(Kind.MISSED, told), broken) == ([BAR + 2 * BEAT], [("miss", 2)])
    assert (world.player.chain, world.best_chain, world.hits) == (0, 2, 0)
    assert world.rush.links == [
        Link(BAR, 0, 1),
        Link(BAR + BEAT, 0, 2),
        Link(BAR + 2 * BEAT, 0, 2, "miss"),
    ]


def test_letting_go_does_not_undo_a_shot():
    world = on_a_star()
    until(world, BAR + 5, BLOCKING)
    told = until(world, BAR + BEAT, ASIDE._replace(mine=False))
    assert (ticks_of(Kind.MISSED, told), world.player.chain) == ([BAR + BEAT], 0)


def test_a_hit_breaks_it_too_and_clears_the_field():
    world = on_a_star(pattern=HALO)
    until(world, BAR, BLOCKING)
    while not world.hits:
        told = until(world, world.tick + 1, IN_FRONT)
    assert (list(world.field.bullets), world.rush.shots) == ([], [])
    assert world.rush.links[-1] == Link(world.tick, 0, 1, "hit")
    assert not ticks_of(Kind.MISSED, told + until(world, BAR + BEAT, IN_FRONT))


def test_the_chain_has_no_cap_and_a_mineral_counts_at_once():
    world = on_a_star(blocks=3)
    world.player.chain = 497
    told = until(world, BAR + 2 * BEAT + 1, BLOCKING)
    worth = 100 + 500 * RUSH.blocks.link_worth
    assert [event.amount for _, event in told if event.kind is Kind.MINED] == [worth]
    assert (world.purse.earned, world.player.bag) == (worth, [])


def test_only_blocks_dig():
    world = on_a_star(".", blocks=1)
    until(world, 6 * BAR)
    assert (world.player.mining.ticks, world.player.mining.progress) == (6 * BAR, 0)


def test_a_shot_flies_through_a_star_that_nobody_mines():
    world = on_a_star()
    add_ore(world, x=500)
    assert ticks_of(Kind.BLOCKED, until(world, BAR, BLOCKING)) == [BAR]


# The respite.


def just_broken():
    world = on_a_star(blocks=1, pattern=HALO)
    until(world, BAR + 1, BLOCKING)
    assert world.mined
    return world


def test_a_broken_star_clears_the_field_and_the_guns_wait_for_a_while():
    world = just_broken()
    assert not list(world.field.bullets)
    fired = ticks_of(Kind.TURRET_FIRED, until(world, 4 * BAR, IDLE))
    assert 0 <= fired[0] - (BAR + 1 + RUSH.rush.respite) < BEAT
    assert world.hits  # since with no star to aim at, they aim at the astronaut


@pytest.mark.parametrize(("late", "beats"), [(0, 1), (1, 2)])
def test_they_begin_again_once_the_astronaut_has_settled_on_another(late, beats):
    world = just_broken()
    until(world, BAR + BEAT - RUSH.rush.settle + late, IDLE)
    hang_on(world, add_ore(world, x=1000))
    fired = ticks_of(Kind.TURRET_FIRED, until(world, 2 * BAR, BLOCKING))
    assert fired[0] == BAR + beats * BEAT


# The run.


def test_there_is_no_air_or_shop_and_it_ends_when_the_waves_do():
    world = rush_of(".", bars=25, waves=3)
    put(world, RUSH.field.alien_x, RUSH.field.alien_y)
    assert (world.step(OPEN), world.in_shop) == ([], False)
    told = until(world, 4 * MINUTE, IDLE)
    assert {event.kind for _, event in told} == {Kind.WAVE_BEGAN, Kind.LASTED}
    assert (world.outcome, ticks_of(Kind.LASTED, told)) == ("escaped", [3 * MINUTE])


def test_one_who_does_nothing_is_shot_down():
    world = World(RUSH, 1)
    told = until(world, 3 * MINUTE, IDLE)
    assert (world.outcome, world.cause, ticks_of(Kind.LASTED, told)) == ("dead", "bullet", [])


def test_stars_wait_for_room_and_keep_the_order_of_the_deal():
    crowded = replace(RUSH, stars=replace(RUSH.stars, most=12, life=60))
    sparse = replace(RUSH, stars=replace(RUSH.stars, most=1, life=5))
    orders = []
    for rules in (crowded, sparse):
        world, order = World(rules, 3), []
        world.astronaut.shielded = True
        while len(order) < 30:
            order += [event.name for event in world.step(IDLE) if event.kind is Kind.STAR_APPEARED]
            for one, other in combinations(world.field.stars.all, 2):
                assert apart(one, other) >= RUSH.field.spacing
        orders.append(order)
    assert orders[0] == orders[1]


@pytest.mark.parametrize(
    "change",
    [
        lambda rush: rush.shots.clear(),
        lambda rush: rush.shots[0].owed_by.clear(),
        lambda rush: setattr(rush, "respite_until", 1),
        lambda rush: setattr(rush, "wave", deal(RUSH.rush, 0)[0]),
    ],
)
def test_the_checksum_covers_the_conductor(change):
    world = on_a_star()
    until(world, BAR, BLOCKING)
    before = world.checksum()
    change(world.rush)
    assert world.checksum() != before


def test_a_score_takes_the_best_medal_that_it_reaches():
    won = [Medals(10, 20, 30).won_by(score) for score in (9, 10, 19, 20, 29, 30)]
    assert won == [None, "bronze", "bronze", "silver", "silver", "gold"]
    for difficulty, players in product(RUSHES, (1, 2)):
        medals = new_setup(("rush", difficulty), 0, players=players).rules.rush.medals
        assert 0 < medals.bronze < medals.silver < medals.gold


@pytest.mark.parametrize(
    "make",
    [
        lambda: Setup("rush", "normal", 0, NORMAL),
        lambda: Setup("escape", "normal", 0, RUSH),
        lambda: replace(VOYAGE, rush=RUSH.rush),
        lambda: replace(RUSH, blocks=replace(RUSH.blocks, swing=None)),
        lambda: replace(RUSH.rush, rim=RUSH.rush.star_zone),
    ],
)
def test_rules_that_make_no_rush_are_refused(make):
    with pytest.raises(ValueError, match=r"rush|rim"):
        make()

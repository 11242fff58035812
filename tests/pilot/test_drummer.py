"""The pilot in Rush has a person's eyes and reactions, and does what a person would."""

from dataclasses import replace
from itertools import pairwise

import pytest
from rush.lazy import LAZY_WAYS
from rush.outings import honestly, mean_score, play, rules_for

from mining_star.model.events import Kind
from mining_star.model.units import MINUTE
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.crew import orders, second_pilot
from mining_star.pilot.sight import look
from mining_star.pilot.skills import SKILLS
from tests.helpers import IDLE, MINE, put
from tests.rushing import BAR, BEAT, add_ore, away_from, hang_on, rush_of, until

EXPERT = SKILLS["expert"]


def piloted(world, tick, skill=EXPERT):
    """The first player's command in each tick, and what came of it."""
    log = []
    for command, seat in orders(world, skill, 1):
        kinds = [event.kind for event in world.step(command, seat)]
        log += [] if seat else [(command, kinds)]
        if world.tick >= tick:
            break
    return log


def first(log, kind):
    return next(tick for tick, (_, kinds) in enumerate(log) if kind in kinds)


def test_it_sees_a_beat_only_while_its_gun_charges_or_its_shot_flies():
    world = rush_of("W . . . | N+NE . . .")
    hang_on(world, add_ore(world))
    seen = {}
    while world.tick < 2 * BAR:
        world.step(away_from("W"))
        for beat, guns in look(world, 0).beats.items():
            seen.setdefault((beat, len(guns)), []).append(world.tick)
    assert seen == {
        (4, 1): list(range(BAR - 2 * BEAT + 1, BAR)),
        (8, 2): list(range(2 * BAR - 2 * BEAT + 1, 2 * BAR)),
    }


@pytest.mark.parametrize("skill", SKILLS.values(), ids=list(SKILLS))
def test_it_takes_its_reaction_time_over_a_gun_a_catch_and_a_broken_star(skill):
    world = rush_of("N", rules=rules_for("relaxed"))
    add_ore(world, x=1000, blocks=2, price=1_000)
    add_ore(world, x=450)
    log = piloted(world, 5 * BAR, replace(skill, misjudge=0))
    commands = [command for command, _ in log]
    named = next(tick for tick, command in enumerate(commands) if command.y > 0)
    assert named - first(log, Kind.TURRET_CHARGING) >= skill.reaction
    broke = first(log, Kind.MINED)
    assert set(commands[broke : broke + skill.reaction]) == {away_from("N")}
    caught = broke + first(log[broke:], Kind.STRUCK)
    assert away_from("N") not in commands[caught : caught + skill.reaction]
    assert away_from("N") in commands[caught:]


def test_what_it_does_not_notice_it_does_not_block():
    blocks = []
    for attention in (0, 1):
        world = rush_of("W E")
        add_ore(world, y=400)
        piloted(world, 3 * BAR, replace(EXPERT, attention=attention))
        blocks.append(world.blocks)
    assert blocks == [0, 9]


def test_it_flies_past_a_poor_star_to_a_rich_one():
    world = rush_of(".")
    put(world, 400, 480)
    add_ore(world, x=700, blocks=4, price=20)
    rich = add_ore(world, x=1100, blocks=8, price=160)
    piloted(world, BAR)
    assert world.player.mining.star is rich


def test_with_no_star_to_hide_behind_it_dodges():
    still, flown = rush_of("W . N . | SE . . ."), rush_of("W . N . | SE . . .")
    until(still, 8 * BAR, IDLE)
    fired = sum(Kind.TURRET_FIRED in kinds for _, kinds in piloted(flown, 8 * BAR))
    assert (still.outcome, flown.hits, fired > 6) == ("dead", 0, True)


def test_in_the_second_seat_it_joins_its_partner_and_blocks():
    world = rush_of("W . . .", players=2)
    add_ore(world, 800, 620, price=1_000)
    star, pilot = hang_on(world, add_ore(world, 450, 400)), second_pilot(EXPERT, 1)
    while world.tick < 4 * BAR:
        world.step(pilot.command(world), 1)
        world.step(away_from("W"))
    assert world.players[1].mining.star is star
    assert world.players[1].chain >= 3


def test_it_leaves_its_star_to_free_its_partner():
    world = rush_of("W", bars=16, players=2)
    star, pilot = add_ore(world), Autopilot(EXPERT, 1)
    hang_on(world, star, seat=1)
    world.step(MINE)
    world.step(away_from("E"), 1)
    world.players[1].astronaut.hearts = 1
    told = [event.kind for _ in range(3 * BAR) for event in world.step(pilot.command(world))]
    assert [kind for kind in told if kind in (Kind.DOWNED, Kind.FREED)] == [Kind.DOWNED, Kind.FREED]
    assert world.player.mining.star is star


@pytest.mark.sweep
def test_the_aims_of_the_balance_page_hold():
    def outings(way, difficulty="normal", runs=20):
        return [play(way, rules_for(difficulty), seed) for seed in range(500, 500 + runs)]

    by_skill = [outings(honestly(pilot)) for pilot in SKILLS]
    assert all(2 * poor <= better for poor, better in pairwise(map(mean_score, by_skill)))
    assert min(one.blocks * MINUTE / one.ticks for one in by_skill[-1]) >= 50
    assert sum(one.lasted for one in outings(honestly("novice"), "relaxed")) >= 16
    for ways in LAZY_WAYS.values():
        assert 3 * mean_score(outings(ways[-1], runs=3)) < mean_score(by_skill[1])

"""The pilots swing with a person's hands."""

from dataclasses import replace
from itertools import pairwise

import pytest

from mining_star.model.command import FULL, Act
from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.rules.suits import SUITS
from mining_star.model.setup import new_setup
from mining_star.model.units import MINUTE, SECOND
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from tests.helpers import kinds
from tests.sweeps import in_the_sweep, quick_and_swept
from tests.voyaging import before_the_swing, behind

SHARP = replace(SKILLS["expert"], attention=1, misjudge=0)


def holds_on_a_star(world, skill, ticks):
    """For how many ticks each direction was kept that was given up while mining."""
    changes, held = [[] for _ in world.players], {}
    for command, seat in orders(world, SKILLS[skill], world.seed):
        assert {command.x, command.y} <= {-FULL, 0, FULL}
        if command.act is Act.FLY and held.get(seat) != command[:2]:
            held[seat] = command[:2]
            changes[seat].append((world.tick, world.players[seat].mining.star))
        world.step(command, seat)
        if world.tick >= ticks:
            break
    return [
        end - start
        for seat in changes
        for (start, _), (end, was_on_one) in pairwise(seat)
        if was_on_one
    ]


@pytest.mark.parametrize(
    ("skill", "players", "minutes"),
    [("expert", 2, 1), *(in_the_sweep(skill, n, 30) for skill in SKILLS for n in (1, 2))],
)
def test_while_mining_it_keeps_a_direction_for_a_tenth_of_a_second(skill, players, minutes):
    world = World(new_setup(VOYAGE_BOARD, 1, players=players).rules, 1)
    holds = holds_on_a_star(world, skill, minutes * MINUTE)
    assert (min(holds), len(holds) > 50) == (SECOND // 10, True)


def dodges(*heights):
    """Asteroids at these heights come from the left. Returns the hits, and whether it held on."""
    world, pilot, held = behind(x=724), Autopilot(SHARP, 1), []
    world.field.asteroids.all += [Asteroid(300, y, 7, n) for n, y in enumerate(heights)]
    for _ in range(110):
        world.step(pilot.command(world))
        held.append(world.player.mining.star is not None)
    return world.hits, all(held[20:])


def test_it_swings_aside_from_what_cannot_be_blocked():
    assert dodges(470) == (0, True)


def test_it_lets_go_where_no_side_is_safe():
    assert dodges(430, 480, 530) == (0, False)


@pytest.mark.parametrize("suit", quick_and_swept(["anchor"], SUITS))
def test_it_blocks_and_mines_in_every_suit(suit):
    world, pilot = World(new_setup(VOYAGE_BOARD, 1, suit=suit).rules, 1), Autopilot(SHARP, 1)
    while world.tick < MINUTE and not world.outcome:
        world.step(pilot.command(world))
    assert (world.blocks >= 8, world.mined.total() >= 8, world.hits <= 3) == (True, True, True)


def test_as_second_player_it_still_does_its_share_in_a_voyage_from_before_the_swing():
    world = World(before_the_swing(new_setup(VOYAGE_BOARD, 1, players=2).rules), 1)
    events = []
    for command, seat in orders(world, SKILLS["expert"], 1):
        events += [event for event in world.step(command, seat) if event.seat == 1]
        if world.tick >= MINUTE:
            break
    blocks, mined, hits = map(kinds(events).count, (Kind.BLOCKED, Kind.MINED, Kind.HIT))
    assert (blocks >= 4, mined >= 4, hits <= 3) == (True, True, True)

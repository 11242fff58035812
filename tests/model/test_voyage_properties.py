"""What holds in a voyage for any gadgets and any commands."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest
from voyage.trials import holding

from mining_star.model.command import Act, Command
from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.rules import VOYAGE
from mining_star.model.run import Run
from mining_star.model.setup import Setup
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.storage.replay_file import decode_replay, encode_replay
from tests.helpers import CLOSE, OPEN, buy, choose, random_commands

COMMANDS = 9_000


def hurried(dice):
    """Sectors in any order, short fights and free gadgets, so that a short run meets much."""
    plan = VOYAGE.voyage
    sectors = [
        replace(
            sector,
            guardian=replace(
                sector.guardian,
                phases=(replace(dice.choice(sector.guardian.phases), blocks=1, core_work=1),),
                entrance=1,
                last_throes=1,
            ),
        )
        for sector in dice.sample(plan.sectors, dice.randint(1, 3))
    ]
    legs = [replace(leg, fare=900, gear=()) for leg in plan.legs[: len(sectors)]]
    gadgets = [replace(gadget, price=0) for gadget in plan.gadgets]
    return replace(
        VOYAGE,
        voyage=replace(
            plan, sectors=tuple(sectors), legs=tuple(legs), gadgets=tuple(gadgets), branches=()
        ),
        astronaut=replace(VOYAGE.astronaut, start_x=1_340, start_y=200),
    )


def commands_for(world, dice):
    """Wild play, between stretches in which a pilot gets somewhere."""
    yield from (Command(act=Act.SHIELD_ON), OPEN, buy(3), buy(4), CLOSE)
    while True:
        pilot = Autopilot(SKILLS["expert"], dice.randrange(100))
        for _ in range(500):
            yield pilot.command(world)
        for command in random_commands(dice, 150):
            yield choose(dice.randint(1, 4)) if dice.random() < 0.02 else command


def in_transit(world):
    return [mineral for gadget in world.gadgets for mineral in getattr(gadget, "cargo", ())]


@pytest.mark.sweep
@pytest.mark.parametrize(("runs", "gadgets"), [(3, 10), (16, 20)])
def test_with_any_gadgets_nothing_raises_and_gold_and_minerals_are_accounted_for(runs, gadgets):
    seen, shown = Counter(), set()
    for seed in range(runs):
        dice = Random(seed)
        world = Run(Setup("voyage", "normal", seed, hurried(dice))).world
        dealt = [g.name for g in dice.sample(VOYAGE.voyage.gadgets, dice.randint(4, 24))]
        holding(world, *(dealt if seed < 12 else ["high_wire"]))  # others ward off its spills
        sums, commands = Counter(), commands_for(world, dice)
        for _ in range(COMMANDS):
            had = [*world.player.bag, *in_transit(world)]
            events = world.step(next(commands))
            for event in events:
                seen[event.kind] += 1
                sums[event.kind] += event.amount
                shown |= {event.name} if event.kind is Kind.GADGET_ACTED else set()
            assert world.purse.earned == sums[Kind.SOLD]
            assert 0 <= world.purse.gold == sums[Kind.SOLD] - sums[Kind.BOUGHT]
            if not {Kind.SOLD, Kind.GADGET_ACTED} & {event.kind for event in events}:
                signs = {Kind.MINED: 1, Kind.SPILLED: -1}
                change = sum(signs.get(event.kind, 0) * event.amount for event in events)
                has = [*world.player.bag, *in_transit(world)]
                assert sum(m.price for m in has) == sum(m.price for m in had) + change
            me = world.astronaut
            assert (len(world.player.bag) <= 12, 0 < me.hearts <= 5) == (True, True)
            assert (0 <= me.oxygen <= me.tank.units, me.breath > 0) == (True, True)
            assert (32 <= me.x <= 1_568, 48 <= me.y <= 852) == (True, True)
    assert {Kind.SECTOR_BEGAN, Kind.DASH_BEGAN, Kind.LANDED} <= seen.keys()
    assert Kind.SPILLED in seen or runs < 16
    assert len(shown) >= gadgets


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_saving_or_copying_at_any_tick_changes_nothing(seed):
    dice = Random(seed)
    setup = Setup("voyage", "normal", seed, hurried(dice))
    whole, resumed = Run(setup), Run(setup)
    commands, stops = commands_for(whole.world, dice), dice.sample(range(COMMANDS), 12)
    for step in range(COMMANDS):
        if step in stops[:2]:
            resumed = Playback(decode_replay(encode_replay(resumed.replay()))).verify()
        elif step in stops:
            resumed = deepcopy(resumed)  # as taking over and seeking do
        command = next(commands)
        assert resumed.step(command) == whole.step(command)
    assert resumed.replay() == whole.replay()
    assert len(whole.world.gadgets) >= 2

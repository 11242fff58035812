"""What holds in a Rush under any rules that a replay may carry, and for any commands."""

from collections import Counter
from dataclasses import fields, is_dataclass, replace
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest

from mining_star.model.command import Act, Command
from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.rules import Pattern
from mining_star.model.rules.crew import CREW
from mining_star.model.rules.phrases import phrase
from mining_star.model.rules.rush import RUSH
from mining_star.model.rules.rush_shapes import RushWave
from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.run import Run
from mining_star.model.setup import Setup, new_setup
from mining_star.model.snapshot import restore, snapshot
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.weight import too_heavy
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from mining_star.storage.replay_file import decode_replay, encode_replay
from mining_star.storage.schema import hints_of
from tests.helpers import IDLE, put, random_commands
from tests.rushing import BAR, add_ore, hang_on, rush_of, ticks_of, until
from tests.sweeps import in_the_sweep

PARTS = ("rush", "field", "astronaut", "stars", "asteroids", "turrets", "bullets", "blocks")
TICKS = 700


def any_value(hint, dice, low=0, high=1):
    """Within the limits that the type carries, and often on one of them."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return any_value(arguments[0], dice, *arguments[1])
    if origin in (Union, UnionType):
        inner = next(one for one in arguments if one is not NoneType)
        return dice.choice((None, any_value(inner, dice)))
    if origin is Literal:
        return dice.choice(arguments)
    if origin is tuple:
        return tuple(any_value(arguments[0], dice) for _ in range(dice.randint(low, min(high, 3))))
    if is_dataclass(hint):
        while True:
            try:
                return hint(**{name: any_value(h, dice) for name, h in hints_of(hint).items()})
            except ValueError:
                continue
    return hint(dice.choice((low, high, dice.uniform(low, high))))


def any_rush(dice):
    """Each figure is the game's own, or anything that a replay would be accepted with."""
    rules = replace(RUSH, crew=dice.choice((None, CREW)))
    for part in PARTS:
        for field in fields(getattr(rules, part)):
            table = getattr(rules, part)
            if dice.random() < (0.6 if part == "rush" else 0.2):
                change = {field.name: any_value(hints_of(type(table))[field.name], dice)}
                try:
                    changed = replace(rules, **{part: replace(table, **change)})
                except ValueError:
                    continue
                rules = rules if too_heavy(changed) else changed
    return rules


@pytest.mark.parametrize("seeds", [range(10), in_the_sweep(range(10, 400))], ids=str)
def test_under_any_rules_nothing_raises_and_the_score_is_what_was_mined(seeds):
    seen = Counter()
    for seed in seeds:
        dice = Random(seed)
        run = Run(Setup("rush", "normal", seed, any_rush(dice)))
        world, mined = run.world, 0
        run.step(Command(act=Act.SHIELD_ON if seed % 2 else Act.SHIELD_OFF))
        wild = random_commands(dice, 3 * TICKS)
        for command, seat in orders(world, SKILLS["expert"], seed):
            for event in run.step(next(wild) if world.tick % 350 > 280 else command, seat):
                seen[event.kind] += 1
                mined += event.amount * (event.kind is Kind.MINED)
                if event.kind is Kind.WAVE_BEGAN:
                    assert len(world.field.turrets.all) == len(world.rush.wave.phrase.bearings)
            assert (world.purse.earned, world.in_shop) == (mined, False)
            assert all(0 < shot.lands_at - world.tick <= 60 for shot in world.rush.shots)
            if world.tick >= TICKS:
                break
        assert decode_replay(encode_replay(run.replay())) == run.replay()
    assert {Kind.BLOCKED, Kind.MISSED, Kind.HIT, Kind.MINED} <= seen.keys()


def test_a_gun_may_stand_on_its_mark():
    world = rush_of("W")
    put(world, RUSH.rush.rim.left, 480)
    assert ticks_of(Kind.TURRET_FIRED, until(world, 4 * BAR, IDLE))
    (gun,) = world.field.turrets.all
    assert (gun.x, gun.y) == (world.astronaut.x, world.astronaut.y)


ODD_ONES = {
    "several volleys": {"pattern": Pattern("burst", ways=3, spacing=20, volleys=12, gap=1)},
    "no bullet on the aim": {"pattern": Pattern("spinner", ways=2, spacing=180, spin=90)},
    "a long charge": {"rules": replace(RUSH, turrets=replace(RUSH.turrets, charge=9_000))},
    "bullets too fast for the beat": {
        "rules": replace(RUSH, bullets=replace(RUSH.bullets, speed=40, top_speed=1, muzzle=400))
    },
    "a rim at the very edge": {
        "rules": replace(RUSH, rush=replace(RUSH.rush, rim=Zone(0, WIDTH, 0, HEIGHT), beat=20))
    },
}


@pytest.mark.parametrize("odd", ODD_ONES)
def test_odd_guns_still_fire_on_the_beat_to_the_end(odd):
    world = rush_of("W N+N . S+E+W", bars=3, **ODD_ONES[odd])
    world.astronaut.shielded = True
    hang_on(world, add_ore(world))
    fired = ticks_of(Kind.TURRET_FIRED, until(world, 3 * BAR))
    assert (fired[0], world.outcome) == (3 * world.rush.rules.beat, "escaped")


def test_a_storm_of_volleys_is_too_heavy():
    storm = Pattern("ring", ways=72, spacing=5, volleys=12, gap=1)
    wave = RushWave(4, storm, (phrase("clock", "N . | N+E+S ."),))
    assert "4,320 bullets a second" in too_heavy(
        replace(RUSH, rush=replace(RUSH.rush, waves=(wave,)))
    )


@pytest.mark.parametrize("players", [in_the_sweep(1), 2])
def test_saving_or_copying_in_the_middle_of_a_shot_changes_nothing(players):
    setup = new_setup(("rush", "hard"), 5, players=players)
    whole, resumed = Run(setup), Run(setup)
    for step, (command, seat) in enumerate(orders(whole.world, SKILLS["average"], 5)):
        if step == 500:
            resumed = Playback(decode_replay(encode_replay(resumed.replay()))).verify()
        elif step % 197 == 0:
            resumed = restore(snapshot(resumed))
        assert resumed.step(command, seat) == whole.step(command, seat)
        if whole.world.tick == 900:
            break
    assert (resumed.replay(), resumed.world.rush.links) == (whole.replay(), whole.world.rush.links)
    assert whole.world.blocks > 10

"""Any replay within the limits gets a window that answers, or a quick and clear refusal."""

import cProfile
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from random import Random
from typing import Annotated, get_args, get_origin

import pytest
from voyage.trials import holding, one_sector

from mining_star.model.command import ORDER_OF_BYTE, SECOND_SEAT, Act, Command
from mining_star.model.history import MOST_NOTED
from mining_star.model.passage import leave_sector, wake_guardian
from mining_star.model.playback import MOST_AT_ONCE, OverloadError, Playback
from mining_star.model.rules import NORMAL, VOYAGE, Pattern
from mining_star.model.rules.crew import for_two
from mining_star.model.rules.guardian_shapes import Gun
from mining_star.model.rules.names import GadgetName, SectorName
from mining_star.model.rules.ranks import hardships_at
from mining_star.model.run import CHECKPOINT_EVERY, MOST_COMMANDS, Replay, Run
from mining_star.model.setup import Setup, new_setup
from mining_star.model.weight import too_heavy
from mining_star.scenes.requests import Watch
from mining_star.storage.replay_file import decode_replay, encode_replay
from mining_star.storage.schema import hints_of
from tests.helpers import CLOSE, IDLE, OPEN, command_line, in_shop, random_commands

STORM = Pattern("ring", ways=69, spacing=5, volleys=12, gap=1, pace=0.5)
MOST_CALLS = 100_000  # in one command; a tick of the game's own takes a few hundred


def flood(count):
    """The second player sells nothing, again and again, between two ticks."""
    run = Run(new_setup(("escape", "normal"), 1, players=2))
    run.step(IDLE)
    commands = bytes(run.commands) + bytes([Act.SELL + SECOND_SEAT]) * count
    checkpoints = (run.world.checksum(),) * (len(commands) // CHECKPOINT_EVERY)
    return Replay(run.setup, commands, checkpoints, None)


def test_a_flood_of_commands_that_take_no_tick_leaves_the_viewer_answering(driver):
    driver.app.follow(Watch(flood(MOST_COMMANDS - 1)))
    viewer = driver.app.flow.scene
    driver.wait(10)
    assert 10 < viewer.playback.position <= 11 * MOST_AT_ONCE
    driver.tap("right", "left", "esc")
    assert driver.scene == "title"


def test_a_flood_of_shopping_takes_no_more_and_more_memory():
    world = in_shop()
    for _ in range(MOST_NOTED + 100):
        world.step(CLOSE)
        world.step(OPEN)
    assert len(world.history) == MOST_NOTED


def test_the_rocks_of_the_dash_are_reckoned_as_cover():
    dash = replace(VOYAGE.voyage.dash, rock_gap=20, rock_speed=1, pursuers=(Gun(STORM),))
    slow = replace(VOYAGE.bullets, speed=1, top_speed=1)
    rules = replace(VOYAGE, bullets=slow, stars=replace(VOYAGE.stars, most=0))
    assert not too_heavy(rules)
    assert "pairs of" in too_heavy(replace(rules, voyage=replace(rules.voyage, dash=dash)))


@pytest.fixture(scope="module")
def heavier_than_reckoned():
    """Slow bullets that pile up, though no more than a few are fired in a second."""
    turrets = replace(
        NORMAL.turrets,
        first_arrival=1,
        least_delay=300,
        fan=replace(STORM, name="fan", gap=4),
        waves=(replace(NORMAL.turrets.waves[0], fans=(72,) * 12),),
        most=12,
    )
    bullets = replace(NORMAL.bullets, speed=2, top_speed=2)
    run = Run(
        Setup("escape", "normal", 1, replace(NORMAL, turrets=turrets, bullets=bullets, calm=0))
    )
    for command in (Command(act=Act.SHIELD_ON), *[IDLE] * 690):
        run.step(command)
    return decode_replay(encode_replay(run.replay()))


def test_what_the_reckoning_lets_in_is_stopped_once_it_is_heavy(heavier_than_reckoned, tmp_path):
    path = tmp_path / "heavy.msr"
    path.write_bytes(encode_replay(heavier_than_reckoned))
    done = command_line("replay", path, "--verify")
    assert (done.returncode, "too heavy: tick" in done.stderr) == (2, True)


def test_and_the_viewer_says_why(heavier_than_reckoned, driver):
    driver.app.follow(Watch(heavier_than_reckoned, start=690))
    driver.wait(10)
    assert (driver.scene, driver.game.toasts.showing.key) == ("title", "notice.replay_overloads")


# Which limit of these makes the most work.
LEAST = {"least_delay", "most_delay", "gap", "first_gap", "turn", "charge", "warp", "every"}
LEAST |= {"speed", "top_speed", "gain", "pace", "rock_gap", "rock_speed", "entrance"}
MOST = {"ways", "volleys", "most", "most_volleys", "turrets", "chance"}


def stretched(value, dice, share):
    """With that share of its numbers at a limit, and most of those that make work."""
    if isinstance(value, tuple):
        return tuple(stretched(each, dice, share) for each in value)
    if not is_dataclass(value):
        return value
    for field in fields(value):
        old, hint = getattr(value, field.name), hints_of(type(value))[field.name]
        new = stretched(old, dice, share)
        odds = 0.8 if field.name in LEAST | MOST else share
        if get_origin(hint) is Annotated and type(old) in (int, float) and dice.random() < odds:
            limits = get_args(hint)[1]
            new = limits[field.name in MOST] if field.name in LEAST | MOST else dice.choice(limits)
        with suppress(ValueError):
            value = replace(value, **{field.name: new})
    return value


def any_world(dice):
    """Under rules within their limits, whatever the reckoning says, and where the work is."""
    rules = one_sector(dice.choice(get_args(SectorName)), fare=0)
    rules = replace(rules, voyage=replace(rules.voyage, dash=VOYAGE.voyage.dash))
    rules = replace(for_two(rules), hardships=hardships_at(8))
    rules = replace(stretched(rules, dice, share=0.15), time_limit=10_000)
    playback = Playback(Replay(Setup("voyage", "normal", 1, rules), b"", (), None))
    world = holding(playback.world, *dice.sample(get_args(GadgetName), 6))
    if dice.random() < 0.6:
        wake_guardian(world, [])
        if dice.random() < 0.5:
            leave_sector(world, [])
    return playback


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(60))
def test_no_command_under_any_rules_does_more_than_a_frames_work(seed):
    dice = Random(seed)
    playback = any_world(dice)
    byte_of = {order: byte for byte, order in ORDER_OF_BYTE.items()}
    orders = [(Command(act=Act.SHIELD_ON), seat) for seat in (0, 1)]
    orders += [(command, int(dice.random() < 0.2)) for command in random_commands(dice, 590)]
    playback.replay = replace(playback.replay, commands=bytes(map(byte_of.get, orders)))
    with suppress(OverloadError):
        while not playback.finished:
            with cProfile.Profile() as profile:
                playback.step()
            assert sum(entry.callcount for entry in profile.getstats()) < MOST_CALLS
    assert playback.position

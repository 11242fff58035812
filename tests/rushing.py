"""Small Rushes, made to measure for one test."""

from dataclasses import replace

from mining_star.model.command import FULL, Command
from mining_star.model.rules import Mineral
from mining_star.model.rules.crew import for_two
from mining_star.model.rules.phrases import phrase
from mining_star.model.rules.rush import RUSH, SINGLE
from mining_star.model.rules.rush_shapes import RushWave
from mining_star.model.star import Star
from mining_star.model.world import World
from tests.helpers import MINE, put

BEAT, BAR = RUSH.rush.beat, RUSH.rush.bar


def rush_of(words, bars=8, waves=1, pattern=SINGLE, rules=RUSH, players=1):
    """Waves of one phrase, and no stars but those that the test puts there."""
    wave = RushWave(bars, pattern, (phrase("clock", words),))
    rules = replace(
        rules, rush=replace(rules.rush, waves=(wave,) * waves), stars=replace(rules.stars, most=0)
    )
    return World(for_two(rules) if players == 2 else rules, 1)


def add_ore(world, x=800, y=480, blocks=40, price=100):
    star = Star(x, y, Mineral("gold", odds=1, work=blocks, price=price), world.tick)
    world.field.stars.all.append(star)
    return star


def hang_on(world, star, seat=0):
    """Below it. The first player's catch takes a tick."""
    if seat:
        astronaut = world.players[seat].astronaut
        astronaut.put(star.x, star.y + 76)
    else:
        put(world, star.x, star.y + 76)
    world.step(MINE, seat)
    return star


def away_from(bearing):
    x, y = ("W" in bearing) - ("E" in bearing), ("N" in bearing) - ("S" in bearing)
    return Command(x * FULL, y * FULL, mine=True)


def until(world, tick, command=MINE):
    """Each event on the way, with its tick."""
    told = []
    while world.tick < tick and not world.outcome:
        events = world.step(command)
        told += [(world.tick, event) for event in events]
    return told


def ticks_of(kind, told, seat=None):
    return [tick for tick, event in told if event.kind is kind and seat in (None, event.seat)]

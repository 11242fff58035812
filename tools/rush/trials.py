"""A Rush of one phrase alone, and what it is to pass it."""

from dataclasses import replace

from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.rules.modes import MODES
from mining_star.model.rules.names import PhraseName
from mining_star.model.rules.rush_shapes import BEATS_A_BAR, Medals
from mining_star.model.run import Replay
from mining_star.model.setup import Setup

NO_MEDALS = Medals(0, 0, 0)  # so that tuning them spoils no recording


def trial(name: PhraseName, seed: int) -> Setup:
    """Its last wave at the fastest tempo at which it is dealt."""
    dealt = [
        (difficulty, rules, rules.rush, replace(wave, phrases=(phrase,)))
        for difficulty, rules in MODES["rush"].difficulties.items()
        if rules.rush
        for wave in reversed(rules.rush.waves)
        for phrase in wave.phrases
        if phrase.name == name
    ]
    difficulty, rules, rush, wave = min(dealt, key=lambda one: one[2].beat)
    alone = replace(rush, waves=(wave,), medals=NO_MEDALS)
    return Setup("rush", difficulty, seed, replace(rules, rush=alone, time_limit=alone.length))


def is_a_pass(replay: Replay) -> bool:
    """No hit, miss or broken chain, and a block on every beat of the phrase that has a shot."""
    playback, blocked = Playback(replay), set()
    world = playback.world
    assert world.rush
    beats = world.rush.wave.phrase.beats
    while not playback.finished:
        for event in playback.step():
            if event.kind in (Kind.HIT, Kind.MISSED, Kind.CHAIN_BROKEN):
                return False
            if event.kind is Kind.BLOCKED:
                blocked.add((world.tick // world.rush.rules.beat - BEATS_A_BAR) % len(beats))
    has_lasted = playback.verify().world.outcome == "escaped"
    return has_lasted and blocked >= {count for count, guns in enumerate(beats) if guns}

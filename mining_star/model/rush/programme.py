"""Which phrase each wave of a Rush plays, and which guns fire on which beat."""

from random import Random
from typing import NamedTuple

from mining_star.model.rules import Pattern
from mining_star.model.rules.rush_shapes import BEATS_A_BAR, Bearing, Phrase, RushRules


class Cue(NamedTuple):
    """A gun is due to fire on this tick. Its shot lands a beat later."""

    tick: int
    bearing: Bearing


class DealtWave(NamedTuple):
    """A wave as it is played in one run."""

    number: int  # from 1
    phrase: Phrase
    pattern: Pattern
    ticks: range
    cues: tuple[Cue, ...]


def deal(rules: RushRules, seed: int) -> list[DealtWave]:
    """No phrase comes twice, while a wave has another to give."""
    generator = Random(f"{seed}/phrases")
    dealt: list[DealtWave] = []
    start = 0
    for number, wave in enumerate(rules.waves, 1):
        played = [earlier.phrase for earlier in dealt]
        fresh = [phrase for phrase in wave.phrases if phrase not in played] or list(wave.phrases)
        phrase = fresh[int(generator.random() * len(fresh))]
        ticks = range(start, start + wave.bars * rules.bar)
        cues = cues_of(phrase, ticks, rules.beat)
        dealt.append(DealtWave(number, phrase, wave.pattern, ticks, cues))
        start = ticks.stop
    return dealt


def cues_of(phrase: Phrase, ticks: range, beat: int) -> tuple[Cue, ...]:
    """The phrase is where the shots land, so that blocks fall on its beats and within its wave."""
    landings = ticks[::beat][BEATS_A_BAR:]
    return tuple(
        Cue(landing - beat, bearing)
        for count, landing in enumerate(landings)
        for bearing in phrase.beats[count % len(phrase.beats)]
    )

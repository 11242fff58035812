"""Reading the score of Rush: which notes fall on a sixteenth of a wave."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from mining_star.devices.notes import DRUMS, Drum, Note, Part, Pitched, Sample
from mining_star.devices.rush_score import CADENCE, OPENING, SECTIONS, Backing, Bar, Chord, Section

STEPS_A_BAR = 16
STROKES = {"X": 1.0, "x": 0.7, "-": 0.4}
LEAST_INTERVAL = 3  # semitones, between the lead and its harmony
HARMONY = 0.8  # its strength


class Chair(NamedTuple):
    """Where an instrument of the backing sits."""

    part: Part
    side: float
    returns: int  # so many beats after a chain has broken


CHAIRS: dict[Drum | Pitched, Chair] = {
    "hat": Chair("hat", 0.3, returns=3),
    "stick": Chair("snare", -0.2, returns=3),
    "kick": Chair("kick", 0, returns=4),
    "bass": Chair("bass", 0, returns=4),
    "tom": Chair("snare", -0.3, returns=4),
    "snare": Chair("snare", 0, returns=5),
    "keys": Chair("keys", 0, returns=5),
    "open_hat": Chair("hat", 0.3, returns=6),
    "flute": Chair("melody", 0, returns=6),
    "pluck": Chair("pluck", -0.5, returns=7),
    "stab": Chair("stab", 0.4, returns=8),
    "crash": Chair("crash", -0.3, returns=8),
}


class Measure(NamedTuple):
    """One bar of a wave, as it is played."""

    bar: Bar
    backing: Backing
    number: int  # from 0, after the opening
    strength: float

    def accompaniment(self, step: int) -> Iterator[Note]:
        for instrument, line in self.backing.items():
            bars = line.split("|")
            sign = bars[self.number % len(bars)][step]
            if sign != ".":
                chair, pitch = CHAIRS[instrument], _pitch(instrument, sign, self.bar.chord)
                strength = self.strength * STROKES.get(sign, 1)
                yield Note(chair.part, Sample(instrument, pitch), strength, chair.side)

    def hum(self, step: int) -> Iterator[Note]:
        """The melody, softly, on a beat that has no block."""
        if pitch := self.bar.melody[step]:
            yield Note("melody", Sample("flute", pitch))

    def lead(self, step: int) -> Iterator[Note]:
        if pitch := self.bar.melody[step]:
            yield Note("melody", Sample("lead", pitch))

    def harmony(self, step: int) -> Iterator[Note]:
        """On each beat, the nearest note of the chord below the lead."""
        if step % 4 == 0 and (pitch := self.bar.melody[step]):
            tones = [tone + octave for tone in self.bar.chord.tones for octave in (0, 12, 24)]
            below = max(tone for tone in tones if tone <= pitch - LEAST_INTERVAL)
            yield Note("harmony", Sample("flute", below), HARMONY, side=0.3)

    def shot(self, side: float) -> Note:
        return Note("gun", Sample("gun", self.bar.chord.bass[0]), side=side)


def section_of(wave: int, waves: int) -> Section:
    """Waves are numbered from 1. However many there are, only the last is the storm."""
    *others, storm = SECTIONS
    return storm if wave == waves else others[min(wave, len(others)) - 1]


def measure_of(section: Section, bar: int, bars: int) -> Measure:
    """That bar, from 0, of a wave that has so many."""
    if bar == 0:
        return Measure(OPENING, section.opening, 0, section.strength)
    number, left, melody = bar - 1, bars - bar, section.melody
    played = CADENCE[-left] if left <= len(CADENCE) else melody[number % len(melody)]
    return Measure(played, section.backing, number, section.strength)


@cache
def every_sample() -> tuple[Sample, ...]:
    """All that the score can ask for, roughly in the order in which it does."""
    notes: list[Note] = []
    for section in SECTIONS:
        bars = 1 + len(section.melody) + len(CADENCE)
        for bar, step in product(range(bars), range(STEPS_A_BAR)):
            measure = measure_of(section, bar, bars)
            notes += [*measure.accompaniment(step), *measure.hum(step), measure.shot(0)]
            notes += [*measure.lead(step), *measure.harmony(step)]
    return tuple(dict.fromkeys(note.sample for note in notes))


def _pitch(instrument: Drum | Pitched, sign: str, chord: Chord) -> int:
    if instrument in DRUMS:
        return 0
    if sign in STROKES:
        return chord.bass[0]
    return (chord.bass if instrument == "bass" else chord.tones)[int(sign) - 1]

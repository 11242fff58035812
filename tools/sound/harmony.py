"""Note names, chord symbols and voice-leading. Pitches are MIDI note numbers."""

import re
from dataclasses import dataclass
from itertools import combinations

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Semitones above the root, with the fifth in the middle. The bass supplies a missing root.
QUALITIES = {
    "": (4, 7, 0),
    "m": (3, 7, 0),
    "sus4": (5, 7, 0),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "m6": (3, 7, 9),
}
LOWEST_BASS = 35
VOICING_RANGE = range(55, 73)
HOME_VOICING = (57, 62, 66)


@dataclass(frozen=True)
class Chord:
    bass: int
    fifth: int  # the nearest one above the bass
    voicing: tuple[int, ...]


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def note_number(name: str) -> int:
    """C4 is middle C."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def _first_from(floor: int, pitch: int) -> int:
    return floor + (pitch - floor) % 12


def _distance(one: tuple[int, ...], other: tuple[int, ...]) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def read_chord(symbol: str, previous: tuple[int, ...]) -> Chord:
    """Voice a symbol such as F#m7 or D/A with the least movement from the previous voicing."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"unknown chord {symbol!r}")
    tones = [(pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]]]
    notes = [note for note in VOICING_RANGE if note % 12 in tones]
    voicing = min(
        (trio for trio in combinations(notes, 3) if len({note % 12 for note in trio}) == 3),
        key=lambda trio: 2 * _distance(trio, previous) + _distance(trio, HOME_VOICING),
    )
    bass = _first_from(LOWEST_BASS, pitch_class(match[3] or match[1]))
    return Chord(bass, _first_from(bass, tones[1]), voicing)

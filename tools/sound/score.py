"""Read a score from scores/*.toml into timed notes.

A score gives `tempo`, `steps` (sixteenths in a bar) and optionally `swing` (how many sixteenths
late the off-beat eighths fall). Its tables are the sections, played in order. A section has
`chords`, one line for each voice or drum, and optionally `gain` in dB and `like`, an earlier
section whose lines it starts from. An empty line silences a part.

Bars are separated by `|`. A line with fewer bars than the chords repeats. The chords of a bar
share it equally. A voice's bar is a list of `pitch:sixteenths`; without a length, the last holds.

    F#5      that note                      r        a rest
    b  o     the bass, and its octave       f        the chord's fifth, in the bass
    1 2 3    the chord's voices, upward     4 5 ...  the same, octaves higher
    *        the whole chord

A drum's bar has one character a sixteenth: `X` loud, `x` medium, `-` soft, `.` silent.
"""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .harmony import HOME_VOICING, Chord, note_number, read_chord
from .instruments import DRUMS
from .synth import from_decibels

STROKES = {"X": 1.0, "x": 0.65, "-": 0.33}
OFF_BEAT_STRENGTH = 0.88


@dataclass(frozen=True)
class Note:
    """Times are in sixteenths. A drum stroke has no use for its pitch or length."""

    start: int
    strength: float
    pitch: int = 0
    length: int = 1


@dataclass(frozen=True)
class Score:
    tempo: float
    swing: float
    length: int
    parts: dict[str, list[Note]]

    def seconds(self, step: int) -> float:
        delay = self.swing * (1 - abs(step % 4 - 2) / 2)
        return (step + delay) * 15 / self.tempo


def _chord_at_each_step(line: str, steps: int) -> list[Chord]:
    chords: list[Chord] = []
    for bar in line.split("|"):
        symbols = bar.split()
        if not symbols or steps % len(symbols):
            raise ValueError(f"the chords {bar!r} cannot share {steps} sixteenths")
        for symbol in symbols:
            chord = read_chord(symbol, chords[-1].voicing if chords else HOME_VOICING)
            chords += [chord] * (steps // len(symbols))
    return chords


def _pitches(name: str, chord: Chord) -> tuple[int, ...]:
    if name.isdigit():
        octave, voice = divmod(int(name) - 1, len(chord.voicing))
        return (chord.voicing[voice] + 12 * octave,)
    relative = {
        "r": (),
        "b": (chord.bass,),
        "o": (chord.bass + 12,),
        "f": (chord.fifth,),
        "*": chord.voicing,
    }
    return relative[name] if name in relative else (note_number(name),)


def _voice_bar(bar: str, chords: list[Chord], start: int, gain: float) -> Iterator[Note]:
    step, length = 0, 1
    for token in bar.split():
        name, _, written = token.partition(":")
        length = int(written or length)
        strength = gain * (OFF_BEAT_STRENGTH if step % 4 and length < 4 else 1)
        for pitch in _pitches(name, chords[step % len(chords)]):
            yield Note(start + step, strength, pitch, length)
        step += length
    if step != len(chords):
        raise ValueError(f"the bar {bar!r} has {step} sixteenths, not {len(chords)}")


def _drum_bar(bar: str, steps: int, start: int, gain: float) -> Iterator[Note]:
    if len(bar) != steps:
        raise ValueError(f"the bar {bar!r} has {len(bar)} sixteenths, not {steps}")
    for step, stroke in enumerate(bar):
        if stroke != ".":
            yield Note(start + step, gain * STROKES[stroke])


def _line(
    part: str, line: str, chords: list[Chord], steps: int, start: int, gain: float
) -> Iterator[Note]:
    bars = [bar.strip() for bar in line.split("|")]
    if len(chords) // steps % len(bars):
        raise ValueError(f"{len(bars)} bars of {part} do not fit {len(chords) // steps} of chords")
    for number, offset in enumerate(range(0, len(chords), steps)):
        bar = bars[number % len(bars)]
        if part in DRUMS:
            yield from _drum_bar(bar, steps, start + offset, gain)
        else:
            yield from _voice_bar(bar, chords[offset : offset + steps], start + offset, gain)


def read_score(path: Path) -> Score:
    document = tomllib.loads(path.read_text(encoding="utf-8"))
    tempo, steps, swing = document.pop("tempo"), document.pop("steps"), document.pop("swing", 0)
    sections: dict[str, dict[str, Any]] = {}
    parts: dict[str, list[Note]] = {}
    start = 0
    for name, written in document.items():
        inherited = sections[written.pop("like")] if "like" in written else {}
        sections[name] = inherited | written
        lines = dict(sections[name])
        chords = _chord_at_each_step(lines.pop("chords"), steps)
        gain = from_decibels(lines.pop("gain", 0))
        for part, line in lines.items():
            if line:
                parts.setdefault(part, []).extend(_line(part, line, chords, steps, start, gain))
        start += len(chords)
    return Score(tempo, swing, start, parts)

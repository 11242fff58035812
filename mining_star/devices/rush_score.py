"""The tune of Rush, which climbs from B minor to D major. It has no tempo: the ticks give it one.

A bar of melody is a chord and four beats. The notes of a beat share it equally, and ``.`` is a
rest. Every beat starts with a note, since a block may fall on any.

A line of backing has one character a sixteenth, and ``|`` between the bars that it repeats:

    X x -      a loud, medium or soft stroke, or the whole chord
    1 2 3 4    the bass's root, fifth and octave, or for the pluck the chord's notes, upward

After changing a pitch here, ``tools/make_sound.py notes`` makes the samples that it needs.
"""

from typing import NamedTuple

from mining_star.devices.notes import Drum, Pitched, pitch_of


class Chord(NamedTuple):
    """The pitches that the bass has of it, and those that the others have."""

    bass: tuple[int, ...]
    tones: tuple[int, ...]


class Bar(NamedTuple):
    """A chord, and the melody's pitch or None at each sixteenth."""

    chord: Chord
    melody: tuple[int | None, ...]


Backing = dict[Drum | Pitched, str]


def _chord(bass: str, tones: str) -> Chord:
    return Chord(tuple(map(pitch_of, bass.split())), tuple(map(pitch_of, tones.split())))


CHORDS = {
    "D": _chord("D2 A2 D3", "A3 D4 F#4 A4"),
    "Em": _chord("E2 B2 E3", "B3 E4 G4 B4"),
    "F#m": _chord("F#2 C#3 F#3", "A3 C#4 F#4 A4"),
    "G": _chord("G1 D2 G2", "B3 D4 G4 B4"),
    "A": _chord("A1 E2 A2", "A3 C#4 E4 A4"),
    "Bm": _chord("B1 F#2 B2", "B3 D4 F#4 B4"),
}


def _bars(lines: str) -> tuple[Bar, ...]:
    bars = []
    for line in lines.strip().splitlines():
        chord, *beats = line.split()
        melody: list[int | None] = []
        for names in (beat.split(",") for beat in beats):
            for name in names:
                melody += [None if name == "." else pitch_of(name)] + [None] * (4 // len(names) - 1)
        bars.append(Bar(CHORDS[chord], tuple(melody)))
    return tuple(bars)


# The home motif of all the game's music, asked in the minor and answered in the major.
VERSE = _bars("""
    Bm   F#4  B4,C#5  F#5  D5
    G    D5   E5,D5   B4   G4
    D    A4   D5,E5   A5   F#5
    A    E5   F#5,E5  C#5  A4
    Bm   F#4  B4,C#5  F#5  D5
    G    G5   F#5,E5  D5   B4
    Em   E5   F#5,G5  B5   G5
    A    A5   G5,F#5  E5   C#5
""")
# A dotted line that falls by steps, and climbs back.
BRIDGE = _bars("""
    G    B5,.,.,A5   G5     D5   G5
    A    A5,.,.,G5   E5     C#5  E5
    F#m  A5,.,.,G5   F#5    C#5  E5
    Bm   F#5,.,.,E5  D5     B4   D5
    Em   G5,.,.,F#5  E5     B4   E5
    F#m  A5,.,.,G5   F#5    C#5  F#5
    G    B5,.,.,A5   G5     D5   G5
    A    A5          A5,B5  C#6  A5
""")
CHORUS = _bars("""
    D    A5   A5,F#5  A5   D6
    A    C#6  B5,A5   E5   A5
    Bm   B5   B5,A5   F#5  D5,F#5
    G    G5   F#5,E5  D5   E5,F#5
    D    A5   A5,F#5  A5   D6
    A    E6   D6,C#6  A5   C#6
    G    D6   B5,A5   G5   B5
    A    A5   G5,F#5  E5   F#5,G5
""")
# The verse, an octave up and at a run.
STORM = _bars("""
    Bm   F#5,F#5  B5,C#6  D6,C#6  B5,F#5
    G    G5,G5    B5,C#6  D6,E6   D6,B5
    D    A5,A5    D6,E6   F#6,E6  D6,A5
    A    E6,E6    C#6,D6  E6,C#6  A5,E5
    Bm   F#5,F#5  B5,C#6  D6,C#6  B5,F#5
    G    G5,G5    B5,C#6  D6,E6   D6,B5
    Em   E6,E6    B5,D6   E6,F#6  E6,B5
    A    C#6,C#6  A5,B5   C#6,D6  E6,C#6
""")
# A wave of any length ends with these, which lead to the next one's opening or to the last chord.
CADENCE = _bars("""
    G    D5  G5,A5  B5  G5
    A    E5  A5,B5  C#6 A5,C#6
""")
(OPENING,) = _bars("D  D6 . . .")  # the bar that announces a wave, in which nothing lands

COUNT_IN: Backing = {
    "stick": "X...X...X...X...",
    "keys": "x...............",
}
FILL: Backing = {
    "kick": "X.......X...X...",
    "tom": "....x.x.X.x.....",
    "snare": "............xxXX",
    "crash": "X...............",
    "bass": "1...........2.3.",
    "keys": "X...............",
}
ROLL: Backing = {
    "kick": "X...X...X...X.X.",
    "snare": "-.-.----xxxxXXXX",
    "crash": "X...............",
    "bass": "1...1...1.1.2.3.",
    "keys": "X...............",
    "pluck": "1.2.3.4.12341234",
}


class Section(NamedTuple):
    """What a wave plays: one bar to open it, and then a melody round and round."""

    opening: Backing
    melody: tuple[Bar, ...]
    strength: float  # of the backing
    backing: Backing


SECTIONS = (
    Section(COUNT_IN, VERSE, 0.7, {
        "kick":     "X...x...X...x...",
        "hat":      "..-...-...-...-.",
        "bass":     "1.......1.....2.",
        "keys":     "X.......x.......",
    }),
    Section(FILL, BRIDGE, 0.75, {
        "kick":     "X...x...X...x...",
        "stick":    "....X.......X...",
        "hat":      "-.x.-.x.-.x.-.x.",
        "bass":     "1.....1.1.....2.",
        "keys":     "X.......X.......",
        "pluck":    "..2...3...4...3.",
    }),
    Section(FILL, CHORUS, 0.8, {
        "kick":     "X...X...X...X...",
        "snare":    "....x.......x...",
        "hat":      "-.X.-.X.-.X.-.X.",
        "crash":    "x...............|................|................|................",
        "bass":     "1.....1.1.3...2.",
        "keys":     "X.......X.......",
        "pluck":    "1.2.3.4.3.2.3.4.",
    }),
    Section(FILL, VERSE, 0.9, {
        "kick":     "X...X...X...X...",
        "snare":    "....X.......X...|....X.......X..-",
        "hat":      "x-X-x-X-x-X-x-X-",
        "crash":    "x...............|................|................|................",
        "bass":     "1.1.3.1.1.1.3.2.",
        "keys":     "X.......X.......",
        "stab":     "..x...x...x...x.",
        "pluck":    "1.231.231.231.43",
    }),
    Section(ROLL, CHORUS, 0.95, {
        "kick":     "X...X...X...X...",
        "snare":    "....X.......X...|....X.......X.-x",
        "hat":      "x-.-x-.-x-.-x-.-",
        "open_hat": "..x...x...x...x.",
        "crash":    "X...............|................|................|................",
        "bass":     "1.3.1.3.1.3.1.3.",
        "keys":     "X.......X.......",
        "stab":     "X..x..X...x..x..",
        "pluck":    "1234123412341234",
    }),
    Section(ROLL, STORM, 1.0, {
        "kick":     "X...X...X...X.x.",
        "snare":    "....X..-....X...|....X..-.-..X-xX",
        "hat":      "Xx.xXx.xXx.xXx.x",
        "open_hat": "..X...X...X...X.",
        "crash":    "X...............",
        "bass":     "1.131.131.131.23",
        "keys":     "X...X...X...X...",
        "stab":     "X..X..X.X..X..X.",
        "pluck":    "4321432143214234",
    }),
)  # fmt: skip

"""The single notes in ``assets/notes``, and the parts of the band that plays them in a Rush."""

from typing import Literal, NamedTuple, get_args

Drum = Literal["kick", "snare", "tom", "stick", "hat", "open_hat", "crash"]
Pitched = Literal["bass", "keys", "stab", "pluck", "flute", "lead", "gun"]
# Each has one channel, as in a tracker, so a note ends the one before it.
Part = Literal[
    "kick", "snare", "hat", "crash", "bass", "keys", "stab", "pluck", "melody", "harmony", "gun"
]

DRUMS: tuple[Drum, ...] = get_args(Drum)
PARTS: tuple[Part, ...] = get_args(Part)
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Sample(NamedTuple):
    """One file. A drum has no pitch, and a whole chord has that of its root."""

    instrument: Drum | Pitched
    pitch: int = 0  # as MIDI numbers it

    @property
    def file(self) -> str:
        return f"{self.instrument}_{self.pitch}.ogg" if self.pitch else f"{self.instrument}.ogg"


class Note(NamedTuple):
    """A sample as it is played."""

    part: Part
    sample: Sample
    strength: float = 1.0
    side: float = 0.0  # from -1, the left, to 1


def pitch_of(name: str) -> int:
    """Such as F#5. C4 is middle C."""
    return LETTERS[name[0]] + name.count("#") + 12 * (int(name[-1]) + 1)

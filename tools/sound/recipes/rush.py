"""The effects of Rush, which keep to its tune's key of D. Its notes are in ``sound/notes.py``."""

from dataclasses import replace

from ..synth import Signal, curve, decay, fade, layer, lowpass, oscillator
from .kit import BRASS, CHIME, GLASS, boom, burst, phrase, whoosh


def parry(shift: float) -> Signal:
    """A block with no pitch, since the tune's lead gives it one."""
    knock = oscillator("triangle", 64 + shift + 17 * decay(0.08, 0.008)) * decay(0.08, 0.018)
    return layer((0, knock), (0, 0.9 * burst(0.06, 2500, 9000, shift)))


def missed(shift: float) -> Signal:
    """A fluffed note: two that clash, and sag."""
    sag = curve(0.2, 56, 55, 51) + shift
    buzz = oscillator("saw", sag) + oscillator("saw", sag + 1)
    return fade(lowpass(buzz, 1500) * decay(0.2, 0.1), 0.002, 0.06)


def wave_begins(shift: float) -> Signal:
    """One ringing chord, since a phrase would have a tempo of its own."""
    bells = phrase(replace(CHIME, fall=0.3, release=0.7), "D5 A5 D6 E6 A6", 0.018, 0.1, shift)
    return layer((0, bells), (0, 0.9 * fade(whoosh(0.7, 6000, 2500, 900), 0.004, 0.6)))


def lasted(shift: float) -> Signal:
    """The last chord of the tune, with the home motif glittering over it."""
    held = replace(BRASS, wave="saw", detune=0.1, fall=0.7, sustain=0.3, release=0.9, cutoff=3600)
    names = ("D2", "D3", "A3", "F#4", "A4", "D5", "F#5", "D6")
    chord = layer(
        *((0, 0.4 * phrase(held, name, 0, 1.7, shift)) for name in names),
        (0, 0.9 * boom(0.4, 38, shift)),
        (0, 0.6 * burst(2.2, 3500, 10000, shift)),
        (0.3, 0.6 * phrase(replace(CHIME, release=0.6), "A5 D6 E6 A6 F#6", 0.12, 0.3, shift)),
    )
    return fade(chord, 0.002, 1.0)


def medal(shift: float) -> Signal:
    """Struck metal, and a glint that runs up it."""
    ring = replace(GLASS, fall=0.35, release=0.6)
    return layer(
        (0, 0.5 * burst(0.03, 2000, 8000, shift)),
        (0, phrase(ring, "D5 A5", 0.008, 0.3, shift)),
        (0.1, 0.8 * phrase(replace(CHIME, release=0.5), "D6 F#6 A6 D7", 0.07, 0.2, shift)),
    )

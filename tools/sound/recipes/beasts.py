"""The Hive and the Maelstrom: wings, honey and water."""

from ..synth import Signal, curve, decay, fade, layer, lowpass, oscillator, wobble
from .kit import CHIME, GLASS, ROUND, boom, phrase, whoosh


def _buzz(seconds: float, shift: float, *pitches: float) -> Signal:
    pitch = curve(seconds, *pitches) + shift + 0.4 * wobble(seconds, 31)
    return fade(
        lowpass(oscillator("saw", pitch) + oscillator("saw", pitch + 0.3), 3200), 0.004, 0.1
    )


def _bubble(note: float) -> Signal:
    return fade(oscillator("sine", curve(0.09, note, note + 9)) * decay(0.09, 0.04), 0.002, 0.03)


def mined_amber(shift: float) -> Signal:
    """Something wakes in it, and flies off."""
    return layer(
        (0, phrase(ROUND, "D5 A5 C6", 0.07, 0.07, shift)),
        (0.21, phrase(CHIME, "D6 A6", 0.07, 0.15, shift)),
        (0.25, 0.14 * _buzz(0.45, shift, 62, 69, 74)),
    )


def mined_pearl(shift: float) -> Signal:
    bubbles = [(0.06 * index, _bubble(note + shift)) for index, note in enumerate((69, 74, 79))]
    return layer(*bubbles, (0.2, phrase(GLASS, "A6 E7 A7", 0.07, 0.15, shift)))


def hunter_laden(shift: float) -> Signal:
    return layer((0, _bubble(67 + shift)), (0.05, 0.3 * _buzz(0.2, shift, 57, 64)))


def glazed(shift: float) -> Signal:
    return layer((0, _bubble(79 + shift)), (0.07, phrase(CHIME, "A6 D7", 0.06, 0.06, shift)))


def swallowed(shift: float) -> Signal:
    return layer(*((0.07 * step, 0.75**step * _bubble(67 - 5 * step + shift)) for step in range(4)))


def dive(shift: float) -> Signal:
    return _buzz(0.6, shift, 69, 66, 57, 45) * curve(0.6, 0.7, 1, 0.8, 0.2)


def coil_closes(shift: float) -> Signal:
    moan = oscillator("pulse", curve(0.8, 45, 57, 55, 50) + shift + 0.4 * wobble(0.8, 7), 0.3)
    return layer(
        (0, boom(0.25, 36, shift)),
        (0, 0.7 * fade(lowpass(moan, 1400), 0.1, 0.3)),
        (0, 0.5 * fade(whoosh(0.7, 500, 1800, 700), 0.05, 0.3)),
    )

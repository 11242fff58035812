"""The astronaut's body, air and gear."""

from dataclasses import replace

from ..synth import Signal, bandpass, curve, decay, fade, layer, lowpass, oscillator, wobble
from .kit import ALARM, BRASS, CHIME, GLASS, ROUND, burst, hiss, phrase, whoosh


def hit(shift: float) -> Signal:
    yelp = oscillator("pulse", curve(0.28, 90, 76, 64, 52, 45) + shift, 0.3)
    crunch = lowpass(yelp, 5000) + 0.7 * hiss(0.28, 400, 4500, shift)
    return crunch * curve(0.28, 1, 0.8, 0.4, 0.2, 0)


def choke(shift: float) -> Signal:
    def gasp(seconds: float, note: float) -> Signal:
        pitch = curve(seconds, 0, 1, -6) + note + shift + 0.9 * wobble(seconds, 34)
        throat = lowpass(oscillator("pulse", pitch, 0.35), 3500)
        return fade(throat + 0.5 * hiss(seconds, 900, 3000, shift), 0.006, seconds / 2)

    return layer((0, gasp(0.16, 85)), (0.2, gasp(0.28, 82)))


def breath(shift: float) -> Signal:
    bubble = ROUND.play(81 + shift, 0.05)
    air = hiss(0.3, 1100, 2600, shift) * curve(0.3, 0.3, 1, 0.6, 0.25, 0)
    return layer((0, air), (0, 0.5 * bubble))


def hulk_air(shift: float) -> Signal:
    valve = burst(0.04, 400, 2500, shift)
    air = whoosh(0.7, 1500, 2400, 3800, 5000) * curve(0.7, 0.8, 1, 0.7, 0.35, 0)
    bubbles = phrase(replace(ROUND, scoop=5), "D5 A5 D6", 0.13, 0.08, shift)
    return layer((0, valve), (0.02, fade(air, 0.02, 0.1)), (0.22, 0.4 * bubbles))


def oxygen_low(shift: float) -> Signal:
    return phrase(ALARM, "B6 F#6 B6 F#6", 0.12, 0.15, shift)


def oxygen_empty(shift: float) -> Signal:
    return phrase(ALARM, "D7 G#6 D7 G#6 D7 G#6", 0.1, 0.25, shift)


def heartbeat(shift: float) -> Signal:
    """Pitched high and rich in harmonics, since small speakers play little below 200 Hz."""

    def thump(note: float) -> Signal:
        tone = oscillator("pulse", note + shift + 8 * decay(0.17, 0.03), 0.3)
        return fade(bandpass(tone, 150, 700) * decay(0.17, 0.14), 0.005, 0.08)

    return layer((0, thump(52)), (0.22, 0.85 * thump(55)))


def gadget(shift: float) -> Signal:
    drop = replace(ROUND, wave="sine", scoop=4, fall=0.035, sustain=0, overtone=(12, 0.3))
    return drop.play(86 + shift, 0.05)


def boost(shift: float) -> Signal:
    """No pitch to clash with the block's bell, and loudest once the bell has struck."""
    rush = whoosh(0.5, 250, 600, 2500, 5000) * curve(0.5, 0.4, 1, 0.7, 0.3, 0)
    return rush + 0.8 * hiss(0.5, 60, 260, shift) * curve(0.5, 0.5, 1, 0.4, 0.1, 0)


def downed(shift: float) -> Signal:
    """A call for help that falls and slows, while frost creeps over it and sets."""
    call = [
        (start, strength * phrase(ALARM, name, 0, seconds, shift))
        for start, strength, name, seconds in (
            (0, 1, "D7", 0.11),
            (0.11, 1, "A6", 0.14),
            (0.25, 0.85, "F6", 0.19),
            (0.44, 0.7, "D6", 0.3),
        )
    ]
    frost = fade(whoosh(0.7, 2500, 5000, 9000) * (0.7 + 0.3 * wobble(0.7, 37)), 0.4, 0.05)
    return layer(*call, (0.05, 0.45 * frost), (0.72, 0.6 * phrase(GLASS, "A7 D7", 0.02, 0, shift)))


def freed(shift: float) -> Signal:
    """The ice cracks three times and gives, and the call for help turns upward, in the major."""
    cracks = [
        (start, strength * burst(0.035, 900, 7000, shift + 2 * strength))
        for start, strength in ((0, 1), (0.07, 0.8), (0.115, 1.3))
    ]
    return layer(
        *cracks,
        (0.12, 0.6 * burst(0.3, 3000, 9000, shift)),
        (0.18, phrase(CHIME, "D6 F#6 A6 D7", 0.07, 0.2, shift)),
        (0.25, 0.5 * phrase(BRASS, "A5 D6", 0.14, 0.3, shift)),
    )

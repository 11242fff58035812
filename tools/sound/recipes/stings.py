"""The turning points of a run."""

from dataclasses import replace

from ..synth import Signal, curve, fade, layer, lowpass, oscillator, wobble
from .kit import BLIP, BRASS, CHIME, ROUND, SIGH, boom, burst, hiss, phrase, whoosh


def died(shift: float) -> Signal:
    """The home motif falling instead of rising, in D minor."""
    sting = layer(
        (0, phrase(SIGH, "A5 F5 E5 C#5 D5", 0.22, 1.0, shift)),
        (0, 0.45 * phrase(SIGH, "D4 G4 F4", 0.44, 1.0, shift)),
        (0, 0.8 * phrase(replace(SIGH, wave="triangle"), "Bb2 A2 D3", 0.44, 1.0, shift)),
    )
    return fade(sting, 0.002, 0.7)


def liftoff(shift: float) -> Signal:
    rumble = hiss(2.45, 50, 450, shift) * curve(2.45, 0.7, 1, 1, 0.7, 0.3, 0)
    exhaust = hiss(2.45, 600, 4000, shift) * curve(2.45, 0.1, 0.3, 0.6, 0.5, 0.2, 0)
    pitch = curve(2.45, 34, 43, 58, 72, 82) + shift + 0.3 * wobble(2.45, 13)
    turbine = lowpass(oscillator("saw", pitch), 2500) * curve(2.45, 0.3, 0.5, 0.5, 0.3, 0)
    return rumble + exhaust + turbine


def achievement(shift: float) -> Signal:
    return layer(
        (0, phrase(BRASS, "A5 D6 E6 A6", 0.09, 0.52, shift)),
        (0, 0.6 * phrase(BRASS, "F#5 A5 C#6 F#6", 0.09, 0.52, shift)),
        (0.27, 0.6 * phrase(ROUND, "D5", 0, 0.5, shift)),
    )


def sector_begins(shift: float) -> Signal:
    """The tow slows and lets go, and open fifths ring out."""
    rush = whoosh(0.9, 5000, 2200, 900, 300) * curve(0.9, 0.8, 1, 0.5, 0)
    engine = oscillator("triangle", curve(0.9, 86, 69, 59, 52, 50) + shift) * curve(
        0.9, 0.3, 0.3, 0
    )
    bells = phrase(replace(CHIME, fall=0.3, release=0.5), "D5 A5 E6 A6", 0.11, 0.2, shift)
    return layer(
        (0, rush + engine), (0.6, 0.5 * burst(0.05, 600, 3000, shift)), (0.66, 0.7 * bells)
    )


def sector_cleared(shift: float) -> Signal:
    return phrase(BLIP, "D5 F#5 A5 D6 A5 D6", 0.09, 0.35, shift)


def gadget_taken(shift: float) -> Signal:
    return layer(
        (0, phrase(BLIP, "A5 A5 A5", 0.075, 0.05, shift)),
        (0.225, phrase(BRASS, "B5 D6", 0.15, 0.36, shift)),
        (0.225, 0.6 * phrase(BRASS, "G5 A5", 0.15, 0.36, shift)),
        (0.225, 0.7 * phrase(ROUND, "G4 D4", 0.15, 0.36, shift)),
        (0.45, 0.35 * phrase(CHIME, "A6 D7", 0.07, 0.05, shift)),
    )


def landed(shift: float) -> Signal:
    """Touchdown, the engine's last sigh, and the home motif at rest in G."""
    warm = replace(BRASS, attack=0.015, fall=0.6, sustain=0.4, release=0.4, cutoff=3000)
    chord = [(1.3, 0.3 * phrase(warm, name, 0, 1.5, shift)) for name in ("G3", "D4", "B4", "G5")]
    arrival = layer(
        (0, 1.3 * boom(0.45, 31, shift)),
        (0.08, 0.6 * fade(whoosh(0.9, 4000, 2000, 800), 0.05, 0.7)),
        (0.5, 0.7 * phrase(replace(warm, release=0.08), "D5 G5 A5", 0.16, 0.16, shift)),
        (0.98, 0.7 * phrase(replace(warm, release=0.15), "D6 B5", 0.32, 1.6, shift)),
        *chord,
        (1.6, 0.3 * phrase(CHIME, "G6 B6 D7 G7", 0.12, 0.2, shift)),
    )
    return fade(arrival, 0.002, 0.9)


def dash_begins(shift: float) -> Signal:
    """The engine catches and races, under the home motif taken at a run."""
    pitch = curve(1.1, 38, 50, 62, 69) + shift + 0.4 * wobble(1.1, 21)
    engine = lowpass(oscillator("saw", pitch), 2200) * curve(1.1, 0.5, 0.6, 0.4, 0)
    rush = whoosh(1.1, 400, 1200, 3500, 6000) * curve(1.1, 0.3, 0.7, 0.5, 0)
    return layer(
        (0, boom(0.25, 38, shift)),
        (0, engine + rush),
        (0.25, 0.9 * phrase(BRASS, "A5 D6 E6 A6", 0.075, 0.4, shift)),
    )


def continued(shift: float) -> Signal:
    """A coin drops, and the machine is ready again."""
    coin = phrase(CHIME, "A6 D7", 0.06, 0.08, shift)
    return layer((0, coin), (0.25, phrase(BRASS, "D5 A5 D6", 0.09, 0.25, shift)))

"""The voices and noises that the recipes share."""

from dataclasses import replace

from ..harmony import note_number
from ..instruments import Voice
from ..synth import Signal, curve, decay, fade, layer, noise, oscillator

BLIP = Voice(wave="pulse", duty=(0.25, 0.4), attack=0.002, fall=0.07, sustain=0.15, level=0)
ROUND = replace(BLIP, wave="triangle", sustain=0.25)
CHIME = replace(ROUND, fall=0.16, sustain=0, release=0.3, overtone=(19, 0.3), cutoff=9000)
ALARM = replace(BLIP, duty=(0.5, 0.5), sustain=0.85, release=0.02, gate=0.7, cutoff=4000)
SIGH = replace(BLIP, attack=0.012, fall=0.5, release=0.15, vibrato=0.35, cutoff=2400)
BRASS = replace(BLIP, fall=0.25, release=0.15, vibrato=0.2)
GLASS = replace(CHIME, wave="sine", fall=0.12, release=0.25, overtone=(17.6, 0.45))


def phrase(voice: Voice, names: str, gap: float, last: float, shift: float) -> Signal:
    """Notes `gap` seconds apart, the final one held for `last`."""
    notes = [note_number(name) + shift for name in names.split()]
    lengths = [gap] * (len(notes) - 1) + [last]
    return layer(*((i * gap, voice.play(note, lengths[i])) for i, note in enumerate(notes)))


def hiss(seconds: float, low: float, high: float, shift: float) -> Signal:
    ratio = 2 ** (shift / 12)
    return noise(seconds, low * ratio, high * ratio)


def burst(seconds: float, low: float, high: float, shift: float) -> Signal:
    return fade(hiss(seconds, low, high, shift) * decay(seconds, seconds / 4), 0.001, seconds / 3)


def boom(seconds: float, note: float, shift: float) -> Signal:
    thump = oscillator("triangle", note + shift + 20 * decay(seconds, 0.04)) * decay(
        seconds, seconds / 4
    )
    return fade(thump + 1.1 * burst(seconds, 120, 2400, shift), 0.001, seconds / 3)


def whoosh(seconds: float, *centres: float) -> Signal:
    """Noise whose pitch moves through evenly spaced centres, given in hertz."""
    steps = range(len(centres))
    bands = [
        noise(seconds, centre / 1.5, centre * 1.5, seed=index)
        * curve(seconds, *(float(step == index) for step in steps)) ** 0.5
        for index, centre in enumerate(centres)
    ]
    return layer(*((0, band) for band in bands))

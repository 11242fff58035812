"""The pitched voices and the drum kit, with their places in the mix."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .synth import (
    HIGHEST_PARTIAL_HZ,
    Signal,
    Wave,
    bandpass,
    clock,
    curve,
    decay,
    fade,
    layer,
    lowpass,
    noise,
    oscillator,
    wobble,
)

VIBRATO_HZ = 5.5
VIBRATO_DELAY = 0.16
VIBRATO_RISE = 0.25
TREMOLO_HZ = 8.5
FILTER_SECONDS = 0.09
LONGEST_GAP = 0.07


@dataclass(frozen=True, kw_only=True)
class Channel:
    """Level in dB, pan from -1 (left) to 1, and the shares sent to the echo and the reverb."""

    level: float
    pan: float = 0
    echo: float = 0
    reverb: float = 0


@dataclass(frozen=True, kw_only=True)
class Voice(Channel):
    """A pitched instrument. Times are in seconds and intervals in semitones."""

    wave: Wave
    duty: tuple[float, float] = (0.5, 0.5)  # as the note starts, and once it has settled
    cutoff: float = 5000
    attack: float = 0.004
    fall: float = 0.2  # time constant of the drop to the sustain level
    sustain: float = 0.6
    release: float = 0.05
    gate: float = 0.9  # share of the written length that is held; long notes lose only LONGEST_GAP
    vibrato: float = 0
    scoop: float = 0  # how far below its pitch a note starts
    overtone: tuple[float, float] | None = None  # interval and strength of a struck partial
    spread: float = 0  # successive notes alternate this far to either side of the pan
    detune: float = 0  # two weaker copies sound this far above and below
    first_cutoff: float | None = None  # where the filter starts: lower for brass, higher to pluck
    low_cut: float | None = None
    tremolo: float = 0  # share of the level that flutters

    def play(self, note: float, seconds: float) -> Signal:
        length = max(seconds * self.gate, seconds - LONGEST_GAP) + self.release
        depth = self.vibrato * np.clip((clock(length) - VIBRATO_DELAY) / VIBRATO_RISE, 0, 1)
        pitch = note + depth * wobble(length, VIBRATO_HZ) - self.scoop * decay(length, 0.018)
        first, settled = self.duty
        duty = settled + (first - settled) * decay(length, 0.12) + 0.02 * wobble(length, 0.9)
        tone = oscillator(self.wave, pitch, duty)
        if self.detune:
            for offset in (self.detune, -0.8 * self.detune):
                tone += 0.4 * oscillator(self.wave, pitch + offset, duty)
        if self.overtone:
            interval, strength = self.overtone
            tone += strength * oscillator("sine", pitch + interval) * decay(length, self.fall / 3)
        envelope = self.sustain + (1 - self.sustain) * decay(length, self.fall)
        envelope *= 1 + self.tremolo * wobble(length, TREMOLO_HZ)
        return fade(self._filtered(tone, length) * envelope, self.attack, self.release)

    def _filtered(self, tone: Signal, seconds: float) -> Signal:
        settled = lowpass(tone, self.cutoff)
        if self.first_cutoff:
            settled += (lowpass(tone, self.first_cutoff) - settled) * decay(seconds, FILTER_SECONDS)
        return bandpass(settled, self.low_cut, HIGHEST_PARTIAL_HZ) if self.low_cut else settled


@dataclass(frozen=True, kw_only=True)
class Drum(Channel):
    strike: Callable[[], Signal]


def _skin(seconds: float, note: float, bend: float) -> Signal:
    pitch = note + bend * decay(seconds, 0.022)
    return fade(oscillator("triangle", pitch) * decay(seconds, seconds / 3.5), 0.001, seconds / 3)


def _rattle(seconds: float, low: float, high: float, attack: float = 0.001) -> Signal:
    return fade(noise(seconds, low, high) * decay(seconds, seconds / 4), attack, seconds / 3)


def _swell() -> Signal:
    return fade(noise(0.9, 2000, 7000) * curve(0.9, 0, 1) ** 2, 0.01, 0.04)


def _metal(seconds: float, *notes: float) -> Signal:
    """A clank: partials that make no chord, of which the later die sooner."""
    partials = [
        (0, oscillator("sine", curve(seconds, note)) * decay(seconds, seconds / (4 + index)))
        for index, note in enumerate(notes)
    ]
    clank = layer(*partials, (0, _rattle(0.03, 1200, 7000)))
    return fade(clank / len(notes), 0.001, seconds / 3)


def _flams(count: int, gap: float, stroke: Signal) -> Signal:
    return layer(*((gap * index, stroke * 0.8**index) for index in range(count)))


def _crackle() -> Signal:
    """One turn of a record at 78 rpm."""
    pops = np.random.default_rng(78).uniform((0.02, 0.2), (0.75, 1), (7, 2))
    dust = [(start, size**2 * _rattle(0.005, 900, 5000)) for start, size in pops]
    return layer((0, 0.035 * fade(noise(0.87, 700, 4500), 0.1, 0.1)), *dust)


# fmt: off
VOICES = {
    "lead": Voice(
        wave="pulse", duty=(0.2, 0.36), cutoff=4200, vibrato=0.2, scoop=0.4,
        level=-3.5, pan=-0.08, echo=0.3, reverb=0.2,
    ),
    "reed": Voice(
        wave="pulse", duty=(0.1, 0.22), cutoff=3800, vibrato=0.22, scoop=0.8,
        level=-2, pan=0.12, echo=0.28, reverb=0.18,
    ),
    "flute": Voice(
        wave="pulse", duty=(0.4, 0.49), cutoff=1900, attack=0.03, fall=0.5, release=0.12,
        gate=0.93, vibrato=0.18, level=-5, echo=0.3, reverb=0.35,
    ),
    "horn": Voice(
        wave="saw", cutoff=2000, attack=0.025, sustain=0.75, release=0.09, vibrato=0.1,
        level=-4.5, pan=0.4, echo=0.12, reverb=0.3,
    ),
    "bell": Voice(
        wave="triangle", attack=0.002, fall=0.45, sustain=0, release=0.6, overtone=(24, 0.3),
        level=-1, pan=0.15, echo=0.36, reverb=0.4,
    ),
    "glint": Voice(
        wave="sine", attack=0.002, fall=0.25, sustain=0, release=0.4, overtone=(19, 0.25),
        level=-10, spread=0.6, echo=0.55, reverb=0.5,
    ),
    "mallet": Voice(
        wave="triangle", attack=0.002, fall=0.18, sustain=0.08, release=0.14, overtone=(24, 0.5),
        level=1.5, pan=-0.15, echo=0.14, reverb=0.22,
    ),
    "harp": Voice(
        wave="pulse", duty=(0.25, 0.45), cutoff=1700, fall=0.22, sustain=0, release=0.35,
        level=-9.5, spread=0.5, echo=0.25, reverb=0.35,
    ),
    "arp": Voice(
        wave="pulse", duty=(0.125, 0.3), cutoff=3600, fall=0.07, sustain=0.15, release=0.04,
        level=-8, spread=0.65, echo=0.3, reverb=0.15,
    ),
    "comp": Voice(
        wave="pulse", duty=(0.25, 0.5), cutoff=2400, fall=0.09, sustain=0.25, gate=0.7,
        level=-10, pan=-0.15, spread=0.45, echo=0.12, reverb=0.2,
    ),
    "pad": Voice(
        wave="pulse", duty=(0.45, 0.3), cutoff=1300, attack=0.18, sustain=1, release=0.25,
        gate=0.97, vibrato=0.07, level=-21, spread=0.7, reverb=0.5,
    ),
    "bass": Voice(
        wave="triangle", fall=0.25, release=0.025, gate=0.85, overtone=(12, 0.55), level=-2.5,
    ),
    "growl": Voice(
        wave="pulse", duty=(0.22, 0.45), cutoff=950, fall=0.1, release=0.02, gate=0.8, level=-3,
    ),
    "glass": Voice(
        wave="sine", attack=0.002, fall=0.55, sustain=0, release=0.45, overtone=(24, 0.9),
        detune=0.05, cutoff=9000, level=-4, pan=-0.1, echo=0.25, reverb=0.6,
    ),
    "icicle": Voice(
        wave="triangle", attack=0.002, fall=0.13, sustain=0, release=0.25, overtone=(31, 0.6),
        cutoff=9000, level=-7, spread=0.7, echo=0.2, reverb=0.55,
    ),
    "bowl": Voice(
        wave="triangle", attack=0.09, sustain=1, release=0.22, detune=0.06, tremolo=0.12,
        level=-10, pan=0.2, echo=0.2, reverb=0.6,
    ),
    "undertow": Voice(
        wave="triangle", attack=0.02, fall=0.6, sustain=0.45, release=0.12, level=-5.5,
    ),
    "wah": Voice(
        wave="pulse", duty=(0.3, 0.14), first_cutoff=500, cutoff=3200, low_cut=450, attack=0.012,
        sustain=0.85, vibrato=0.35, scoop=1.6, level=-2, pan=0.15, reverb=0.2,
    ),
    "banjo": Voice(
        wave="pulse", duty=(0.12, 0.2), first_cutoff=6000, cutoff=1200, low_cut=250, attack=0.002,
        fall=0.11, sustain=0.05, detune=0.12, level=-7, pan=-0.45, spread=0.2, reverb=0.15,
    ),
    "pipe": Voice(
        wave="triangle", attack=0.001, fall=0.2, sustain=0, release=0.15, overtone=(17.6, 0.9),
        cutoff=8000, level=-3, spread=0.4, reverb=0.35,
    ),
    "tuba": Voice(
        wave="saw", first_cutoff=350, cutoff=800, attack=0.015, fall=0.2, release=0.04, gate=0.75,
        scoop=1, level=0.5, reverb=0.08,
    ),
    "blaze": Voice(
        wave="saw", first_cutoff=1200, cutoff=3600, attack=0.03, sustain=0.9, release=0.15,
        vibrato=0.12, scoop=1, detune=0.13, level=-3, echo=0.35, reverb=0.4,
    ),
    "haze": Voice(
        wave="saw", cutoff=5000, low_cut=900, attack=0.4, sustain=1, release=0.3, detune=0.16,
        tremolo=0.5, level=-11.5, spread=0.9, echo=0.3, reverb=0.6,
    ),
    "throb": Voice(
        wave="saw", first_cutoff=400, cutoff=1800, attack=0.08, sustain=0.7, gate=0.75,
        detune=0.14, level=-9.5, spread=0.8, reverb=0.25,
    ),
    "dynamo": Voice(
        wave="saw", first_cutoff=1500, cutoff=300, fall=0.12, release=0.02, gate=0.8, level=1,
    ),
    "trumpet": Voice(
        wave="saw", first_cutoff=1400, cutoff=4200, attack=0.012, sustain=0.75, gate=0.8,
        vibrato=0.12, scoop=0.7, detune=0.04, level=-1.5, pan=-0.15, echo=0.08, reverb=0.4,
    ),
    "trombone": Voice(
        wave="saw", first_cutoff=700, cutoff=2000, attack=0.018, sustain=0.7, gate=0.75,
        scoop=0.5, level=-9, spread=0.55, reverb=0.35,
    ),
    "fife": Voice(
        wave="triangle", attack=0.012, sustain=0.8, gate=0.8, vibrato=0.2,
        level=-13, pan=0.45, echo=0.1, reverb=0.4,
    ),
    "comet": Voice(
        wave="pulse", duty=(0.45, 0.25), cutoff=5000, sustain=0.8, vibrato=0.25, scoop=1.2,
        detune=0.1, level=-6, echo=0.3, reverb=0.25,
    ),
    "comb": Voice(
        wave="sine", attack=0.001, fall=0.5, sustain=0, release=0.5, overtone=(31, 0.2),
        cutoff=8000, level=-3.5, pan=0.2, reverb=0.5,
    ),
    "tine": Voice(
        wave="triangle", attack=0.002, fall=0.35, sustain=0, release=0.3, overtone=(24, 0.2),
        level=-10, pan=-0.2, spread=0.4, reverb=0.45,
    ),
    "fiddle": Voice(
        wave="saw", cutoff=2200, low_cut=400, attack=0.07, sustain=0.9, release=0.12,
        vibrato=0.28, scoop=1.2, level=-2.5, pan=-0.2, reverb=0.35,
    ),
    "wings": Voice(
        wave="saw", cutoff=2400, low_cut=300, attack=0.01, sustain=0.9, gate=1, release=0.02,
        detune=0.2, tremolo=0.3, level=-13, spread=0.5, reverb=0.2,
    ),
    "hum": Voice(
        wave="saw", cutoff=900, attack=0.15, sustain=1, release=0.2, gate=0.97, detune=0.12,
        tremolo=0.35, level=-19, spread=0.7, reverb=0.4,
    ),
    "whale": Voice(
        wave="pulse", duty=(0.5, 0.3), first_cutoff=400, cutoff=1500, attack=0.2, sustain=1,
        release=0.35, vibrato=0.4, scoop=5, detune=0.07, level=-9, pan=0.2, echo=0.4, reverb=0.7,
    ),
    "upright": Voice(
        wave="saw", first_cutoff=2000, cutoff=900, fall=0.25, sustain=0.1, release=0.1, gate=0.7,
        detune=0.07, level=-13, pan=0.15, spread=0.4, reverb=0.3,
    ),
}

DRUMS = {
    "kick": Drum(strike=lambda: _skin(0.17, 33, 26), level=1),
    "snare": Drum(
        strike=lambda: _rattle(0.17, 900, 7000) + 0.5 * _skin(0.17, 54, 7), level=0, reverb=0.2,
    ),
    "block": Drum(strike=lambda: _skin(0.05, 81, 2), level=-4, pan=-0.35, reverb=0.3),
    "tom": Drum(strike=lambda: _skin(0.22, 47, 9), level=-3, pan=-0.25, reverb=0.2),
    "hat": Drum(strike=lambda: _rattle(0.05, 6000, 12000), level=-4, pan=0.3),
    "shaker": Drum(strike=lambda: _rattle(0.11, 4000, 9000, 0.014), level=-6, pan=0.35),
    "crash": Drum(strike=lambda: _rattle(1.5, 3500, 10000), level=-12, pan=-0.3, reverb=0.2),
    "swell": Drum(strike=_swell, level=-15, reverb=0.4),
    "sleet": Drum(
        strike=lambda: _flams(3, 0.022, _rattle(0.09, 7000, 12000)), level=-6, pan=0.4, reverb=0.4,
    ),
    "anvil": Drum(
        strike=lambda: _metal(0.4, 88, 95.4, 101.7, 106.2, 110.5), level=1.5, pan=0.35, reverb=0.3,
    ),
    "can": Drum(strike=lambda: _metal(0.17, 69, 77.5, 82.7, 90.3), level=4, pan=-0.5, reverb=0.2),
    "barrel": Drum(strike=lambda: _metal(0.35, 45, 53.2, 58.6, 63.4), level=2, reverb=0.25),
    "chain": Drum(
        strike=lambda: _flams(3, 0.017, _metal(0.04, 108, 113.3, 117.6)), level=0, pan=0.5,
    ),
    "steam": Drum(strike=lambda: _rattle(0.7, 2500, 8000, 0.05), level=-6, pan=-0.5, reverb=0.3),
    "clap": Drum(strike=lambda: _flams(3, 0.011, _rattle(0.1, 900, 4000)), level=-3, reverb=0.6),
    "drag": Drum(
        strike=lambda: _flams(3, 0.042, _rattle(0.08, 1500, 7000)), level=1, pan=0.2, reverb=0.3,
    ),
    "timpani": Drum(strike=lambda: _skin(0.6, 38, 5), level=-2, pan=-0.2, reverb=0.4),
    "surf": Drum(strike=lambda: _rattle(2.6, 500, 5000, 0.8), level=-7, pan=0.3, reverb=0.5),
    "crackle": Drum(strike=_crackle, level=-4),
}
# fmt: on

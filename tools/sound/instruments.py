"""The pitched voices and the drum kit, with their places in the mix."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .synth import (
    Signal,
    Wave,
    clock,
    curve,
    decay,
    fade,
    lowpass,
    noise,
    oscillator,
    wobble,
)

VIBRATO_HZ = 5.5
VIBRATO_DELAY = 0.16
VIBRATO_RISE = 0.25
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

    def play(self, note: float, seconds: float) -> Signal:
        length = max(seconds * self.gate, seconds - LONGEST_GAP) + self.release
        depth = self.vibrato * np.clip((clock(length) - VIBRATO_DELAY) / VIBRATO_RISE, 0, 1)
        pitch = note + depth * wobble(length, VIBRATO_HZ) - self.scoop * decay(length, 0.018)
        first, settled = self.duty
        duty = settled + (first - settled) * decay(length, 0.12) + 0.02 * wobble(length, 0.9)
        tone = oscillator(self.wave, pitch, duty)
        if self.overtone:
            interval, strength = self.overtone
            tone += strength * oscillator("sine", pitch + interval) * decay(length, self.fall / 3)
        envelope = self.sustain + (1 - self.sustain) * decay(length, self.fall)
        return fade(lowpass(tone, self.cutoff) * envelope, self.attack, self.release)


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
}
# fmt: on

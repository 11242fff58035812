"""Band-limited oscillators, noise, envelopes and filters."""

from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
TABLE_SIZE = 4096
HIGHEST_PARTIAL_HZ = 14000

Signal = NDArray[np.float64]
Wave = Literal["sine", "triangle", "saw", "pulse"]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def from_decibels(level: float) -> float:
    return float(10 ** (level / 20))


@cache
def _wavetable(wave: Wave, partials: int) -> Signal:
    numbers = np.arange(1, partials + 1)
    if wave == "sine":
        weights = np.where(numbers == 1, 1.0, 0.0)
    elif wave == "triangle":
        weights = np.sin(numbers * np.pi / 2) / numbers**2
    else:
        weights = 0.6 / numbers
    angles = np.linspace(0, 2 * np.pi, TABLE_SIZE + 1)
    return np.asarray(weights @ np.sin(np.outer(numbers, angles)))


def _look_up(table: Signal, cycles: Signal) -> Signal:
    position = cycles * TABLE_SIZE
    index = position.astype(np.int64)
    fraction = position - index
    index %= TABLE_SIZE
    return np.asarray(table[index] * (1 - fraction) + table[index + 1] * fraction)


def oscillator(wave: Wave, pitch: Signal, duty: float | Signal = 0.5) -> Signal:
    """A wave that follows `pitch`, one MIDI note number a sample, without aliasing."""
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    cycles = np.cumsum(hertz) / RATE
    table = _wavetable(wave, max(1, int(HIGHEST_PARTIAL_HZ / hertz.max())))
    if wave == "pulse":
        return _look_up(table, cycles) - _look_up(table, cycles + duty)
    return _look_up(table, cycles)


def lowpass(samples: Signal, hertz: float) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, fs=RATE, output="sos"), samples))


def bandpass(samples: Signal, low: float, high: float) -> Signal:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, samples))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Noise between two frequencies, peaking near 1 however wide the band."""
    band = bandpass(np.random.default_rng(seed).standard_normal(frames(seconds)), low, high)
    return np.asarray(band / (3 * band.std()))


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def decay(seconds: float, time_constant: float) -> Signal:
    return np.exp(-clock(seconds) / time_constant)


def wobble(seconds: float, hertz: float) -> Signal:
    return np.sin(2 * np.pi * hertz * clock(seconds))


def fade(samples: Signal, attack: float, release: float) -> Signal:
    """Ease in from silence and out to it."""
    index = np.arange(len(samples))
    rise = np.minimum(1, index / frames(attack))
    fall = np.minimum(1, index[::-1] / frames(release))
    return np.asarray(samples * np.sin(rise * fall * np.pi / 2) ** 2)


def layer(*parts: tuple[float, Signal]) -> Signal:
    """Add sounds together, each from its own start time."""
    mix = np.zeros(max(frames(start) + len(part) for start, part in parts))
    for start, part in parts:
        mix[frames(start) : frames(start) + len(part)] += part
    return mix

"""The single notes from which the game plays the tune of Rush.

A note ends the one before it in its part. So that this makes no click, each has ended or all but
died away by then, at the quickest tempo, or is followed by an attack that hides it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy import signal

from mining_star.devices.notes import Sample
from mining_star.devices.rush_score import CHORDS

from .effects import LEAD_IN_SECONDS
from .instruments import DRUMS, VOICES, Voice
from .mixdown import reverb_response
from .recipes.kit import burst
from .synth import Signal, bandpass, decay, fade, frames, from_decibels, layer, lowpass, oscillator

# fmt: off
LEAD = replace(VOICES["comet"], attack=0.002, fall=0.16, sustain=0.3, release=0.14, scoop=0.5,
               overtone=(12, 0.5), vibrato=0.15, detune=0.08, cutoff=5500)
FLUTE = replace(VOICES["flute"], attack=0.012, fall=0.2, sustain=0.3, release=0.16, vibrato=0)
KEYS = replace(VOICES["upright"], first_cutoff=2600, cutoff=1100, attack=0.006, fall=0.4,
               sustain=0.15, release=0.5, gate=1)
HELD = replace(VOICES["undertow"], fall=0.5, sustain=0.2, release=0.4, gate=1)
STAB = replace(VOICES["blaze"], first_cutoff=5000, cutoff=1800, attack=0.003, fall=0.07,
               sustain=0.2, release=0.06, scoop=0)
PLUCK = replace(VOICES["arp"], fall=0.05, sustain=0.1)
BASS = replace(VOICES["dynamo"], first_cutoff=1800, cutoff=420, attack=0.003, fall=0.1,
               sustain=0.45, release=0.07, gate=1)
# fmt: on
TONES = {chord.bass[0]: chord.tones for chord in CHORDS.values()}  # by the root


@dataclass(frozen=True)
class Instrument:
    play: Callable[[int], Signal]  # given the pitch
    peak: float  # in dBFS
    drive: float = 0.5  # rounds off the peak, which is all that the limiter knows of a note
    reverb: float = 0  # any makes it stereo
    tail: float = 0.25  # seconds of that


def _note(voice: Voice, seconds: float, pitch: int) -> Signal:
    return voice.play(pitch, seconds)


def _chord(voice: Voice, seconds: float, octave: int, root: int) -> Signal:
    """Strummed a little, which keeps its peak down."""
    notes = [voice.play(tone + octave, seconds) for tone in TONES[root]]
    return layer(*((0.004 * index, note) for index, note in enumerate(notes)))


def _keys(root: int) -> Signal:
    """With the root held below, which fills the gaps in a sparse bass."""
    return layer((0, _chord(KEYS, 1.0, 0, root)), (0, 1.1 * HELD.play(root + 12, 1.0)))


def _bass(pitch: int) -> Signal:
    """A saw that small speakers can play, over a sine for large ones."""
    return BASS.play(pitch, 0.17) + 0.45 * replace(BASS, wave="sine").play(pitch, 0.17)


def _gun(root: int) -> Signal:
    """A zap that falls onto the root of the chord."""
    pitch = 60 + root % 12 + 26 * decay(0.15, 0.012)
    zap = lowpass(oscillator("pulse", pitch, 0.25), 4500) * decay(0.15, 0.045)
    return layer((0, zap), (0, 0.4 * burst(0.06, 800, 5000, 0)))


def _drum(name: str) -> Callable[[int], Signal]:
    return lambda _: DRUMS[name].strike()


def _snare(_: int) -> Signal:
    return layer((0, DRUMS["snare"].strike()), (0, DRUMS["clap"].strike()))


INSTRUMENTS = {
    "kick": Instrument(_drum("kick"), -15, drive=2),
    "snare": Instrument(_snare, -18, drive=2.5, reverb=0.5),
    "tom": Instrument(_drum("tom"), -17, drive=1.5),
    "stick": Instrument(_drum("block"), -18, drive=1.5, reverb=0.6),
    "hat": Instrument(_drum("hat"), -24, drive=2.5),
    "open_hat": Instrument(lambda _: burst(0.22, 6000, 12000, 0), -25, drive=2),
    "crash": Instrument(_drum("crash"), -26, drive=2.5),
    "bass": Instrument(_bass, -16.5, drive=1.5),
    "keys": Instrument(_keys, -18.5, drive=1.3, reverb=1.6),
    "stab": Instrument(partial(_chord, STAB, 0.1, 12), -20, drive=2.2, reverb=1.2),
    "pluck": Instrument(partial(_note, PLUCK, 0.11), -21.5, drive=2, reverb=1.0),
    "flute": Instrument(partial(_note, FLUTE, 0.3), -25, reverb=1.0),
    "lead": Instrument(partial(_note, LEAD, 0.4), -15.5, reverb=1.0, tail=0.4),
    "gun": Instrument(_gun, -18, drive=2.5),
}


def render_note(sample: Sample) -> Signal:
    instrument = INSTRUMENTS[sample.instrument]
    clean = bandpass(instrument.play(sample.pitch), 35, 13000)
    dry = fade(np.tanh(instrument.drive * clean / np.abs(clean).max()), 0.001, 0.015)
    sides = [layer((LEAD_IN_SECONDS, dry))]
    if instrument.reverb:
        mono = np.pad(sides[0], (0, frames(instrument.tail)))
        rooms = [signal.oaconvolve(mono, side)[: len(mono)] for side in reverb_response().T]
        sides = [fade(mono + instrument.reverb * room, 0.001, instrument.tail) for room in rooms]
    samples = np.column_stack(sides)
    return np.asarray(samples * from_decibels(instrument.peak) / np.abs(samples).max())

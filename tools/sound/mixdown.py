"""Turn a score into a stereo loop. Notes, echo and reverb all wrap round to the start."""

from functools import cache

import numpy as np
import pyloudnorm
from scipy import fft, ndimage, signal

from .instruments import DRUMS, VOICES, Channel, Voice
from .score import Score
from .synth import RATE, Signal, decay, fade, frames, from_decibels, noise

LOUDNESS_LUFS = -20
CEILING_DB = -8.2
ECHO_SIXTEENTHS = 3
ECHO_FEEDBACK = 0.42
ECHO_REPEATS = 5
ECHO_PAN = 0.8
REVERB_SECONDS = 1.8
LIMITER_SECONDS = 0.012

_play = cache(Voice.play)


def _panned(samples: Signal, pan: float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.outer(samples, (np.cos(angle), np.sin(angle)))


def _add_wrapped(loop: Signal, samples: Signal, start: int) -> None:
    head = min(len(samples), len(loop) - start)
    loop[start : start + head] += samples[:head]
    loop[: len(samples) - head] += samples[head:]


def _render_part(score: Score, part: str) -> tuple[Channel, Signal]:
    channel = DRUMS[part] if part in DRUMS else VOICES[part]
    loop = np.zeros((frames(score.seconds(score.length)), 2))
    for index, note in enumerate(score.parts[part]):
        start = score.seconds(note.start)
        pan = channel.pan
        if isinstance(channel, Voice):
            seconds = round(score.seconds(note.start + note.length) - start, 4)
            samples = _play(channel, note.pitch, seconds)
            pan += channel.spread * (-1) ** index
        else:
            samples = channel.strike()
        gain = note.strength * from_decibels(channel.level)
        _add_wrapped(loop, _panned(samples * gain, pan), frames(start))
    return channel, loop


def _convolved(send: Signal, response: Signal) -> Signal:
    """A mono loop through a stereo impulse response."""
    loop = np.zeros((len(send), 2))
    _add_wrapped(loop, signal.oaconvolve(send[:, None], response, axes=0), 0)
    return loop


def _echo_response(delay: int) -> Signal:
    """Repeats that bounce from side to side, each duller than the last."""
    response = np.zeros((delay * (ECHO_REPEATS + 1), 2))
    for repeat in range(ECHO_REPEATS):
        tap = np.hanning(11 + 4 * repeat)
        tap *= ECHO_FEEDBACK**repeat / tap.sum()
        _add_wrapped(response, _panned(tap, ECHO_PAN * (-1) ** repeat), delay * (repeat + 1))
    return response


def reverb_response() -> Signal:
    tail = decay(REVERB_SECONDS, REVERB_SECONDS / 6)
    sides = [fade(noise(REVERB_SECONDS, 250, 3500, seed) * tail, 0.04, 0.3) for seed in (1, 2)]
    response = np.column_stack(sides)
    return np.asarray(0.3 * response / np.sqrt(np.sum(response**2)))


def _without_rumble(loop: Signal) -> Signal:
    hertz = fft.rfftfreq(len(loop), 1 / RATE)
    response = np.clip((hertz - 20) / 25, 0, 1)[:, None]
    return np.asarray(fft.irfft(fft.rfft(loop, axis=0) * response, len(loop), axis=0))


def _limited(loop: Signal) -> Signal:
    ceiling = from_decibels(CEILING_DB)
    needed = ceiling / np.maximum(np.abs(loop).max(axis=1), ceiling)
    width = frames(LIMITER_SECONDS)
    held = ndimage.minimum_filter1d(needed, 2 * width, mode="wrap")
    return np.asarray(loop * ndimage.uniform_filter1d(held, width, mode="wrap")[:, None])


def render_score(score: Score) -> Signal:
    length = frames(score.seconds(score.length))
    mix, echo, reverb = np.zeros((length, 2)), np.zeros(length), np.zeros(length)
    for part in score.parts:
        channel, loop = _render_part(score, part)
        mono = loop.sum(axis=1) / np.sqrt(2)
        mix += loop
        echo += channel.echo * mono
        reverb += channel.reverb * mono
    mix += _convolved(echo, _echo_response(frames(ECHO_SIXTEENTHS * 15 / score.tempo)))
    mix += _convolved(reverb, reverb_response())
    mix = _without_rumble(mix)
    loudness = pyloudnorm.Meter(RATE).integrated_loudness(mix)
    return _limited(mix * from_decibels(LOUDNESS_LUFS - loudness))

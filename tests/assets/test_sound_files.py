"""Measurements of the shipped music and effects, as decoded."""

from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import get_args

import numpy as np
import pyloudnorm
import pytest
import soundfile

from mining_star.devices import sounds
from mining_star.devices.sound_files import peak_of_tune

ASSETS = Path(__file__).resolve().parents[2] / "assets"
RATE = 44100
WINDOW = 2048

SHORTEST_SECONDS = {
    "title": 36,
    "play": 64,
    "tense": 40,
    "shop": 22,
    "ending": 40,
    "guardian": 45,
    "ice": 55,
    "wrecks": 55,
    "solar": 55,
    "hive": 55,
    "maelstrom": 55,
    "blockade": 55,
    "dash": 45,
    "reunion": 55,
}
VOYAGE_TUNES = ["ice", "wrecks", "solar", "hive", "maelstrom", "blockade", "dash"]
NOTE_NAMES = ["A", "Bb", "B", "C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#"]
VARIED = get_args(sounds.Varied)
WARNINGS = [
    *("oxygen_low", "oxygen_empty", "heartbeat", "choke"),
    *("turret_charge", "turret_warp", "turret_widen", "hit"),
    *("flare_warning", "salvo_warning", "downed", "trap_sprung", "attack_warning"),
]


def variants(name):
    return [f"{name}_{take + 1}" for take in range(sounds.TAKES[name])]


TAKES = [variant for name in sounds.TAKES for variant in variants(name)]


@cache
def load(name):
    folder = "music" if name in SHORTEST_SECONDS else "sounds"
    samples, rate = soundfile.read(ASSETS / folder / f"{name}.ogg", dtype="float32")
    assert rate == RATE
    return samples


def peak(samples):
    return np.abs(samples).max()


def decibels(amplitude):
    return 20 * np.log10(amplitude)


@cache
def band_levels(name):
    """Levels in dB by time and half-octave band, over what a laptop's speakers can play."""
    samples = load(name)
    mono = samples.mean(axis=1) if samples.ndim == 2 else np.pad(samples, WINDOW // 2)
    hop = WINDOW if samples.ndim == 2 else WINDOW // 4
    windows = np.lib.stride_tricks.sliding_window_view(mono, WINDOW)[::hop]
    power = np.abs(np.fft.rfft(windows * np.hanning(WINDOW))) ** 2
    edges = np.round(200 * 2 ** (np.arange(11) / 2) * WINDOW / RATE).astype(int)
    return 10 * np.log10(np.add.reduceat(power, edges, axis=1)[:, :-1] + 1e-12)


@cache
def louder_moments(music):
    return np.percentile(band_levels(music), 90, axis=0)


def margin_over(music, effect):
    """How far an effect rises above the music's louder moments, in one of its own main bands."""
    levels = band_levels(effect).max(axis=0)
    margins = levels - louder_moments(music)
    return margins[levels > levels.max() - 3].max()


def mean_pitch(name):
    """The centre of the spectrum, in semitones."""
    power = np.abs(np.fft.rfft(load(name), RATE))[1:] ** 2
    return np.average(12 * np.log2(np.arange(1, len(power) + 1)), weights=power)


@cache
def note_strengths(name):
    """The power of each note of the octave, over the range in which melodies and chords lie."""
    samples = load(name)
    mono = samples.mean(axis=1) if samples.ndim == 2 else samples
    windows = np.pad(mono, (0, -len(mono) % RATE)).reshape(-1, RATE)
    hertz = np.arange(200, 2000)
    power = (np.abs(np.fft.rfft(windows))[:, hertz] ** 2).sum(axis=0)
    notes = np.round(12 * np.log2(hertz / 440)).astype(int) % 12
    return dict(zip(NOTE_NAMES, np.bincount(notes, power), strict=True))


def test_exactly_the_expected_files_ship_and_stay_small():
    music, effects = list(ASSETS.glob("music/*")), list(ASSETS.glob("sounds/*"))
    assert set(SHORTEST_SECONDS) == set(sounds.TUNES)
    assert {path.name for path in music} == {f"{name}.ogg" for name in SHORTEST_SECONDS}
    assert {path.name for path in effects} == {f"{name}.ogg" for name in TAKES}
    assert sum(path.stat().st_size for path in music + effects) < 12_000_000
    assert sum(len(load(name)) for name in TAKES) / RATE < 80


@pytest.mark.sweep
@pytest.mark.parametrize("name", SHORTEST_SECONDS)
def test_music_is_long_enough_and_in_stereo(name):
    left, right = load(name).T
    assert len(left) / RATE >= SHORTEST_SECONDS[name]
    assert 0.5 < np.corrcoef(left, right)[0, 1] < 0.99


@pytest.mark.sweep
@pytest.mark.parametrize("name", SHORTEST_SECONDS)
def test_music_is_evenly_loud_with_headroom(name):
    assert pyloudnorm.Meter(RATE).integrated_loudness(load(name)) == pytest.approx(-20, abs=0.5)
    assert decibels(peak(load(name))) <= -7


@pytest.mark.parametrize("name", SHORTEST_SECONDS)
def test_music_loops_without_a_click_or_a_gap(name):
    reach = RATE // 100
    before, after = load(name)[-reach:], load(name)[:reach]
    steps_nearby = max(peak(np.diff(before, axis=0)), peak(np.diff(after, axis=0)))
    assert peak(after[0] - before[-1]) <= min(steps_nearby, 0.02)
    assert decibels(min(before.std(), after.std())) > -50


@pytest.mark.parametrize("name", TAKES)
def test_effect_starts_at_once_and_has_clean_ends(name):
    samples = load(name)
    assert samples.ndim == 1
    assert decibels(peak(samples)) <= -7.5
    assert peak(samples[: RATE // 100]) > 0.05 * peak(samples)
    assert abs(samples[0]) < 0.005
    assert peak(samples[-8:]) < 0.002


@pytest.mark.parametrize(
    ("name", "seconds"),
    [("heartbeat", 0.6), ("voice", 0.08), ("asteroid_warning", 0.08), ("gadget", 0.12)],
)
def test_rapidly_repeated_effects_are_short(name, seconds):
    assert all(len(load(variant)) / RATE < seconds for variant in variants(name))


@pytest.mark.parametrize("name", VARIED)
def test_variants_differ_in_pitch(name):
    for one, other in combinations(variants(name), 2):
        assert abs(mean_pitch(one) - mean_pitch(other)) > 0.7


@pytest.mark.parametrize("music", ["play", "tense", "guardian", *VOYAGE_TUNES])
@pytest.mark.parametrize("name", WARNINGS)
def test_warnings_stand_above_the_music(name, music):
    assert min(margin_over(music, variant) for variant in variants(name)) >= 8


@pytest.mark.parametrize("music", ["play", "tense", *VOYAGE_TUNES])
def test_asteroid_warning_is_audible_but_modest(music):
    assert all(2 < margin_over(music, variant) < 12 for variant in variants("asteroid_warning"))


@pytest.mark.parametrize("name", SHORTEST_SECONDS)
def test_the_limiter_knows_the_peak_of_each_tune(name):
    assert 0 <= peak_of_tune(ASSETS / "music" / f"{name}.ogg") - peak(load(name)) < 0.011


def test_each_note_of_a_chain_is_higher_than_the_last():
    def bell(name):
        spectrum = np.abs(np.fft.rfft(load(name)[RATE // 7 :], RATE))
        return spectrum[300:].argmax()

    assert all(bell(a) < bell(b) for a, b in pairwise(variants("block")))


@pytest.mark.parametrize("music", ["play", "guardian", *VOYAGE_TUNES])
def test_each_note_of_a_chain_stands_above_the_music(music):
    assert min(margin_over(music, take) for take in variants("block")) > 6


@pytest.mark.parametrize("music", VOYAGE_TUNES)
def test_each_note_of_a_chain_is_in_key(music):
    strengths = note_strengths(music)
    key = sorted(strengths, key=strengths.get)[-7:]
    for take in variants("block"):
        rung = note_strengths(take)
        assert max(rung, key=rung.get) in key

"""Measurements of the notes from which the tune of Rush is played."""

import numpy as np
import pytest

from mining_star.devices.arrangement import every_sample
from mining_star.devices.rush_score import CHORDS
from tests.listening import RATE, samples_of


def spectrum_of(sample):
    """One line a hertz."""
    return np.abs(np.fft.rfft(samples_of(sample).mean(axis=1), RATE))


def pitch_at(hertz):
    return 69 + 12 * np.log2(hertz / 440)


def played_by(instrument):
    return [sample for sample in every_sample() if sample.instrument == instrument]


def test_each_note_starts_at_once_and_has_clean_ends():
    for sample in every_sample():
        levels = np.abs(samples_of(sample)).max(axis=1)
        assert levels[: RATE // 100].max() > 0.05 * levels.max(), sample
        assert max(levels[0], *levels[-8:]) < 0.006, sample


@pytest.mark.parametrize("instrument", ["lead", "flute", "pluck", "bass"])
def test_each_note_is_in_tune(instrument):
    for sample in played_by(instrument):
        above = pitch_at(spectrum_of(sample).argmax()) - sample.pitch
        assert min(abs(above), abs(above - 12)) < 0.3, sample  # its octave may be the stronger


@pytest.mark.parametrize("instrument", ["keys", "stab"])
def test_each_chord_has_its_three_notes_above_all_others(instrument):
    hertz = np.arange(200, 1100)
    names = np.round(pitch_at(hertz)).astype(int) % 12
    tones = {chord.bass[0]: chord.tones for chord in CHORDS.values()}
    for sample in played_by(instrument):
        strengths = np.bincount(names, spectrum_of(sample)[hertz] ** 2)
        assert set(strengths.argsort()[-3:]) == {tone % 12 for tone in tones[sample.pitch]}

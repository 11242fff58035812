"""What the band of a Rush plays, and on which tick."""

from functools import cache
from itertools import pairwise, product

import pyloudnorm
import pytest

from mining_star.devices.arrangement import STEPS_A_BAR, every_sample, measure_of, section_of
from mining_star.devices.rush_score import CADENCE, SECTIONS
from mining_star.model.events import Kind
from mining_star.session.band import HARMONY_FROM
from tests.listening import FRAMES_A_TICK, RATE, hear_run, mix_of
from tests.sweeps import quick_and_swept

TEMPOS = quick_and_swept(["hard"], ["relaxed", "normal", "hard"])
D_MAJOR = {2, 4, 6, 7, 9, 11, 1}

heard = cache(hear_run)


def ticks_of(kind, happened):
    return sorted({tick for tick, event in happened if event.kind is kind})


def clumsy_run():
    return heard("relaxed", ticks=5000, lapses=True)


@pytest.mark.parametrize("difficulty", TEMPOS)
def test_the_count_in_and_then_the_kick_mark_every_beat(difficulty):
    listener, _ = heard(difficulty)
    rush = listener.world.rush
    beat, bar, kicks = rush.rules.beat, rush.rules.bar, set(listener.ticks_of("kick"))
    assert listener.ticks_of("stick")[:4] == [1, beat, 2 * beat, 3 * beat]
    for wave in rush.waves:
        for tick in wave.ticks[bar::beat]:
            assert tick in kicks or any(0 <= tick - hole < bar for hole in listener.damped)


@pytest.mark.parametrize("difficulty", TEMPOS)
def test_each_shot_has_one_note_and_each_block_the_melody_of_its_beat(difficulty):
    listener, happened = heard(difficulty)
    beat, blocks = listener.world.rush.rules.beat, ticks_of(Kind.BLOCKED, happened)
    assert listener.ticks_of("gun") == ticks_of(Kind.TURRET_FIRED, happened)
    lead = listener.ticks_of("lead")
    assert len(blocks) > 100
    assert [tick for tick in lead if tick % beat == 0] == blocks
    assert len(lead) > len(blocks)
    assert {tick - tick % beat for tick in lead} == set(blocks)


@pytest.mark.sweep
@pytest.mark.parametrize("difficulty", TEMPOS)
def test_it_builds_with_each_wave_and_is_as_loud_as_the_other_tunes(difficulty):
    listener, _ = heard(difficulty)
    backing = [(t, note) for t, note in listener.notes if note.part not in ("gun", "melody")]
    waves = listener.world.rush.waves
    notes_a_tick = [
        sum(note.strength for tick, note in backing if tick in wave.ticks) / len(wave.ticks)
        for wave in waves
    ]
    assert all(before < after for before, after in pairwise(notes_a_tick))
    mix = mix_of(
        [(t, note) for t, note in listener.notes if note.part != "gun"], waves[-1].ticks.stop
    )
    loudness = pyloudnorm.Meter(RATE).integrated_loudness
    first, third, last = (
        loudness(mix[wave.ticks.start * FRAMES_A_TICK : wave.ticks.stop * FRAMES_A_TICK])
        for wave in (waves[0], waves[2], waves[-1])
    )
    assert first + 1 < third < last - 2
    assert third == pytest.approx(-20.5, abs=2)


def test_nothing_clatters_across_the_beat_and_the_last_chord_stands_alone():
    listener, _ = heard("hard")
    effects, end = {effect for _, effect in listener.effects}, listener.world.tick
    assert {"parry", "wave_begins", "lasted"} <= effects
    assert not effects & {"chip", "turret_charge", "turret_fire", "turret_jam", "block"}
    assert (end, "lasted") in listener.effects
    assert listener.notes[-1][0] < end


def test_a_broken_chain_is_a_hole_out_of_which_the_parts_come_back_in_turn():
    listener, happened = clumsy_run()
    beat, breaks = listener.world.rush.rules.beat, ticks_of(Kind.CHAIN_BROKEN, happened)
    assert listener.damped == breaks
    hole = next(first for first, second in pairwise(breaks) if second - first > 12 * beat)
    returns = {}
    for tick, note in listener.notes:
        if tick >= hole:
            returns.setdefault(note.part, (tick - hole) / beat)
    assert 3 <= returns["hat"] < returns["kick"] < returns["keys"] <= 9


def test_a_missed_shot_plays_no_lead_and_only_a_long_chain_has_harmony():
    listener, happened = clumsy_run()
    chains = {tick: event.amount for tick, event in happened if event.kind is Kind.BLOCKED}
    missed = set(ticks_of(Kind.MISSED, happened)) - chains.keys()
    assert missed
    assert not missed & set(listener.ticks_of("lead"))
    harmonies = [tick for tick, note in listener.notes if note.part == "harmony"]
    assert harmonies == [tick for tick, chain in chains.items() if chain >= HARMONY_FROM] != []


def test_two_players_make_one_band():
    listener, _ = heard("relaxed", players=2, ticks=1500)
    played = [(tick, note.part) for tick, note in listener.notes]
    assert listener.ticks_of("lead")
    assert len(played) == len(set(played))


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: SECTIONS.index(section))
def test_the_melody_is_in_key_and_on_the_chord_at_each_bar(section):
    for bar in section.melody + CADENCE:
        assert len(bar.melody) == STEPS_A_BAR
        assert all(bar.melody[::4])
        chord = {tone % 12 for tone in bar.chord.tones}
        assert {pitch % 12 for pitch in (*bar.melody, *bar.chord.tones) if pitch} <= D_MAJOR
        assert {pitch % 12 for pitch in (bar.melody[0], bar.melody[8], *bar.chord.bass)} <= chord
    for line in (*section.opening.values(), *section.backing.values()):
        assert {len(bar) for bar in line.split("|")} == {STEPS_A_BAR}


def test_any_number_of_waves_of_any_length_ends_in_the_storm_with_samples_that_ship():
    assert [section_of(wave, 6) for wave in range(1, 7)] == list(SECTIONS)
    assert section_of(1, 1) is section_of(12, 12) is SECTIONS[-1] is not section_of(11, 12)
    shipped = set(every_sample())
    for section, bars in product(SECTIONS, (2, 3, 9, 32)):
        measures = [measure_of(section, bar, bars) for bar in range(bars)]
        assert measures[-1].bar is CADENCE[-1]
        for measure, step in product(measures, range(STEPS_A_BAR)):
            assert {note.sample for note in measure.accompaniment(step)} <= shipped

import shutil
import time
from dataclasses import replace
from random import Random

import numpy as np
import pygame
import pytest
import soundfile

from mining_star.devices import limiter, sound_files
from mining_star.devices.audio import OTHER_CHANNELS, Audio
from mining_star.devices.sound_files import peak_of
from mining_star.devices.sounds import TAKES, WARNINGS, effect_of
from mining_star.model.events import Event, Kind
from mining_star.storage import resources
from mining_star.storage.resources import ASSETS, AssetError
from mining_star.storage.settings import Settings
from tests.helpers import MINERAL

RATE = 44_100
FULL = replace(Settings(), music_volume=100, effects_volume=100)
LONG = ("guardian_falls", "landed", "liftoff", "flare_sweep", "guardian_wakes", "died")


class Channel:
    """Stands for one of the mixer's, and plays until it is told to stop."""

    def __init__(self):
        self.stop()

    def stop(self):
        self.sound, self.sides = None, (1, 1)

    def play(self, sound):
        if self.sound:
            self.stop()
        self.sound, self.first_sides = sound, self.sides

    def set_volume(self, *sides):
        self.sides = sides

    def get_busy(self):
        return self.sound is not None


@pytest.fixture
def audio():
    yield Audio(Settings())
    pygame.mixer.quit()


@pytest.fixture
def channels(monkeypatch):
    channels = [Channel() for _ in range(len(WARNINGS) + OTHER_CHANNELS)]
    monkeypatch.setattr(pygame.mixer, "Channel", channels.__getitem__)
    return channels


@pytest.fixture
def assets(tmp_path, monkeypatch):
    """A copy that the test may change."""
    for folder in ("music", "sounds", "notes"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)
    for module in (resources, sound_files):
        monkeypatch.setattr(module, "ASSETS", tmp_path)
    return tmp_path


@pytest.fixture
def record(tmp_path, monkeypatch):
    """Gives the peak of what SDL really mixes at full volume, if these effects come each tick."""
    tape = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "3")

    def record(effects):
        audio = Audio(FULL)
        if not audio.working:
            pytest.skip("this SDL has no disk driver")
        audio.music("guardian")
        for _ in range(30):
            audio.tick()
            for effect in effects:
                audio.play(effect)
            size, deadline = tape.stat().st_size, time.monotonic() + 30
            while tape.stat().st_size == size:
                assert time.monotonic() < deadline, "the mixer has stopped"
                time.sleep(0.001)
        pygame.mixer.quit()
        return np.abs(np.fromfile(tape, np.int16) / 32768).max()

    yield record
    pygame.mixer.quit()


def busy(channels):
    return [channel for channel in channels if channel.sound]


def true_peak(sound):
    return np.abs(np.frombuffer(sound.get_raw(), np.int16).astype(int)).max() / 32768


def raw(name):
    return pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg").get_raw()


def write_roar(path, channels=1):
    tone = np.sin(np.arange(RATE // 2) * 2 * np.pi * 440 / RATE)
    soundfile.write(path, np.column_stack([tone] * channels), RATE)


def test_every_event_has_its_own_sound():
    effects = [effect_of(Event(kind, 0, 0, "coal")) for kind in Kind]
    effects.remove(effect_of(Event(Kind.CLEARED, 0, 0)))  # a trial ends as a Rush does
    assert len(set(effects)) == len(effects)
    effects += [effect_of(Event(Kind.MINED, 0, 0, name)) for name in MINERAL]
    assert set(effects) <= TAKES.keys()


@pytest.mark.parametrize("warning", ["died", "downed", "trap_sprung"])
def test_no_flurry_of_other_sounds_cuts_a_warning_off(audio, channels, warning):
    audio.play(warning)
    for _ in range(50):
        audio.tick()
        audio.play("chip")
    assert channels[WARNINGS.index(warning)].sound.get_raw() == raw(f"{warning}_1")


def test_sounds_are_panned_and_vary_in_pitch(audio, channels):
    played, heard = set(), []
    for x in (0, 800, 1600) * 30:
        audio.sound([Event(Kind.STRUCK, x, 0, "coal")])
        (channel,) = busy(channels)
        played.add(channel.sound)
        heard.append(channel.sides)
        channel.stop()
        audio.tick()
    assert np.round(heard[:3], 2).tolist() == [[0.7, 0.21], [0.7, 0.7], [0.21, 0.7]]
    assert len(played) == 3


def test_the_note_climbs_with_the_chain(audio, channels):
    for chain, take in enumerate([*range(1, 11), 10, 10], start=1):
        audio.tick()
        audio.sound([Event(Kind.BLOCKED, 0, 0, "coal", chain)])
        assert channels[WARNINGS.index("block")].sound.get_raw() == raw(f"block_{take}")


def test_a_recording_of_every_effect_at_once_does_not_clip(record):
    assert 0.1 < record(TAKES) < 0.99


def test_without_the_limiter_it_would(record, monkeypatch):
    monkeypatch.setattr(limiter, "CEILING", 100)
    assert record(TAKES) > 0.999


def test_nor_does_one_of_files_replaced_by_far_louder_ones(assets, record):
    write_roar(assets / "music" / "guardian.ogg", channels=2)
    for name in ("died", "choke"):
        write_roar(assets / "sounds" / f"{name}_1.ogg")
    assert 0.3 < record(["died", "choke"]) < 0.99


def test_the_sum_stays_in_range_even_if_every_peak_coincides(audio, channels):
    audio.apply(FULL)
    audio.music("shop")
    tune = np.abs(soundfile.read(ASSETS / "music" / "shop.ogg")[0]).max()
    dice, peaks, sums = Random(1), {}, []
    for _ in range(400):
        audio.tick()
        audio.play(dice.choice(list(TAKES)), dice.uniform(-100, 1700))
        total = np.full(2, tune * pygame.mixer.music.get_volume())
        for channel in busy(channels):
            if channel.sound not in peaks:
                peaks[channel.sound] = true_peak(channel.sound)
            total += peaks[channel.sound] * np.array(channel.sides)
            if dice.random() < 0.1:
                channel.stop()
        sums.append(total.max())
    assert 0.9 < np.median(sums) <= max(sums) < 1


def test_a_sound_is_turned_down_before_it_starts(audio, channels):
    audio.play("died")
    audio.play("died")
    assert [channel.first_sides for channel in busy(channels)] == [(0.7, 0.7)]


def test_all_is_turned_down_together_only_while_it_must_be(audio, channels):
    audio.music("play")
    usual = pygame.mixer.music.get_volume()
    audio.play("hit")
    audio.play("turret_fire")
    assert {channel.sides for channel in busy(channels)} == {(0.7, 0.7)}
    for effect in WARNINGS:
        audio.tick()
        audio.play(effect)
    lowered = pygame.mixer.music.get_volume()
    assert lowered < usual / 2
    assert channels[0].sides == pytest.approx((lowered, lowered), abs=0.01)
    for channel in channels:
        channel.stop()
    audio.tick()
    assert lowered < pygame.mixer.music.get_volume() < lowered + 0.03
    for _ in range(60):
        audio.tick()
    assert pygame.mixer.music.get_volume() == usual


@pytest.mark.parametrize("sample", [0, 255, 256, -1, -256, -257, 12_345, 32_767, -32_768])
def test_a_peak_is_never_underrated(audio, sample):
    sound = pygame.mixer.Sound(buffer=np.array([0, 0, 0, sample, 0, 0], np.int16).tobytes())
    assert 0 <= peak_of(sound) - abs(sample) / 32768 <= 1 / 128


def test_effects_that_come_together_all_start_at_once(audio, channels):
    for effect in LONG:
        audio.play(effect)
    assert len(busy(channels)) == len(LONG)


def test_a_sound_is_decoded_once(audio, channels):
    beats = set()
    for effect in TAKES:
        audio.play("heartbeat")
        beats.add(channels[WARNINGS.index("heartbeat")].sound)
        audio.tick()
        audio.play(effect)
    assert len(beats) == 1


def test_the_music_follows_the_run(playing):
    world, audio = playing.world, playing.game.audio
    world.astronaut.x, world.astronaut.y, world.purse.gold = 1400, 150, 10_000
    assert audio.tune == "play"
    playing.tap("space")
    assert audio.tune == "shop"
    playing.tap("esc")
    assert (audio.tune, pygame.mixer.music.get_busy()) == ("tense", True)


def test_a_tune_is_resumed_within_its_length(assets, audio, monkeypatch):
    soundfile.write(assets / "music" / "play.ogg", np.zeros(2 * RATE), RATE)
    starts = []
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 4_500)
    monkeypatch.setattr(pygame.mixer.music, "play", lambda _, start, **how: starts.append(start))
    for tune in ("play", "shop", "play"):
        audio.music(tune)
    assert starts == pytest.approx([0, 0, 0.5])


@pytest.mark.parametrize("name", ["sounds/block_10.ogg", "music/dash.ogg", "notes/kick.ogg"])
def test_a_missing_file_is_named_at_the_start(assets, name):
    (assets / name).unlink()
    with pytest.raises(AssetError, match=name.partition("/")[2]):
        Audio(Settings())


def test_a_broken_effect_is_named(assets, audio):
    (assets / "sounds" / "died_1.ogg").write_bytes(b"junk")
    with pytest.raises(AssetError, match="died_1"):
        audio.play("died")


def test_the_heart_beats_faster_as_the_air_runs_out(start, monkeypatch):
    driver, beats = start(no_damage=True), []
    driver.tap("enter")
    monkeypatch.setattr(
        driver.game.audio, "play", lambda *how: beats.append((driver.world.tick, how))
    )
    driver.wait(45 * 60)
    ticks = [tick for tick, how in beats if how == ("heartbeat",)]
    assert ticks[0] == pytest.approx(25 * 60, abs=2)
    assert ticks[1] - ticks[0] > 60 > ticks[-1] - ticks[-2]


def test_with_no_sound_device_the_game_plays_silently(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    driver = start()
    driver.tap("enter", "p", "4", "left", "esc", "esc", "k")
    driver.wait(300)
    assert (driver.game.audio.working, driver.world.tick) == (False, 302)


def test_a_minimised_game_is_silent_whatever_tune_comes_next(driver):
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait()
    assert not pygame.mixer.music.get_busy()
    driver.game.audio.music("play")
    driver.game.audio.play("died")
    assert not pygame.mixer.music.get_busy()
    assert not pygame.mixer.get_busy()
    driver.post(pygame.WINDOWRESTORED)
    driver.wait()
    assert pygame.mixer.music.get_busy()


def test_the_effects_volume_is_obeyed(driver, channels):
    driver.game.change(effects_volume=20)
    driver.game.audio.play("chip")
    assert [channel.sides for channel in busy(channels)] == [(0.2, 0.2)]

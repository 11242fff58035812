"""The tune of Rush in the real game and its mixer."""

from dataclasses import replace

import pygame
import pytest

from mining_star.devices import sound_files
from mining_star.devices.arrangement import every_sample
from mining_star.devices.audio import CHANNELS, PART_CHANNELS, STANDSTILL, Audio
from mining_star.devices.limiter import CEILING
from mining_star.devices.notes import PARTS, Note, Sample
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.requests import Continue, Go, NewRun, Watch
from mining_star.storage.settings import Settings
from tests.devices.test_audio import Channel, busy, true_peak

SETUP = new_setup(("rush", "hard"), 1)
BAR = SETUP.rules.rush.bar
KICK, GUN = Note("kick", Sample("kick")), Note("gun", Sample("gun", 38))


class DampedChannel(Channel):
    def fadeout(self, _):
        self.stop()


@pytest.fixture
def channels(monkeypatch):
    channels = [DampedChannel() for _ in range(CHANNELS)]
    monkeypatch.setattr(pygame.mixer, "Channel", channels.__getitem__)
    return channels


@pytest.fixture
def audio():
    yield Audio(Settings())
    pygame.mixer.quit()


def begin(driver):
    """With the expert at the controls."""
    driver.app.follow(NewRun(SETUP, confirmed=True))
    pilot = Autopilot(SKILLS["expert"], 1)
    driver.game.command = lambda world, seat=0: pilot.command(world)
    return driver


def listen(driver, world):
    """Gives a list that gains each note of the backing, with its tick."""
    notes, audio = [], driver.game.audio

    def play_notes(due):
        due = list(due)
        notes.extend((world().tick, note) for note in due if note.part in ("kick", "bass", "hat"))
        Audio.play_notes(audio, due)

    audio.play_notes = play_notes
    return notes


def test_the_music_keeps_to_the_tick_through_a_pause_a_slower_game_and_continue(start):
    driver = begin(start())
    plain = listen(driver, lambda: driver.world)
    driver.wait(3 * BAR)
    assert driver.world.blocks, "for there to be no hit-stop"
    assert driver.world.tick == 3 * BAR
    assert not pygame.mixer.music.get_busy()

    driver = begin(start(game_speed=70))
    broken = listen(driver, lambda: driver.world)
    driver.wait_until(lambda: driver.world.tick == BAR + 17)
    driver.tap("esc")
    driver.wait(50)
    driver.tap("esc")
    driver.wait_until(lambda: driver.world.tick == 2 * BAR + 5)
    driver.app.follow(Continue("rush"))
    driver.wait_until(lambda: driver.scene == "pause")
    driver.app.follow(Go.BACK)
    driver.wait_until(lambda: driver.world.tick == 3 * BAR)
    assert broken == plain != []


def test_the_viewer_plays_it_from_a_seek_and_is_silent_when_fast(driver):
    run, pilot = Run(SETUP), Autopilot(SKILLS["expert"], 1)
    for _ in range(8 * BAR):
        run.step(pilot.command(run.world))
    driver.app.follow(Watch(run.replay(), start=2 * BAR + 11))
    viewer = driver.app.flow.scene
    notes = listen(driver, lambda: viewer.playback.world)
    driver.wait_until(lambda: viewer.playback.world.tick >= 3 * BAR)
    assert [tick - 2 * BAR for tick, note in notes if note.part == "kick"] == [30, 60, 90, 120]
    assert not pygame.mixer.music.get_busy()
    driver.choose("replay.speed")
    driver.choose("replay.speed")
    notes.clear()
    driver.wait(BAR // 2)
    assert not notes


@pytest.mark.parametrize("leaving", [Go.PAUSE, Go.TITLE])
def test_it_falls_silent_when_the_run_stands_still(driver, channels, leaving):
    begin(driver).wait(BAR)
    band = [channels[number] for number in PART_CHANNELS.values()]
    assert len(busy(band)) >= 3
    driver.app.follow(leaving)
    driver.wait(STANDSTILL)
    assert not busy(band)


def test_nothing_is_decoded_once_the_count_in_is_over(driver, monkeypatch):
    begin(driver).wait(BAR)
    monkeypatch.delattr(sound_files, "_load")
    driver.wait(5 * BAR)
    assert driver.world.purse.earned
    driver.game.audio.play_notes(Note("melody", sample) for sample in every_sample())


def test_with_no_sound_device_it_plays_the_same(start, monkeypatch):
    def play():
        driver = begin(start())
        driver.wait(3 * BAR)
        return driver.game.audio.working, driver.world.checksum()

    _, checksum = play()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert play() == (False, checksum)


def test_a_hushed_game_plays_no_note(audio, channels):
    audio.hush(True)
    audio.play_notes([KICK])
    assert not busy(channels)


def test_the_band_has_the_volume_of_the_music_and_the_guns_that_of_the_effects(audio, channels):
    audio.play_notes([KICK, GUN])
    audio.apply(replace(Settings(), music_volume=20, effects_volume=90))
    assert [channel.sides for channel in busy(channels)] == [(0.2, 0.2), (0.9, 0.9)]


def test_the_limiter_counts_the_notes(audio, channels):
    audio.apply(replace(Settings(), music_volume=100, effects_volume=100))
    audio.play_notes(KICK._replace(part=part) for part in PARTS)
    total = sum(true_peak(channel.sound) * channel.sides[0] for channel in busy(channels))
    assert 0.9 < total <= CEILING

from types import SimpleNamespace

import numpy as np
import pygame
import pytest
import soundfile

from mining_star.devices.audio import WARNINGS
from mining_star.devices.sounds import TAKES, effect_of
from mining_star.devices.workarounds.faults import seconds_of
from mining_star.model.events import Event, Kind
from mining_star.storage.resources import ASSETS, AssetError
from tests.helpers import MINERAL


def test_every_event_has_its_own_sound():
    alike = {Kind.CRACKED: Kind.STRUCK, Kind.SPILLED: Kind.BAG_FULL, Kind.DASH_BEGAN: Kind.ESCAPED}
    effects = [effect_of(Event(kind, 0, 0, "coal")) for kind in Kind]
    assert len(set(effects)) == len(Kind) - len(alike)
    assert all(effect_of(Event(a, 0, 0)) == effect_of(Event(b, 0, 0)) for a, b in alike.items())
    effects += [effect_of(Event(Kind.MINED, 0, 0, name)) for name in MINERAL]
    assert set(effects) <= TAKES.keys()


def test_no_flurry_of_other_sounds_cuts_a_warning_off(driver):
    audio = driver.game.audio
    audio.play("died")
    for _ in range(50):
        audio.play("chip")
    assert pygame.mixer.Channel(WARNINGS.index("died")).get_sound() is audio._effects["died"][0]


def test_sounds_are_panned_and_vary_in_pitch(driver, monkeypatch):
    played, heard = [], []
    channel = SimpleNamespace(play=played.append, set_volume=lambda *sides: heard.append(sides))
    monkeypatch.setattr(driver.game.audio, "_channel", lambda _: channel)
    for x in (0, 800, 1600) * 30:
        driver.game.audio.sound([Event(Kind.STRUCK, x, 0, "coal")])
    assert np.round(heard[:3], 2).tolist() == [[0.7, 0.21], [0.7, 0.7], [0.21, 0.7]]
    assert len(set(played)) == 3


def test_the_music_follows_the_run(playing):
    world, audio = playing.world, playing.game.audio
    world.astronaut.x, world.astronaut.y, world.inventory.gold = 1400, 150, 10_000
    assert audio.tune == "play"
    playing.tap("space")
    assert audio.tune == "shop"
    playing.tap("esc")
    assert (audio.tune, pygame.mixer.music.get_busy()) == ("tense", True)


def test_a_tune_is_resumed_within_its_length():
    path = ASSETS / "music" / "play.ogg"
    assert seconds_of(path) == pytest.approx(soundfile.info(path).duration)


def test_a_broken_effect_is_named_before_play_begins(driver):
    driver.game.audio._files["hit"][1] = ASSETS / "CREDITS.md"
    with pytest.raises(AssetError, match="CREDITS"):
        driver.tap("enter")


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


def test_the_effects_volume_is_obeyed(driver):
    driver.game.change(effects_volume=20)
    heard = []
    driver.game.audio._channel = lambda _: SimpleNamespace(
        play=id, set_volume=lambda *sides: heard.append(sides)
    )
    driver.game.audio.play("chip")
    assert heard == [(0.2, 0.2)]

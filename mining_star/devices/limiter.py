"""Keeps the mix from clipping. SDL only adds its channels up, and pygame cannot look at the sum.

So this adds up the peaks of all that is playing, and turns everything down together while they
could pass full scale. That needs no clock, and warnings stand as far above the rest as ever.
"""

from typing import NamedTuple

import pygame

from mining_star.devices.sound_files import Take

CEILING = 0.98
RECOVERY = 0.02  # of full gain, each tick


class Voice(NamedTuple):
    """An effect or a note on a channel: its peak, and how much of it goes to each side."""

    peak: float
    left: float
    right: float
    is_music: bool


class Limiter:
    """Sets every volume in the mixer, and makes room for a sound before it starts."""

    def __init__(self) -> None:
        self._gain = 1.0
        self._music_volume = self._effects_volume = 0.0
        self._tune_peak = 0.0
        self._voices: dict[int, Voice] = {}

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects
        self._gain = self._safe_gain()
        self._tell_mixer()

    def expect_tune(self, peak: float) -> None:
        self._tune_peak = peak
        self._allow(self._gain)

    def play(
        self, number: int, take: Take, left: float, right: float, *, is_music: bool = False
    ) -> None:
        # A channel forgets its volume as a sound ends. If playing ended the old sound, the
        # mixer's thread could catch the new one before it had been turned down.
        channel = pygame.mixer.Channel(number)
        channel.stop()
        self._voices[number] = Voice(take.peak, left, right, is_music)
        self._allow(self._gain)
        self._tell_channel(number)
        channel.play(take.sound)

    def tick(self) -> None:
        self._voices = {
            number: voice
            for number, voice in self._voices.items()
            if pygame.mixer.Channel(number).get_busy()
        }
        self._allow(self._gain + RECOVERY)

    def _safe_gain(self) -> float:
        voices = self._voices.values()
        left = sum(self._volume_of(voice) * voice.peak * voice.left for voice in voices)
        right = sum(self._volume_of(voice) * voice.peak * voice.right for voice in voices)
        loudest = self._music_volume * self._tune_peak + max(left, right)
        return CEILING / max(CEILING, loudest)

    def _volume_of(self, voice: Voice) -> float:
        return self._music_volume if voice.is_music else self._effects_volume

    def _allow(self, wanted: float) -> None:
        before, self._gain = self._gain, min(wanted, self._safe_gain())
        if self._gain != before:
            self._tell_mixer()

    def _tell_mixer(self) -> None:
        pygame.mixer.music.set_volume(self._gain * self._music_volume)
        for number in self._voices:
            self._tell_channel(number)

    def _tell_channel(self, number: int) -> None:
        voice = self._voices[number]
        volume = self._gain * self._volume_of(voice)
        pygame.mixer.Channel(number).set_volume(volume * voice.left, volume * voice.right)

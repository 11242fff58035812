"""Music and effects. With no sound device, all of it quietly does nothing."""

import random
from functools import cache

import pygame
from tinytag import TinyTagException

from mining_star.devices.limiter import Limiter
from mining_star.devices.sound_files import (
    load_take,
    peak_of_tune,
    require_files,
    seconds_of,
    tune_file,
)
from mining_star.devices.sounds import SECTOR_TUNES, TAKES, TUNES, WARNINGS, Effect, Tune, effect_of
from mining_star.devices.workarounds.faults import for_sdl
from mining_star.devices.workarounds.startup import quietly
from mining_star.model.events import Event, Kind
from mining_star.model.units import WIDTH
from mining_star.storage.resources import AssetError
from mining_star.storage.settings import Settings

RESUMED: set[Tune] = {"play", "tense", *SECTOR_TUNES.values()}  # these go on after the shop

OTHER_CHANNELS = 8  # which all but the warnings take in turn

AT_THE_COUNTER = (Kind.SOLD, Kind.BOUGHT, Kind.REFUSED, Kind.ESCAPED)  # heard from the middle


class Audio:
    """The mixer: one tune at a time, and effects placed left or right."""

    def __init__(self, settings: Settings) -> None:
        require_files()
        self.tune: Tune | None = None
        self._places = dict.fromkeys(TUNES, 0.0)
        self._take = cache(load_take)  # all of them come to 11 MB
        self._seconds_of = cache(seconds_of)
        self._limiter = Limiter()
        self._next_channel = 0
        self._hushed = False
        try:
            # Apart from pygame.init(), which would hide a failure until the first sound.
            with quietly():
                pygame.mixer.init(44_100, -16, 2, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.working = False
            return
        self.working = True
        pygame.mixer.set_num_channels(len(WARNINGS) + OTHER_CHANNELS)
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        if self.working:
            self._limiter.set_volumes(settings.music_volume / 100, settings.effects_volume / 100)

    def tick(self) -> None:
        if self.working:
            self._limiter.tick()

    def play(self, effect: Effect, x: float = WIDTH / 2, step: int | None = None) -> None:
        """Any of its takes or, for a climbing effect, that of a step from 1."""
        if self.working and not self._hushed:
            takes = TAKES[effect]
            take = self._take(effect, min(step, takes) if step else random.randint(1, takes))
            side = 0.7 * min(max(2 * x / WIDTH - 1, -1), 1)
            self._limiter.play(self._channel(effect), take, min(1, 1 - side), min(1, 1 + side))

    def sound(self, events: list[Event]) -> None:
        # Two turrets that fire on the same tick make one sound, not one twice as loud.
        for effect, event in {effect_of(event): event for event in events}.items():
            if event.kind is Kind.BLOCKED:
                self.play(effect, event.x, step=event.amount)
            else:
                self.play(effect, WIDTH / 2 if event.kind in AT_THE_COUNTER else event.x)

    def music(self, tune: Tune | None) -> None:
        before, self.tune = self.tune, tune
        if tune == before or not self.working:
            return
        music = pygame.mixer.music
        if before in RESUMED:
            self._places[before] += max(0, music.get_pos()) / 1000
        music.stop()
        if tune is None:
            self._limiter.expect_tune(0)
            return
        path = tune_file(tune)
        try:
            music.load(for_sdl(path))
            self._limiter.expect_tune(peak_of_tune(path))
            seconds = self._places[tune] and self._seconds_of(path)
            music.play(-1, seconds and self._places[tune] % seconds, fade_ms=400)
        except (pygame.error, OSError, TinyTagException) as error:
            raise AssetError(path, error) from error
        if self._hushed:
            music.pause()

    def hush(self, hushed: bool) -> None:
        """Fall silent, as while the window is minimised, or go on from there."""
        self._hushed = hushed
        if self.working and hushed:
            pygame.mixer.stop()
            pygame.mixer.music.pause()
        elif self.working:
            pygame.mixer.music.unpause()

    def rewind(self) -> None:
        self._places = dict.fromkeys(TUNES, 0.0)

    def _channel(self, effect: Effect) -> int:
        if effect in WARNINGS:
            return WARNINGS.index(effect)
        self._next_channel = (self._next_channel + 1) % OTHER_CHANNELS
        return len(WARNINGS) + self._next_channel

"""Music and effects. With no sound device, all of it quietly does nothing."""

import random
from collections.abc import Callable, Iterable
from functools import cache, partial

import pygame
from tinytag import TinyTagException

from mining_star.devices.arrangement import every_sample
from mining_star.devices.limiter import Limiter
from mining_star.devices.notes import PARTS, Note
from mining_star.devices.sound_files import (
    Take,
    load_sample,
    load_take,
    peak_of_tune,
    require_files,
    seconds_of,
    tune_file,
)
from mining_star.devices.sounds import (
    RUSH_EFFECTS,
    SECTOR_TUNES,
    TAKES,
    TUNES,
    WARNINGS,
    Effect,
    Tune,
    effect_of,
)
from mining_star.devices.workarounds.faults import for_sdl
from mining_star.devices.workarounds.startup import quietly
from mining_star.model.events import Event, Kind
from mining_star.model.units import WIDTH
from mining_star.storage.resources import AssetError
from mining_star.storage.settings import Settings

RESUMED: set[Tune] = {"play", "tense", *SECTOR_TUNES.values()}  # these go on after the shop

OTHER_CHANNELS = 8  # which all but the warnings take in turn
PART_CHANNELS = {part: len(WARNINGS) + OTHER_CHANNELS + index for index, part in enumerate(PARTS)}
CHANNELS = len(WARNINGS) + OTHER_CHANNELS + len(PARTS)
DAMPING_MS = 80
STANDSTILL = 3  # ticks in which a Rush has not gone on, after which its notes are damped

AT_THE_COUNTER = (Kind.SOLD, Kind.BOUGHT, Kind.REFUSED, Kind.ESCAPED)  # heard from the middle


def side_of(x: float) -> float:
    """Where a place on the field is heard, between -1, the left, and 1."""
    return 0.7 * min(max(2 * x / WIDTH - 1, -1), 1)


def _shares(side: float, strength: float = 1) -> tuple[float, float]:
    return strength * min(1, 1 - side), strength * min(1, 1 + side)


class Audio:
    """The mixer: one tune at a time or the notes of a Rush, and effects placed left or right."""

    def __init__(self, settings: Settings) -> None:
        require_files()
        self.tune: Tune | None = None
        self._places = dict.fromkeys(TUNES, 0.0)
        self._take = cache(load_take)  # all of them come to 12 MB
        self._sample = cache(load_sample)  # and these to 9 MB
        self._to_decode: list[Callable[[], Take]] | None = None  # until a Rush is shown
        self._since_notes = STANDSTILL  # ticks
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
        pygame.mixer.set_num_channels(CHANNELS)
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        if self.working:
            self._limiter.set_volumes(settings.music_volume / 100, settings.effects_volume / 100)

    def tick(self) -> None:
        if not self.working:
            return
        self._limiter.tick()
        self._since_notes += 1
        if self._since_notes == STANDSTILL:
            self.damp_notes()
        if self._to_decode:
            self._to_decode.pop(0)()

    def play(self, effect: Effect, x: float = WIDTH / 2, step: int | None = None) -> None:
        """Any of its takes or, for a climbing effect, that of a step from 1."""
        if self.working and not self._hushed:
            takes = TAKES[effect]
            take = self._take(effect, min(step, takes) if step else random.randint(1, takes))
            self._limiter.play(self._channel(effect), take, *_shares(side_of(x)))

    def sound(self, events: list[Event]) -> None:
        # Two turrets that fire on the same tick make one sound, not one twice as loud.
        for effect, event in {effect_of(event): event for event in events}.items():
            if event.kind is Kind.BLOCKED:
                self.play(effect, event.x, step=event.amount)
            else:
                self.play(effect, WIDTH / 2 if event.kind in AT_THE_COUNTER else event.x)

    def prepare_notes(self) -> None:
        """Decode all that a Rush plays, a file each tick, so that no beat waits for one."""
        if self._to_decode is not None:
            return
        self._to_decode = [partial(self._sample, sample) for sample in every_sample()]
        for effect in RUSH_EFFECTS:
            self._to_decode += [partial(self._take, effect, n + 1) for n in range(TAKES[effect])]

    def play_notes(self, notes: Iterable[Note]) -> None:
        """Call it on every tick of a Rush, for when that stops, so does whatever still rings."""
        if not self.working or self._hushed:
            return
        self._since_notes = 0
        for note in notes:
            take, shares = self._sample(note.sample), _shares(note.side, note.strength)
            self._limiter.play(PART_CHANNELS[note.part], take, *shares, is_music=note.part != "gun")

    def damp_notes(self) -> None:
        if self.working:
            for number in PART_CHANNELS.values():
                pygame.mixer.Channel(number).fadeout(DAMPING_MS)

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

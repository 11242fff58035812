"""Music and effects. With no sound device, all of it quietly does nothing."""

import random
from pathlib import Path

import pygame

from mining_star.devices.sounds import SECTOR_TUNES, TAKES, TUNES, Effect, Tune, effect_of
from mining_star.devices.workarounds.faults import for_sdl, seconds_of
from mining_star.devices.workarounds.startup import quietly
from mining_star.model.events import Event, Kind
from mining_star.model.rules import WIDTH
from mining_star.storage.resources import AssetError, asset
from mining_star.storage.settings import Settings

RESUMED: set[Tune] = {"play", "tense", *SECTOR_TUNES.values()}  # these go on after the shop

# Each of these has a channel to itself, so that no flurry of other sounds can crowd it out.
WARNINGS: tuple[Effect, ...] = (
    *("hit", "choke", "oxygen_low", "oxygen_empty", "heartbeat", "died"),
    *("turret_warp", "turret_widen", "turret_charge"),
    *("block", "guardian_wakes", "guardian_falls", "flare_warning", "salvo_warning"),
)
OTHER_CHANNELS = 8

AT_THE_COUNTER = (Kind.SOLD, Kind.BOUGHT, Kind.REFUSED, Kind.ESCAPED)  # heard from the middle


class Audio:
    """The mixer: one tune at a time, and effects placed left or right."""

    def __init__(self, settings: Settings) -> None:
        self._tunes = {name: asset(f"music/{name}.ogg") for name in TUNES}
        self._files = {
            name: [asset(f"sounds/{name}_{take + 1}.ogg") for take in range(takes)]
            for name, takes in TAKES.items()
        }
        self.tune: Tune | None = None
        self._places = dict.fromkeys(TUNES, 0.0)
        self._effects: dict[Effect, list[pygame.mixer.Sound]] = {}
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
        self._volume = settings.effects_volume / 100
        if self.working:
            pygame.mixer.music.set_volume(settings.music_volume / 100)

    def load_effects(self) -> None:
        """Decode them all before play begins. The title starts sooner for not waiting on this."""
        if self.working:
            for effect in TAKES:
                self._takes(effect)

    def play(self, effect: Effect, x: float = WIDTH / 2, step: int | None = None) -> None:
        """Any of its takes or, for a climbing effect, that of a step from 1."""
        if not self.working or self._hushed:
            return
        channel = self._channel(effect)
        takes = self._takes(effect)
        channel.play(takes[min(step, len(takes)) - 1] if step else random.choice(takes))
        side = 0.7 * (2 * x / WIDTH - 1)
        channel.set_volume(self._volume * min(1, 1 - side), self._volume * min(1, 1 + side))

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
            return
        path = self._tunes[tune]
        try:
            music.load(for_sdl(path))
            start = self._places[tune] and self._places[tune] % seconds_of(path)
            music.play(-1, start, fade_ms=400)
        except (pygame.error, OSError, ArithmeticError) as error:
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

    def _takes(self, effect: Effect) -> list[pygame.mixer.Sound]:
        if effect not in self._effects:
            self._effects[effect] = [_load(path) for path in self._files[effect]]
        return self._effects[effect]

    def _channel(self, effect: Effect) -> pygame.mixer.Channel:
        if effect in WARNINGS:
            return pygame.mixer.Channel(WARNINGS.index(effect))
        self._next_channel = (self._next_channel + 1) % OTHER_CHANNELS
        return pygame.mixer.Channel(len(WARNINGS) + self._next_channel)


def _load(path: Path) -> pygame.mixer.Sound:
    try:
        return pygame.mixer.Sound(file=for_sdl(path))
    except (pygame.error, OSError) as error:
        raise AssetError(path, error) from error

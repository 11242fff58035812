"""The sound files: that they are there, how long and loud each is, and those kept decoded."""

from __future__ import annotations  # pygame may have been built without its mixer

import sys
from pathlib import Path
from typing import NamedTuple

import pygame

from mining_star.devices.sounds import TAKES, TUNES, WARNINGS, Effect, Tune
from mining_star.devices.tune_peaks import TUNE_PEAKS
from mining_star.devices.workarounds.faults import for_sdl
from mining_star.storage.resources import ASSETS, AssetError, require_assets

KEPT_SECONDS = 14  # of decoded effects, at 176 kB each
DECODED_A_TICK = 24_000  # bytes of file, which take about 4 ms

LONGEST_OGG_PAGE = 65_307
HIGH_BYTE = int(sys.byteorder == "little")
# For each high byte of a 16-bit sample, the most that the sample can be, in 128ths of full scale.
MAGNITUDES = bytes((*range(1, 129), *range(128, 0, -1)))


class Take(NamedTuple):
    """One file of an effect, decoded, with its peak as a share of full scale."""

    sound: pygame.mixer.Sound
    peak: float


class Shelf:
    """Decodes effects as they are needed, a few each tick, and keeps those last played."""

    def __init__(self) -> None:
        self._takes: dict[tuple[Effect, int], Take] = {}  # the longest unused comes first
        self._decoded = 0

    def tick(self) -> None:
        self._decoded = 0

    def fetch(self, effect: Effect, number: int) -> Take | None:
        """A take from 1, or nothing if this tick has done its share of decoding."""
        take = self._takes.pop((effect, number), None) or self._decode(effect, number)
        if take:
            self._takes[effect, number] = take
        return take

    def _decode(self, effect: Effect, number: int) -> Take | None:
        path = ASSETS / "sounds" / f"{effect}_{number}.ogg"
        try:
            size = path.stat().st_size
            if self._decoded and self._decoded + size > DECODED_A_TICK:
                return None
            sound = pygame.mixer.Sound(file=for_sdl(path))
        except (pygame.error, OSError) as error:
            raise AssetError(path, error) from error
        self._decoded += size
        self._make_room(sound.get_length())
        return Take(sound, peak_of(sound))

    def _make_room(self, seconds: float) -> None:
        """Silent takes go first. If all are playing one is cut short, and a warning last."""

        def worth(key: tuple[Effect, int]) -> int:
            playing = self._takes[key].sound.get_num_channels() > 0
            return playing + (playing and key[0] in WARNINGS)

        seconds += sum(take.sound.get_length() for take in self._takes.values())
        while self._takes and seconds > KEPT_SECONDS:
            sound = self._takes.pop(min(self._takes, key=worth)).sound
            sound.stop()
            seconds -= sound.get_length()


def require_files() -> None:
    """Name any file that is missing."""
    effects = [f"{name}_{take + 1}.ogg" for name, takes in TAKES.items() for take in range(takes)]
    require_assets("music", (f"{name}.ogg" for name in TUNES))
    require_assets("sounds", effects)


def tune_file(tune: Tune) -> Path:
    return ASSETS / "music" / f"{tune}.ogg"


def peak_of(sound: pygame.mixer.Sound) -> float:
    """Rounded up. Searching bytes for each level is many times quicker than ``max``."""
    levels = sound.get_raw()[HIGH_BYTE::2].translate(MAGNITUDES)
    return next((level for level in range(128, 0, -1) if level in levels), 0) / 128


def peak_of_tune(path: Path) -> float:
    """A tune is too long to measure, so one that is not as shipped may reach full scale."""
    return TUNE_PEAKS.get((path.name, path.stat().st_size), 1.0)


def seconds_of(path: Path) -> float:
    """The length of an Ogg Vorbis file, or 0 of any other. pygame would decode all of it."""
    with path.open("rb") as file:
        head = file.read(64)
        file.seek(max(0, path.stat().st_size - LONGEST_OGG_PAGE))
        tail = file.read()
    header, last_page = head.find(b"\x01vorbis"), tail.rfind(b"OggS")
    rate = int.from_bytes(head[header + 12 : header + 16], "little")
    samples = int.from_bytes(tail[last_page + 6 : last_page + 14], "little")
    return samples / rate if header >= 0 and last_page >= 0 and rate else 0.0

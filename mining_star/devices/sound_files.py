"""The sound files: that they are there, and how long and loud each is."""

from __future__ import annotations  # pygame may have been built without its mixer

import sys
from pathlib import Path
from typing import NamedTuple

import pygame
from tinytag import TinyTag

from mining_star.devices.arrangement import every_sample
from mining_star.devices.notes import Sample
from mining_star.devices.sounds import TAKES, TUNES, Effect, Tune
from mining_star.devices.tune_peaks import TUNE_PEAKS
from mining_star.devices.workarounds.faults import for_sdl
from mining_star.storage.resources import ASSETS, AssetError, require_assets

HIGH_BYTE = int(sys.byteorder == "little")
# For each high byte of a 16-bit sample, the most that the sample can be, in 128ths of full scale.
MAGNITUDES = bytes((*range(1, 129), *range(128, 0, -1)))


class Take(NamedTuple):
    """One file of an effect or a note, decoded, with its peak as a share of full scale."""

    sound: pygame.mixer.Sound
    peak: float


def load_take(effect: Effect, number: int) -> Take:
    """Takes are numbered from 1."""
    return _load(ASSETS / "sounds" / f"{effect}_{number}.ogg")


def load_sample(sample: Sample) -> Take:
    return _load(ASSETS / "notes" / sample.file)


def _load(path: Path) -> Take:
    try:
        sound = pygame.mixer.Sound(file=for_sdl(path))
    except (pygame.error, OSError) as error:
        raise AssetError(path, error) from error
    return Take(sound, peak_of(sound))


def require_files() -> None:
    """Name any file that is missing."""
    effects = [f"{name}_{take + 1}.ogg" for name, takes in TAKES.items() for take in range(takes)]
    require_assets("music", (f"{name}.ogg" for name in TUNES))
    require_assets("sounds", effects)
    require_assets("notes", (sample.file for sample in every_sample()))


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
    """A tune's length. pygame would decode all of it to find that out."""
    return TinyTag.get(path, tags=False).duration or 0.0

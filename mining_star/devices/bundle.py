"""All the devices together, opened and closed as one."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from pygame import Surface

from mining_star.devices.audio import Audio
from mining_star.devices.controls import Controls
from mining_star.devices.labels import Labels
from mining_star.devices.pad_mappings import load_mappings
from mining_star.devices.window import Window
from mining_star.storage.profile import Profile


class Devices(NamedTuple):
    """What the game is handed to reach the player with."""

    window: Window
    audio: Audio
    controls: Controls
    labels: Labels


@contextmanager
def open_devices(profile: Profile, icon: Surface, kind: type[Window] = Window) -> Iterator[Devices]:
    """The window closes however the game ends, and is remembered as it was left."""
    settings, folder = profile.settings, profile.folder
    with closing(kind(settings, icon, profile.placement, folder.notices)) as window:
        controls = Controls(settings, folder.notices)
        with closing(controls.pads):
            load_mappings(folder.path, folder.notices)
            yield Devices(window, Audio(settings), controls, Labels())
        window.settle()
        profile.place_window(window.placement)

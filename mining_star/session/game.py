"""What all scenes share: the devices, the painter and the player's profile."""

import random
from typing import Any

from mining_star.devices.bundle import Devices
from mining_star.model.command import Command
from mining_star.model.run import Replay
from mining_star.model.setup import Board, Setup, daily_seed, new_setup
from mining_star.sprites.sky import Sky
from mining_star.storage.daily import daily_today
from mining_star.storage.errors import reason
from mining_star.storage.profile import Profile
from mining_star.storage.settings import Settings
from mining_star.storage.sharing import SHARED, save_to_share
from mining_star.storage.trace import Trace
from mining_star.text.catalogue import Texts
from mining_star.ui.painter import Painter
from mining_star.ui.toasts import Toasts


class Game:
    """The context that every scene is handed."""

    def __init__(
        self, devices: Devices, profile: Profile, trace: Trace, seed: int | None = None
    ) -> None:
        self.window, self.audio, self.controls, self.labels = devices
        self.profile, self.trace = profile, trace
        self._seed = seed
        self.texts = Texts(profile.settings.language)
        self.paint = Painter(self.window.canvas, self.texts)
        self.sky = Sky(self.paint)
        self.toasts = Toasts(profile.folder.notices)
        self.time = 0  # ticks since the start, for animation that carries on across screens
        self.refresh_prompts()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and remember them."""
        self.profile.change(**changes)
        settings = self.settings
        self.texts.speak(settings.language)
        self.window.apply(settings)
        self.audio.apply(settings)
        self.controls.apply(settings)
        self.refresh_prompts()

    def refresh_prompts(self) -> None:
        device = self.paint.device = self.controls.device
        if pad := self.controls.pads.in_use:
            self.labels.make = pad.make
        self.paint.prompts = self.labels.prompts(device, self.settings.bindings[device])

    def command(self) -> Command:
        command = self.controls.command()
        return command._replace(mine=True) if self.settings.auto_mine else command

    def new_seed(self) -> int:
        return random.randrange(1_000_000) if self._seed is None else self._seed

    def new_setup(self, board: Board) -> Setup:
        daily = board[0] == "daily"
        return new_setup(board, daily_seed(daily_today()) if daily else self.new_seed())

    def share(self, replay: Replay) -> None:
        """Save a replay where the player can find it, and say where that is."""
        try:
            path = save_to_share(replay, self.profile.folder.path)
        except OSError as error:
            self.toasts.add("notice.not_shared", reason=reason(error))
        else:
            self.toasts.add("notice.shared", file=f"{SHARED}/{path.name}")

"""What all scenes share: the devices, the painter and the player's profile."""

import random
from typing import Any

from mining_star.devices.bundle import Devices
from mining_star.devices.controls import Press
from mining_star.devices.seats import MOUSE
from mining_star.model.command import Command
from mining_star.model.rules.modes import Board, daily_seed, has_ranks, has_suits, is_daily
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.model.run import Replay
from mining_star.model.setup import Setup, new_setup
from mining_star.model.world import World
from mining_star.progress.feats import is_open
from mining_star.session.stage import Stage
from mining_star.session.steering import Steering
from mining_star.sprites.sky import Sky
from mining_star.storage.bindings import Device
from mining_star.storage.daily import daily_today
from mining_star.storage.errors import reason
from mining_star.storage.profile import Profile
from mining_star.storage.settings import Settings
from mining_star.storage.sharing import SHARED, save_to_share
from mining_star.storage.trace import Trace
from mining_star.ui.painter import Painter
from mining_star.ui.toasts import Toasts


class Game:
    """The context that every scene is handed."""

    def __init__(
        self,
        devices: Devices,
        profile: Profile,
        paint: Painter,
        trace: Trace,
        seed: int | None = None,
    ) -> None:
        self.window, self.audio, self.controls, self.labels = devices
        self.profile, self.trace = profile, trace
        self._seed = seed
        self.paint, self.texts = paint, paint.texts
        self.sky = Sky(self.paint)
        self.toasts = Toasts(profile.folder.notices)
        self.time = 0  # ticks since the start, for animation that carries on across screens
        self.demos = 0  # that the title has shown
        self._steerings = [Steering(self.controls, seat) for seat in (0, 1)]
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
            self.labels.lettering = pad.lettering
        self.paint.prompts = self.labels.prompts(device, self.settings.bindings[device])
        if self.controls.mouse.in_use:
            self.paint.device = Device.KEYS
            self.paint.prompts = self.labels.mouse_prompts(self.settings.bindings[Device.KEYS])
        seats = self.controls.seats
        if seats.are_full:  # both players' caps, or prompts would flicker from one to the other
            self.paint.device = Device.KEYS if seats.halves else Device.PAD
            first, second = map(self.prompts_of, (0, 1))
            self.paint.prompts = {
                name: list(dict.fromkeys(caps + second.get(name, [])))
                for name, caps in first.items()
            }
            if first and second and first["move"] != second["move"]:
                self.paint.prompts.update(move_1=first["move"], move_2=second["move"])

    def prompts_of(self, seat: int) -> dict[str, list[str]]:
        """The caps of one of two players, if a person has that seat."""
        source, bindings = self.controls.seats.sources[seat], self.settings.bindings
        if pad := self.controls.pad_of(seat):
            return self.labels.prompts(Device.PAD, bindings[Device.PAD], pad.lettering)
        if source == MOUSE:
            return self.labels.mouse_prompts(bindings[Device.KEYS])
        if not isinstance(source, Device):
            return {}
        return self.labels.prompts(source, bindings[source])

    def shortcut(self, press: Press) -> str | None:
        """The letter on a key that is pressed with Ctrl or Command. AltGr only types."""
        is_down = self.controls.is_down
        has_ctrl = is_down("lctrl", "rctrl", "lsuper", "rsuper") and not is_down("ralt")
        if press.device is Device.PAD or not has_ctrl:
            return None
        return self.labels.of(Device.KEYS, press.control).lower()

    def stage_for(self, world: World, *, hud: bool = True, is_quiet: bool = False) -> Stage:
        toasts = None if is_quiet else self.toasts
        return Stage(self.paint, world, lambda: self.settings, self.audio, hud=hud, toasts=toasts)

    def command(self, world: World, seat: int = 0) -> Command:
        """What that player wants of their astronaut in this world. Ask once for each tick."""
        return self._steerings[seat].command(world, self.settings.has("auto_mine", seat))

    def is_open(self, suit: SuitName) -> bool:
        return self.settings.open_all or is_open(suit, self.profile.records.achievements)

    def has_opened(self, setup: Setup) -> bool:
        return all(map(self.is_open, setup.rules.suits)) and setup.rank <= self.open_rank

    @property
    def open_rank(self) -> int:
        return TOP_RANK if self.settings.open_all else self.profile.records.progress.open_rank

    @property
    def suit(self) -> SuitName:
        return self.suit_of(seat=0)

    def suit_of(self, seat: int) -> SuitName:
        """In the next voyage: the one last chosen, if that is open."""
        chosen = self.settings.second_suit if seat else self.settings.suit
        return chosen if self.is_open(chosen) else "miner"

    @property
    def rank(self) -> int:
        return min(self.settings.rank, self.open_rank)

    def new_seed(self) -> int:
        return random.randrange(1_000_000) if self._seed is None else self._seed

    def seed_for(self, board: Board) -> int:
        return daily_seed(daily_today()) if is_daily(board[0]) else self.new_seed()

    def new_setup(self, board: Board, players: int = 1, seed: int | None = None) -> Setup:
        seed = self.seed_for(board) if seed is None else seed
        if not has_suits(board):
            return new_setup(board, seed, players=players)
        rank = self.rank if has_ranks(board) else 0
        second = self.suit_of(1) if players > 1 else None
        return new_setup(
            board, seed, players=players, suit=self.suit, rank=rank, second_suit=second
        )

    def share(self, replay: Replay) -> None:
        """Save a replay where the player can find it, and say where that is."""
        try:
            path = save_to_share(replay, self.profile.folder.path)
        except OSError as error:
            self.toasts.add("notice.not_shared", reason=reason(error))
        else:
            self.toasts.add("notice.shared", file=f"{SHARED}/{path.name}")

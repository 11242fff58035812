"""The real game, driven frame by frame with real input events. For the tour and the tests."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame

from mining_star.app import App
from mining_star.devices.bundle import open_devices
from mining_star.devices.pacer import Pacer
from mining_star.devices.screens import fit
from mining_star.devices.window import Window
from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.model.world import World
from mining_star.scenes.menus import clip
from mining_star.scenes.scene import Scene
from mining_star.session.game import Game
from mining_star.session.passes import PASSES
from mining_star.storage.bindings import KEY_NAMES
from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from mining_star.storage.trace import Trace
from mining_star.text.own import texts_for
from mining_star.ui.painter import Painter

SCANCODES = {name: scancode for scancode, name in KEY_NAMES.items()}
LONGEST_WAIT = 120 * SECOND  # frames


class UnseenWindow(Window):
    def present(self) -> None:
        """Nobody is looking, and scaling is most of a frame's work."""


class BlindApp(App):
    """Draws only when asked to, since frames are many times quicker without."""

    drawing = False

    def draw(self) -> None:
        if self.drawing:
            super().draw()


def pass_the_lesson(profile: Profile) -> None:
    """Without writing the records, which a test may want to find as it left them."""
    lessons = tuple(dict.fromkeys((*PASSES, *profile.records.lessons)))
    profile._keeper.records = replace(profile.records, lessons=lessons)


class Driver:
    def __init__(
        self,
        folder: Path,
        seed: int | None = 1,
        trace: Path | None = None,
        pacer: Pacer | None = None,
        knows_the_swing: bool = True,
        **overrides: Any,
    ) -> None:
        """Unless told otherwise, its players have passed the lesson on the way into a voyage."""
        self._open = ExitStack()
        self._open.callback(pygame.quit)
        # A clip opens its folder unasked, which must not happen on the tester's own desktop.
        self.show_folder = self._open.enter_context(patch(f"{clip.__name__}.show_folder"))
        data = self._open.enter_context(closing(Folder(folder)))
        profile = Profile(data, {"language": "en", **overrides})
        if knows_the_swing:
            pass_the_lesson(profile)
        icon = pygame.Surface((1, 1))
        devices = self._open.enter_context(open_devices(profile, icon, UnseenWindow))
        paint = Painter(devices.window.canvas, texts_for(profile))
        tracing = self._open.enter_context(closing(Trace(trace)))
        self.game = Game(devices, profile, paint, tracing, seed)
        self.app = BlindApp(self.game, pacer or Pacer())
        self.wait(1)

    @property
    def scene(self) -> str:
        return self.app.flow.scene.name

    @property
    def world(self) -> World:
        assert self.app.flow.session
        return self.app.flow.session.world

    def wait(self, frames: int = 1) -> None:
        for _ in range(frames):
            self.app.frame(1 / SECOND)

    def wait_until(self, has_happened: Callable[[], object], frames: int = LONGEST_WAIT) -> None:
        for _ in range(frames):
            if has_happened():
                return
            self.wait()
        assert has_happened(), f"still waiting after {frames} frames, in {self.scene}"

    def sit_out_hit_stop(self) -> None:
        session = self.app.flow.session
        assert session
        self.wait_until(lambda: self.scene != "play" or not session.stage.is_stopped)

    def sit_out_the_tow(self) -> None:
        for _ in range(LONGEST_WAIT):
            if self.scene != "tow":
                return
            self.tap("enter")
        raise AssertionError("the tow goes on")

    def post(self, kind: int, **values: Any) -> None:
        pygame.event.post(pygame.event.Event(kind, values))

    def key(self, name: str, down: bool, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=SCANCODES[name], mod=mod)

    def tap(self, *names: str) -> None:
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.wait()

    def to_window(self, x: int, y: int) -> tuple[int, int]:
        area = fit(*self.game.window.screen.window.size)
        return area.x + x * area.width // WIDTH, area.y + y * area.height // HEIGHT

    def click(self, x: int, y: int, button: int = pygame.BUTTON_LEFT) -> None:
        """Click at a place on the field."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.to_window(x, y), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.to_window(x, y), button=button)
        self.wait()

    def choose(self, key: str) -> None:
        """Click the button with this label."""
        menu = self.app.flow.scene.menu  # type: ignore[attr-defined]
        box = menu.boxes[[button.key for button in menu.buttons].index(key)]
        self.click(box.x + 24, box.centery)

    def settle(self) -> None:
        """Let the cross-fade finish, without the world going on."""
        assert not all(self.app.fade.tick() for _ in range(LONGEST_WAIT)), "the fade goes on"

    def picture(self) -> pygame.Surface:
        App.draw(self.app)
        return self.game.window.canvas

    def close(self) -> None:
        """As if killed between two frames: the run is not saved again."""
        self._open.close()


def scene_names(kind: type[Scene] = Scene) -> set[str]:
    """Of every screen of the game, and of none that a test has made."""
    names = {kind.name} if "name" in vars(kind) and "mining_star" in kind.__module__ else set()
    return names.union(*map(scene_names, kind.__subclasses__()))

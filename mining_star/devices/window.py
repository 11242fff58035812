"""The window. The game draws on a canvas the size of the field, which is scaled to fit."""

import os
import sys
from collections import deque
from dataclasses import replace
from pathlib import Path

import pygame

from mining_star.devices.placing import first_placement, place, placement_of, usual_placement
from mining_star.devices.screens import GpuScreen, Screen, SoftwareScreen, fit
from mining_star.devices.workarounds.faults import SDL_ERRORS
from mining_star.devices.workarounds.startup import quietly
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.storage.errors import Notice
from mining_star.storage.placement import Placement
from mining_star.storage.settings import Settings

UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
# A desktop reports a new size before it reports that the window was maximised, so the window has
# to stand still for this many frames before its place is believed.
SETTLING = 20


class NoDisplayError(Exception):
    """There is nowhere to open a window."""


def open_display() -> None:
    try:
        with quietly():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"no display to open a window on ({error})") from error
    # With no display SDL quietly picks a driver that shows nothing.
    if not is_visible() and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display to open a window on (is DISPLAY or WAYLAND_DISPLAY set?)")


def is_visible() -> bool:
    return pygame.display.get_init() and pygame.display.get_driver() not in UNSEEN_DRIVERS


def has_gpu() -> bool:
    """Without one, Linux offers OpenGL on the processor, which is slower than plain scaling."""
    if sys.platform != "linux":
        return is_visible()
    nodes = ("dri/renderD*", "nvidia0", "dxg")
    return is_visible() and any(any(Path("/dev").glob(node)) for node in nodes)


class Window:
    """The canvas, the screen that shows it, and where on the desktop that stands."""

    def __init__(
        self,
        settings: Settings,
        icon: pygame.Surface,
        remembered: Placement | None,
        notices: deque[Notice],
    ) -> None:
        open_display()
        self.canvas = pygame.Surface((WIDTH, HEIGHT), 0, 32)
        self._settings, self._icon, self._notices = settings, icon, notices
        self.placement = first_placement(remembered, settings.window_size)
        self._settling = 0
        self._takes_text = False
        wants_gpu = settings.renderer == "gpu" or (settings.renderer == "auto" and has_gpu())
        self._use((self._gpu_screen() if wants_gpu else None) or self._software_screen())

    def apply(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        window = self.screen.window
        if settings.window_size != before.window_size:
            self._note(usual_placement(settings.window_size))
        elif settings.fullscreen == before.fullscreen:
            return
        elif settings.fullscreen:
            self.settle()
        if settings.fullscreen:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            place(window, self.placement)
        self.stop_input_method()

    def stop_input_method(self) -> None:
        """It would swallow the letter keys. Windows obeys only while the window has the focus."""
        if not self._takes_text:
            pygame.key.stop_text_input()

    def take_text(self, is_wanted: bool) -> None:
        """Let the keys type, through any input method, for as long as a screen wants that."""
        if is_wanted != self._takes_text:
            self._takes_text = is_wanted
            (pygame.key.start_text_input if is_wanted else pygame.key.stop_text_input)()

    def stirred(self) -> None:
        """The window has been moved, resized, maximised or restored."""
        self._settling = SETTLING

    def watch(self) -> None:
        """Call once a frame, to keep ``placement`` true."""
        if self._settling == 1:
            self.settle()
        elif self._settling:
            self._settling -= 1

    def settle(self) -> None:
        if self._settling:
            self._settling = 0
            self._note(placement_of(self.screen.window, self.placement))

    def present(self) -> None:
        try:
            self.screen.show(self.canvas)
            return
        except SDL_ERRORS as error:
            if isinstance(self.screen, SoftwareScreen):
                raise
            self._give_up_gpu(error)
        self.screen.close()
        self._use(self._software_screen())
        self.screen.show(self.canvas)

    def to_field(self, pixel: tuple[int, int]) -> tuple[int, int]:
        area = fit(*self.screen.window.size)
        return (pixel[0] - area.x) * WIDTH // area.w, (pixel[1] - area.y) * HEIGHT // area.h

    def to_window(self, box: pygame.Rect) -> pygame.Rect:
        area = fit(*self.screen.window.size)
        x, y, width, height = (side * area.w // WIDTH for side in box)
        return pygame.Rect(area.x + x, area.y + y, width, height)

    def close(self) -> None:
        self.screen.close()

    def _gpu_screen(self) -> GpuScreen | None:
        size = self.placement.width, self.placement.height
        for vsync in (True, False) if self._settings.vsync else (False,):
            try:
                return GpuScreen(size, vsync)
            except Exception as error:  # whatever it is, the software screen may still open
                if not vsync:
                    self._give_up_gpu(error)
        return None

    def _give_up_gpu(self, error: Exception) -> None:
        if self._settings.renderer == "gpu":  # with "auto", nobody asked for it
            self._notices.append(Notice("notice.no_gpu", {"reason": str(error)[:80]}))

    def _software_screen(self) -> SoftwareScreen:
        try:
            return SoftwareScreen((self.placement.width, self.placement.height))
        except SDL_ERRORS as error:
            raise NoDisplayError(f"cannot open a window ({error})") from error

    def _use(self, screen: Screen) -> None:
        self.screen = screen
        screen.window.set_icon(self._icon)
        self._note(self.placement)
        place(screen.window, self.placement)
        if self._settings.fullscreen:
            screen.window.set_fullscreen(desktop=True)
        self.stop_input_method()

    def _note(self, placement: Placement) -> None:
        driver = pygame.display.get_driver()
        self.placement = replace(placement, screen=self.screen.name, driver=driver)

"""The window. The game draws on a canvas the size of the field, which is scaled to fit."""

import os
import sys
import warnings
from pathlib import Path

import pygame
from pygame._sdl2 import sdl2, video

from mining_star.devices.quiet import quietly
from mining_star.model.rules import HEIGHT, WIDTH
from mining_star.storage.settings import Settings

TITLE = "Mining Star"
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
SMOOTH_UP_TO = 2048  # window pixels across; wider, uneven pixels no longer show and speed matters
SDL_ERRORS = (pygame.error, sdl2.error)


class NoDisplayError(Exception):
    pass


def open_display() -> None:
    for hint, value in {
        "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
        "SDL_RENDER_SCALE_QUALITY": "linear",
        "SDL_VIDEO_X11_WMCLASS": "mining-star",
        "SDL_VIDEO_WAYLAND_WMCLASS": "mining-star",
    }.items():
        os.environ.setdefault(hint, value)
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


def fit(width: int, height: int) -> pygame.Rect:
    """The largest centred part of an area that has the field's proportions."""
    scale = min(width / WIDTH, height / HEIGHT)
    size = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    return pygame.Rect(((width - size[0]) // 2, (height - size[1]) // 2), size)


def windowed_size(percent: int) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return fit(width * percent // 100, height * percent // 100).size


class GpuScreen:
    def __init__(self, size: tuple[int, int], vsync: bool) -> None:
        self.window = video.Window(TITLE, size, resizable=True)
        try:
            self._renderer = video.Renderer(self.window, accelerated=1, vsync=vsync)
            self._texture = video.Texture(self._renderer, (WIDTH, HEIGHT), streaming=True)
        except SDL_ERRORS:
            self.window.destroy()
            raise
        self.vsync = vsync

    def show(self, canvas: pygame.Surface) -> None:
        self._texture.update(canvas)
        self._renderer.clear()
        self._texture.draw(dstrect=fit(*self.window.size))
        self._renderer.present()


class SoftwareScreen:
    vsync = False

    def __init__(self, size: tuple[int, int]) -> None:
        if pygame.display.get_driver() == "x11":  # or SDL would go through OpenGL after all
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        with warnings.catch_warnings(action="ignore"):  # pygame-ce prefers a class pygame lacks
            self.window = video.Window.from_display_module()
        self._size = size

    def show(self, canvas: pygame.Surface) -> None:
        screen = pygame.display.get_surface()
        assert screen
        if screen.get_size() != self._size:
            self._size = screen.get_size()
            screen.fill("black")
        area = fit(*self._size)
        smooth = area.width <= SMOOTH_UP_TO
        scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
        if area.size == canvas.get_size():
            screen.blit(canvas, area)
        elif screen.get_bytesize() == 4 and screen.get_masks() == canvas.get_masks():
            scale(canvas, area.size, screen.subsurface(area))
        else:
            screen.blit(scale(canvas, area.size), area)
        pygame.display.flip()


def _open_screen(settings: Settings) -> GpuScreen | SoftwareScreen:
    size = windowed_size(settings.window_size)
    if settings.renderer == "gpu" or (settings.renderer == "auto" and has_gpu()):
        for vsync in dict.fromkeys((settings.vsync, False)):
            try:
                return GpuScreen(size, vsync)
            except SDL_ERRORS:
                continue
    try:
        return SoftwareScreen(size)
    except SDL_ERRORS as error:
        raise NoDisplayError(f"cannot open a window ({error})") from error


class Window:
    def __init__(self, settings: Settings, icon: pygame.Surface) -> None:
        self.canvas = pygame.Surface((WIDTH, HEIGHT), 0, 32)
        self.screen = _open_screen(settings)
        self.screen.window.set_icon(icon)
        self._fullscreen, self._percent = False, settings.window_size
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        window = self.screen.window
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            if self._fullscreen:
                window.set_fullscreen(desktop=True)
            else:
                window.set_windowed()
        if settings.window_size != self._percent and not self._fullscreen:
            self._percent = settings.window_size
            window.restore()
            window.size = windowed_size(self._percent)
            window.position = video.WINDOWPOS_CENTERED
        pygame.key.stop_text_input()  # or an input method swallows the letter keys

    def present(self) -> None:
        self.screen.show(self.canvas)

    def to_field(self, pixel: tuple[int, int]) -> tuple[int, int]:
        area = fit(*self.screen.window.size)
        return (pixel[0] - area.x) * WIDTH // area.w, (pixel[1] - area.y) * HEIGHT // area.h

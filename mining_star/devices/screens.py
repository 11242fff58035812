"""The two ways of getting the canvas into a window: scaled by the GPU, or by the processor."""

import pygame
from pygame._sdl2 import video

from mining_star.devices.workarounds.faults import plain_window, sharp_window
from mining_star.model.units import HEIGHT, WIDTH

TITLE = "Mining Star"
SMOOTH_UP_TO = 2048  # window pixels across; wider, uneven pixels no longer show and speed matters


def fit(width: int, height: int) -> pygame.Rect:
    """The largest centred part of an area that has the field's proportions."""
    scale = min(width / WIDTH, height / HEIGHT)
    size = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    return pygame.Rect(((width - size[0]) // 2, (height - size[1]) // 2), size)


def _in_texture_format(canvas: pygame.Surface) -> pygame.Surface:
    """The same pixels, with their spare byte called alpha, which the texture does not use.

    ``Texture.update`` would convert a copy of any other format. The canvas is locked while
    this view of it lives.
    """
    return pygame.image.frombuffer(canvas.get_buffer(), canvas.get_size(), "BGRA")


class GpuScreen:
    """A window in which the graphics card scales the canvas, and may wait for vsync."""

    name = "gpu"

    def __init__(self, size: tuple[int, int], vsync: bool) -> None:
        self.vsync = vsync
        self.window = sharp_window(TITLE, size)
        self._renderer: video.Renderer | None = None
        self._texture: video.Texture | None = None
        try:
            self._renderer = video.Renderer(self.window, accelerated=1, vsync=vsync)
            self._texture = self._new_texture()
        except Exception:
            self.close()
            raise

    def show(self, canvas: pygame.Surface) -> None:
        texture = self._texture = self._texture or self._new_texture()
        texture.update(_in_texture_format(canvas))
        texture.renderer.clear()
        # The viewport is in pixels, of which a high-DPI window has more than its size says.
        texture.draw(dstrect=fit(*texture.renderer.get_viewport().size))
        texture.renderer.present()

    def forget_texture(self) -> None:
        """It does not outlive a reset of the graphics card. The next frame makes another."""
        self._texture = None

    def close(self) -> None:
        self._texture = self._renderer = None  # on Wayland, outliving the window is a segfault
        self.window.destroy()

    def _new_texture(self) -> video.Texture:
        assert self._renderer
        return video.Texture(self._renderer, (WIDTH, HEIGHT), streaming=True)


class SoftwareScreen:
    """A window that the processor scales the canvas into. It works wherever a window opens."""

    name = "software"
    vsync = False

    def __init__(self, size: tuple[int, int]) -> None:
        self.window = plain_window(TITLE, size)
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

    def forget_texture(self) -> None:
        """It has none."""

    def close(self) -> None:
        self.window.hide()  # it is pygame's own, and goes with pygame.quit


Screen = GpuScreen | SoftwareScreen

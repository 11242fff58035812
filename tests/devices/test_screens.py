"""The window after the system has upset it, and the GPU screen on SDL's stand-in renderer."""

import pygame
import pytest
from pygame._sdl2 import video

from mining_star.devices.workarounds import sdl


@pytest.fixture
def gpu(start, monkeypatch):
    """The game's window shows through a renderer, though one that the processor runs."""
    renderer = video.Renderer
    monkeypatch.setattr(video, "Renderer", lambda window, **_: renderer(window, accelerated=0))
    driver = start(renderer="gpu")
    assert driver.game.window.screen.name == "gpu"
    return driver


@pytest.mark.parametrize("reset", [pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET])
def test_a_still_screen_is_drawn_again_after_the_renderer_is_reset(playing, reset):
    playing.app.drawing = True
    playing.tap("p")
    playing.wait(20)
    assert not playing.app.frame(1 / 60)
    playing.post(reset)
    assert playing.app.frame(1 / 60)


def test_the_texture_is_made_again_after_the_device_is_reset(gpu):
    screen = gpu.game.window.screen
    lost = screen._texture
    gpu.post(pygame.RENDER_DEVICE_RESET)
    gpu.wait()
    screen.show(gpu.game.window.canvas)
    assert screen._texture not in (lost, None)


def test_the_texture_is_filled_straight_from_the_canvas_in_its_colours(gpu, monkeypatch):
    given, shown = [], []

    class Texture(video.Texture):
        def update(self, surface):
            given.append((surface._pixels_address, surface.get_masks()))
            super().update(surface)

        def draw(self, dstrect):
            super().draw(dstrect=dstrect)
            shown.append(self.renderer.to_surface().get_at(dstrect.center)[:3])

    monkeypatch.setattr(video, "Texture", Texture)
    screen, canvas = gpu.game.window.screen, gpu.game.window.canvas
    screen.forget_texture()
    canvas.fill((200, 100, 50))
    screen.show(canvas)
    assert given == [(canvas._pixels_address, pygame.Surface((1, 1), pygame.SRCALPHA).get_masks())]
    assert shown == [(200, 100, 50)]
    assert not canvas.get_locked()


def test_the_input_method_is_turned_off_on_gaining_focus(driver):
    pygame.key.start_text_input()
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.wait()
    assert not sdl.library().SDL_IsTextInputActive()

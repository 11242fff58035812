from io import BytesIO
from random import Random

import pygame
from PIL import Image, ImageSequence

from mining_star.clips import gif
from mining_star.ui import palette

SIZE = 64, 48
COLOURS = [colour for name, colour in vars(palette).items() if name.isupper()]


def frames_of(writer):
    frames = ImageSequence.Iterator(Image.open(BytesIO(writer.file())))
    return [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in frames]


def is_like(frame, picture):
    """Pillow finds the nearest colour by the top six bits of each channel."""
    wanted = pygame.image.tobytes(picture, "RGB")
    return all(abs(a - b) <= 6 for a, b in zip(frame, wanted, strict=True))


def test_each_frame_comes_back_with_its_colours_and_no_trail():
    writer, pictures = gif.GifWriter(SIZE, len(COLOURS)), []
    for x, colour in enumerate(COLOURS):
        pictures.append(picture := pygame.Surface(SIZE))
        picture.fill(palette.INK)
        picture.fill(colour, (x, 8, 8, 8))
        writer.add(picture, 40)
    for (frame, duration), picture in zip(frames_of(writer), pictures, strict=True):
        assert is_like(frame, picture) and duration == 40


def test_noise_costs_frames_but_neither_size_nor_length(monkeypatch):
    monkeypatch.setattr(gif, "MOST_BYTES", 20_000)
    monkeypatch.setattr(gif, "HEAD_START", 5_000)
    writer, dice = gif.GifWriter(SIZE, 30), Random(1)
    for _ in range(30):
        writer.add(pygame.image.frombytes(dice.randbytes(3 * 64 * 48), SIZE, "RGB"), 30)
    frames = frames_of(writer)
    assert len(writer.file()) <= 20_000 and sum(duration for _, duration in frames) == 900
    assert len({frame for frame, _ in frames[15:]}) > 1  # it is still moving at the end

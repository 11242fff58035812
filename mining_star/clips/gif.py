"""GIF files, written and shown a frame at a time. Only this module imports Pillow."""

from collections.abc import Iterator
from io import BytesIO
from itertools import chain, cycle

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

from mining_star.ui import palette

MOST_BYTES = 7_900_000  # under 8 MB however that is counted, which chat programs accept
HEAD_START = 1_000_000  # of those, for the first frame and for a burst
UNCHANGED = 255  # the transparent colour, through which the frame before shows
KEEP = 1  # GIF's word for leaving a frame in place under the next
SHADES = (1, 0.8, 0.6, 0.4, 0.2)  # of each colour, for what is drawn in shadow
TRAILER = b";"


def _colours() -> list[int]:
    own = [colour for name, colour in vars(palette).items() if name.isupper()]
    shaded = [
        [round(dark + (light - dark) * shade) for dark, light in zip(palette.INK, c, strict=True)]
        for shade in SHADES
        for c in own
    ]
    return list(chain.from_iterable(shaded[:UNCHANGED]))


class GifWriter:
    """Encodes each frame as it comes, and of each only the pixels that have changed.

    A frame that would overspend its share of ``MOST_BYTES`` is left out, and the one before it
    stays on show. So the busiest picture makes a jerky clip, and never a larger or shorter one.
    """

    def __init__(self, size: tuple[int, int], frames: int) -> None:
        """At most so many frames will be added."""
        self._colours = Image.new("P", size)
        self._colours.putpalette(_colours())
        screen = Image.new("P", size)
        screen.putpalette(bytes(_colours()).ljust(3 * 256, b"\0"))
        self._data = bytearray().join(GifImagePlugin.getheader(screen, info={"loop": 0})[0])
        self._shown = Image.new("L", size, UNCHANGED)
        self._allowed, self._share = HEAD_START, (MOST_BYTES - HEAD_START) // frames

    def add(self, picture: Surface, milliseconds: int) -> None:
        size = picture.get_size()
        full = Image.frombytes("RGB", size, pygame.image.tobytes(picture, "RGB"))
        reduced = full.quantize(palette=self._colours, dither=Image.Dither.NONE)
        numbers = Image.frombytes("L", size, reduced.tobytes())
        changed = ImageChops.difference(numbers, self._shown).point([0] + [255] * 255)
        news = Image.new("L", size, UNCHANGED)
        news.paste(numbers, mask=changed)
        frame = _encode(news, milliseconds)
        self._allowed += self._share
        if len(self._data) + len(frame) <= self._allowed:
            self._shown = numbers
        else:
            frame = _encode(Image.new("L", (1, 1), UNCHANGED), milliseconds)
        self._data += frame

    def file(self) -> bytes:
        return bytes(self._data + TRAILER)


def _encode(numbers: Image.Image, milliseconds: int) -> bytes:
    # ``Image.save`` would want all the frames at once, and hold up the window for a second.
    return b"".join(
        GifImagePlugin.getdata(
            numbers, duration=milliseconds, transparency=UNCHANGED, disposal=KEEP
        )
    )


def looping(data: bytes) -> Iterator[Surface]:
    """The frames of one of the game's own clips, over and over."""
    gif = GifImagePlugin.GifImageFile(BytesIO(data))
    for number in cycle(range(gif.n_frames)):
        gif.seek(number)
        yield pygame.image.frombytes(gif.convert("RGB").tobytes(), gif.size, "RGB")

"""The pictures in ``assets/images``, cut into frames and enlarged to the field's grid."""

from collections import OrderedDict
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from mining_star.devices.workarounds.faults import for_sdl
from mining_star.storage.resources import AssetError, asset, require_assets
from mining_star.ui.palette import Colour
from mining_star.ui.sheets import ALL, Sheet

PIXEL = 4  # field units to an art pixel
CLEAR = (1, 0, 1)  # stands for "no pixel": a colour key blits several times faster than alpha
MOST_BYTES = 12_000_000  # of enlarged frames that are kept, which take none for clear pixels

Key = tuple[str, int | str, int | str, bool, Colour | None, int]


class Kept(NamedTuple):
    """An enlarged frame, and about how much memory it takes."""

    picture: Surface
    size: int


def read_frames(sheet: Sheet) -> list[Surface]:
    """A sheet's frames as they are in the file, row by row."""
    picture = _read(sheet)
    return [_cut(picture, sheet, number) for number in range(sheet.across * sheet.down)]


def _read(sheet: Sheet) -> Surface:
    path = asset(f"images/{sheet.file}.png")
    try:
        return pygame.image.load(for_sdl(path))
    except (pygame.error, OSError) as error:
        raise AssetError(path, error) from error


def _cut(picture: Surface, sheet: Sheet, number: int) -> Surface:
    width, height = picture.get_width() // sheet.across, picture.get_height() // sheet.down
    row, column = divmod(number, sheet.across)
    return picture.subsurface(column * width, row * height, width, height)


def blank(size: tuple[int, int]) -> Surface:
    picture = Surface(size, 0, 32)
    picture.fill(CLEAR)
    picture.set_colorkey(CLEAR)
    return picture


def enlarged(frame: Surface) -> Surface:
    small = blank(frame.get_size())
    small.blit(frame, (0, 0))
    return pygame.transform.scale_by(small, PIXEL)


def silhouette(frame: Surface, colour: Colour) -> Surface:
    shape = Surface(frame.get_size(), pygame.SRCALPHA, 32)
    shape.blit(frame, (0, 0))
    shape.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


class Art:
    """Each frame is enlarged when it is wanted, and those not wanted lately are forgotten.

    That takes a fraction of a millisecond, so no screen has to wait for its pictures.
    """

    def __init__(self, canvas: Surface) -> None:
        require_assets("images", (f"{sheet.file}.png" for sheet in ALL))
        self._canvas = canvas
        self._sources = cache(_read)
        self._kept: OrderedDict[Key, Kept] = OrderedDict()  # the longest unused first
        self._bytes = 0  # in all of those
        self._backdrop = Surface(canvas.get_size(), 0, 32)
        self._on_backdrop: tuple[Sheet, int] | None = None

    def frame(
        self,
        sheet: Sheet,
        column: int | str = 0,
        row: int | str = 0,
        *,
        mirrored: bool = False,
        shade: Colour | None = None,
        zoom: int = 1,
    ) -> Surface:
        """With a ``shade``, its silhouette in that colour."""
        key = sheet.file, column, row, mirrored, shade, zoom
        if kept := self._kept.get(key):
            self._kept.move_to_end(key)
            return kept.picture
        small = _cut(self._sources(sheet), sheet, sheet.number(column, row))
        small = pygame.transform.flip(small, True, False) if mirrored else small
        small = pygame.transform.scale_by(small, zoom) if zoom > 1 else small
        picture = self.packed(enlarged(silhouette(small, shade) if shade else small))
        size = 4 * PIXEL * PIXEL * pygame.mask.from_surface(small).count()
        self._kept[key] = Kept(picture, size)
        self._bytes += size
        while self._bytes > MOST_BYTES:
            self._bytes -= self._kept.popitem(last=False)[1].size
        return picture

    def frames(self, sheet: Sheet, mirrored: bool = False) -> list[Surface]:
        """All of a small sheet, row by row."""
        rows, columns = range(sheet.down), range(sheet.across)
        return [self.frame(sheet, c, r, mirrored=mirrored) for r in rows for c in columns]

    def backdrop(self, sheet: Sheet, number: int = 0) -> Surface:
        """An opaque picture that fills the field. There is one surface, which the next reuses."""
        if self._on_backdrop != (sheet, number):
            frame = _cut(self._sources(sheet), sheet, number)
            small = Surface(frame.get_size(), 0, 32)
            small.blit(frame, (0, 0))
            pygame.transform.scale(small, self._backdrop.get_size(), self._backdrop)
            self._on_backdrop = sheet, number
        return self._backdrop

    def packed(self, picture: Surface) -> Surface:
        """Run-length encode a picture. SDL does so on its first blit, and frees the pixels."""
        picture.set_colorkey(CLEAR, pygame.RLEACCEL)
        corner, clip = self._canvas.get_at((0, 0)), self._canvas.get_clip()
        self._canvas.set_clip(None)
        self._canvas.blit(picture, (0, 0), (0, 0, 1, 1))
        self._canvas.set_at((0, 0), corner)
        self._canvas.set_clip(clip)
        return picture

"""The pictures in ``assets/images``, cut into frames and enlarged to the field's grid."""

import pygame
from pygame import Surface

from mining_star.devices.workarounds.faults import for_sdl
from mining_star.storage.resources import AssetError, asset
from mining_star.ui.sheets import ALL, Sheet

PIXEL = 4  # field units to an art pixel
CLEAR = (1, 0, 1)  # stands for "no pixel": a colour key blits several times faster than alpha


def read_frames(sheet: Sheet) -> list[Surface]:
    """A sheet's frames as they are in the file, row by row."""
    path = asset(f"images/{sheet.file}.png")
    try:
        picture = pygame.image.load(for_sdl(path))
    except (pygame.error, OSError) as error:
        raise AssetError(path, error) from error
    width, height = picture.get_width() // sheet.across, picture.get_height() // sheet.down
    return [
        picture.subsurface(column * width, row * height, width, height)
        for row in range(sheet.down)
        for column in range(sheet.across)
    ]


def blank(size: tuple[int, int]) -> Surface:
    picture = Surface(size, 0, 32)
    picture.fill(CLEAR)
    picture.set_colorkey(CLEAR)
    return picture


def enlarged(frame: Surface) -> Surface:
    small = blank(frame.get_size())
    small.blit(frame, (0, 0))
    return pygame.transform.scale_by(small, PIXEL)


class Art:
    """The sheets, each loaded when it is first wanted and then kept."""

    def __init__(self, canvas: Surface) -> None:
        for sheet in ALL:  # a missing file is reported at the start, not in the middle of a run
            asset(f"images/{sheet.file}.png")
        self._canvas = canvas
        self._kept: dict[tuple[str, bool], list[Surface]] = {}

    def __getitem__(self, sheet: Sheet) -> list[Surface]:
        return self._kept.get((sheet.file, False)) or self._keep(sheet, False)

    def mirrored(self, sheet: Sheet) -> list[Surface]:
        return self._kept.get((sheet.file, True)) or self._keep(sheet, True)

    def frame(
        self, sheet: Sheet, column: int | str = 0, row: int | str = 0, *, mirrored: bool = False
    ) -> Surface:
        return (self.mirrored(sheet) if mirrored else self[sheet])[sheet.number(column, row)]

    def prepare(self, *sheets: Sheet) -> None:
        """Load sheets now, so that no frame in play has to."""
        for sheet in sheets:
            self[sheet]

    def load(self, sheet: Sheet, mirrored: bool = False) -> list[Surface]:
        """Frames that are not kept, for large pictures that only one screen needs."""
        frames = (pygame.transform.flip(frame, mirrored, False) for frame in read_frames(sheet))
        return [self.packed(enlarged(frame)) for frame in frames]

    def scenery(self, sheet: Sheet) -> Surface:
        """An opaque picture that fills the field."""
        picture = enlarged(read_frames(sheet)[0])
        picture.set_colorkey(None)
        return picture

    def packed(self, picture: Surface) -> Surface:
        """Run-length encode a picture. SDL does so on its first blit, and frees the pixels."""
        picture.set_colorkey(CLEAR, pygame.RLEACCEL)
        corner = self._canvas.get_at((0, 0))
        self._canvas.blit(picture, (0, 0), (0, 0, 1, 1))
        self._canvas.set_at((0, 0), corner)
        return picture

    def _keep(self, sheet: Sheet, mirrored: bool) -> list[Surface]:
        frames = self._kept[sheet.file, mirrored] = self.load(sheet, mirrored)
        return frames

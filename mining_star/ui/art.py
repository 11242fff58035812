"""The pictures in ``assets/images``, cut into frames and enlarged to the field's grid."""

from enum import IntEnum
from typing import get_args

import pygame
from pygame import Surface

from mining_star.devices.workarounds.faults import for_sdl
from mining_star.model.achievements import ACHIEVEMENTS
from mining_star.model.rules import ItemName, MineralName
from mining_star.storage.resources import AssetError, asset

PIXEL = 4  # field units to an art pixel
CLEAR = (1, 0, 1)  # stands for "no pixel": a colour key blits several times faster than alpha

MINERALS: tuple[str, ...] = get_args(MineralName)
ITEMS: tuple[str, ...] = get_args(ItemName)


class Icon(IntEnum):
    HEART = 0
    NO_HEART = 1
    OXYGEN = 2
    NO_OXYGEN = 3
    COIN = 4
    BAG = 5
    TICKET = 6
    CLOCK = 7
    CHECK = 8
    PADLOCK = 9
    TURRET = 10
    GHOST = 11
    PLAY = 12
    PAUSE = 13


# The columns and rows of each sheet. Frames are numbered row by row.
SHEETS = {
    "adrift": (4, 1),
    "alien_portrait": (3, 5),
    "asteroid": (16, 3),
    "astronaut": (14, 1),
    "astronaut_pickaxe": (14, 3),
    "astronaut_tank": (14, 3),
    "backdrop": (1, 1),
    "badges": (len(ACHIEVEMENTS) + 1, 1),
    "bubble_tail": (2, 1),
    "bullet": (1, 1),
    "earth": (1, 1),
    "earth_far": (1, 1),
    "far_stars": (4, 3),
    "frames": (10, 1),
    "home": (1, 1),
    "icon": (1, 1),
    "icons": (len(Icon), 1),
    "items": (len(ITEMS), 1),
    "logo": (1, 1),
    "minerals": (len(MINERALS), 1),
    "muzzle_flash": (3, 1),
    "pointer": (16, 1),
    "puff": (6, 1),
    "rocket": (5, 1),
    "shield": (4, 1),
    "shop_interior": (1, 1),
    "shop_ship": (4, 2),
    "sparkle": (4, 1),
    "stars": (4, len(MINERALS)),
    "title_hero": (4, 1),
    "turret_base": (4, 1),
    "turret_gun": (6, 64),
    "turret_warp": (8, 1),
    "vignette": (3, 6),
    "warning": (2, 1),
}


def read_frames(name: str) -> list[Surface]:
    """A sheet's frames as they are in the file."""
    path = asset(f"images/{name}.png")
    try:
        sheet = pygame.image.load(for_sdl(path))
    except (pygame.error, OSError) as error:
        raise AssetError(path, error) from error
    columns, rows = SHEETS[name]
    width, height = sheet.get_width() // columns, sheet.get_height() // rows
    return [
        sheet.subsurface(column * width, row * height, width, height)
        for row in range(rows)
        for column in range(columns)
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
    def __init__(self, canvas: Surface) -> None:
        for name in SHEETS:  # a missing file is reported at the start, not in the middle of a run
            asset(f"images/{name}.png")
        self._canvas = canvas
        self._kept: dict[tuple[str, bool], list[Surface]] = {}

    def __getitem__(self, name: str) -> list[Surface]:
        return self._kept.get((name, False)) or self._keep(name, False)

    def mirrored(self, name: str) -> list[Surface]:
        return self._kept.get((name, True)) or self._keep(name, True)

    def prepare(self, *names: str) -> None:
        """Load sheets now, so that no frame in play has to."""
        for name in names:
            self[name]

    def load(self, name: str, mirrored: bool = False) -> list[Surface]:
        """Frames that are not kept, for large pictures that only one screen needs."""
        frames = (pygame.transform.flip(frame, mirrored, False) for frame in read_frames(name))
        return [self.packed(enlarged(frame)) for frame in frames]

    def scenery(self, name: str) -> Surface:
        """An opaque picture that fills the field."""
        picture = enlarged(read_frames(name)[0])
        picture.set_colorkey(None)
        return picture

    def packed(self, picture: Surface) -> Surface:
        """Run-length encode a picture. SDL does so on its first blit, and frees the pixels."""
        picture.set_colorkey(CLEAR, pygame.RLEACCEL)
        corner = self._canvas.get_at((0, 0))
        self._canvas.blit(picture, (0, 0), (0, 0, 1, 1))
        self._canvas.set_at((0, 0), corner)
        return picture

    def _keep(self, name: str, mirrored: bool) -> list[Surface]:
        self._kept[name, mirrored] = self.load(name, mirrored)
        return self._kept[name, mirrored]

"""The astronaut with the gear in use, and the ghost of an earlier run."""

import pygame
from pygame import Rect, Surface

from mining_star.model.mining import SWING
from mining_star.model.world import World
from mining_star.sprites.star import MINERAL_COLOURS
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, enlarged, read_frames
from mining_star.ui.layout import FIELD
from mining_star.ui.painter import Painter
from mining_star.ui.palette import BLUE, INK, LIME, Colour

IDLE, FLY, SWINGING, HURT = 0, 4, 8, 12  # the first frame of each
STRIKE = 2  # the frame of the swing on which the pickaxe lands
LAYERS = (sheets.ASTRONAUT_TANK, sheets.ASTRONAUT, sheets.ASTRONAUT_PICKAXE)
BAR_SIZE, BAR_ABOVE = (96, 20), 74  # the mining bar, and how far over the astronaut's middle


def draw_figure(
    paint: Painter,
    x: float,
    y: float,
    pose: int,
    facing: int = 1,
    tank: str = "plain_tank",
    pickaxe: str = "old_pickaxe",
) -> None:
    rows: tuple[int | str, ...] = (tank, 0, pickaxe)
    for layer, row in zip(LAYERS, rows, strict=True):
        paint.picture(paint.art.frame(layer, pose, row, mirrored=facing < 0), x, y)


def draw_mining_bar(paint: Painter, x: float, y: float, progress: float, colour: Colour) -> None:
    bar = Rect((0, 0), BAR_SIZE)
    bar.center = round(x), round(y) - BAR_ABOVE
    paint.bar(bar.clamp(FIELD), progress, colour)


def place_of(world: World, blend: float) -> tuple[float, float]:
    astronaut = world.astronaut
    return (
        astronaut.last_x + (astronaut.x - astronaut.last_x) * blend,
        astronaut.last_y + (astronaut.y - astronaut.last_y) * blend,
    )


def pose_of(world: World, time: int, hurt: bool) -> tuple[int, int]:
    """The frame, and the way it faces."""
    astronaut, star = world.astronaut, world.player.mining.star
    facing = astronaut.facing
    if hurt or world.outcome == "dead":
        return HURT + time // 10 % 2, facing
    if star:
        is_riding = abs(astronaut.x - astronaut.last_x - star.velocity[0]) < 1
        if is_riding and star.x != astronaut.x:
            facing = 1 if star.x > astronaut.x else -1
        return SWINGING + (STRIKE + world.player.mining.ticks % SWING * 4 // SWING) % 4, facing
    if astronaut.moved:
        return FLY + time // 4 % 4, facing
    return IDLE + time // 12 % 4, facing


class AstronautSprite:
    """Draws a world's astronaut, with the shield and the mining bar."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._shield = paint.art[sheets.SHIELD]
        paint.art.prepare(*LAYERS)
        for layer in LAYERS:
            paint.art.mirrored(layer)

    def draw(self, time: int, blend: float, hurt: bool) -> None:
        paint, world, astronaut = self._paint, self._world, self._world.astronaut
        x, y = place_of(world, blend)
        tank, pickaxe = astronaut.tank.name, astronaut.pickaxe.name
        draw_figure(paint, x, y, *pose_of(world, time, hurt), tank, pickaxe)
        if astronaut.safety and not world.outcome and not world.is_teaching:
            paint.picture(self._shield[time // 5 % len(self._shield)], x, y)
        if star := world.player.mining.star:
            colour = MINERAL_COLOURS[star.mineral.name][0]
            draw_mining_bar(paint, x, y, world.player.mining.progress, colour)

    def draw_hit_box(self, blend: float) -> None:
        rules = self._world.astronaut.rules
        box = Rect(0, 0, 2 * rules.hit_half_width, 2 * rules.hit_half_height)
        x, y = place_of(self._world, blend)
        box.center = round(x), round(y)
        pygame.draw.rect(self._paint.canvas, INK, box.inflate(PIXEL, PIXEL), 2 * PIXEL)
        pygame.draw.rect(self._paint.canvas, LIME, box, PIXEL)


def _ghostly(frame: Surface, facing: int) -> Surface:
    tinted = Surface(frame.get_size(), pygame.SRCALPHA, 32)
    tinted.blit(pygame.transform.flip(frame, facing < 0, False), (0, 0))
    tinted.fill(BLUE, special_flags=pygame.BLEND_RGB_MAX)
    picture = enlarged(tinted)
    picture.set_alpha(160, pygame.RLEACCEL)
    return picture


class GhostSprite:
    """Draws another world's astronaut, blue and half clear."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        frames = read_frames(sheets.ASTRONAUT)
        self._frames = {facing: [_ghostly(frame, facing) for frame in frames] for facing in (1, -1)}

    def draw(self, world: World, blend: float) -> None:
        pose, facing = pose_of(world, world.tick, hurt=False)
        self._paint.picture(self._frames[facing][pose], *place_of(world, blend))

"""The astronaut with the gear in use, and the ghost of an earlier run."""

from functools import cache
from math import copysign

import pygame
from pygame import Rect, Surface

from mining_star.model.geometry import Spot, apart
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.mining import STRIKE_EVERY
from mining_star.model.player.player import Player
from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.world import World
from mining_star.sprites.star import MINERAL_COLOURS
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, enlarged, read_frames
from mining_star.ui.layout import FIELD
from mining_star.ui.painter import Painter
from mining_star.ui.palette import BLUE, INK, LIME, Colour

IDLE, FLY, SWINGING, HURT = 0, 4, 8, 12  # the first frame of each
STRIKE = 2  # the frame of the swing on which the pickaxe lands
FLUNG = 5  # degrees a tick round a star, from which the legs trail and the pickaxe rests
LAYERS = (sheets.ASTRONAUT_TANK, sheets.ASTRONAUT, sheets.ASTRONAUT_PICKAXE)
BAR_SIZE, BAR_ABOVE = (96, 20), 74  # the mining bar, and how far over the astronaut's middle
SHOULDERS = 48  # the least that two on one star are drawn apart
MARK_ABOVE, MARK_CLEAR = 92, 72  # a mark that is nearer to the partner or the star goes below


def draw_figure(
    paint: Painter,
    x: float,
    y: float,
    pose: int,
    facing: int = 1,
    tank: str = "plain_tank",
    pickaxe: str = "old_pickaxe",
    look: str = "miner_1",
) -> None:
    for layer, row in zip(LAYERS, (tank, look, pickaxe), strict=True):
        paint.picture(paint.art.frame(layer, pose, row, mirrored=facing < 0), x, y)


def draw_mining_bar(paint: Painter, x: float, y: float, progress: float, colour: Colour) -> None:
    bar = Rect((0, 0), BAR_SIZE)
    bar.center = round(x), round(y) - BAR_ABOVE
    paint.bar(bar.clamp(FIELD), progress, colour)


def draw_mark(paint: Painter, seat: int, x: float, y: float, size: str = "large") -> None:
    """What tells one of two players from the other."""
    paint.picture(paint.art.frame(sheets.SEAT_MARKS, seat, size), x, y)


def looks_of(world: World) -> list[str]:
    """Each player's row of the astronaut's sheet."""
    return [f"{suit}_{number}" for number, suit in enumerate(world.rules.suits, 1)]


def place_of(astronaut: Astronaut, blend: float) -> tuple[float, float]:
    return (
        astronaut.last_x + (astronaut.x - astronaut.last_x) * blend,
        astronaut.last_y + (astronaut.y - astronaut.last_y) * blend,
    )


def star_swung_on(player: Player) -> Star | None:
    return player.swing.star if player.swing.star is player.mining.star else None


def pose_of(player: Player, time: int, hurt: bool) -> tuple[int, int]:
    """The frame, and the way it faces."""
    astronaut, star = player.astronaut, player.mining.star
    facing = astronaut.facing
    if player.ice:
        return HURT, facing
    if hurt or not astronaut.hearts:
        return HURT + time // 10 % 2, facing
    if star:
        is_riding = abs(astronaut.x - astronaut.last_x - star.velocity[0]) < 1
        if star is player.swing.star:
            if abs(player.swing.speed) >= FLUNG:
                return FLY + time // 4 % 4, facing
        elif is_riding and star.x != astronaut.x:
            facing = 1 if star.x > astronaut.x else -1
        since_strike = player.mining.ticks % STRIKE_EVERY * 4 // STRIKE_EVERY
        return SWINGING + (STRIKE + since_strike) % 4, facing
    if astronaut.moved:
        return FLY + time // 4 % 4, facing
    return IDLE + time // 12 % 4, facing


class AstronautSprite:
    """Draws one player's astronaut, with the shield, the mining bar and, for two, the mark."""

    def __init__(self, paint: Painter, world: World, player: Player) -> None:
        self._paint, self._world, self.player = paint, world, player
        self._look = looks_of(world)[player.seat]

    @property
    def _has_bar(self) -> bool:
        """With the swing, the star's ring shows the progress."""
        blocks = self._world.rules.blocks
        return self.player.mining.star is not None and not (blocks and blocks.swing)

    def _place_in_sight(self, blend: float) -> tuple[float, float]:
        """Two who press away from one turret stand on one spot, so they lean apart."""
        me, star = self.player, star_swung_on(self.player)
        x, y = place_of(me.astronaut, blend)
        partner = self._world.players[me.seat - 1]
        if partner is me or star is None or star_swung_on(partner) is not star:
            return x, y
        (dx, dy), here, there = me.swing.side, me.astronaut, partner.astronaut
        lead = (here.y - there.y) * dx - (here.x - there.x) * dy or me.seat - 0.5
        lean = copysign(max(0, SHOULDERS - apart(here, there)) / 2, lead)
        return x - dy * lean, y + dx * lean

    def draw(self, time: int, blend: float, hurt: bool) -> None:
        paint, world, player = self._paint, self._world, self.player
        astronaut, star = player.astronaut, player.mining.star
        x, y = self._place_in_sight(blend)
        tank, pickaxe = astronaut.tank.name, astronaut.pickaxe.name
        draw_figure(paint, x, y, *pose_of(player, time, hurt), tank, pickaxe, self._look)
        if player.ice:
            cracks = int(world.progress_on(player.ice) * sheets.FROZEN.across)
            paint.picture(
                paint.art.frame(sheets.FROZEN, min(cracks, sheets.FROZEN.across - 1)), x, y
            )
        elif astronaut.safety and not world.outcome and not world.is_teaching:
            paint.picture(paint.art.frame(sheets.SHIELD, time // 5 % sheets.SHIELD.across), x, y)
        if self._has_bar:
            assert star
            colour = MINERAL_COLOURS[star.mineral.name][0]
            draw_mining_bar(paint, x, y, player.mining.progress, colour)

    def draw_mark(self, blend: float) -> None:
        x, y = place_of(self.player.astronaut, blend)
        above = MARK_ABOVE + (BAR_SIZE[1] + PIXEL if self._has_bar else 0)
        over = Place(x, y - above)
        in_the_way: list[Spot] = [p.astronaut for p in self._world.players if p is not self.player]
        if star := self.player.mining.star:
            in_the_way.append(star)
        has_room = over.y > 0 and all(apart(over, spot) > MARK_CLEAR for spot in in_the_way)
        draw_mark(self._paint, self.player.seat, x, over.y if has_room else y + MARK_ABOVE)

    def draw_hit_box(self, blend: float) -> None:
        rules = self.player.astronaut.rules
        box = Rect(0, 0, 2 * rules.hit_half_width, 2 * rules.hit_half_height)
        x, y = place_of(self.player.astronaut, blend)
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
    """Draws another world's astronauts, blue and half clear."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        frames = read_frames(sheets.ASTRONAUT)
        self._frame = cache(lambda number, facing: _ghostly(frames[number], facing))

    def draw(self, world: World, blend: float) -> None:
        for player, look in zip(world.players, looks_of(world), strict=True):
            pose, facing = pose_of(player, world.tick, hurt=False)
            frame = self._frame(sheets.ASTRONAUT.number(pose, look), facing)
            self._paint.picture(frame, *place_of(player.astronaut, blend))

"""What gadgets show: each one's icon by the HUD as it acts, and the things that some add."""

from math import sin

from pygame import Rect

from mining_star.model.events import Event, Kind
from mining_star.model.player.player import Player
from mining_star.model.rules.block_shapes import Place
from mining_star.model.voyage.gadgets import Gadget
from mining_star.model.voyage.gadgets.air import Airbag, Burner, Rapture
from mining_star.model.voyage.gadgets.block import Echo, Lodestone
from mining_star.model.voyage.gadgets.rock import Moonlet, TowHook
from mining_star.model.voyage.gadgets.trade import Drone
from mining_star.model.world import World
from mining_star.sprites.astronaut import place_of
from mining_star.sprites.bullet import draw_bullets
from mining_star.sprites.effects import Effects
from mining_star.sprites.lines import draw_dotted, draw_ring
from mining_star.ui import palette, sheets
from mining_star.ui.hud import PLATE
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Style

FIRST_TILE = Rect(PLATE.right + 8, PLATE.top, 80, 80)
TILE_TICKS, LIT_TICKS = 90, 24
FLAME = (palette.ICE, palette.SKY, palette.WHITE)
GIDDY = (palette.LILAC, palette.WHITE)


class GadgetSprites:
    """Draws a world's gadgets."""

    def __init__(self, paint: Painter, effects: Effects, world: World) -> None:
        self._paint, self._effects, self._world = paint, effects, world
        self._acted: dict[str, int] = {}  # how many ticks ago, for each that did so lately

    def notice(self, event: Event) -> None:
        if event.kind is Kind.GADGET_ACTED:
            self._acted[event.name] = 0

    def tick(self) -> None:
        self._acted = {name: ago + 1 for name, ago in self._acted.items() if ago < TILE_TICKS}
        for player in self._world.flying:
            self._trail(player)

    def _trail(self, player: Player) -> None:
        me = player.astronaut
        for gadget in self._world.gadgets_of(player):
            if isinstance(gadget, Burner) and gadget.is_lit and me.moved:
                self._effects.scatter(me.x - 36 * me.facing, me.y + 40, FLAME, count=3, speed=3)
            elif (
                isinstance(gadget, Rapture)
                and me.oxygen < me.tank.units
                and self._world.tick % me.tank.units >= me.oxygen
            ):
                self._effects.scatter(me.x, me.y - 40, GIDDY, count=1, speed=6)

    @property
    def tiles(self) -> list[Rect]:
        """A row that goes on from the HUD. Out on the field they could be taken for stars."""
        return [FIRST_TILE.move(place * FIRST_TILE.width, 0) for place in range(len(self._acted))]

    def draw_icons(self) -> None:
        paint = self._paint
        for tile, (name, ago) in zip(self.tiles, self._acted.items(), strict=True):
            paint.panel(Style.FOCUS if ago < LIT_TICKS else Style.PLATE, tile)
            icon = paint.art.frame(sheets.GADGETS, name)
            paint.picture(icon, tile.centerx, tile.centery - 8 * 0.8**ago)

    def draw(self, time: float, blend: float) -> None:
        for player in self._world.flying:
            for gadget in self._world.gadgets_of(player):
                self._draw_its_things(gadget, player, time, blend)

    def _draw_its_things(self, gadget: Gadget, player: Player, time: float, blend: float) -> None:
        paint, world, star = self._paint, self._world, player.mining.star
        me = Place(*place_of(player.astronaut, blend))
        match gadget:
            case Echo():
                draw_bullets(paint.canvas, paint.art.frame(sheets.RETURN_SHOT), gadget.shots, blend)
            case Lodestone() if star and world.rules.blocks:
                radius = world.rules.blocks.cover + star.extra_radius
                draw_ring(paint.canvas, palette.SKY, (star.x, star.y), radius, gap=14)
            case TowHook() if star and star.traits.is_ore:
                draw_dotted(paint.canvas, palette.TAN, (me.x, me.y), (star.x, star.y), gap=8)
            case Moonlet():
                for pebble in gadget.pebbles(me):
                    paint.picture(
                        paint.art.frame(sheets.PEBBLE, int(time) // 8 % 4), pebble.x, pebble.y
                    )
            case Airbag() if not gadget.ready_in and player.astronaut.oxygen:
                draw_ring(paint.canvas, palette.BLUE, (me.x, me.y), 60 + 3 * sin(time / 12), gap=24)
            case Drone():
                self._draw_drone(gadget, me, player.astronaut.facing, time)

    def _draw_drone(self, drone: Drone, me: Place, facing: int, time: float) -> None:
        field = self._world.rules.field
        x, y = me.x - 64 * facing, me.y - 64 + 6 * sin(time / 14)
        away = 1 - abs(1 - 2 * drone.back_in / drone.rules.ticks)
        look = "laden" if drone.cargo else "empty"
        frame = self._paint.art.frame(sheets.DRONE, int(time) // 4 % 4, look)
        self._paint.picture(frame, x + (field.alien_x - x) * away, y + (field.alien_y - y) * away)

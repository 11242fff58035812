"""Everything on the field, in the order in which it is drawn."""

from pygame import Rect

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Vector
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.sprites.aim_line import draw_aim_lines, draw_gun_numbers
from mining_star.sprites.alien import AlienSprite
from mining_star.sprites.asteroid import draw_asteroid
from mining_star.sprites.astronaut import place_of
from mining_star.sprites.bullet import draw_bullets
from mining_star.sprites.crew import CrewSprites
from mining_star.sprites.effects import Effects
from mining_star.sprites.fireworks import Fireworks
from mining_star.sprites.footprints import paths, round_the_players, taken
from mining_star.sprites.gadgets import GadgetSprites
from mining_star.sprites.guardian import GuardianSprite
from mining_star.sprites.hive import draw_honeyed_shots
from mining_star.sprites.prompts import draw_bubble
from mining_star.sprites.sector import SectorSprites
from mining_star.sprites.shots import Shots
from mining_star.sprites.shouts import Shouts
from mining_star.sprites.sky import Sky
from mining_star.sprites.star import StarSprites, draw_marks
from mining_star.sprites.swing import SwingSprites, draw_progress, draw_sides
from mining_star.sprites.turret import draw_on_field
from mining_star.sprites.vignette import Vignette
from mining_star.storage.settings import Settings
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.room import Room

REMARK_TICKS = 2 * SECOND
REMARK_ABOVE = 124


def breathlessness(world: World) -> float:
    """From 0, when the last unit of oxygen is begun, to 1, when hearts start to go."""
    return max(0, *(1 - a.ticks_to_choking / (2 * a.tank.interval) for a in world.astronauts))


class FieldView:
    """Draws the scenery, then words, then all that hurts or pays, so that words hide none of it.

    The words stay readable because the ``room`` finds them places that are clear.
    """

    def __init__(self, paint: Painter, sky: Sky, world: World) -> None:
        self._paint, self._sky, self._world = paint, sky, world
        self.room = Room(paint)
        self._shouts = Shouts(paint, self.room, world)
        self._stars = StarSprites(paint, world)
        self._shots = Shots(world)
        self._swings = SwingSprites(paint, world)
        self._alien = AlienSprite(paint, world) if world.rules.offers else None
        self._effects = Effects(paint)
        self._crew = CrewSprites(paint, self._effects, world)
        self._guardian = GuardianSprite(paint, world)
        has_twists = world.voyage or world.rules.trial  # and gadgets
        self._sector = SectorSprites(paint, sky, world) if has_twists else None
        self._gadgets = GadgetSprites(paint, self._effects, world) if has_twists else None
        self._fireworks = Fireworks(paint, self._effects, world)
        self._vignette = Vignette(paint)
        self._bullet = paint.art.frame(sheets.BULLET)
        self._remarks: dict[int, tuple[int, Vector]] = {}  # by seat: when and where
        self.time = 0

    def notice(self, event: Event) -> None:
        self._effects.notice(event)
        self._crew.notice(event)
        self._fireworks.notice(event)
        self._shots.notice(event)
        self._shouts.notice(event)
        if self._gadgets:
            self._gadgets.notice(event)
        if event.seat is None:
            return
        if event.kind is Kind.BLOCKED:
            self._stars.knock(self._world.players[event.seat], event.x, event.y, self.time)
        elif event.kind is Kind.BAG_FULL:
            astronaut = self._world.players[event.seat].astronaut
            self._remarks[event.seat] = self.time, (astronaut.x, astronaut.y - REMARK_ABOVE)

    def tick(self) -> None:
        self.time += 1
        self._effects.tick()
        self._fireworks.tick()
        self._shots.tick()
        self._swings.tick()
        self._shouts.tick()
        if self._gadgets:
            self._gadgets.tick()
        self._crew.tick()

    def draw_scenery(self, blend: float, settings: Settings) -> None:
        """What may be covered."""
        time = self.time + blend
        viewpoint = place_of(self._world.astronaut, blend)
        if self._sector:
            self._sector.draw_behind(time, *viewpoint)
        else:
            self._sky.draw(time, *viewpoint)
        if depth := breathlessness(self._world):
            self._vignette.draw_dark(depth)
        if self._sector:
            self._sector.draw_shadows()
        self._guardian.draw_scenery()
        if settings.flashes and self._crew.was_just_hurt:
            self._vignette.draw_flash()
        if self._alien:
            self._alien.draw(time)

    def make_room(self, fixed: list[Rect]) -> None:
        """For this frame's words, which keep off these boxes too."""
        world, tiles = self._world, self._gadgets.tiles if self._gadgets else []
        standing = [*tiles, *taken(world)]
        self.room.begin(self.time, standing, paths(world), round_the_players(world), fixed)

    def draw_words(self) -> None:
        self._shouts.draw()
        if self._gadgets:
            self._gadgets.draw_icons()
        for seat, (when, near) in self._remarks.items():
            player = self._world.players[seat]
            if self.time - when < REMARK_TICKS and player.bag_is_full:
                words, speaker = self._paint.texts("field.bag_full"), player.astronaut
                draw_bubble(self._paint, self.room, seat, words, near, place_of(speaker, 1))

    def draw_action(self, blend: float, settings: Settings) -> None:
        """Celebrations go behind stars, turrets and aim lines. Bullets come last."""
        world, time, canvas = self._world, self.time + blend, self._paint.canvas
        self._guardian.draw(time)
        self._effects.draw_puffs()
        self._fireworks.draw(settings.flashes)
        self._effects.draw_loot()
        self._guardian.draw_tail()
        if self._sector:
            self._sector.draw_flare(self.time, blend)
        for ring in self._swings.rings:
            draw_progress(self._paint, world, ring)
        self._swings.draw_behind(blend)
        self._stars.draw(time)
        draw_marks(self._paint, world, time)
        self._effects.draw_chips()
        for turret in world.field.turrets.all:
            draw_on_field(self._paint, world, turret, settings.flashes)
        if world.rules.blocks and not world.outcome:
            draw_aim_lines(self._paint, world, self._shots, blend)
            draw_gun_numbers(self._paint, world, self._shots)
        if self._gadgets:
            self._gadgets.draw(self.time + blend, blend)
        self._crew.draw(blend, settings)
        if self._alien and not world.outcome:
            for player in world.players:
                self._alien.draw_pointer(player, *place_of(player.astronaut, blend), time)
        self._swings.draw_in_front(self._stars, self.time + blend, blend)
        for ring in self._swings.rings:
            draw_sides(self._paint, world, self._shots, ring, time)
        self._crew.draw_marks(blend)
        for asteroid in world.field.asteroids.all:
            draw_asteroid(self._paint, asteroid, blend, settings.flashes)
        draw_honeyed_shots(self._paint, world, blend)
        draw_bullets(canvas, self._bullet, self._world.field.bullets, blend)
        if settings.shake:
            self._effects.shake(canvas)

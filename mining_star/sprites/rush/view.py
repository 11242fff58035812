"""Everything on the field of a Rush, in the order in which it is drawn."""

from pygame import Rect

from mining_star.model.events import Event, Kind
from mining_star.model.rush.conductor import Conductor
from mining_star.model.world import World
from mining_star.sprites.asteroid import draw_asteroid
from mining_star.sprites.bullet import draw_bullets
from mining_star.sprites.crew import CrewSprites
from mining_star.sprites.effects import Effects
from mining_star.sprites.fireworks import Fireworks
from mining_star.sprites.footprints import paths, round_the_players, taken
from mining_star.sprites.rush.arena import Arena
from mining_star.sprites.rush.guns import GunSprites
from mining_star.sprites.rush.marks import Marks
from mining_star.sprites.rush.sparks import Sparks
from mining_star.sprites.shouts import Shouts
from mining_star.sprites.star import StarSprites
from mining_star.sprites.swing import SwingSprites
from mining_star.sprites.vignette import Vignette
from mining_star.storage.settings import Settings
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.room import Room
from mining_star.ui.rush_hud import SCORE

SHOUT_EVERY = 25  # links of a chain
MARKED = (352, 352)  # round a caught star: a ring and its marks, from which words move away


class RushView:
    """As in a ``FieldView``: the scenery, then words, then all that hurts or pays."""

    def __init__(self, paint: Painter, world: World, rush: Conductor) -> None:
        self._paint, self._world = paint, world
        self.room = Room(paint)
        self._arena = Arena(paint, world, rush)
        self._shouts = Shouts(paint, self.room, world)
        self._effects = Effects(paint, bag=SCORE.midleft)
        self._fireworks = Fireworks(paint, self._effects, world)
        self._sparks = Sparks(paint, self._effects, world)
        self._stars = StarSprites(paint, world)
        self._marks = Marks(paint, world, rush)
        self._guns = GunSprites(paint, world, rush)
        self._swings = SwingSprites(paint, world)
        self._crew = CrewSprites(paint, self._effects, world)
        self._vignette = Vignette(paint)
        self.time = 0

    def notice(self, event: Event) -> None:
        self._sparks.notice(event)
        if event.kind is Kind.BLOCKED:
            self._stars.knock(self._world.players[event.seat or 0], event.x, event.y, self.time)
            if event.amount % SHOUT_EVERY == 0:
                self._shouts.notice(event)
        elif event.kind is not Kind.STRUCK:  # the pickaxe digs nothing here
            for part in (self._effects, self._fireworks, self._crew, self._shouts):
                part.notice(event)

    def tick(self) -> None:
        self.time += 1
        for scenery in (self._arena, self._effects, self._fireworks, self._sparks, self._shouts):
            scenery.tick()
        for actor in (self._guns, self._swings, self._crew):
            actor.tick()

    def draw_scenery(self, blend: float, settings: Settings) -> None:
        self._arena.draw(blend, settings.flashes)
        if settings.flashes and self._crew.was_just_hurt:
            self._vignette.draw_flash()
        self._marks.draw_behind(self._swings.rings, self.time + blend)
        self._effects.draw_loot()

    def make_room(self, fixed: list[Rect]) -> None:
        world = self._world
        if self._has_burst:
            self.room.begin(self.time, [], [], round_the_players(world), fixed)
            return
        rings = [Rect(star.x, star.y, 0, 0).inflate(MARKED) for star, _ in self._swings.rings]
        staying = [*rings, *taken(world)]
        self.room.begin(self.time, staying, paths(world), round_the_players(world), fixed)

    def draw_words(self) -> None:
        self._shouts.draw()

    def draw_action(self, blend: float, settings: Settings) -> None:
        self._effects.draw_puffs()
        self._swings.draw_behind(blend)
        self._effects.draw_chips()
        self._sparks.draw()
        if self._has_burst:
            self._crew.draw(blend, settings)
        else:
            self._draw_play(blend, settings)
        if settings.shake:
            self._effects.shake(self._paint.canvas)

    @property
    def _has_burst(self) -> bool:
        """The run was lasted, and the stars, guns and bullets have gone up in sparks."""
        return self._world.outcome == "escaped"

    def _draw_play(self, blend: float, settings: Settings) -> None:
        paint, time = self._paint, self.time + blend
        self._stars.draw(time)
        self._guns.draw(blend, settings.flashes)
        self._crew.draw(blend, settings)
        self._swings.draw_in_front(self._stars, time, blend)
        self._marks.draw_in_front(self._swings.rings, blend)
        self._crew.draw_marks(blend)
        for asteroid in self._world.field.asteroids.all:  # which a replay's own rules may have
            draw_asteroid(paint, asteroid, blend, settings.flashes)
        draw_bullets(paint.canvas, paint.art.frame(sheets.BULLET), self._world.field.bullets, blend)

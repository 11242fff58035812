"""All the astronauts of a world, with their exhaust and their flinch at a hit."""

from mining_star.model.events import Event, Kind
from mining_star.model.world import World
from mining_star.sprites.astronaut import AstronautSprite
from mining_star.sprites.effects import Effects
from mining_star.storage.settings import Settings
from mining_star.ui.painter import Painter

HURT_TICKS, FLASH_TICKS = 24, 8


class CrewSprites:
    """Draws one player, or two."""

    def __init__(self, paint: Painter, effects: Effects, world: World) -> None:
        self._effects, self._world = effects, world
        self._sprites = [AstronautSprite(paint, world, player) for player in world.players]
        self._hurt_at = [-HURT_TICKS for _ in world.players]
        self._time = 0

    @property
    def was_just_hurt(self) -> bool:
        """Any of them, so that the rim of the field should flash."""
        return self._time - max(self._hurt_at) < FLASH_TICKS

    def notice(self, event: Event) -> None:
        if event.kind in (Kind.HIT, Kind.CHOKED) and event.seat is not None:
            self._hurt_at[event.seat] = self._time

    def tick(self) -> None:
        self._time += 1
        for one in self._world.astronauts:
            if one.moved and not self._world.outcome:
                self._effects.exhaust(one.last_x - 36 * one.facing, one.last_y + 40)

    def draw(self, blend: float, settings: Settings) -> None:
        for sprite in sorted(self._sprites, key=lambda sprite: not sprite.player.ice):
            seat = sprite.player.seat
            sprite.draw(self._time, blend, hurt=self._time - self._hurt_at[seat] < HURT_TICKS)
            if settings.has("show_hit_box", seat):
                sprite.draw_hit_box(blend)

    def draw_marks(self, blend: float) -> None:
        if self._world.rules.crew:
            for sprite in self._sprites:
                sprite.draw_mark(blend)

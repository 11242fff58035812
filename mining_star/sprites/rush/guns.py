"""Rush's guns: they glide on their rail, recoil on the beat, and show their lines."""

from dataclasses import replace

from mining_star.model.geometry import Vector, apart, direction
from mining_star.model.rush.conductor import Conductor
from mining_star.model.turret import Turret
from mining_star.model.world import World
from mining_star.sprites.aim_line import draw_aim_line, draw_faint_line
from mining_star.sprites.rush.landings import is_behind, will_fire
from mining_star.sprites.turret import draw_on_field
from mining_star.ui.painter import Painter

RECOIL, RECOIL_LINGERS = 16, 0.84  # units, and the share of them that is left after each tick


class GunSprites:
    """Draws each gun between two ticks. One that will hold its fire does not glow."""

    def __init__(self, paint: Painter, world: World, rush: Conductor) -> None:
        self._paint, self._world, self._rush = paint, world, rush
        self._were: dict[Turret, Vector] = {}  # before the latest tick

    def tick(self) -> None:
        """Call before the world steps."""
        self._were = {gun: (gun.x, gun.y) for gun in self._rush.guns.values()}

    def draw(self, blend: float, flashes: bool) -> None:
        guns = [self._as_seen(gun, blend) for gun in self._rush.guns.values()]
        for gun in guns:
            draw_on_field(self._paint, self._world, gun, flashes and not self._world.outcome)
        for gun in guns:
            if gun.charge:
                self._draw_warning(gun)
        if not self._world.outcome:
            self._draw_shots(blend)

    def _as_seen(self, gun: Turret, blend: float) -> Turret:
        """A copy, since nothing that draws changes the world."""
        world = self._world
        was_x, was_y = self._were.get(gun, (gun.x, gun.y))
        dx, dy = gun.aim(world.players[gun.target].astronaut)
        has_fired = gun.fired and not world.outcome
        recoil = RECOIL * RECOIL_LINGERS ** (gun.age - gun.fired + blend - 1) if has_fired else 0
        is_live = gun.charge and not world.outcome
        is_live = is_live and will_fire(world, self._rush, world.tick + gun.wait)
        return replace(
            gun,
            x=was_x + (gun.x - was_x) * blend - dx * recoil,
            y=was_y + (gun.y - was_y) * blend - dy * recoil,
            charge=gun.charge if is_live else 0,
        )

    def _draw_warning(self, gun: Turret) -> None:
        """Faint while it is at a star, where the shot in the air matters more."""
        rules, astronaut = self._world.rules, self._world.players[gun.target].astronaut
        assert rules.blocks
        (dx, dy), muzzle = gun.aim(astronaut), rules.bullets.muzzle
        canvas, start = self._paint.canvas, (gun.x + dx * muzzle, gun.y + dy * muzzle)
        if gun.mark:
            far = apart(gun, gun.mark) - muzzle - rules.blocks.cover
            draw_faint_line(canvas, start, (dx, dy), far)
        else:
            far = apart(gun, astronaut) - muzzle
            draw_aim_line(canvas, start, (dx, dy), far, is_block=False, time=self._world.tick)

    def _draw_shots(self, blend: float) -> None:
        world = self._world
        assert world.rules.blocks
        for shot in self._rush.shots:
            volley, star = shot.volley, shot.star
            if volley.was_blocked:
                continue
            dx, dy = direction(star.x - volley.x, star.y - volley.y)
            flown = volley.last_radius + (volley.radius - volley.last_radius) * blend
            draw_aim_line(
                self._paint.canvas,
                (volley.x + dx * flown, volley.y + dy * flown),
                (dx, dy),
                apart(volley, star) - flown - world.rules.blocks.cover,
                is_block=is_behind(world, star, (dx, dy)),
                is_late=True,
                time=world.tick,
            )

"""What a trial adds to the field: the marks on its stars and, before the clock, the guns' fans."""

from mining_star.model.geometry import apart
from mining_star.model.turret import Turret, fan
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dotted
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.palette import DANGER, DANGER_DEEP

FAN_REACH, SHORT_OF = 200, 56  # of the lines of a fan; and by which the aim stops before its target


def draw_marks(paint: Painter, world: World, time: float) -> None:
    """But for a star that is being mined, which has its ring."""
    frame = paint.art.frame(sheets.TRIAL_MARK, int(time) // 9 % sheets.TRIAL_MARK.across)
    for star in world.field.stars.all:
        if star.marked and not world.miners_of(star):
            paint.picture(frame, star.x, star.y)


def draw_fans(paint: Painter, world: World, time: float) -> None:
    """Each gun's aim, and the spread of its fan."""
    for gun in world.field.turrets.all:
        _draw_fan(paint, world, gun, time)


def _draw_fan(paint: Painter, world: World, gun: Turret, time: float) -> None:
    target = min(world.astronauts, key=lambda astronaut: apart(astronaut, gun))
    aim, near = gun.aim(target), world.rules.bullets.muzzle
    lines = [
        (way, FAN_REACH, DANGER, 12) for way in fan(aim, gun.pattern.ways, gun.pattern.spacing)
    ]
    for (dx, dy), far, colour, gap in [
        (aim, apart(target, gun) - SHORT_OF, DANGER_DEEP, 24),
        *lines,
    ]:
        if far > near:
            start, end = (
                (gun.x + dx * near, gun.y + dy * near),
                (gun.x + dx * far, gun.y + dy * far),
            )
            draw_dotted(paint.canvas, colour, start, end, gap, shift=time / 2)

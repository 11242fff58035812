"""The two fists of a guardian that punches. One is thrown, and is pink while it can hurt."""

from math import sin

from mining_star.model.geometry import Vector
from mining_star.model.units import HEIGHT
from mining_star.model.voyage.guardians.attacks import Punch
from mining_star.model.world import World
from mining_star.sprites.aim_line import LATE, draw_aim_line
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.shots import path_of
from mining_star.sprites.turret import heading
from mining_star.ui import palette, sheets
from mining_star.ui.painter import Painter

WINCH, GUARD = (-56, 152), (-204, 176)  # from the eye, on the lower side
FORWARD: Vector = (-1, 0)
RAISING = 24  # ticks, for a fist to come before the eye
KNUCKLES = 52  # from its middle
LOOKS = {"winding": "hot", "striking": "hot", "blocked": "gold"}


def draw_fists(paint: Painter, world: World, punch: Punch | None, eye: Vector, time: float) -> None:
    for side in (-1, 1):
        x, y = eye[0] + GUARD[0] + 12 * sin(time / 14 + side * 1.5), eye[1] + side * GUARD[1]
        aim, look = FORWARD, "cold"
        if punch and punch.state != "resting" and (side < 0) == (punch.y > HEIGHT / 2):
            out = _how_far_out(punch)
            x, y = x + (punch.fist.x - x) * out, y + (punch.fist.y - y) * out
            aim, look = punch.aim, LOOKS.get(punch.state, "cold")
            if punch.state == "winding":
                y += 5 * sin(time * 1.3) * punch.ticks / punch.rules.warning
        winch, wrist = (
            (eye[0] + WINCH[0], eye[1] + side * WINCH[1]),
            (x - aim[0] * 60, y - aim[1] * 60),
        )
        for colour, gap, size in (
            (palette.INK, 4, 12),
            (palette.INK, 20, 20),
            (palette.STEEL, 20, 12),
        ):
            draw_dotted(paint.canvas, colour, wrist, winch, gap, size=size)
        paint.picture(paint.art.frame(sheets.FIST, heading(aim, sheets.FIST.across), look), x, y)
    if punch and punch.is_coming:
        _draw_line(paint, world, punch)


def _how_far_out(punch: Punch) -> float:
    """From 0, on guard, to 1, where the model has it."""
    if punch.state == "winding":
        return min(1, punch.ticks / RAISING)
    return 1 if punch.is_coming else 1 - min(1, punch.ticks / punch.rules.recovery) ** 2


def _draw_line(paint: Painter, world: World, punch: Punch) -> None:
    fist, (dx, dy) = punch.fist, punch.aim
    far, _, is_block = path_of(world, fist.x, fist.y, punch.aim, world.players[punch.target])
    is_late = punch.state == "striking" or punch.ticks > LATE * punch.rules.warning
    for aside in (-20, 0, 20):
        start = fist.x + dx * KNUCKLES - dy * aside, fist.y + dy * KNUCKLES + dx * aside
        draw_aim_line(
            paint.canvas,
            start,
            punch.aim,
            far - KNUCKLES,
            is_block=is_block,
            is_late=is_late,
            time=world.tick,
        )

"""The Maelstrom's whirlpool: its flow, the rings that pay more, and the eye."""

from math import cos, sin, tau

from pygame import Surface

from mining_star.model.geometry import Vector
from mining_star.model.rules.twist_shapes import WhirlpoolRules
from mining_star.sprites.lines import draw_dots
from mining_star.ui import palette

FLECKS, FLECK_DOTS = 46, 6
GOLDEN_ANGLE = 2.4  # which spreads the flecks evenly
OUTERMOST = 1.5  # of the way to the rim
RING_COLOURS = (palette.STEEL, palette.TAN, palette.TAN)
RING_DOTS = 150  # that the rim would have


def _at(pool: WhirlpoolRules, far: float, angle: float) -> Vector:
    return (
        pool.eye.x + far * pool.half_width * cos(angle),
        pool.eye.y + far * pool.half_height * sin(angle),
    )


def draw_flow(canvas: Surface, pool: WhirlpoolRules, time: float) -> None:
    """Flecks of foam, which quicken as they sink."""
    places = []
    for fleck in range(FLECKS):
        far = OUTERMOST - (OUTERMOST - pool.mouth) * ((time / pool.sinking + fleck / FLECKS) % 1)
        angle = fleck * GOLDEN_ANGLE + 7 / (far + 0.35)
        step = 5 / (pool.half_width * (far + 0.05))
        places += [_at(pool, far, angle - dot * step) for dot in range(FLECK_DOTS)]
    draw_dots(canvas, palette.PINE, places)


def draw_rings(canvas: Surface, pool: WhirlpoolRules, time: float) -> None:
    for far, colour in zip(pool.rings, RING_COLOURS, strict=False):
        count = int(RING_DOTS * far) + 1
        angles = (tau * (dot + time / 40) / count for dot in range(count))
        draw_dots(canvas, colour, [_at(pool, far, angle) for angle in angles])
    lip = (time / 30 + arm * tau / 3 + dot * 0.07 for arm in range(3) for dot in range(18))
    draw_dots(canvas, palette.ASH, [_at(pool, pool.mouth, angle) for angle in lip])

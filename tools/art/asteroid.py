"""Tumbling asteroids and the marker that warns of them."""

from dataclasses import dataclass

from .canvas import Canvas, grid, sheet, strip
from .shapes import edge, grown, union

TUMBLE_FRAMES = 16


@dataclass(frozen=True)
class Rock:
    radii: tuple[float, ...]
    craters: tuple[tuple[float, float, float], ...]
    veins: tuple[tuple[float, ...], ...]


ROCKS = (
    Rock(
        (9.4, 8.2, 9.4, 9, 7.2, 9.4, 8.8, 9.4, 7.6, 9.2),
        ((-3, -3, 2.7), (4.5, 3.5, 1.7)),
        ((4, -8, 2, -3, 2.5, 0, -1, 3, -1, 8), (-1, 3, -7, 3)),
    ),
    Rock(
        (7.4, 9.4, 9.4, 9.4, 7, 8.6, 9.4, 9.4, 8),
        ((3.5, -2.5, 2.5), (-4.5, -2.5, 1.6)),
        ((-8, 3, -4, 2, -1, 3.5, 3, 2.5, 7, 5), (-1, 3.5, -1, -2, -2, -7)),
    ),
    Rock(
        (9.5, 7.4, 9.4, 8.4, 9.5, 7.2, 9.2, 9.5, 7.4, 9.4, 8.4),
        ((0.5, 4.5, 2.3), (4, -3.5, 1.8)),
        ((-2, -8, -0.5, -4, -1, -0.5, -5, 2, -7, 5), (-1, -0.5, 4, 1, 8, 0.5)),
    ),
)

WARNING = grid("""
    www..ww.....
    w43..443....
    443..3433...
    433...3333..
    333....3333.
    333.....3333
    .32.....3332
    .22....3332.
    ......3332..
    443..3332...
    332..332....
    222..22.....
""")


def _asteroid(rock: Rock, turn: float) -> Canvas:
    frame = Canvas(20, 20)
    pen = frame.centre(turn)
    shape = pen.radial(*rock.radii)
    body = shape < 0
    frame.solid(shape, "1ubT", depth=7, outline="")
    for crater in rock.craters:
        hollow = pen.disc(*crater) < 0
        frame.swap(edge(grown(hollow), 1, 1), "1ub", "ubT")
        frame.fill(hollow, "u")
        frame.fill(edge(hollow, -1, -1), "1")
    vein = union(*(pen.stroke(0, *path) for path in rock.veins))
    frame.fill(body & (vein < 1.15), "2")
    frame.fill(body & (vein < 0.6), "3")
    frame.fill((vein < 0.6) & (pen.disc(0, 0, 3.6) < 0), "4")
    rim = grown(body) & ~body
    slant = frame.centre().x + frame.centre().y
    frame.fill(rim, "3")
    frame.fill(rim & (slant < -9), "4")
    frame.fill(rim & (slant > 9), "2")
    return frame.outlined()


def asteroids() -> Canvas:
    turns = [step * 360 / TUMBLE_FRAMES for step in range(TUMBLE_FRAMES)]
    return sheet([_asteroid(rock, turn) for turn in turns] for rock in ROCKS)


def warning() -> Canvas:
    return strip([WARNING.outlined(), WARNING.recoloured("234", "34w").outlined("1")])

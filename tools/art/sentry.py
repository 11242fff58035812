"""The Drift's guardian: the sentry, its slabs of rock, and the blasts that end it."""

import numpy as np

from mining_star.ui.sheets import SENTRY, SLAB

from .canvas import Canvas, grid, sheet, strip
from .noise import noise
from .shapes import Pen, edge, grown, overlap, polar, shifted, union

ARMOUR, STEEL, BRASS = "dsta", "tamw", "ubTA"
SIZE = 96
EYE_RADIUS = 15


def _arms(frame: Canvas, pen: Pen, step: int) -> None:
    """Two jointed claws, above and below, which reach forward and flex."""
    flex = (0, 1, 2, 1)[step]
    for side in (-1, 1):
        elbow, wrist = (2, side * (37 + flex)), (-22, side * (34 + flex * 1.5))
        frame.solid(pen.stroke(3.2, 16, side * 18, *elbow), ARMOUR)
        frame.solid(pen.stroke(4.2, *elbow, *wrist), STEEL, shadow=1)
        frame.solid(pen.disc(*elbow, 5.6), ARMOUR)
        frame.fill(pen.disc(*elbow, 1.8), "A", outline="u")
        hand = pen.at(*wrist, turn=side * -(16 - 5 * flex))
        for finger in (-1, 1):
            frame.solid(
                hand.polygon(
                    2, 0, -4, finger * 7, -13, finger * 6, -22, finger * 1.5, -11, finger * 2.5
                ),
                "bTAC",
                depth=2,
            )
        frame.solid(hand.disc(0, 0, 4.6), ARMOUR)


def engines(frame: Canvas, pen: Pen, step: int) -> None:
    for y, reach in ((-17, 8), (17, 8), (0, 11)):
        flame = reach + (0, 2, 1, 3)[(step + y) % 4] - 3
        frame.fill(pen.polygon(35, y - 3.5, 36 + flame, y, 35, y + 3.5), "B")
        frame.fill(pen.polygon(35, y - 1.6, 34 + flame * 0.7, y, 35, y + 1.6), "I")
        frame.solid(
            pen.polygon(18, y - 4.5, 36, y - 6.5, 36, y + 6.5, 18, y + 4.5), ARMOUR, depth=3
        )
        frame.fill(pen.box(32, y - 5, 1, 10), "k")


def hull(frame: Canvas, pen: Pen, step: int) -> None:
    for tooth in range(12):
        cog = pen.at(0, 0, tooth * 30 + step * 7.5)
        frame.solid(cog.polygon(24, -4, 32.5, -2, 32.5, 2, 24, 4), BRASS, depth=2)
    shell = pen.disc(0, 0, 28.5)
    frame.solid(shell, ARMOUR, depth=7, shadow=2)
    for plate in range(8):
        seam = pen.at(0, 0, plate * 45 + 22.5)
        frame.fill(overlap(seam.box(17, -0.5, 12, 1), shell), "k")
        frame.fill(
            pen.disc(*polar(23.5, plate * 45), 1.3), "I" if plate % 4 == step else "B", outline="k"
        )
    frame.solid(pen.disc(0, 0, EYE_RADIUS + 3.5), STEEL, depth=3, shadow=1)


def eye(frame: Canvas, pen: Pen, step: int, look: str) -> None:
    socket = pen.disc(0, 0, EYE_RADIUS)
    frame.fill(socket, "k", outline="k")
    distance = np.hypot(pen.x, pen.y)
    if look == "open":  # the core is gold, as all that can be mined may be, and danger never is
        frame.blend(socket, (EYE_RADIUS - distance) / 3.2, "kubA", dither=0.5)
        gem = pen.at(0, 0, step * 15)
        frame.solid(gem.radial(*[10.5] * 6), "AGCw", depth=6)
        frame.fill(overlap(abs(gem.radial(*[5.5] * 6)) - 0.5), "C")
        return
    if look != "shut":
        frame.blend(
            socket,
            (EYE_RADIUS - distance) / 2.6,
            "1233" if look == "awake" else "234ww",
            dither=0.4,
        )
        frame.fill(pen.oval(-2, 0, 2.6 if look == "awake" else 1.4, 8), "k")
        frame.fill(pen.disc(-6, -6, 1.8), "w")
    gap = {"shut": 0.6, "awake": 8.5, "charging": 12}[look]
    frown = pen.x * 0.22 if look != "shut" else 0
    lids = overlap(socket, gap + frown - np.abs(pen.y))
    frame.solid(lids, ARMOUR, depth=2)


def _sentry(look: str, step: int) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.centre()
    engines(frame, pen, step)
    _arms(frame, pen, step)
    hull(frame, pen, step)
    eye(frame, pen, step, look)
    return frame


def sentry() -> Canvas:
    assert isinstance(SENTRY.rows, tuple)
    return sheet([_sentry(look, step) for step in range(SENTRY.across)] for look in SENTRY.rows)


SLAB_CRACKS = (
    ((13, -3, 6, -1, 3, -5, -1, -4), (6, -1, 4, 4)),
    ((-1, -4, -5, -9), (4, 4, -2, 6, -4, 13), (-1, -4, -4, 0, -12, 1)),
    ((3, -5, 5, -14), (4, 4, 9, 10), (-4, 0, -2, 6), (-5, -9, -11, -8)),
)


def _slab(cracks: int) -> Canvas:
    frame = Canvas(30, 34)
    pen = frame.centre()
    rock = pen.polygon(
        -10,
        -13,
        -3,
        -16,
        3,
        -12.5,
        10,
        -15,
        13.5,
        -6,
        11,
        1,
        13.5,
        8,
        6,
        16,
        -1,
        13.5,
        -8,
        15.5,
        -13.5,
        6,
        -11,
        -2,
        -13.5,
        -7,
    )
    frame.solid(rock, "coam", depth=3)
    body = ~grown(~frame.painted)
    frame.darken(body & (noise(pen.x / 5, pen.y / 2.5, 3) > 0.25))
    frame.darken(body & (pen.x + pen.y * 0.8 > 9))
    frame.solid(overlap(pen.disc(10, 0, 3.6), -pen.disc(10, 0, 1.3)), "bAGC")  # the chain's ring
    for paths in SLAB_CRACKS[:cracks]:
        crack = body & (union(*(pen.stroke(0.65, *path) for path in paths)) < 0)
        frame.fill(shifted(crack, 1, 1) & body & ~crack, "k")
        frame.fill(crack, "C")
    frame.swap(edge(body, -1, -1), "ao", "ma")
    return frame


def slabs() -> Canvas:
    return strip(_slab(cracks) for cracks in range(SLAB.across))


def _blast(step: int) -> Canvas:
    frame = Canvas(44, 44)
    pen = frame.centre(step * 20)
    radius = (7, 13, 17, 19, 20, 20.5)[step]
    lumps = 1 + 0.16 * noise(pen.x / 5, pen.y / 5, 4 + step)
    share = np.hypot(pen.x, pen.y) / radius * lumps
    hollow = (0, 0, 0, 0.35, 0.6, 0.8)[step]
    ramp = ("wwC", "wCGR", "CGRr", "GRro", "Rroc", "rocc")[step]
    frame.blend((share < 1) & (share >= hollow), share * len(ramp), ramp, dither=0.6)
    return frame


def blast() -> Canvas:
    return strip(_blast(step) for step in range(6))


def tether() -> Canvas:
    """One link of the chain from the sentry to a slab. It is dull, since it does nothing."""
    return grid(".ts. tkks skkd .sd.")

"""The Ice ring's guardian and its shards."""

import numpy as np

from mining_star.ui.sheets import LOOKS, ORRERY, SHARD

from .canvas import Canvas, sheet
from .facets import crystal
from .machinery import angles, bevel, core
from .noise import noise
from .shapes import Pen, edge, grown, polar, shifted, union

SIZE = 84
GLOBE_RADIUS, EYE_RADIUS = 17, 11
DIAL_INSIDE, DIAL_OUTSIDE = 26.5, 32.5
SHARD_CORNERS = (
    *((3, -15), (8, -7), (12, -9), (13, 4), (7, 11)),
    *((-2, 15), (-11, 8), (-13, -7), (-8, -5), (-5, -10)),
)
SHARD_FACES = (
    ("B", (3, -16, -7, -10, -7, 4, 0, -3)),
    ("N", (3, -16, 9, -7, 7, 4, 0, -3)),
    ("N", (0, -3, 7, 4, -2, 16, -7, 4)),
    ("B", (-14, -8, -7, -5, -7, 4, -14, 9)),
    ("N", (-14, 9, -7, 4, -2, 16)),
    ("d", (8, -7, 14, -11, 14, 4, 7, 4)),
    ("d", (7, 4, 15, 4, 8, 12, -2, 16)),
)


def icicle(frame: Canvas, pen: Pen, length: float) -> None:
    spike = pen.polygon(-2, -1, 3, -1, 2.2, length * 0.45, 0.5, length + 1, -1.2, length * 0.45) < 0
    frame.fill(spike, "I", outline="k")
    frame.fill(spike & (pen.x > 1), "S")
    frame.fill(edge(spike, 1, 0) & (pen.x > 1), "B")
    frame.fill(edge(spike, -1, 0) & (pen.x < 0), "w")


def clockwork(frame: Canvas, pen: Pen, step: int) -> None:
    """The great wheel behind the globe."""
    frame.fill(pen.disc(0, 0, DIAL_INSIDE + 1), "v")
    teeth = (pen.at(0, 0, tooth * 22.5 + step * 5.625) for tooth in range(16))
    cogs = (tooth.polygon(19, -2.6, 24.6, -1.6, 24.6, 1.6, 19, 2.6) for tooth in teeth)
    bevel(frame, union(pen.disc(0, 0, 21), *cogs), "bbTAC")


def _dial(frame: Canvas, pen: Pen, step: int) -> None:
    """The fixed outer ring, with snow on top and lamps that count round it."""
    distance = np.hypot(pen.x, pen.y)
    ring = np.maximum(DIAL_INSIDE - distance, distance - DIAL_OUTSIDE)
    bevel(frame, ring, "dstam", shadow=2)
    for hour in range(24):
        if hour % 2:
            frame.fill(pen.at(0, 0, hour * 15).box(28, -0.5, 3, 1), "d")
        else:
            lamp = pen.at(0, 0, hour * 15).box(27.5, -1, 4, 2)
            frame.fill(lamp, "I" if hour // 2 % 4 == step else "B")
    drift = DIAL_OUTSIDE + 1.2 - (-pen.y - 15) * 0.3 + 2 * noise(pen.x / 3, pen.y / 14, 5, 1)
    snow = (distance < DIAL_OUTSIDE + 1.5) & (distance > drift) & (pen.y < -14)
    frame.fill(grown(snow) & ~frame.painted, "k")
    frame.fill(snow, "w")
    frame.fill(snow & (pen.x > 8), "I")
    frame.fill(edge(snow, 0, 1), "S")


def hoop(frame: Canvas, pen: Pen, radius: float, ramp: str, turn: float, near: bool) -> None:
    """The near or the far half of a slanting band, whose marks travel round it."""
    arc = [polar(radius, angle if near else -angle) for angle in range(0, 181, 9)]
    path = [c for x, y in arc for c in (x, y * 0.5)]
    band = union(*(pen.at(0, lift).stroke(1.25, *path) for lift in (-1.4, 0, 1.4))) < 0
    around = np.round(np.degrees(np.arccos(np.clip(pen.x / radius, -1, 1))), 4)
    if near:
        frame.darken(shifted(grown(band), 1, 2))
    frame.fill(band, ramp[2 if near else 1], outline="k")
    if near:
        frame.fill(band & (abs(around - 112) < 20), ramp[3])
    marks = ((around - (turn if near else -turn)) % 16 < 2.6) & (abs(around - 90) < 66)
    frame.fill(band & marks, ramp[0])
    frame.fill(edge(band, 0, 1), ramp[1 if near else 0])
    frame.fill(edge(band, 0, -1), ramp[4 if near else 2])


def moon(frame: Canvas, pen: Pen, radius: float, material: str) -> None:
    frame.solid(pen.disc(0, 0, radius), material, shadow=1)
    frame.darken(union(pen.disc(1.2, -1, 1), pen.disc(-1, 1.4, 0.8)))


def eye(frame: Canvas, pen: Pen, step: int, look: str) -> None:
    """A lens behind a shutter of six leaves."""
    if look == "open":
        broken = pen.radial(15, 12.5, 14, 16, 12.5, 15, 13, 15.5, 12.5, 14, 16, 12.5, 14.5, 13)
        frame.fill(broken - 1.8, "I")
        core(frame, pen, broken, step * 15)
        return
    bevel(frame, pen.disc(0, 0, EYE_RADIUS + 2), "bbAGC", width=2.5, shadow=1)
    socket = pen.disc(0, 0, EYE_RADIUS - 0.5)
    frame.fill(socket, "1", outline="k")
    distance = np.hypot(pen.x, pen.y)
    if look == "awake":
        frame.blend(socket, (10 - distance + pen.y * 0.25) / 1.4, "123334", dither=0.3)
        frame.fill(pen.radial(*[6.4, 2.8] * 4), "k")
        frame.fill(pen.disc(-4, -4, 1.6), "w")
    elif look == "charging":
        frame.blend(socket, (11 - distance) / 1.7, "2344w", dither=0.3)
        frame.fill(pen.at(0, 0, step * 15).radial(*[10, 4] * 6), "w")
        frame.fill(pen.disc(0, 0, 1.7), "1")
    gap = {"shut": 0, "awake": 8, "charging": 11}[look]
    for leaf, colour in enumerate("sstama"):
        hinge = pen.at(0, 0, leaf * 60)
        blade = (socket < 0) & (hinge.y > gap) & (hinge.at(0, 0, 60).y <= gap)
        frame.fill(blade, colour)
        frame.fill(edge(blade, 0, 1) | edge(blade, 1, 0), "d")


def globe(frame: Canvas, pen: Pen) -> None:
    ball = pen.disc(0, 0, GLOBE_RADIUS + 0.5)
    frame.solid(ball, "NBSw", depth=9, shadow=2)
    frame.swap((ball < 0) & (abs(angles(pen) % 30 - 15) < 1.8), "NBSw", "dNBS")


def _orrery(look: str, step: int) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.centre()
    sway = (0, 1.2, 0, -1.2)[step]
    hoops = (
        (pen.at(0, 0, 24 + sway), 39.0, "stamw", -step * 4),
        (pen.at(0, 0, -22 - sway), 40.0, "ubAGC", step * 4),
    )
    for band in hoops:
        hoop(frame, *band, near=False)
    for angle, length in ((-36, 16), (36, 16), (-18, 13), (18, 13), (0, 13.5)):
        crystal(frame, pen.at(*polar(27.5, angle - 90), angle), 3.8, length, "NBSI")
    for x, length in ((-22, 13), (21, 14), (-16, 9), (15, 9), (-9, 11), (8, 10), (-1, 9.5)):
        icicle(frame, pen.at(x, round((DIAL_OUTSIDE**2 - x * x) ** 0.5) - 2), length)
    clockwork(frame, pen, step)
    _dial(frame, pen, step)
    globe(frame, pen)
    for band in hoops:
        hoop(frame, *band, near=True)
    for x, y, length in ((-31, 22, 7), (30, 22, 8)):
        icicle(frame, pen.at(x, y + round(sway * 0.6)), length)
    moon(frame, pen.at(*polar(38, 202 + sway)), 4.6, "NBSw")
    moon(frame, pen.at(*polar(39, -19 - sway)), 3.8, "dVLw")
    eye(frame, pen, step, look)
    return frame


def orrery() -> Canvas:
    return sheet([_orrery(look, step) for step in range(ORRERY.across)] for look in LOOKS)


def _shard(flawed: bool, step: int) -> Canvas:
    frame = Canvas(32, 32)
    pen = frame.centre()
    body = pen.polygon(*(c for corner in SHARD_CORNERS for c in corner)) < 0
    frame.fill(body, "B", outline="k")
    for colour, corners in SHARD_FACES:
        face = body & (pen.polygon(*corners) < 0)
        frame.fill(face, colour)
        frame.swap(edge(face, -1, 0) | edge(face, 0, -1), "dNBS", "NBSI")
    frame.swap(edge(body, 1, 0) | edge(body, 0, 1), "dN", "NB")
    streak = pen.x + pen.y - (step * 8 - 12)
    frame.swap(body & ((abs(streak) < 1.5) | (abs(streak - 3) < 0.5)), "dNBS", "NBSI")
    if flawed:
        frame.swap(body, "dNBSI", "SIIww")
        crack = union(
            pen.stroke(1, 4, -12, 0, -8, 2, -5, -2, -2, 2, 3, -2, 7, 1, 13),
            pen.polygon(2, -6, -4.5, -2, -1, 1, 0, 5, 5, 2, 2, -1.5),
            pen.stroke(0.6, -3, -2, -6, -3, -8, 1, -12, 2),
            pen.stroke(0.6, 3, 2, 7, 0, 9, 4, 12, 5),
        )
        frame.fill(body & grown(crack < 0), "r")
        frame.fill(body & shifted(crack < 0, -1, 0), "u")
        frame.fill(body & (crack < 0), "G")
        frame.fill(body & (crack < -1.5), "C")
    return frame


def shards() -> Canvas:
    return sheet([_shard(flawed, step) for step in range(SHARD.across)] for flawed in (False, True))

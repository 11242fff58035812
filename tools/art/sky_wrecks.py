"""The Wreck yard's sky: dead ships and the cranes that broke them, in layers of smog."""

import numpy as np

from .canvas import Canvas
from .noise import noise
from .shapes import Field, Mask, Pen, edge, overlap, shifted, union
from .sky_parts import bell, specks
from .space import HEIGHT, WIDTH

GLOW = (220, 118)


def _girder(pen: Pen, length: float, depth: float, bar: float = 0.6) -> Field:
    """A lattice beam that runs to the right from the pen's origin."""
    zigzag = abs(abs(pen.x % (2 * depth) - depth) - depth / 2 - pen.y) * 0.75
    bars = np.minimum(zigzag, abs(abs(pen.y) - depth / 2) - 0.2) - bar
    return overlap(bars, pen.box(0, -depth / 2 - 1, length, depth + 2))


def _crane(pen: Pen, height: float, reach: float, drop: float) -> Field:
    """A tower crane whose foot is at the pen's origin."""
    top = pen.at(0, -height)
    return union(
        _girder(pen.at(0, 0, -90), height, 7),
        _girder(top.at(-20, 0), reach + 20, 4),
        top.polygon(-3, 0, 0, -17, 3, 0),
        top.stroke(0.55, -19, -2, 0, -16, reach * 0.75, -2),
        top.box(-22, 0, 10, 8),
        top.box(-5, 2, 13, 8, 1),
        top.box(reach - 11, 2, 7, 3),
        top.stroke(0.55, reach - 7.5, 2, reach - 7.5, drop),
        top.at(reach - 7.5, drop).doubled().stroke(0.9, 0, 0, 5, 4, 5, 8, 3, 10),
    )


def _freighter(pen: Pen) -> Field:
    return union(
        pen.polygon(-40, -4, 24, -5, 42, 0, 30, 6, -34, 7),
        pen.polygon(-30, -4, -27, -13, -17, -13, -12, -4),
        pen.stroke(0.9, -22, -13, -22, -21),
        pen.box(-46, -3, 8, 3),
        pen.box(-45, 2, 12, 3),
        *(pen.box(x, -9, 7, 6) for x in (-6, 3, 14)),
        pen.polygon(-30, 6, -36, 15, -20, 6),
    )


def _smog(canvas: Canvas) -> None:
    pen = canvas.pen
    drift = noise(pen.x / 85, (pen.y + pen.x * 0.12) / 17, 40, octaves=4)
    glow = bell(np.hypot((pen.x - GLOW[0]) / 1.9, pen.y - GLOW[1]), 112)
    canvas.blend(canvas.painted, 1.05 + 2.4 * glow + 0.5 * drift, "kMO", dither=0.45)
    lanes = noise(pen.x / 110, (pen.y + pen.x * 0.12) / 7 + drift, 48, octaves=3)
    canvas.blend(canvas.where("O"), 1.55 - np.clip(lanes - 0.4, 0, 0.35), "MO", dither=1)
    canvas.swap(specks(canvas, 150, seed=41), "kM", "OO")


def _far_wrecks(canvas: Canvas) -> None:
    pen = canvas.pen
    wheel = pen.at(292, 66, 24)
    round_ = Pen(wheel.x, wheel.y * 1.75)
    bearing = np.degrees(np.arctan2(round_.y, round_.x))
    whole = (bearing < 5) | (bearing > 48 + 9 * noise(pen.x / 3, pen.y / 3, 42))
    rim = abs(round_.disc(0, 0, 55)) < np.where(bearing % 30 < 9, 6, 4)
    spokes = union(*(round_.at(0, 0, turn).box(-54, -1.3, 108, 2.6) for turn in (-5, 55, 115)))
    hub = union(wheel.box(-6, -11, 12, 20, 3), wheel.box(-2, -24, 4, 50), wheel.box(-9, 19, 18, 2))
    ships = union(
        _freighter(pen.at(196, 56, 14, 0.55)),
        _freighter(pen.at(352, 140, 160, 0.5)),
        _freighter(pen.at(236, 176, -8, 0.45)),
        _freighter(pen.at(136, 64, -24, 0.36)),
        _crane(pen.at(150, 228, 0, 0.7), 80, 52, 22),
        _crane(pen.at(284, 228, -6, 0.7), 72, 44, 14),
    )
    canvas.fill((rim & whole) | (union(spokes, hub, ships) < 0), "M")
    canvas.fill(whole & (abs(round_.disc(0, 0, 55)) < 0.9) & (bearing % 5 < 2), "O")


def _plated(canvas: Canvas, hull: Mask, pen: Pen) -> None:
    """Paint a hull with seams, rows of dead portholes and a lit upper edge."""
    streaks = noise(pen.x / 3, pen.y / 16, 43)
    canvas.blend(hull, 1.3 - pen.y / 22 + 0.1 * streaks, "kM", dither=0.6)
    seams = (abs(pen.y + 12) < 0.5) | ((pen.x % 23 < 1) & (pen.y > -12))
    canvas.swap(hull & seams, "M", "k")
    decks = (abs(pen.y + 6) < 1.1) | (abs(pen.y + 23) < 1.1) | (abs(pen.y + 34) < 1.1)
    inner = hull & shifted(hull, 3, 2) & shifted(hull, -3, 0)
    canvas.fill(inner & decks & (pen.x % 23 % 5 > 2) & (streaks > -0.6), "k")
    canvas.fill(inner & (abs(pen.y - 11) < 0.5) & (pen.x % 6 < 4), "M")
    canvas.fill(edge(hull, 0, -1) & shifted(hull, 0, -2), "u")


def _liner(canvas: Canvas) -> None:
    """The yard's greatest wreck, broken in two with its ribs showing."""
    stern, bow = canvas.pen.at(128, 128, 9), canvas.pen.at(262, 128, -15)
    tear = 7 * noise(stern.y / 4, stern.x / 40, 46, octaves=2)
    for half, first, last in ((stern, 20, 62), (bow, -46, -10)):
        ribs = [
            overlap(abs(half.oval(x - 6, 0, 8, 19)) - 0.9, x - 6 - half.x, -half.y - 24 + x % 17)
            for x in range(first, last, 7)
        ]
        frame = union(*ribs, half.box(first - 8, 14, last - first + 6, 3))
        canvas.fill(union(frame, _girder(half.at(first - 8, -2), last - first, 5)), "k")
    aft = union(
        stern.polygon(-84, -13, -66, -19, 40, -19, 40, 19, -60, 19, -84, 11),
        stern.polygon(-54, -18, -47, -29, -8, -29, 4, -18),
        stern.polygon(-40, -28, -37, -41, -24, -41, -19, -28),
        stern.box(-44, -45, 27, 5, 1),
        stern.stroke(0.7, -35, -45, -35, -58),
        stern.stroke(0.7, -27, -45, -27, -52, -21, -56),
        stern.polygon(-78, -14, -88, -38, -78, -38, -56, -18),
        stern.polygon(-70, 16, -82, 37, -68, 37, -38, 18),
        *(stern.at(-83, y).polygon(0, -2, -7, -6, -19, -8, -19, 8, -7, 6, 0, 2) for y in (-10, 9)),
    )
    _plated(canvas, overlap(aft, stern.x - 24 - tear) < 0, stern)
    fore = union(
        bow.polygon(-30, -19, 34, -18, 72, -10, 98, 1, 80, 10, 40, 18, -30, 19),
        bow.polygon(2, -17, 6, -24, 28, -24, 36, -16),
        bow.stroke(0.9, 26, -22, 48, -27),
        bow.stroke(0.7, 94, 1, 114, 1),
    )
    breach = bow.oval(36, 3, 11, 7) + tear * 0.4
    _plated(canvas, overlap(fore, -16 - bow.x + tear, -breach) < 0, bow)
    canvas.fill((breach < 0) & (bow.x % 5 < 1.3), "k")


def _near_yard(canvas: Canvas) -> None:
    pen = canvas.pen
    heap = pen.y > 226 - 22 * bell(pen.x - 10, 70) - 20 * bell(pen.x - 395, 55)
    junk = (
        _freighter(pen.at(78, 214, -152, 0.9)),
        _freighter(pen.at(322, 218, -24, 1.0)),
        _girder(pen.at(112, 228, -32), 40, 6),
        _girder(pen.at(262, 229, -140), 30, 5),
        overlap(abs(pen.disc(196, 234, 22)) - 2.5, pen.x - 208),
        *(pen.at(196, 234, turn).box(0, -1, 27, 2) for turn in (-150, -120, -90, -64)),
    )
    works = union(
        *junk,
        _crane(Pen(WIDTH - pen.x, pen.y).at(16, 222, 2), 66, 58, 16),
        _crane(pen.at(22, 222, 7), 52, 66, 12),
        _girder(pen.at(-4, 24, -4), 316, 8),
        overlap(abs(pen.oval(196, 2, 30, 30)) - 0.6, 10 - pen.y),
        pen.stroke(0.6, 232.5, 8, 232.5, 36),
        pen.at(232.5, 36).stroke(0.9, 0, 0, 0, 3, 3, 6, 0, 9, -3, 7),
    )
    near = heap | (works < 0)
    canvas.fill(near, "k")
    bulk = near & shifted(near, 0, -1) & shifted(near, 0, -2) & shifted(near, 1, -1)
    canvas.fill(edge(near, 0, -1) & bulk & (pen.y > 190), "u")


def wrecks() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _smog(canvas)
    _far_wrecks(canvas)
    _liner(canvas)
    _near_yard(canvas)
    return canvas

"""The Solar edge's guardian, a one-eyed sun mask in a wheel of blades, and its mirrors."""

import numpy as np

from mining_star.ui.sheets import CORONA, LOOKS, MIRROR

from .canvas import Canvas, sheet, strip
from .machinery import angles, bevel, core
from .shapes import Pen, edge, grown, overlap, polar

SIZE = 100
SHIELD = "vccoa"
# The direction and size of each rock that holds a mirror.
MOUNT = ((50, 7), (105, 5), (0, 5.5), (155, 6.5), (-55, 6.5), (205, 5), (250, 7))


def rays(frame: Canvas, pen: Pen, step: int, look: str) -> None:
    """Spears and sickles, which move on by one pair in each loop."""
    for index in range(10):
        spear = pen.at(0, 0, index * 36 + 20 + step * 9)
        shape = spear.polygon(28, -3, 39, -2.8, 48, 0, 39, 2.8, 28, 3)
        bevel(frame, shape, "oooam", width=4)
    for index in range(10):
        ray = pen.at(0, 0, index * 36 + step * 9)
        shape = ray.polygon(28, -6, 38, -7, 45, -4, 48.2, 4, 42, 2, 37, 3.5, 28, 6)
        bevel(frame, shape, "urrRR" if look == "shut" else "rrAGC", width=6)


def _petals(frame: Canvas, pen: Pen, step: int, look: str) -> None:
    """The heat shield, and the ring of fire between it and the mask."""
    for index in range(12):
        petal = pen.at(0, 0, index * 30 + 15)
        shape = petal.polygon(20, -5, 32, -7.6, 38.5, 0, 32, 7.6, 20, 5)
        bevel(frame, shape, SHIELD, width=1.6, shadow=2)
        lit = look == "charging" or (look == "awake" and index % 4 == step)
        frame.fill(petal.polygon(30, 0, 32, -1.9, 35.5, 0, 32, 1.9), "G" if lit else "r")
    distance = np.hypot(pen.x, pen.y)
    flicker = np.round(0.7 * np.sin(np.radians(angles(pen) * 18 + step * 90)), 4)
    fire = {"shut": "uur", "awake": "rRC", "charging": "GCw", "open": "uur"}[look]
    frame.blend(distance < 28.6 + flicker, (28.6 + flicker - distance) / 1.3, fire)


def face(pen: Pen, look: str) -> Canvas:
    mask = Canvas(SIZE, SIZE)
    half = pen.doubled()
    disc = pen.disc(0, 0, 24)
    mask.solid(disc, "brAG", depth=6)
    for path in ((11, 8, 15, 16), (15, 5, 19, 12), (7, -22, 9, -17)):
        mask.swap(half.stroke(0.55, *path), "rAG", "ubA")
    for angle in (-52, 8):
        mask.fill(half.disc(*polar(21, angle), 0.9), "C")
    jaw = half.polygon(-9, 12, 6, 12, 12, 18, 9, 24, 4, 26, 0, 33, -9, 20)
    bevel(mask, jaw, "urrRC", width=2, shadow=2)
    mouth = half.polygon(-9, 15, 5, 15, 9, 19, 8, 22, -9, 22) < 0
    mask.fill(mouth, "k")
    heat = {"charging": "GCww", "awake": "rRGC"}.get(look, "uubb")
    mask.blend(mouth & ~edge(mouth, 0, -1) & ((half.x + 1) % 3 < 2), (pen.y - 16) / 1.3, heat)
    mask.fill(edge(mouth, 0, 1), "k")
    eye(mask, pen, look)
    frown = 0 if look == "shut" else 4
    brow = half.polygon(-1, frown - 9, 9, -9.5, 19, -8, 30, -23, 17, -14, 8, -15, -1, frown - 15)
    bevel(mask, brow, "vccoa", width=1.6, shadow=2)
    bevel(mask, pen.polygon(0, -33, 5, -18, 0, -7, -5, -18), "bAGCw", width=5, shadow=1)
    mask.fill(pen.polygon(0, -22, 2.2, -18, 0, -14, -2.2, -18), "r", outline="u")
    return mask


def eye(frame: Canvas, pen: Pen, look: str) -> None:
    almond = overlap(pen.disc(0, 11.5, 20), pen.disc(0, -11.5, 20))
    frame.darken(almond - 2.4)
    distance = np.hypot(pen.x, pen.y)
    if look in ("shut", "open"):
        frame.solid(almond, "ubTA", depth=5)
        lash = (almond < 0) & (pen.disc(0, -26, 30) < 0)
        frame.fill(edge(lash, 0, 1), "k")
        for x in (-8, -3, 3, 8):
            frame.fill(overlap(pen.stroke(0.6, x, 4, x * 1.2, 7), almond), "k")
    elif look == "awake":
        frame.fill(almond, "1", outline="k")
        frame.blend((almond < 0) & (distance < 8.5), (9 - distance) / 1.4, "2334")
        frame.fill(pen.disc(0, 0, 3.8), "k")
        frame.fill(pen.disc(-3, -3, 1.5), "w")
    else:
        frame.fill(almond, "2", outline="k")
        frame.blend(almond, (17 - distance) / 3.2, "234w", dither=0.4)
        frame.fill(abs(distance - 3) - 0.6, "3")


def masked(look: str, step: int) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.centre()
    rays(frame, pen, step, look)
    _petals(frame, pen, step, look)
    mask = face(pen, look)
    if look != "open":
        frame.stamp(mask, 0, 0)
        return frame
    bevel(frame, pen.disc(0, 0, 24), "kccoo", width=2)
    for rib in range(12):
        spoke = pen.at(0, 0, rib * 30 + step * 7.5)
        bevel(frame, spoke.box(13, -1.3, 9, 2.6), "uubTT")
    core(frame, pen, pen.disc(0, 0, 15), step * 15)
    mask.darken(mask.painted)
    for side in (-1, 1):
        half = mask.copy()
        half.fill(pen.x * side < 0, ".")
        half.fill(edge(half.painted, -side, 0), "k")
        frame.stamp(half, 15 * side, 0)
    return frame


def corona() -> Canvas:
    return sheet([masked(look, step) for step in range(CORONA.across)] for look in LOOKS)


def _mirror(light: int) -> Canvas:
    frame = Canvas(32, 32)
    pen = frame.centre()
    for index, (angle, size) in enumerate(MOUNT):
        lump = pen.at(*polar(14.4 - size, angle), index * 40, size)
        frame.solid(lump.radial(1, 0.95, 1.1, 0.9, 1.05, 1), "otam", depth=3)
    glass = pen.at(0, 0, 30).radial(*[8.8] * 6)
    if light > 1:
        frame.swap(glass < light * 1.3, "otam", "bTGC")
    frame.fill(glass - 1, "amCw"[light], outline="kkub"[light])
    facets = ("tssdds", "AAbbbA", "CGAAGG", "wCGCCw")[light]
    frame.blend(glass, angles(pen) % 360 / 60, facets)
    heart = pen.at(0, 0, 30).radial(*[4.6] * 6)
    frame.fill(heart, "sACw"[light], outline="dbGw"[light])
    streak = pen.x + pen.y + 4
    frame.fill((glass < 0) & ((abs(streak) < 1.5) | (abs(streak - 4) < 0.5)), "aCww"[light])
    if light == 3:
        glare = pen.radial(*[15.5, 3, 11, 3] * 4) < 0
        frame.fill(grown(glare) & (glass > 0), "G")
        frame.fill(glare, "w")
    return frame


def mirrors() -> Canvas:
    return strip(_mirror(light) for light in range(MIRROR.across))

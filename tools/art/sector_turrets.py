"""The hulls and guns of the turrets of the later sectors."""

import numpy as np

from .canvas import Canvas
from .shapes import Pen, overlap, polar, union
from .turret_parts import ARMOUR, GLOWS, STEEL, with_core


def needle_base(charge: int) -> Canvas:
    """A spiked hood, hung with icicles."""
    frame = Canvas(28, 28)
    pen = frame.centre()
    for x, length in ((-8, 7.5), (8, 6), (-4.5, 11), (4.5, 12), (0, 15)):
        icicle = pen.at(x, 0).polygon(-2.6, -3, 2.6, -3, 0.5, length)
        frame.solid(icicle, "aSIw", depth=2)
    hood = pen.doubled().polygon(-4, -4, 0, -13.6, 3, -8, 8, -11, 8, -6, 11, -2, -4, -2)
    frame.solid(hood, GLOWS[charge], depth=2)
    frame.solid(pen.box(-11, -4, 22, 4, 1), ARMOUR, depth=1.5)
    return with_core(frame, charge, radius=4.4)


def crawler_base(charge: int) -> Canvas:
    """A cab on a caterpillar track."""
    frame = Canvas(28, 28)
    pen = frame.centre()
    sides = pen.doubled()
    frame.solid(sides.box(8, -4, 5, 7, 1), GLOWS[charge], depth=1.5)
    frame.solid(pen.box(-3, -11, 6, 5, 2), GLOWS[charge], depth=1.5)
    frame.solid(sides.polygon(-9, -8, 6, -8, 9, -4, 9, 4, -9, 4), ARMOUR, depth=2)
    track = pen.box(-13, 3, 26, 9, 4.2)
    frame.fill(track, "t", outline="k")
    frame.fill((track < 0) & ((pen.x + charge) % 3 < 2), "m")
    frame.fill(track + 1.1, "k")
    for x in (-8.5, -2.5, 2.5, 8.5):
        frame.solid(pen.disc(x, 7.5, 2.4), STEEL, outline="")
        frame.fill(pen.disc(x, 7.5, 0.6), "1")
    return with_core(frame, charge, radius=4.4)


def spinner_base(charge: int) -> Canvas:
    """A bare hub, which leaves the shape to the arms that turn on it."""
    frame = Canvas(28, 28)
    frame.solid(frame.centre().disc(0, 0, 8.6), GLOWS[charge], depth=2.5)
    return with_core(frame, charge, radius=4.4)


def cannon_base(charge: int) -> Canvas:
    """A riveted bunker with a striped skirt."""
    frame = Canvas(28, 28)
    pen = frame.centre()
    skirt = pen.box(-13, -13, 26, 26)
    frame.fill(skirt, "1", outline="k")
    frame.fill((skirt < 0) & ((pen.x + pen.y) % 6 < 3), GLOWS[charge][2])
    frame.solid(pen.box(-10, -10, 20, 20, 1), ARMOUR, depth=2.5)
    frame.fill(np.hypot(np.abs(pen.x) - 7, np.abs(pen.y) - 7) < 1, "m")
    return with_core(frame, charge)


def rifle(frame: Canvas, pen: Pen) -> None:
    """A barrel that tapers to a point."""
    barrel = pen.polygon(0, -2.6, 9, -1.2, 17, -0.7, 17, 0.7, 9, 1.2, 0, 2.6)
    frame.fill(barrel, "w", outline="k")
    frame.fill(overlap(barrel, 13 - pen.x), "3")
    frame.fill(overlap(barrel, np.abs(pen.x - 7) - 0.8), "3")


def stub_barrels(frame: Canvas, pen: Pen) -> None:
    block = pen.box(0, -4.5, 12, 9)
    frame.fill(block, "w", outline="k")
    frame.fill(overlap(block, 9.4 - pen.x), "3")
    frame.swap(overlap(block, np.abs(np.abs(pen.y) - 1.7) - 0.55), "w3", "s1")


def pinwheel(frame: Canvas, pen: Pen) -> None:
    """Three arms, each of which curves round to a muzzle on one of the lines of fire."""
    curve = [c for step in range(7) for c in polar(2 + step * 1.9, (6 - step) * 15)]
    for turn in (0, 120, 240):
        arm = pen.at(0, 0, turn)
        frame.solid(arm.stroke(1.8, *curve), "amww")
        frame.solid(arm.at(12.6, 1.5, -50).polygon(-1, -2, 4.6, 0, -1, 2.4), "3334")


def blunderbuss(frame: Canvas, pen: Pen) -> None:
    tube = pen.polygon(0, -4.6, 8, -4, 12.5, -7, 12.5, 7, 8, 4, 0, 4.6)
    frame.solid(union(tube, pen.disc(-1, 0, 4.8)), "amww", depth=3)
    frame.swap(overlap(tube, pen.box(5, -5, 1.5, 10)), "amw", "stt")
    frame.solid(pen.box(12, -8, 3.2, 16, 1.2), "2334", depth=1.4)

"""The hulls and guns of the turrets of the later sectors."""

import numpy as np

from .canvas import Canvas, strip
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


def hunter_base(charge: int) -> Canvas:
    """A wasp, with its wings raised."""
    frame = Canvas(28, 28)
    pen = frame.centre()
    sides = pen.doubled()
    frame.solid(sides.at(8.4, -7, -42).oval(0, 0, 6.4, 3), "amww", depth=2)
    frame.solid(sides.at(9, 0, 8).oval(0, 0, 4.4, 2), "tamw", depth=2)
    belly = union(pen.oval(0, 7, 5.8, 5), pen.polygon(-3, 10, 3, 10, 0, 14))
    frame.solid(belly, GLOWS[max(1, charge)], depth=3)
    frame.fill((belly < 0) & (pen.y % 3 < 1) & (pen.y > 6), "k")
    frame.solid(pen.oval(0, -8, 4, 3.2), GLOWS[max(1, charge)], depth=2)
    frame.fill(sides.disc(2, -9, 1), "w")
    return with_core(frame, charge, radius=4.4)


def hunter_wings() -> Canvas:
    """The rest of their beat, which shows while it flies."""
    frames = [Canvas(40, 28), Canvas(40, 28)]
    for frame, turn in zip(frames, (-18, 24), strict=True):
        wing = frame.centre().doubled().at(3, -3, turn).oval(9, 0, 7, 2.8)
        frame.solid(wing, "taam", depth=2)
    return strip(frames)


def corkscrew_base(charge: int) -> Canvas:
    """A nautilus shell."""
    frame = Canvas(28, 28)
    pen = frame.centre()
    for step in range(13):
        chamber = pen.disc(*polar(5 + step * 0.36, 110 + step * 26), 2 + step * 0.17)
        frame.solid(chamber, STEEL if step % 2 else GLOWS[max(1, charge)], depth=2.5)
    return with_core(frame, charge, radius=4.4)


def stinger(frame: Canvas, pen: Pen) -> None:
    barb = pen.polygon(0, -2.2, 10, -1.2, 9, -3.4, 16.5, 0, 9, 3.4, 10, 1.2, 0, 2.2)
    frame.fill(barb, "w", outline="k")
    frame.fill(overlap(barb, 9 - pen.x), "3")


def auger(frame: Canvas, pen: Pen) -> None:
    cone = pen.polygon(0, -4.6, 5, -4.6, 17, 0, 5, 4.6, 0, 4.6)
    frame.fill(cone, "w", outline="k")
    frame.fill((cone < 0) & ((pen.x + pen.y * 0.7) % 4.4 < 1.9), "3")

"""What the corona becomes: a sun in full blaze, and then its own eclipse."""

import numpy as np

from .canvas import Canvas
from .corona import SIZE, eye, face, masked
from .machinery import angles, bevel, core, flames, fracture, looks, wreck
from .shapes import Pen, edge, grown, overlap


def _blaze(look: str, step: int) -> Canvas:
    frame = Canvas(120, 120)
    pen = frame.centre()
    fire = {"awake": "ErRGC", "charging": "rRGCw"}.get(look, "EErrR")
    flames(frame, pen, 28, 30, step, fire)
    for index in range(7):  # the last of its heat shield
        petal = pen.at(0, 0, index * 360 / 7 + 38.5)
        bevel(frame, petal.polygon(29, 0, 35, -4, 45, 0, 35, 4), "vccoa", width=1.6)
        frame.fill(petal.disc(36, 0, 1.2), "R")
    frame.solid(pen.disc(0, 0, 28.5), "ErrR", depth=3)
    mask = face(Canvas(SIZE, SIZE).centre(), look)
    mask.swap(mask.centre().disc(0, 0, 24), "brAG", "AGCw")
    mask.swap(mask.painted, "vcoa", "ErRC")
    frame.place(mask, 60, 60)
    if look == "open":
        core(frame, pen, pen.disc(0, 0, 15), step * 15)
    return frame


def _streamers(frame: Canvas, pen: Pen, step: int, ramp: str) -> None:
    """The pale crown that only an eclipse shows."""
    around, distance = np.radians(angles(pen)), np.hypot(pen.x, pen.y)
    fine = abs(np.sin(around * 16 + 0.5 * np.sin(distance / 5 - step * np.pi / 2)))
    reach = 9 + 15 * abs(np.cos(around * 2)) ** 6 + 7 * abs(np.sin(around * 2)) ** 8
    depth = np.round(1 - (distance - 31) / (reach * (1.15 - 0.55 * fine)), 4)
    frame.blend(depth > 0, depth * len(ramp), ramp, dither=0.5)


def _eclipse(look: str, step: int) -> Canvas:
    frame = Canvas(120, 120)
    pen = frame.centre()
    _streamers(frame, pen, step, {"awake": "VLLIw", "charging": "LIIww"}.get(look, "PVVLL"))
    for index, turn in enumerate((-150, -35, 60, 125)):  # prominences
        loop = pen.at(0, 0, turn)
        arch = abs(loop.oval(32, 0, 7 + (step + index) % 4 % 3, 5)) - 1.3
        frame.fill(arch, "R", outline="r")
        frame.fill(arch + 0.8, "C")
    moon = pen.disc(0, 0, 31)
    frame.fill(moon - 1.5, "w")
    frame.solid(moon, "kkvn", depth=12)
    for turn, bend in ((-100, 3), (-48, -3), (15, 3), (168, -3), (218, 2)):
        crack = pen.at(0, 0, turn).stroke(0.6, 12, 0, 19, bend, 23, -bend / 2, 31, bend)
        frame.fill((moon < 0) & grown(crack < 0), "E")
        frame.fill((moon < 0) & (crack < 0), "G" if look == "charging" else "R")
    half = pen.doubled()
    grin = overlap(pen.disc(0, 0, 27), -pen.disc(0, -15, 31))
    bevel(frame, grin, "bAGCw", width=1.5)
    frame.fill((grin < -0.5) & ((half.x + 2.5) % 5 < 1), "k")
    fracture(frame, grin < 0, pen.stroke(0.5, -24, 9, -18, 14), "k")
    frown = 0 if look in ("shut", "open") else 3
    brow = half.polygon(1, frown - 11, 12, -11, 22, -9, 40, -38, 19, -18, 9, -16)
    bevel(frame, brow, "bAGCw", width=2)
    if look == "open":
        core(frame, pen, pen.disc(0, 0, 15), step * 15)
    else:
        eye(frame, pen, look)
    glint = pen.at(22, 23).radial(*[11 + 2 * (step % 2), 2.2] * 4) < 0
    frame.fill(glint, "w")
    frame.fill(edge(glint, 1, 1), "C")
    return frame


def blaze() -> Canvas:
    return looks(_blaze)


def eclipse() -> Canvas:
    return looks(_eclipse)


def remains() -> Canvas:
    """Its fire is out, which leaves the mask and the blades."""
    return wreck(masked("shut", 0), 10)

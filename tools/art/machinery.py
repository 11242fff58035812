"""The parts that the guardians share."""

from collections.abc import Callable

import numpy as np

from mining_star.ui.sheets import LOOKS

from .canvas import Canvas, sheet, strip
from .noise import noise
from .shapes import Field, Mask, Pen, edge, grown, shifted, union


def bevel(frame: Canvas, shape: Field, ramp: str, width: float = 1, shadow: int = 0) -> None:
    """Paint an outlined flat plate whose edge is cut at a slant over ``width`` pixels.

    The five colours of ``ramp`` run from deep shade to shine, with the flat face in the middle.
    """
    mask = shape < 0
    if shadow:
        frame.darken(shifted(grown(mask), shadow // 2, shadow))
    frame.fill(mask, ramp[2], outline="k")
    down, right = np.gradient(shape)
    facing = np.round((-0.6 * right - 0.8 * down) / np.maximum(np.hypot(right, down), 0.01), 4)
    frame.blend(mask & (shape > -width), np.digitize(facing, (-0.72, -0.1, 0.2)) * 1.0, ramp)
    frame.fill((edge(mask, 0, -1) | edge(mask, -1, 0)) & (facing > 0.7), ramp[4])


def angles(pen: Pen) -> Field:
    """Each pixel's direction from the pen's origin, in degrees clockwise from the right."""
    return np.asarray(np.degrees(np.arctan2(pen.y, pen.x)).round(4))


def gear(frame: Canvas, pen: Pen, radius: float, teeth: int, ramp: str) -> None:
    cogs = [pen.at(0, 0, tooth * 360 / teeth).box(0, -1.3, radius, 2.6) for tooth in range(teeth)]
    bevel(frame, union(pen.disc(0, 0, radius - 2.5), *cogs), ramp)
    frame.fill(abs(pen.disc(0, 0, radius * 0.36)) - 0.7, ramp[0])
    frame.fill(pen.disc(0, 0, 1), ramp[4])


def core(frame: Canvas, pen: Pen, socket: Field, turn: float) -> None:
    """The golden core, lying bare in its socket."""
    frame.fill(socket, "k", outline="k")
    frame.blend(socket, (15.5 - np.hypot(pen.x, pen.y)) / 1.9, "kubA", dither=0.5)
    gem = pen.at(0, 0, turn)
    bevel(frame, gem.radial(*[10.8] * 6), "AAGCw", width=4)
    table = gem.radial(*[6.2] * 6) < 0
    frame.fill(table, "G")
    frame.fill(table & (pen.x + pen.y < 1), "C")
    frame.fill(edge(table, 0, -1) | edge(table, -1, 0), "w")


def fracture(frame: Canvas, body: Mask, crack: Field, colour: str, shade: str = "k") -> None:
    line = body & (crack < 0)
    frame.fill(shifted(line, 1, 1) & body, shade)
    frame.fill(line, colour)


def both_sides(pen: Pen) -> Pen:
    """A pen that repeats above its x axis what it draws below."""
    return Pen(pen.x, np.abs(pen.y), pen.scale)


def target(frame: Canvas, radius: float) -> None:
    """The gold mark in the middle of a rock that is there to be hit."""
    pen = frame.centre()
    quarter = both_sides(pen.doubled())
    ring = abs(pen.disc(0, 0, radius - 1)) - 0.95
    sights = union(quarter.box(radius - 2, -1, 5, 2), quarter.box(-1, radius - 2, 2, 5))
    mark = union(ring, sights, pen.disc(0, 0, 2.6)) < 0
    frame.fill(pen.disc(0, 0, radius), "k")
    frame.fill(mark, "G", outline="k")
    frame.fill(mark & (pen.x + pen.y < -radius), "C")
    frame.fill(mark & (pen.x + pen.y > radius), "A")


def looks(draw: Callable[[str, int], Canvas], steps: int = 4) -> Canvas:
    """One form of a guardian: a row of steps for each of its looks."""
    return sheet([draw(look, step) for step in range(steps)] for look in LOOKS)


def flames(frame: Canvas, pen: Pen, radius: float, reach: float, step: int, ramp: str) -> None:
    """Tongues of fire round a disc. The ramp runs from their tips inward, and four steps loop."""
    around, distance = np.radians(angles(pen)), np.hypot(pen.x, pen.y)
    beat, out = step * np.pi / 2, (distance - radius) / reach
    sway = around + 0.07 * out * np.sin(distance / 3.2 - beat)
    tongues = (1 - abs(np.sin(sway * 7))) * (0.8 + 0.2 * np.cos(sway * 7 + beat) ** 2)
    small = 1 - abs(np.cos(sway * 7))
    depth = np.round(np.maximum(0.2 + 0.8 * tongues, 0.2 + 0.4 * small) - out, 4)
    frame.fill(grown(depth > 0) & ~frame.painted, "k")
    frame.blend(depth > 0, depth * len(ramp) * 1.15, ramp, dither=0.35)


def wreck(whole: Canvas, eye: float) -> Canvas:
    """Burnt out, and in three pieces that still glow where they broke."""
    frame, pen = whole.recoloured("1234", "kkvv"), whole.centre()
    frame.swap(frame.painted, "wICGSRL", "aaTTtrV")
    frame.darken(frame.painted)
    frame.darken(noise(pen.x / 7, pen.y / 7, 21) > 0.15)
    distance = np.hypot(pen.x, pen.y)
    jagged = noise(pen.x / 4, pen.y / 4, 22, 2)
    frame.fill(distance + 3 * jagged < eye * 0.7, ".")
    third = (angles(pen) + jagged * 260 / np.maximum(distance, 8)) % 360 // 120
    pieces = []
    for number in range(3):
        piece = frame.copy()
        piece.fill(third != number, ".")
        torn = grown((third != number) | (distance + 3 * jagged < eye * 0.7)) & piece.painted
        piece.fill(grown(grown(torn)) & piece.painted & (jagged > -0.2), "E")
        piece.fill(grown(torn) & piece.painted & (jagged > -0.1), "r")
        piece.fill(torn & (jagged > 0.1), "R")
        piece.outline()
        pieces.append(piece)
    return strip(pieces)

"""What Rush shows of its shots: the signs of a phrase, the marks round a star, and the rail."""

import numpy as np

from .canvas import Canvas, grid, sheet, strip
from .shapes import Field, Pen, edge, overlap, union

WAYS = 8  # clockwise from the right
RING = 36  # the radius of that round a star

BEAD = grid("..w.. .www. wwwwI .wwI. ..I..")
PIP = grid(".w. www .w.")
RAIL = grid("""
    kkkkkkkkkk
    ssssssssss
    ddddtddddd
    kkknnnnkkk
    ...nLLn...
    ...nLLn...
    kkknnnnkkk
    ssssssssss
    ddddtddddd
    kkkkkkkkkk
""")


def _arrow(pen: Pen) -> Field:
    return union(pen.polygon(-0.1, -0.85, 1, 0, -0.1, 0.85), pen.box(-0.9, -0.32, 1, 0.64))


def _sign(way: int) -> Canvas:
    frame = Canvas(11, 11)
    arrow = _arrow(frame.centre(way * 360 / WAYS, 4.6)) < 0
    frame.fill(arrow, "w", outline="k")
    frame.fill(edge(arrow, 0, 1), "S")
    return frame


def signs() -> Canvas:
    """An arrow for each side to stand on, and then a rest."""
    rest = Canvas(11, 11)
    rest.fill(rest.centre().disc(0, 0, 1.2), "t", outline="k")
    return strip([*map(_sign, range(WAYS)), rest])


def _shade(way: int, ramp: str) -> Canvas:
    frame = Canvas(2 * RING + 12, 2 * RING + 12)
    pen = frame.centre(way * 360 / WAYS)
    far, aside = pen.disc(0, 0, 0), np.abs(np.degrees(np.arctan2(pen.y, pen.x)))
    frame.blend(frame.where("."), 0.5 + (RING + 6 - far) / 6, ".k", dither=1)
    wedge = overlap(far - RING + 1, 12 - far, aside - 29)
    frame.blend(wedge, 0.1 + 2 * far / RING, ramp[:-1], dither=1)
    frame.fill((wedge < 0) & (np.radians(29 - aside) * far < 1), ramp[-1])
    return frame


def shades() -> Canvas:
    """A pool of dark for the marks to stand on, and in it the cover from the next shot."""
    return sheet([_shade(way, ramp) for way in range(WAYS)] for ramp in ("kNBS", "kuAG"))


def beads() -> Canvas:
    return strip([BEAD.outlined(), PIP.framed(7, 7)])


def _then(way: int) -> Canvas:
    frame = Canvas(22, 22)
    arrow = _arrow(frame.centre(way * 360 / WAYS, 8.4))
    frame.fill(arrow, "m", outline="k")
    frame.fill(arrow + 1.25, "d")
    return frame


def hollow_arrows() -> Canvas:
    return strip(map(_then, range(WAYS)))


def rails() -> Canvas:
    """A length across, one down, and a corner post; with the lamp out, and in each light."""
    rows = []
    for lamp in "dNSAG":
        across = RAIL.recoloured("L", lamp).framed(12, 12)
        post = Canvas(12, 12)
        post.solid(post.centre().box(-5, -5, 10, 10, 2), "ndst", depth=2)
        post.fill(post.centre().disc(0, 0, 1.8), lamp, outline="k")
        rows.append([across, across.turned(1).mirrored(), post])
    return sheet(rows)

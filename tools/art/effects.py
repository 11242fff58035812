"""Harmless things on the field: sparkles, dust, the shield, the pointer and the vignette."""

import numpy as np

from .canvas import Canvas, grids, sheet, strip
from .shapes import edge, polar

SPARKLES = grids("""
    .......  .......  ...I...  .......
    .......  ...I...  ...w...  .I...I.
    ...I...  ...w...  ..IwI..  .......
    ..IwI..  .IwwwI.  IwwwwwI  ...w...
    ...I...  ...w...  ..IwI..  .......
    .......  ...I...  ...w...  .I...I.
    .......  .......  ...I...  .......
""")
# Pointing 0, 22.5 and 45 degrees clockwise from right. The other directions are reflections.
ARROWS = grids("""
    ...........  ...........  ...........
    ......l....  ...........  ..l........
    ......ll...  .......l...  .lll.......
    ......lll..  ll.....ll..  ..lll....l.
    llllllllll.  llll..lll..  ...lll..ll.
    lllllllllll  .lllllllll.  ....llllll.
    llllllllll.  ...lllllll.  .....lllll.
    ......lll..  .....llllll  .....lllll.
    ......ll...  .....llll..  ....llllll.
    ......l....  ....lll....  ...lllllll.
    ...........  ...........  ...........
""")
# How far the billows have flown, how large they are, and their colours.
PUFF_STAGES = (
    (1.2, 2.2, "mwww"),
    (3.0, 3.0, "amww"),
    (4.4, 2.8, "tamw"),
    (5.4, 2.1, "taam"),
    (6.2, 1.5, "stta"),
    (6.9, 0.9, "sstt"),
)
RIM_PART = 48


def sparkle() -> Canvas:
    return strip(SPARKLES)


def _puff(distance: float, radius: float, material: str) -> Canvas:
    frame = Canvas(16, 16)
    for angle, size in ((265, 1), (205, 0.8), (325, 0.75), (145, 1), (25, 1), (85, 0.8)):
        billow = frame.centre().disc(*polar(distance, angle), radius * size)
        frame.solid(billow, material, outline="")
    return frame


def puff() -> Canvas:
    return strip(_puff(*stage) for stage in PUFF_STAGES)


def _pointer(step: int) -> Canvas:
    quarters, angle = divmod(step, 4)
    arrow = ARROWS[angle] if angle < len(ARROWS) else ARROWS[1].turned(1).mirrored()
    frame = arrow.turned(quarters)
    frame.fill(edge(frame.painted, 0, 1), "g")
    return frame.outlined()


def pointer() -> Canvas:
    return strip(_pointer(step) for step in range(16))


def _shield(step: int) -> Canvas:
    frame = Canvas(36, 36)
    pen = frame.centre(turn=step * 22.5)
    ring = np.abs(pen.disc(0, 0, 16.5)) < 0.6
    frame.fill(ring, "B")
    frame.fill(ring & (np.abs(pen.x * pen.y) < 100), "S")
    frame.fill(ring & (np.abs(pen.x * pen.y) < 40), "I")
    return frame


def shield() -> Canvas:
    return strip(_shield(step) for step in range(4))


def _rim(ramp: str, width: float) -> Canvas:
    """A nine-part frame that dithers from the ramp's last colour, outside, to nothing."""
    frame = Canvas(3 * RIM_PART, 3 * RIM_PART)
    outside = frame.pen.box(0, 0, 3 * RIM_PART, 3 * RIM_PART, corner=RIM_PART)
    frame.blend(~frame.painted, len(ramp) - 0.5 + outside / width, ramp, dither=1)
    return frame


def vignette() -> Canvas:
    return sheet([[_rim(".ek", width=14)], [_rim(".ur", width=14)]])

"""Small harmless things on the field: sparkles, dust and the arrow that points to the shop."""

from .canvas import Canvas, grids, strip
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
# How far the billows have flown, how large they are, and their colours.
PUFF_STAGES = (
    (1.2, 2.2, "mwww"),
    (3.0, 3.0, "amww"),
    (4.4, 2.8, "tamw"),
    (5.4, 2.1, "taam"),
    (6.2, 1.5, "stta"),
    (6.9, 0.9, "sstt"),
)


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


def _pointer(turn: float) -> Canvas:
    frame = Canvas(11, 11)
    arrow = frame.centre(turn).polygon(5.9, 0, -3.8, 4.6, -1.9, 0, -3.8, -4.6) < 0
    frame.fill(arrow, "l")
    frame.fill(edge(arrow, 0, 1), "g")
    frame.fill(edge(arrow, 0, -1) & edge(arrow, -1, 0), "I")
    return frame.outlined()


def pointer() -> Canvas:
    return strip(_pointer(step * 22.5) for step in range(16))

"""What Rush shows of its shots: the signs of a phrase, and the marks round a star."""

from .canvas import Canvas, strip
from .shapes import Field, Pen, edge, union

WAYS = 8  # clockwise from the right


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

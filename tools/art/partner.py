"""The second player in the two closing pictures, who is laid over them after a run for two."""

from .canvas import Canvas
from .home import TRAVELLER
from .reunion_friends import astronaut
from .suits import as_second

HAIR, DARK_HAIR = "ubT", "cco"


def _partner(figure: Canvas, hair_ends: int, chin: int) -> Canvas:
    """The face keeps its colours, and the hair gets its own."""
    partner = as_second(figure)
    pen = figure.pen.at(figure.width / 2, 0)
    is_face = (pen.y < chin) & (abs(pen.x) < figure.width / 4)
    for colour in "Rrw":
        partner.fill(is_face & figure.where(colour), colour)
    partner.swap(pen.y < hair_ends, HAIR, DARK_HAIR)
    return partner.mirrored()


def on_the_beach() -> Canvas:
    return _partner(astronaut(), hair_ends=31, chin=43)


def at_home() -> Canvas:
    return _partner(TRAVELLER, hair_ends=6, chin=13)

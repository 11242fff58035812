"""The ship home."""

from .canvas import Canvas, strip
from .colours import BRASS, METAL
from .shapes import Pen, overlap

FLAME_LENGTHS = (14, 17, 13, 16)


def ship(canvas: Canvas, pen: Pen) -> None:
    """The rocket, 43 units tall, with its nose at the pen's origin."""
    fins = pen.doubled().polygon(6, 24, 12, 29, 14.5, 35, 14.5, 43, 12, 43, 10, 38, 5, 36)
    canvas.solid(fins, "rrRR", depth=2.5 * pen.scale)
    canvas.solid(pen.polygon(-4, 36, 4, 36, 5.5, 41, -5.5, 41), METAL)
    hull = overlap(pen.disc(-25, 24, 34.4), pen.disc(25, 24, 34.4))
    body = (hull < 0) & (pen.y < 38)
    around = pen.x * pen.scale / (abs(pen.x) * pen.scale - hull).clip(0.1)
    canvas.fill(body, "w", outline="k")
    canvas.blend(body, 2.9 - abs(around + 0.35) * 1.7, "amw")
    canvas.swap(body & (pen.y < 11 - pen.x**2 / 30), "amw", "rrR")
    canvas.swap(body & (abs(pen.y - 12 + pen.x**2 / 30) < 0.9), "amw", "bAG")
    canvas.swap(body & (pen.y > 34 - pen.x**2 / 50), "amw", "sta")
    canvas.fill(pen.stroke(0.55, -1.5, 4.5, -3.5, 8), "C")
    canvas.solid(pen.disc(0, 20, 4.9), BRASS, depth=2 * pen.scale, outline="s")
    canvas.solid(pen.disc(0, 20, 3.1), "NNBS", outline="")
    canvas.fill(pen.disc(-1.3, 18.7, 0.9), "w")
    canvas.solid(pen.box(-1, 29, 2, 13, 0.8), "rrRR", outline="u")


def _rocket(flame: int) -> Canvas:
    frame = Canvas(32, 60)
    pen = frame.pen.at(16, 1)
    if flame:
        for colour, size in (("r", 1), ("R", 0.9), ("G", 0.72), ("C", 0.52), ("w", 0.34)):
            jet = pen.at(0, 41, 0, size).doubled()
            width = 10.5 - flame / 4
            frame.fill(
                jet.polygon(-1, 0, 5, 0, width, 4, width - 2, 9, 0, flame + 1, -1, 9), colour
            )
    ship(frame, pen)
    return frame


def rocket() -> Canvas:
    return strip(_rocket(flame) for flame in (0, *FLAME_LENGTHS))

"""Faceted minerals that can be drawn at any size and angle."""

from .canvas import Canvas
from .shapes import Pen, edge, polar


def gold(canvas: Canvas, pen: Pen) -> None:
    pen = pen.at(0, 0.6)
    body = pen.radial(*[9.0, 4.3] * 5) - 1.3 * pen.scale < 0
    canvas.fill(body, "G", outline="k")
    for index, colour in enumerate("GGAGAAGGCC"):
        wedge = pen.polygon(0, 0, *polar(14, index * 36 - 90), *polar(14, index * 36 - 54))
        canvas.fill(body & (wedge < 0), colour)
    canvas.fill(pen.at(0, -0.3).radial(*[5.2, 2.9] * 5), "G")
    canvas.swap(edge(body, 0, 1), "GAC", "ArA")
    canvas.swap(edge(body, 0, -1), "CGA", "wCG")
    canvas.fill(pen.disc(-1.3, -1.8, 1.2), "w")


def diamond(canvas: Canvas, pen: Pen) -> None:
    body = pen.polygon(-5.3, -7, 5.3, -7, 10, -2.2, 10, -1.3, 0, 9.3, -10, -1.3, -10, -2.2) < 0
    canvas.fill(body, "I", outline="k")
    facets = (
        ("w", (-11, -2, -5, -8, -4, -2)),
        ("S", (-5, -7, 0, -7, -4, -2)),
        ("w", (0, -7, 4, -2, -4, -2)),
        ("S", (5, -8, 11, -2, 4, -2)),
        ("S", (-11, -2, -4.5, -2, 0, 10)),
        ("B", (11, -2, 4.5, -2, 0, 10)),
        ("S", (1, -2, 4.5, -2, 0, 9)),
    )
    for colour, corners in facets:
        canvas.fill(body & (pen.polygon(*corners) < 0), colour)
    canvas.swap(edge(body & (pen.y > -2), 0, -1), "ISB", "wIS")
    canvas.fill(edge(body, 0, -1) & (pen.x < 5), "w")
    canvas.swap(edge(body, -1, 0), "S", "I")


def crystal(canvas: Canvas, pen: Pen, half_width: float, length: float, material: str) -> None:
    """A pointed prism that grows upward from the pen's origin."""
    dark, base, light, shine = tuple(material)
    w, shoulder = half_width, half_width * 1.3 - length
    body = pen.polygon(-w * 0.7, 0, -w, shoulder, 0, -length, w, shoulder, w * 0.7, 0) < 0
    canvas.fill(body, base, outline="k")
    canvas.fill(body & (pen.x < -w * 0.35), light)
    canvas.fill(body & (pen.x > w * 0.45), dark)
    tip = body & (pen.y < shoulder + w * 0.45 - abs(pen.x) * 0.45)
    canvas.fill(tip, light)
    canvas.fill(tip & (pen.x < 0), shine)
    for rise, thickness in ((length * 0.55, 1.6), (length * 0.55 - 5, 0.6)):
        streak = body & ~tip & (abs(pen.y + pen.x + rise) < thickness) & (length > 30)
        canvas.swap(streak, dark + base + light, base + light + shine)
    canvas.swap(edge(body, 1, 0), dark, base)

"""The four minerals, cut from facets so that one drawing serves stars, icons and key art."""

from collections.abc import Callable

from .canvas import Canvas, sheet, strip
from .shapes import Mask, Pen, edge, grown, polar, shifted, union

CRACKS = (
    ((1.5, -9, -0.5, -4.5, 1.5, -2.5, 0.5, 0.5),),
    ((0.5, 0.5, -2.5, 2.5, -2.5, 4.5), (0.5, 0.5, 3.5, 1.5, 5.5, 0.5)),
    ((-2.5, 4.5, -0.5, 9), (5.5, 0.5, 10, 2.5), (-0.5, -2.5, -4.5, -1.5, -9, -4.5)),
)
CHIPS = ((2, -9, 2.2), (8, 2, 2.6), (-7, -4, 2.6))


def coal(canvas: Canvas, pen: Pen) -> None:
    lumps = [(1.5, -3, 10, 6.2), (-4.5, 2.5, -15, 5.2), (4, 3.5, 25, 5.4)]
    whole = union(*(pen.at(x, y, turn).radial(*[r] * 6) for x, y, turn, r in lumps)) < 0
    for x, y, turn, radius in lumps:
        lump = pen.at(x, y, turn).radial(*[radius] * 6)
        facet = pen.at(x, y, 0, radius)
        canvas.fill(lump, "c", outline="k")
        canvas.fill((lump < 0) & (facet.polygon(-1, -1, 1, -1, 0.1, 0, -0.3, 1, -1, 1) < 0), "o")
        canvas.fill((lump < 0) & (facet.polygon(-1, -1, 0.4, -1, -0.1, -0.3, -1, -0.1) < 0), "t")
        canvas.fill(edge(lump < 0, 0, -1) & (facet.x < 0.3), "a")
    canvas.fill(edge(whole, 1, 0) | edge(whole, 0, 1), "t")
    canvas.fill(edge(whole, -1, 0), "a")
    canvas.fill(edge(whole, 0, -1), "a")
    canvas.fill(edge(whole, 0, -1) & edge(whole, -1, 0), "m")


def gold(canvas: Canvas, pen: Pen) -> None:
    pen = pen.at(0, 0.8)
    body = pen.radial(*[9.6, 4.7] * 5) - 0.8 * pen.scale < 0
    canvas.fill(body, "G", outline="k")
    for index, colour in enumerate("GGAAbAAGCC"):
        wedge = pen.polygon(0, 0, *polar(14, index * 36 - 90), *polar(14, index * 36 - 54))
        canvas.fill(body & (wedge < 0), colour)
    canvas.fill(pen.at(0, -0.3).radial(*[5.2, 2.9] * 5), "G")
    canvas.swap(edge(body, 0, 1), "GAC", "AbA")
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
    dark, base, light, shine = material
    w, shoulder = half_width, half_width * 1.3 - length
    body = pen.polygon(-w * 0.7, 0, -w, shoulder, 0, -length, w, shoulder, w * 0.7, 0) < 0
    canvas.fill(body, base, outline="k")
    canvas.fill(body & (pen.x < -w * 0.35), light)
    canvas.fill(body & (pen.x > w * 0.45), dark)
    tip = body & (pen.y < shoulder + w * 0.45 - abs(pen.x) * 0.45)
    canvas.fill(tip, light)
    canvas.fill(tip & (pen.x < 0), shine)
    canvas.swap(edge(body, 1, 0), dark, base)


def emerald(canvas: Canvas, pen: Pen) -> None:
    crystal(canvas, pen.at(-1.5, 8.5, -24), 2.6, 12.5, "pglI")
    crystal(canvas, pen.at(0, 10), 3.4, 20.6, "pglI")
    crystal(canvas, pen.at(2, 9, 27), 2.4, 11, "pgll")


MINERALS = (coal, gold, diamond, emerald)


def mineral(draw: Callable[[Canvas, Pen], None], size: int) -> Canvas:
    canvas = Canvas(size - 2, size - 2)
    draw(canvas, canvas.centre(scale=(size - 2) / 20))
    canvas.fill(canvas.where("k") & ~_enclosed(canvas), ".")
    return canvas.outlined()


def _enclosed(canvas: Canvas) -> Mask:
    painted = canvas.painted
    across = shifted(painted, 1, 0) & shifted(painted, -1, 0)
    return across & shifted(painted, 0, 1) & shifted(painted, 0, -1)


def _cracked(star: Canvas, stage: int, crack_colour: str) -> Canvas:
    frame = star.framed(star.width, star.height)
    pen = frame.centre()
    body = frame.painted & ~frame.where("k")
    for paths, (x, y, radius) in zip(CRACKS[:stage], CHIPS, strict=False):
        crack = body & (union(*(pen.stroke(0.55, *path) for path in paths)) < 0)
        frame.swap(shifted(crack, 1, 0), "cobAGpgBSI", "oaGCCllIww")
        frame.fill(crack, crack_colour)
        frame.fill(pen.disc(x, y, radius), ".")
        frame.fill(grown(frame.painted & ~frame.where("k")) & ~frame.painted, "k")
    return frame


def stars() -> Canvas:
    return sheet(
        [_cracked(mineral(draw, 22), stage, colour) for stage in range(4)]
        for draw, colour in zip(MINERALS, "mudk", strict=True)
    )


def icons() -> Canvas:
    return strip(mineral(draw, 14) for draw in MINERALS)

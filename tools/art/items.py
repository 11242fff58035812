"""The goods in the alien's shop."""

from .canvas import Canvas, grid, strip
from .colours import BRASS, GLASS, METAL, ORANGE, PURPLE, SILVER, WOOD
from .shapes import Pen, edge, overlap, union

SIZE = 24
GLINT = grid(".w. www .w.")


def pickaxe(canvas: Canvas, pen: Pen, head: str, handle: str = "ubTT", collar: str = BRASS) -> None:
    """An upright pickaxe about 22 units long, centred on the pen."""
    canvas.solid(pen.stroke(1.2, 0, -9, 0, 12), handle)
    for y in (7, 9, 11):
        canvas.darken(pen.at(0, y, -15).box(-1.2, 0, 2.4, 0.7))
    blade = overlap(pen.oval(0, 0, 11.5, 8.6), -pen.oval(0, 2, 12.2, 6.4), pen.y * pen.scale)
    canvas.solid(blade, head, depth=2 * pen.scale)
    canvas.solid(pen.box(-1.9, -9, 3.8, 5.4, 0.8), collar, outline="k" if pen.scale > 1 else "")


def _pickaxe(head: str, handle: str, collar: str) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pickaxe(frame, frame.pen.at(11.5, 12.5, 45, 0.98), head, handle, collar)
    return frame


def _old_pickaxe() -> Canvas:
    frame = _pickaxe("ubTR", WOOD, "cooa")
    frame.swap(union(frame.pen.disc(9, 5, 1.6), frame.pen.disc(19, 14, 1.6)), "TRb", "rrr")
    frame.swap(frame.pen.disc(10.5, 13.5, 2.2), "ubT", "amw")
    return frame


def _steel_pickaxe() -> Canvas:
    frame = _pickaxe("BSIw", BRASS, ORANGE)
    frame.place(GLINT, 8, 4)
    return frame


def _cylinder(frame: Canvas, x: int, width: int, height: int, paint: str, band: str) -> None:
    top = (SIZE - height + 3) // 2
    pen = frame.pen.at(x, top)
    frame.solid(pen.box(-1, -3, 2, 4), SILVER)
    frame.solid(pen.box(-3, -3, 6, 1), ORANGE)
    body = pen.box(-width / 2, 0, width, height, 3.5)
    frame.solid(body, paint)
    frame.fill(pen.box(1 - width // 2 + 1, 3, 1, height - 7), "w")
    for y in (3, height - 5):
        frame.swap(overlap(body, pen.box(-9, y, 18, 2)), paint, band)


def _tank(width: int, height: int, paint: str, band: str, *places: int) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    for x in places:
        _cylinder(frame, x, width, height, paint, band)
    if height > 12:
        frame.place(grid(".ww. wwrw wdww .mm.").outlined(), 12, 13)
    return frame


def flask(canvas: Canvas, pen: Pen, liquid: str) -> None:
    body = union(pen.disc(0, 3, 7.6), pen.box(-2.6, -7, 5.2, 6))
    canvas.solid(pen.box(-2, -11, 4, 4, 0.6), "ubTT")
    canvas.solid(body, "taII", depth=3)
    drink = overlap(pen.disc(0, 3, 6.6), -1 - pen.y)
    canvas.solid(drink, liquid, depth=4, outline="")
    canvas.solid(pen.box(-4, -8, 8, 2, 0.6), "aIIw")
    canvas.fill(pen.stroke(0.7, -5, 1.5, -3.5, -1.2), "w")


def _potion() -> Canvas:
    frame = Canvas(SIZE, SIZE)
    flask(frame, frame.centre(), "rrRR")
    frame.stamp(grid(".ww.ww. wwwwwwC .wwwwC. ..wwC.. ...C..."), 9, 14)
    return frame


def _ticket() -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.centre()
    card = overlap(pen.box(-11, -7, 22, 14, 1), -pen.doubled().disc(11, 0, 2.2)) < 0
    frame.fill(card, "G", outline="k")
    frame.fill(card & (abs(pen.x + pen.y + 1) < 2), "C")
    frame.fill(edge(card, 0, -1), "C")
    frame.fill(edge(card, 0, 1) | edge(card, 1, 0), "A")
    frame.fill(card & (pen.x == 4.5) & (pen.y % 2 < 1), "b")
    globe = grid("..SSll.. .SllBBB. SlggBwwN SBgBBggN BwwBBgpN BBlgBBpN .BggNNN. ..NNNN..")
    frame.stamp(globe.outlined("b"), 5, 7)
    frame.stamp(grid("rrr ... rr. ... ... ... ... rrr"), 18, 8)
    frame.place(GLINT, 21, 4)
    return frame


def _jammer() -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.pen
    for radius, colour in ((4.2, "S"), (7.2, "B")):
        wave = (abs(pen.disc(12, 4, radius)) < 0.55) & (abs(pen.y - 4) < radius * 0.55)
        frame.fill(wave, colour)
    frame.solid(pen.box(11, 5, 2, 7), SILVER)
    frame.solid(pen.disc(12, 4, 2), GLASS)
    frame.solid(pen.box(5, 9, 3, 3), METAL)
    frame.solid(pen.box(3, 11, 18, 12, 2.5), PURPLE, depth=2.5)
    screen = grid("pplpppppp plplppppp lpplpplll pppplplpp pppplplpp ppppplppp")
    frame.stamp(screen.outlined(), 4, 13)
    frame.stamp(grid(".CG GGA .A. ... lkR"), 16, 14)
    return frame


def goods() -> list[Canvas]:
    return [
        _old_pickaxe(),
        _pickaxe("coam", "ubTT", "bTTC"),
        _steel_pickaxe(),
        _tank(8, 12, "stam", "ddst", 12),
        _tank(12, 17, "pgll", "amww", 12),
        _tank(10, 19, "NNBS", "AAGC", 6, 18),
        _potion(),
        _ticket(),
        _jammer(),
    ]


def items() -> Canvas:
    return strip(goods())

"""The goods in the alien's shop."""

from mining_star.ui.sheets import ITEM_NAMES

from .canvas import Canvas, grid, strip
from .colours import BRASS, GLASS, METAL, ORANGE, PURPLE, SILVER
from .shapes import Pen, edge, overlap, union

SIZE = 24
GLINT = grid(".w. www .w.")
GAUGE = grid(".ww. wwrw wdww .mm.").outlined()


def pickaxe(canvas: Canvas, pen: Pen, head: str, handle: str = "ubTT", collar: str = BRASS) -> None:
    """An upright pickaxe about 22 units long, centred on the pen."""
    canvas.solid(pen.stroke(1.2, 0, -9, 0, 12), handle)
    for y in (7, 9, 11):
        canvas.darken(pen.at(0, y, -15).box(-1.2, 0, 2.4, 0.7))
    blade = overlap(pen.oval(0, 0, 11.5, 8.6), -pen.oval(0, 2.4, 12.2, 6.4), pen.y * pen.scale)
    canvas.solid(blade, head, depth=2 * pen.scale)
    band = pen.box(-1.7, -9, 3.4, 5.6, 0.6)
    canvas.solid(band, collar, depth=pen.scale * 1.2, outline="k" if pen.scale > 1 else "")
    if pen.scale > 2:
        for rivet in (-7.4, -5):
            canvas.solid(pen.disc(0, rivet, 0.55), "bbAw", outline="")


def _pickaxe(head: str, handle: str, collar: str) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pickaxe(frame, frame.pen.at(11.5, 12.5, 45, 0.98), head, handle, collar)
    return frame


def _old_pickaxe() -> Canvas:
    frame = _pickaxe("bTTR", "ubbT", "cooa")
    frame.swap(union(frame.pen.disc(9, 5, 1.6), frame.pen.disc(19, 14, 1.6)), "TRb", "rrr")
    frame.swap(frame.pen.disc(10.5, 13.5, 2.2), "ubT", "amw")
    return frame


def _steel_pickaxe() -> Canvas:
    frame = _pickaxe("BSIw", BRASS, ORANGE)
    frame.place(GLINT, 8, 4)
    return frame


def _cylinder(frame: Canvas, x: int, width: int, height: int, paint: str, band: str) -> None:
    pen = frame.pen.at(x, (SIZE - height + 4) // 2)
    frame.solid(pen.box(-1, -3, 2, 4), SILVER)
    frame.solid(pen.box(-2, -3, 4, 1), BRASS)
    body = pen.box(-width / 2, 0, width, height, width / 2)
    frame.solid(body, paint)
    frame.fill(pen.box(2 - width // 2, 3, 1, height - 7), "w")
    for y in (4, height - 6):
        frame.swap(overlap(body, pen.box(-9, y, 18, 2)), paint, band)


def _tank(width: int, height: int, paint: str, band: str) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.pen.at(10, (SIZE - height + 4) // 2)
    side = width / 2 + 3
    frame.solid(pen.stroke(0.9, 1, -1, side - 2, -1, side + 1, 2, side + 1, 7), "stam")
    _cylinder(frame, 10, width, height, paint, band)
    frame.place(GAUGE, 14 + width // 2, 24 - height // 2)
    return frame


def _twin_tank() -> Canvas:
    frame = Canvas(SIZE, SIZE)
    for x in (6, 18):
        _cylinder(frame, x, 10, 19, "NNBS", "AAGC")
    frame.place(GAUGE, 12, 13)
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
    for radius, colour in ((4.2, "S"), (6.8, "B")):
        wave = (abs(pen.disc(12, 4, radius)) < 0.55) & (abs(pen.y - 4) < radius * 0.5)
        frame.fill(wave, colour)
    frame.solid(pen.box(11, 5, 2, 7), SILVER)
    frame.solid(pen.disc(12, 4, 2), GLASS)
    frame.solid(pen.box(5, 9, 3, 3), METAL)
    frame.solid(pen.box(3, 11, 18, 12, 2.5), PURPLE, depth=2.5)
    screen = grid("pplpppppp plplppppp lpplpplll pppplplpp pppplplpp ppppplppp")
    frame.stamp(screen.outlined(), 4, 13)
    frame.stamp(grid(".CG GGA .A. ... lkR"), 16, 14)
    return frame


def _tow_hook() -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.centre(turn=20)
    frame.solid(pen.stroke(1.3, 0, -12, 0, -5), "ubTT")
    frame.solid(pen.stroke(1.9, 0, -2, 0, 1, 4, 4, 4, 7, 1, 9.5, -3, 9, -5.5, 6, -5, 3.5), "bAGC")
    frame.solid(pen.box(-3.5, -7, 7, 6, 1.5), "tamw", depth=2)
    frame.fill(pen.disc(0, -4, 1), "s")
    return frame


def items() -> Canvas:
    goods = {
        "old_pickaxe": _old_pickaxe(),
        "stone_pickaxe": _pickaxe("oaam", "ubTT", "bTTC"),
        "steel_pickaxe": _steel_pickaxe(),
        "plain_tank": _tank(8, 15, "stta", "bAAG"),
        "small_tank": _tank(10, 19, "pgll", "amww"),
        "big_tank": _twin_tank(),
        "potion": _potion(),
        "ticket": _ticket(),
        "jammer": _jammer(),
        "fare": _tow_hook(),
    }
    return strip(goods[name] for name in ITEM_NAMES)

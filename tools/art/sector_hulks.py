"""Pieces of dead ships that give cover in the Wreck yard, with air left in their tanks or none."""

from collections.abc import Callable

from .canvas import Canvas, grid, grids, sheet
from .noise import noise
from .shapes import Field, Mask, Pen, grown, overlap, union

SIZE = 52
HULL = "stam"
DARK_METAL = "cdst"

LIT_PORT, DARK_PORT = grids("""
    .kkkk.  .kkkk.
    kCwCGk  ksnnnk
    kCCGGk  knnvvk
    kGGGAk  knvvvk
    mkkkkm  akkkka
    .mmmm.  .aaaa.
""")
FULL_TANK, VENTED_TANK = grids("""
    ..GGA..  ..bbu..
    ...t...  ...s...
    .SIISB.  .sssdd.
    SIwISBN  stsdknn
    SIISSBN  ssdkknn
    wwwmmat  ttkkkss
    SIISSBN  sskvkdn
    SIISSBN  stskvkn
    SISSSBN  ssdkkdn
    SISSSBN  ssddkdn
    wwwmmat  tttssss
    BSSSBBN  dsdddnn
    .BBBNN.  .ddnnn.
""")
SCORCH = grid("..t.. .tkt. tkkkm .tkm. ..m..")


def _weather(frame: Canvas, area: Mask, seed: int) -> None:
    pen = frame.pen
    rust = noise(pen.x / 5, pen.y / 6, seed, octaves=3)
    frame.swap(area & (rust > 0.62), "stam", "ubbT")


def _seam(frame: Canvas, line: Mask) -> None:
    frame.swap(line, "stamrR", "dsstur")


def _ports(frame: Canvas, full: bool, *places: tuple[int, int]) -> None:
    for x, y in places:
        frame.place(LIT_PORT if full else DARK_PORT, x, y)


def _tank(full: bool) -> Canvas:
    return (FULL_TANK if full else VENTED_TANK).outlined()


def _cavity(frame: Canvas, hole: Field, pen: Pen) -> None:
    """Tear the plating open, to show the frames behind it."""
    inside = (hole < 0) & frame.painted
    frame.swap(grown(inside) & ~inside, "stab", "ammT")
    frame.fill(inside, "v")
    frame.fill(inside & ((pen.x % 6 < 1.2) | (pen.y % 9 < 1.2)), "s")


def _cockpit(frame: Canvas, full: bool) -> None:
    """A blunt nose, torn from its ship."""
    pen = frame.centre(turn=-18)
    for y, length in ((-13, 20), (-4, 23), (6, 22), (14, 18)):
        frame.solid(pen.stroke(1.2, -8, y, -length, y), "ubbT")
    frame.solid(overlap(abs(pen.oval(-4, 0, 15, 19)) - 1.3, pen.x + 4), DARK_METAL)
    frame.fill(overlap(pen.oval(-4, 0, 13.5, 17.5), pen.x), "v")
    frame.solid(pen.polygon(-10, -17, -13, -23, -6, -23, 5, -18), "urrR")
    nose = union(pen.oval(-1, 0, 23.5, 20.5), pen.box(-14, -20, 14, 40, 3))
    tear = pen.polygon(
        *(-30, -30, -10, -22, -13, -16, -7, -13, -10, -8, -3, -6, -2, 3),
        *(0, 10, -6, 13, -4, 16, -11, 22, -30, 30),
    )
    frame.place(_tank(full), 12, 30)
    frame.place(_tank(full), 20, 28)
    plating = overlap(nose, -tear) < 0
    body = Canvas(SIZE, SIZE)
    body.solid(nose, HULL, depth=13)
    body.swap(abs(pen.y - 8.5) < 2, HULL, "urRR")
    _seam(body, (abs(pen.oval(-12, 0, 17, 30)) < 0.5) | (abs(pen.y - 14) < 0.5))
    _seam(body, abs(pen.oval(-4, 0, 22, 30)) < 0.5)
    _weather(body, plating, 80)
    body.fill(~plating, ".")
    body.outline()
    frame.stamp(body, 0, 0)
    glass = pen.polygon(3, -14, 10, -13, 17, -7, 20, -2, 4, -4)
    frame.solid(glass, "AGGC" if full else "vnnd", depth=3)
    frame.fill((glass < 0) & (abs((pen.x + pen.y * 0.25) % 6.5 - 0.5) < 0.55), "k")
    _ports(frame, full, (32, 27), (21, 14))
    frame.place(SCORCH, 36, 39)


def _engine(frame: Canvas, full: bool) -> None:
    """An engine room, with two cold nozzles."""
    pen = frame.centre(turn=24)
    for x in (-8.5, 8.5):
        bell = pen.at(x, 8).polygon(-3.5, 0, 3.5, 0, 6.5, 6, 7.5, 12, -7.5, 12, -6.5, 6)
        frame.solid(bell, "ubTT", depth=5)
        frame.darken((bell < 0) & (abs(pen.y - 15) < 0.6))
        frame.fill(pen.oval(x, 19.5, 7, 2.4), "T", outline="k")
        frame.fill(pen.oval(x, 19.7, 5.5, 1.5), "k")
    for x, top in ((-9, 21), (-1, 23), (8, 21)):
        frame.solid(pen.stroke(1.2, x, -10, x, -top), "ubbT")
    drum = overlap(pen.disc(0, 0, 22), pen.y - 10)
    tear = pen.polygon(-20, -24, -13, -15, -7, -18, -3, -14, 3, -19, 7, -15, 14, -18, 16, -26)
    frame.fill(pen.oval(0, -13, 14, 6), "d")
    frame.solid(overlap(drum, -tear), HULL, depth=6, shadow=2)
    plating = overlap(drum, -tear) < 0
    frame.swap(plating & (pen.y > 5), HULL, "AAGG")
    frame.swap(plating & (pen.y > 5) & ((pen.x + pen.y) % 7 < 3.5), "AG", "cc")
    _seam(frame, plating & ((abs(pen.y - 4.5) < 0.5) | (abs(abs(pen.x) - 13) < 0.5)))
    _weather(frame, plating, 83)
    _cavity(frame, frame.pen.box(19, 13, 19, 17, 3), frame.pen)
    frame.place(_tank(full), 24, 21)
    frame.place(_tank(full), 32, 22)
    _ports(frame, full, (12, 18), (42, 29))


def _habitat(frame: Canvas, full: bool) -> None:
    """A round cabin with a docking collar and the stump of a solar wing."""
    pen = frame.centre(turn=-12)
    wing = pen.at(10, -13, -35)
    panel = wing.polygon(0, -7, 8, -7, 6, -3, 9, 0, 6, 3, 8, 7, 0, 7) < 0
    frame.fill(panel, "V", outline="k")
    frame.fill(panel & ((wing.x % 3 < 1) | (wing.y % 4 < 1)), "d")
    frame.solid(pen.at(0, 0, -40).box(-7, -23.5, 14, 8, 1), "bTTC", depth=2)
    frame.solid(pen.at(0, 0, 55).box(-5, 16, 10, 7.5, 1), DARK_METAL, depth=2)
    bite = pen.polygon(26, 2, 19, 5, 19, 10, 14, 12, 13, 17, 8, 18, 7, 26, 26, 26)
    frame.solid(overlap(abs(pen.disc(0, 0, 20)) - 1.2, -pen.x), "ubbT")
    frame.fill(pen.disc(0, 0, 18.5), "v")
    ball = overlap(pen.disc(0, 0, 20.5), -bite) < 0
    body = Canvas(SIZE, SIZE)
    body.solid(pen.disc(0, 0, 20.5), HULL, depth=12)
    belt = pen.y + pen.x**2 / 110
    body.swap(abs(belt + 6) < 4.5, HULL, "ppgg")
    _seam(body, (abs(pen.oval(0, 0, 11, 21)) < 0.5) | (abs(belt - 9) < 0.5))
    _weather(body, ball, 85)
    body.fill(~ball, ".")
    body.outline()
    frame.stamp(body, 0, 0)
    hole = frame.pen.polygon(20, 29, 24, 25, 30, 27, 35, 24, 42, 27, 43, 37, 36, 42, 23, 43, 22, 36)
    _cavity(frame, hole, pen)
    frame.place(_tank(full), 28, 35)
    frame.place(_tank(full), 36, 33)
    _ports(frame, full, (13, 22), (23, 21), (33, 18))
    frame.place(SCORCH, 15, 34)


def _hulk(draw: Callable[[Canvas, bool], None], full: bool) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    draw(frame, full)
    if not full:
        frame.swap(frame.painted, "mGRgCA", "aTrpTb")
    frame.fill(grown(frame.painted & ~frame.where("k")) & ~frame.painted, "k")
    return frame


def hulks() -> Canvas:
    wrecks = (_cockpit, _engine, _habitat)
    return sheet([_hulk(draw, full) for full in (True, False)] for draw in wrecks)

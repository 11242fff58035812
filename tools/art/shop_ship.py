"""The alien's flying market stall."""

from .canvas import Canvas, grid, grids, sheet
from .shapes import Pen, edge, overlap, shifted, union

ALIEN = grid("""
    ...CG......CG...
    ...GA......GA...
    ....g.llll.g....
    ....lIIlllll....
    l..llllllllll..l
    lllllkkllkkllglg
    .gllwkkllwkkllg.
    ..llkkkllkkklg..
    ..lRlllllllRgg..
    ...lllkllklgg...
    ....gglkkggg....
    .....RRRRrr.....
    ....LVCRrCVV....
    ...LVVCCCCVVd...
""")
BLINK = grid("llllllll llllllll kkkllkkk")
WAVES = grids("""
    ..l.l  .l.l.  l.l..  .l.l.
    ..lll  .lll.  lll..  .lll.
    ..lg.  .lg..  .lg..  .lg..
    .LV..  .LV..  .LV..  .LV..
    LV...  LV...  LV...  LV...
""")
POTION = grid(".T. .I. RwR RRr").outlined()
GEM = grid(".I. IwS SSB .B.").outlined()
LANTERN = grid(".t. .t. AGA GwG GCG AGA")
SIGN = grid("..C.. ..G.. CCwGG .GGA. .G.A.").outlined()
THRUSTS = grids("""
    SIwwIS  SIwwIS
    BSIISB  .SIIS.
    .BSSB.  ..BB..
    ..BB..  ......
""")


def awning(canvas: Canvas, pen: Pen, half_width: int, height: int, stripe: int) -> None:
    """A striped canopy with a scalloped hem, hanging from the pen's origin."""
    spread = 0.62 + 0.38 * (pen.y / height).clip(0, 1) ** 0.6
    across = pen.x / spread
    scallop = Pen(pen.x % stripe - stripe / 2, pen.y).disc(0, height + 1, stripe / 2)
    cloth = (abs(across) < half_width) & (pen.y > 0) & ((pen.y < height + 1) | (scallop < 0))
    canvas.darken(shifted(cloth, 0, 3))
    canvas.fill(cloth, "R", outline="k")
    canvas.fill(cloth & (across // stripe % 2 == 0), "C")
    canvas.swap(cloth & (pen.y > height), "RC", "rG")
    canvas.swap(edge(cloth, 0, -1), "C", "w")
    canvas.swap(edge(cloth, 1, 0), "RC", "rG")


def _stall(frame: Canvas, step: int, waving: bool) -> None:
    pen = frame.pen.at(30, 0)
    frame.fill(pen.box(-18, 10, 36, 20), "u")
    frame.fill(pen.oval(0, 26, 14, 12), "b")
    frame.solid(pen.doubled().box(18, 10, 2, 20), "bTTC")
    frame.stamp(POTION, 13, 23)
    frame.stamp(GEM, 42, 23)
    awning(frame, pen.at(0, 5), 24, 5, 6)
    frame.place(SIGN, 30, 3)
    alien = ALIEN.framed(ALIEN.width, ALIEN.height)
    if step == 3 and not waving:
        alien.stamp(BLINK, 4, 5)
    if waving:
        frame.stamp(WAVES[step].outlined(), 36, 21)
    frame.stamp(alien.outlined(), 21, 13 + step // 2)
    for x in (5, 52):
        frame.stamp(LANTERN.outlined(), x - 1, 13)


def _hull(frame: Canvas, step: int) -> None:
    pen = frame.pen.at(30, 0)
    for x in (15, 27, 39):
        frame.stamp(THRUSTS[step % 2], x, 40 if x == 27 else 39)
    frame.solid(pen.doubled().box(8, 35, 8, 4, 1), "dsta")
    frame.solid(overlap(pen.oval(0, 32, 24, 8), 32 - pen.y), "ddVV", depth=4)
    frame.solid(union(pen.oval(0, 32, 29, 3.6), pen.box(-22, 29, 44, 3)), "tamw", depth=3)
    frame.solid(pen.box(-21, 28, 42, 2), "bbTT")
    for index, x in enumerate(range(8, 51, 7)):
        lit = (index + step) % 4 < 2
        frame.stamp(grid("CG GA") if lit else grid("SB BN"), x + 1, 32)


def _ship(step: int, waving: bool) -> Canvas:
    frame = Canvas(60, 44)
    _stall(frame, step, waving)
    _hull(frame, step)
    return frame


def shop_ship() -> Canvas:
    return sheet([_ship(step, waving) for step in range(4)] for waving in (False, True))

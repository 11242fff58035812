"""The alien's flying market stall."""

from .canvas import Canvas, grid, grids, sheet
from .shapes import Pen, edge, overlap, shifted

ALIEN = grid("""
    .CG................CG.
    .GAg..............gGA.
    ....gg..llllll..gg....
    ......llIIllllll......
    .....lIIllllllllg.....
    ll..lllllllllllllg..ll
    lgllllwkkllllwkklgllgg
    .lggllkkkllllkkklgggg.
    ..lgllkkkllllkkklggg..
    ....lRRllllllllRRg....
    ....lllllkllkllllg....
    .....gllllkkllllg.....
    ......gggllllggg......
    .......RRRRRRrr.......
    .....LLVCCRrCCVVV.....
    ....lgVVCCCCCCVVlg....
""")
BLINK = grid("llllllllll llllllllll kkkllllkkk")
BEAM = grid("lkllllllkl klkllllklk llllllllll")
WAVES = grids("""
    ..l.l.l  .l.l.l.  l.l.l..  .l.l.l.
    ..lllll  .lllll.  lllll..  .lllll.
    ..lllg.  ..llg..  .lllg..  ..llg..
    .LLV...  .LLV...  ..LV...  .LLV...
    LVV....  LVV....  LVV....  LVV....
""")
POTION = grid(".T. .I. RwR RRr").outlined()
GEM = grid(".I. IwS SSB .B.").outlined()
LANTERN = grid(".t. .t. AGA GwG GCG AGA")
THRUSTS = grids("""
    SIwwIS  SIwwIS
    BSIISB  .SIIS.
    .BSSB.  ..BB..
    ..BB..  ......
""")


def _awning(canvas: Canvas, pen: Pen, half_width: int, height: int, stripe: int) -> None:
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
    frame.fill(pen.box(-20, 8, 40, 23), "u")
    frame.fill(pen.oval(0, 27, 17, 14), "b")
    frame.swap(pen.x % 5 < 1, "b", "u")
    frame.solid(pen.doubled().box(20, 8, 2, 23), "bTTC")
    frame.stamp(POTION, 11, 25)
    frame.stamp(GEM, 44, 25)
    frame.solid(pen.box(-2, 1, 4, 3, 1), "AAGC")
    _awning(frame, pen.at(0, 3), 24, 5, 6)
    alien = ALIEN.copy()
    if waving or step == 3:
        alien.stamp(BEAM if waving else BLINK, 6, 6)
    frame.stamp(alien.outlined(), 18, 12 + step // 2)
    if waving:
        frame.stamp(WAVES[step].outlined(), 37, 22)
    for x in (2, 53):
        frame.stamp(LANTERN.outlined(), x, 10)


def _hull(frame: Canvas, step: int) -> None:
    pen = frame.pen.at(30, 0)
    for x, y in ((12, 39), (27, 40), (42, 39)):
        frame.stamp(THRUSTS[step % 2], x, y)
    belly = overlap(pen.oval(0, 33, 25, 7.6), 33 - pen.y) < 0
    frame.fill(belly, "V", outline="k")
    frame.fill(belly & (pen.oval(-8, 36, 11, 3) < 0), "L")
    rim = pen.box(-29, 31, 58, 5, 2.5) < 0
    frame.fill(rim, "m", outline="k")
    frame.fill(rim & (pen.x > 20), "a")
    frame.fill(edge(rim, 0, -1), "w")
    frame.fill(edge(rim, 0, 1), "t")
    frame.fill(pen.box(-23, 30, 46, 1), "T", outline="k")
    for index, x in enumerate(range(5, 54, 8)):
        lit = (index + step) % 4 < 2
        frame.stamp(grid("GA Ar") if lit else grid("BN Nd"), x, 33)


def _ship(step: int, waving: bool) -> Canvas:
    frame = Canvas(60, 44)
    _stall(frame, step, waving)
    _hull(frame, step)
    return frame


def shop_ship() -> Canvas:
    return sheet([_ship(step, waving) for step in range(4)] for waving in (False, True))

"""The marks that tell two players apart, and the devices that they can join with."""

from .canvas import Canvas, grid, grids, sheet, strip
from .colours import SILVER
from .shapes import edge, union

MARK_SIZE = 11
DEVICE_SIZE = 44, 26

MARKS = grids("""
    .........  ...lll...
    CCCCCCCCR  .lwwlllg.
    RRRRRRRRr  .wlgggll.
    .RRRRRRr.  llg...llg
    .RRRRRrr.  llg...llg
    ..RRRRr..  llg...llg
    ..RRRrr..  .lllllgg.
    ...RRr...  .gllgggg.
    ....r....  ...ggg...
""")
SMALL_MARKS = grids("""
    CCCCR  .wll.
    RRRRr  wwlll
    .RRr.  ll.lg
    .RRr.  lllgg
    ..r..  .ggg.
""")

# The left edge and the width of each key, row by row.
KEYS = (
    *[[(x, 3) for x in range(2, 40, 4)]] * 3,
    [(2, 5), (8, 13), (22, 7), (30, 3), (34, 3), (38, 3)],
)
LEFT_STEERING = {(6, 1), (2, 2), (6, 2), (10, 2)}
RIGHT_STEERING = {(34, 2), (30, 3), (34, 3), (38, 3)}
DIM_KEY, LIT_KEY, STEERING_KEY = "ssd", "wma", "CGA"

CROSS = grid("..tt.. ..ts.. ttssss tsssdd ..sd.. ..dd..")
BUTTONS = grid("...CG... ...GA... ........ SS....RR SB....Rr ........ ...ll... ...lg...")
STICK = grid(".tts. tatsd ttssd sssdd .ddd.")
FACE = grid("""
    ..II......II..
    .IwIS....IwIS.
    .IISS....IISS.
    .ISSS....ISSS.
    ..SS......SS..
    R....S..S....R
    ......SS......
""")


def marks() -> Canvas:
    return sheet(
        [mark.outlined().framed(MARK_SIZE, MARK_SIZE) for mark in row]
        for row in (MARKS, SMALL_MARKS)
    )


def _keyboard(left: bool, right: bool) -> Canvas:
    canvas = Canvas(*DEVICE_SIZE)
    pen = canvas.pen
    canvas.fill(pen.stroke(0.6, 21.5, 5, 21.5, 2.5, 22.5, 1.5, 28.5, 1.5), "a", outline="k")
    case = pen.box(1, 5, 41, 20, 2) < 0
    canvas.fill(case, "t", outline="k")
    canvas.fill(edge(case, 0, -1), "a")
    canvas.fill(case & (pen.y > 23), "s")
    canvas.fill(pen.box(2, 7, 39, 16), "n")
    for row, keys in enumerate(KEYS):
        for x, width in keys:
            lit = left if x < 22 else right
            steers = (x, row) in LEFT_STEERING | RIGHT_STEERING
            shine, top, side = tuple((STEERING_KEY if steers else LIT_KEY) if lit else DIM_KEY)
            key = pen.box(x, 7 + 4 * row, width, 3) < 0
            canvas.fill(key, top)
            canvas.fill(edge(key, 0, -1), shine)
            canvas.fill(edge(key, 0, 1), side)
    return canvas


def _gamepad() -> Canvas:
    canvas = Canvas(*DEVICE_SIZE)
    pen = canvas.pen.at(22, 0).doubled()
    canvas.solid(pen.box(7, 1, 9, 5, 2), "stta")
    shell = union(pen.box(-18, 3, 36, 15, 6), pen.stroke(4.8, 13, 10, 15.5, 20))
    canvas.solid(shell, SILVER, depth=5)
    canvas.stamp(CROSS, 7, 7)
    canvas.stamp(BUTTONS.recoloured("CSl", "GBg"), 30, 6)
    canvas.stamp(STICK, 15, 11)
    canvas.stamp(STICK, 24, 11)
    canvas.fill(pen.box(1, 7, 3, 1), "t")
    return canvas


def _autopilot() -> Canvas:
    canvas = Canvas(*DEVICE_SIZE)
    pen = canvas.pen.at(22, 0)
    canvas.solid(pen.disc(0, 3, 2.1), "AAGC")
    canvas.solid(pen.doubled().box(9, 12, 5, 8, 1.5), "BBSI")
    canvas.solid(pen.box(-11, 7, 22, 18, 5), SILVER, depth=3)
    canvas.fill(pen.box(-8, 11, 16, 10, 2.5), "n", outline="t")
    canvas.place(FACE, 22, 16)
    canvas.fill(pen.box(-1, 5, 2, 2), "a")
    return canvas


def _mouse() -> Canvas:
    canvas = Canvas(*DEVICE_SIZE)
    pen = canvas.pen.at(22.5, 0)
    canvas.fill(pen.stroke(0.6, 0, 5, 0, 2.5, 1, 1.5, 11, 1.5), "a", outline="k")
    shell = pen.box(-7.5, 5, 15, 20, 6.5)
    canvas.solid(shell, SILVER, depth=4)
    canvas.swap(pen.box(-8, 5, 7.5, 8), "tamw", "AAGC")
    canvas.fill((union(pen.box(-0.5, 5, 1, 8), pen.box(-8, 13, 16, 1)) < 0) & (shell < 0), "s")
    canvas.fill(pen.box(-0.5, 8, 1, 3), "S", outline="s")
    return canvas


def devices() -> Canvas:
    keyboards = [_keyboard(True, True), _keyboard(True, False), _keyboard(False, True)]
    return strip([*keyboards, _gamepad(), _autopilot(), _mouse()])

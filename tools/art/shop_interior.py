"""The inside of the alien's ship, behind the shop's panels."""

from .canvas import Canvas, grid
from .colours import BRASS, DIM, LIT, WOOD
from .items import flask
from .minerals import small_minerals
from .noise import scatter
from .shapes import edge, overlap, union
from .space import HEIGHT, WIDTH

COUNTER_TOP = 92
SHELVES = (24, 118, 160)

PLANT = grid("""
    ...l.....
    l..lg..lg
    lg.lg.lg.
    .lglglg..
    ..gggp...
    .RRRRRr..
    ..RRrr...
    ..Rrrr...
""").outlined()
BOOKS = grid("""
    ....BN.......
    Rr..BN.......
    Rr..GA.LV....
    GAlgBN.LV....
    RrlgBN..LV...
    RrCGBN..GA...
    RrlgBN..LV...
    GAlgGA...LV..
    RrlgBN...LV..
""").outlined()
JAR = grid("""
    .TTTTb.
    .bbbbb.
    IaaaaaS
    IgglggS
    IgwwwgS
    IlwkwgS
    IgwwwpS
    IggppgS
    .SSSSB.
""").outlined()
ROBOT = grid("""
    ...R...
    ...t...
    .mmmma.
    .SdmSd.
    .mmmaa.
    ..ttt..
    ammGmat
    t.mma.t
    ..t.t..
""").outlined()
TEAPOT = grid("""
    .....G.....
    ...LLLVV...
    L.LwLLLVVV.
    LLLLLLVVV.V
    .LGGGGAAA.V
    ..LLVVVVVV.
    ...VVVVd...
""").outlined()
LAMP = grid("...T... ..TTb.. .TTbbb. TTbbbbu .GwwCG. .ACwGA. ..AGA..").outlined()
BULB = grid(".t. CwG GCA .A.")


def _walls(canvas: Canvas) -> None:
    pen = canvas.pen
    lamplight = union(pen.oval(50, 50, 80, 66) / 66, pen.oval(250, 10, 190, 50) / 50)
    canvas.blend(canvas.painted, 2.1 - lamplight.clip(-1, 1) * 0.8, "vnd", dither=0.4)
    canvas.darken((pen.y % 28 < 1) | ((pen.x + pen.y // 28 * 20) % 40 < 1))
    rivets = (pen.y % 28 == 3.5) & (pen.x % 20 == 3.5)
    canvas.swap(rivets, "vnd", "nds")
    for x in (0, 102, 398):
        canvas.solid(pen.box(x - 3, -5, 8, 240), "vnds")
    canvas.blend(pen.y > 204, 2.9 - (pen.y - 204) / 9, "kvc", dither=0.5)
    canvas.solid(pen.box(-5, 201, 410, 4), "vnds")


def _porthole(canvas: Canvas, x: int, y: int, radius: int) -> None:
    pen = canvas.pen.at(x, y)
    canvas.solid(abs(pen.disc(0, 0, radius + 2)) - 2.5, "uubT", shadow=2)
    glass = pen.disc(0, 0, radius - 1) < 0
    canvas.blend(glass, 1.6 + (pen.y - pen.x * 0.4) / radius * 1.2, "kvne", dither=0.6)
    for index, (dx, dy) in enumerate(scatter(radius * 2, radius * 2, radius * 2, seed=x)):
        star = pen.box(dx - radius, dy - radius, 1, 1) < 0
        canvas.fill(glass & star, "sta"[index % 3])
    for angle in range(15, 360, 30):
        canvas.fill(pen.at(0, 0, angle).disc(radius + 2, 0, 0.9), "A")


def _bottle(liquid: str) -> Canvas:
    bottle = Canvas(12, 14)
    flask(bottle, bottle.pen.at(6, 7, 0, 0.58), liquid)
    return bottle


def _shelves(canvas: Canvas) -> None:
    small = small_minerals()
    coal, gold, diamond, emerald = (small[name] for name in ("coal", "gold", "diamond", "emerald"))
    curios = [BOOKS, _bottle("NBBS"), gold, PLANT, JAR, diamond, TEAPOT, _bottle("rrRR")]
    curios += [ROBOT, emerald, _bottle("VVLL"), coal, PLANT.mirrored()]
    for row, y in enumerate(SHELVES):
        for index, (nudge, _) in enumerate(scatter(15, 6, 1, seed=y)):
            curio = curios[(index + row * 5) % len(curios)]
            if y > COUNTER_TOP:
                curio = curio.recoloured(LIT, DIM)
            canvas.stamp(curio, 111 + index * 19 + nudge - 2, y - curio.height + 1)
        for x in range(120, WIDTH, 65):
            canvas.solid(canvas.pen.polygon(x, y, x + 5, y, x + 5, y + 4, x, y + 8), "vccu")
        canvas.solid(canvas.pen.box(108, y, 286, 3), WOOD, shadow=2)


def _lights(canvas: Canvas) -> None:
    pen = canvas.pen
    sag = 5 - ((pen.x % 50 - 25) / 25) ** 2 * 5
    canvas.fill(abs(pen.y - sag) < 0.55, "k")
    for index, x in enumerate(range(8, WIDTH, 17)):
        colours = ("CwGA", "RCRr", "lIlg", "SISB")[index % 4]
        canvas.stamp(BULB.recoloured("CwGA", colours), x - 1, int(sag[0, x]))


def _lamp(canvas: Canvas, x: int, y: int) -> None:
    pen = canvas.pen.at(x, y)
    glow = pen.disc(0.5, 4, 9)
    canvas.blend((glow < 0) & canvas.where("vnd"), 0.6 - glow / 3, "dub", dither=1)
    canvas.fill(pen.box(0, -y, 1, y), "k")
    canvas.stamp(LAMP, x - 4, y - 1)


def _counter(canvas: Canvas) -> None:
    pen = canvas.pen.at(0, COUNTER_TOP)
    front = pen.box(-4, 4, 106, 112) < 0
    canvas.fill(front, "u", outline="k")
    canvas.darken(front & (pen.x % 13 < 1))
    top = pen.box(-4, 0, 108, 5, 1)
    canvas.solid(top, "ubbT", depth=2, shadow=3)
    canvas.fill(edge(top < 0, 0, -1), "T")
    canvas.stamp(PLANT, 4, COUNTER_TOP - 9)
    canvas.solid(pen.box(92, -8, 2, 2), BRASS)
    canvas.solid(overlap(pen.disc(93, -1, 5), pen.y + 1), BRASS)


def shop_interior() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "n")
    _walls(canvas)
    _porthole(canvas, 50, 52, 37)
    _shelves(canvas)
    _lamp(canvas, 8, 16)
    _lamp(canvas, 91, 13)
    _lights(canvas)
    _counter(canvas)
    return canvas

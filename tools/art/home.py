"""The last picture: sunrise on Earth."""

import numpy as np

from .canvas import Canvas, grid
from .noise import noise, scatter
from .rocket import ship
from .shapes import Field, Mask, edge, overlap, shifted, union
from .space import HEIGHT, WIDTH
from .suits import MINER

SUN = (112, 128)

TRAVELLER = grid("""
    .......bbTTbb.b.......
    .....bbTTbbbbbb.......
    ....bbTbbbbbbbbu..R.R.
    ....bbbbbCbbbubu.RRRRr
    ....bbCbCCCbCCuu.RCRRr
    ....bCCCCCCCCCCu..RRr.
    ...CbCCkCCCCkCCuT.mma.
    ...CCCkCkCCkCkCTT.wwm.
    ....CRRCCCCCCRRT..wwm.
    ....CCCCkkkkCCCT.wwma.
    .....CCCkRRkCCT..RRr..
    ......TCCkkCTT..wwma..
    .....RRRRRRRRrrwwma...
    ...wwwrrrrrrrrwwma....
    ..wwwwwwwwwwwwmma.....
    .wwmawwsssssswma......
    .RRrawwsSSsRswma......
    .wwmawwslsGsswma......
    .wwmawwwwwwwwmma......
    .RCRatttCGttttss......
    .RRr.wwwGAwwwmma......
    .....wwwwmawwmma......
    .....wwwma.wwwma......
    .....RRRrr.RRRrr......
    .....wwwma.wwwma......
    .....mmmaa.mmmaa......
    ....RCRRrr.RCRRrr.....
    ...RRRRRrr.RRRRRrr....
    ...sssssss.sssssss....
""").outlined()
DOG = grid("""
    .bTTTb.......
    bTTTTbb......
    bkTkTbb....C.
    CCkCTbb....T.
    .CRCT.....TT.
    ..BBBTTTTTT..
    ..CCTTTbbTT..
    ..CCTTTTTTb..
    ..CT.Tb.TTb..
    ..CC.CC.CC...
""").outlined()
BIRD = grid("dd...dd ..d.d.. ...d...")
TUFT = grid("..l.. l.l.g .lgg.")
# The middle of each cloud's flat base, and its size.
CLOUDS = ((44, 46, 1.3), (176, 30, 0.9), (196, 66, 0.7), (300, 60, 1.4), (372, 26, 0.8))


def _sky(canvas: Canvas) -> None:
    pen = canvas.pen
    distance = np.hypot((pen.x - SUN[0]) * 0.24, pen.y - SUN[1])
    streaks = noise(pen.x / 70, pen.y / 4, 3, octaves=2) * 3.5
    canvas.blend(canvas.painted, (distance + streaks) / 20, "CGRLVVNN", dither=0.45)
    for x, y in scatter(60, WIDTH, 40, seed=2):
        canvas.swap(pen.box(x, y, 1, 1), "VNd", "LSa")
    canvas.fill(pen.disc(*SUN, 19), "C")
    canvas.fill(pen.disc(*SUN, 15), "w")
    for x, y, size in CLOUDS:
        puff = pen.at(x, y, 0, size)
        billows = [(-20, 0, 6), (-10, -3, 9), (3, -6, 11), (15, -2, 8), (25, 1, 6)]
        heap = union(*(puff.disc(*billow) for billow in billows), puff.oval(0, 1, 40, 3))
        cloud = overlap(heap, puff.y - 3) < 0
        canvas.fill(cloud, "L")
        for dx, dy, radius in billows[1:4]:
            crown = (puff.disc(dx, dy, radius) < 0) & (puff.disc(dx + 1.5, dy + 3.5, radius) > 0)
            canvas.fill(cloud & crown & (puff.y < -4), "m")
        canvas.fill(cloud & (puff.y + noise(puff.x / 7, puff.y / 9, x) * 3 > -1.5), "R")
        canvas.fill(edge(cloud, 0, 1), "C")
    for x, y in ((132, 66), (143, 72), (124, 75)):
        canvas.stamp(BIRD, x, y)


def _ridge(canvas: Canvas, skyline: Field, ramp: str, fade: float) -> Mask:
    depth = canvas.pen.y - skyline
    land = depth > 0
    grain = noise(canvas.pen.x / 26, canvas.pen.y / 4, 5, octaves=2)
    canvas.blend(land, depth / fade + grain * 0.3 + 0.55, ramp, dither=0.3)
    canvas.fill(edge(land, 0, -1), ramp[0])
    return land


def _land(canvas: Canvas) -> None:
    pen = canvas.pen
    x = pen.x
    valley = np.exp(-(((x - SUN[0]) / 48) ** 2))
    peaks = abs(noise(x / 34, x * 0, 11)) * 30 * (1 - valley)
    mountains = _ridge(canvas, 110 + valley * 26 + peaks * 0.9, "V", 9)
    sunward = np.gradient(peaks + valley * 28, axis=1) * np.sign(SUN[0] - x)
    face = np.zeros(x.shape, dtype=bool)
    for drop in range(14):
        sunlit = edge(mountains, 0, -1) & (sunward > 0.15 + drop * 0.06)
        face |= shifted(sunlit, 0, drop) & (noise(x / 4, pen.y / 3, 3, octaves=1) > drop / 7 - 1.5)
    canvas.fill(face & mountains, "L")
    _ridge(canvas, 142 + 5 * np.sin(x / 30 + 4), "tss", 8)
    lake = pen.oval(112, 154, 74, 10) + noise(x / 30, pen.y / 1.5, 4) * 1.5 < 0
    ripple = noise(x / 7, pen.y * 1.1, 2, octaves=1)
    canvas.blend(lake, abs(x - SUN[0]) / 12 + ripple * 0.9, "CGRLV")
    _ridge(canvas, 156 + 8 * np.sin(x / 38 - 1), "gpp", 7)
    for left, _ in scatter(46, WIDTH, 1, seed=6):
        if abs(left - SUN[0]) > 36:
            foot = pen.at(left, 159 + 8 * np.sin(left / 38 - 1), 0, 0.8 + left % 4 * 0.15).doubled()
            fir = foot.polygon(-1, 0, 5, 0, 2, -5, 4, -5, 1, -10, 2.4, -10, 0, -15, -1, -10) < 0
            canvas.fill(fir, "e")
            canvas.fill(edge(fir, 1 if left < SUN[0] else -1, 0), "p")
    meadow = _ridge(canvas, 174 + 5 * np.sin(x / 52 + 2.6), "lggp", 17)
    bend = 170 - 52 * np.sin((pen.y - 178) / 26)
    path = meadow & (pen.y > 180) & (abs(x - bend) < 3 + (pen.y - 178) / 3.5)
    canvas.blend(path, 0.6 + noise(x / 4, pen.y / 1.5, 9, octaves=1) * 0.7, "Tb")
    canvas.swap(edge(path, -1, -1), "T", "b")
    for index, (left, top) in enumerate(scatter(170, WIDTH, 44, seed=12)):
        if not path[top + 180, left]:
            flower = grid(".w. wGw .w. .p.").recoloured("w", "wRC"[index % 3])
            tuft = TUFT if top < 26 else TUFT.recoloured("lg", "gg")
            canvas.place(tuft if index % 5 else flower, left, top + 180)


def _tree(canvas: Canvas, x: int, y: int) -> None:
    pen = canvas.pen.at(x, y)
    canvas.solid(pen.polygon(-5, 0, -2, -6, -2, -30, 2, -30, 3, -6, 5, 0), "uubT")
    boughs = ((0, -48, 11), (-11, -39, 10), (11, -39, 10), (-8, -29, 9), (8, -29, 9), (0, -37, 9))
    leaves = noise(pen.x / 2.5, pen.y / 2.5, 4, octaves=1) * 1.3
    canvas.fill(union(*(pen.disc(*bough) for bough in boughs)) + leaves, "p", outline="k")
    for bough in boughs:
        canvas.solid(pen.disc(*bough) + leaves, "ppgl", outline="")


def _house(canvas: Canvas) -> None:
    pen = canvas.pen.at(172, 181)
    canvas.darken(pen.oval(3, 1, 30, 4))
    for x, y, radius in ((14, -50, 2.5), (17, -57, 3.5), (23, -65, 4.5)):
        canvas.solid(pen.oval(x, y, radius * 1.3, radius), "Lmmw", outline="")
    canvas.solid(pen.box(10, -45, 6, 14), "urrR")
    wall = pen.box(-22, -21, 44, 21) < 0
    canvas.fill(wall, "C", outline="k")
    canvas.fill(wall & ((pen.y % 4 < 1) | (pen.y < -16)), "G")
    canvas.fill(wall & (pen.y > -3), "o")
    canvas.fill(wall & (abs(pen.x) > 20), "b")
    roof = pen.polygon(-27, -19, -18, -38, 18, -38, 27, -19) < 0
    canvas.fill(roof, "R", outline="k")
    canvas.fill(roof & ((pen.y % 4 < 1) | ((pen.x + pen.y // 4 * 3) % 6 < 1)), "r")
    canvas.fill(edge(roof, 0, -1), "C")
    canvas.solid(overlap(pen.box(-5, -15, 9, 20, 4), pen.y), "NNBB", depth=2)
    canvas.fill(pen.box(1, -8, 1, 2), "G")
    window = grid("SIIuIS ISSuSS uuuuuu SSSuSB SSBuBB").outlined("u")
    for x in (155, 181):
        canvas.stamp(window, x, 166)
        canvas.stamp(grid("lRgwlRgl bbbbbbbb"), x, 172)


def home() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _sky(canvas)
    _land(canvas)
    _tree(canvas, 203, 179)
    _house(canvas)
    pen = canvas.pen
    canvas.darken(union(pen.oval(46, 196, 36, 5), pen.oval(103, 203, 22, 3)))
    ship(canvas, pen.at(44, 102, 0, 2.2))
    canvas.stamp(TRAVELLER, 94, 173)
    canvas.stamp(MINER.helmets[0].outlined(), 80, 192)
    canvas.stamp(DOG, 143, 198)
    return canvas

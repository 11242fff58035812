"""The large pictures of the astronaut: proud on the title, adrift at game over."""

from . import spacesuit
from .canvas import Canvas, grid, grids, strip
from .effects import SPARKLES
from .items import pickaxe
from .minerals import crystal, gold
from .noise import noise, scatter
from .shapes import Mask, Pen, edge, grown, shifted, union

EYE, SHUT_EYE = grids("""
    .kkk.  .....
    kwwkk  .....
    kwwkk  .....
    kkkkk  .kkk.
    kkkkk  kk.kk
    kukwk  k...k
    .kuk.  .....
""")
SMILE = grid("kkkkkkk kwwwwwk .krRrk. ..kkk..")
CRATERS = ((58, 162, 13, 6), (122, 174, 17, 8), (92, 153, 7, 3), (30, 184, 8, 4), (80, 184, 6, 3))
# Where each crystal grows, how it leans, its half width and length, and its colours.
CRYSTALS = (
    (153, 146, 6, 9, 58, "pglI"),
    (143, 149, -16, 6, 33, "pglI"),
    (160, 152, 24, 6, 30, "pglI"),
    (151, 155, -4, 4, 16, "pglI"),
    (36, 158, -20, 7, 40, "BSIw"),
    (27, 164, -52, 5, 25, "BSIw"),
    (44, 157, 10, 4, 19, "BSIw"),
    (100, 186, -18, 4, 17, "VLLw"),
    (105, 187, 20, 3, 12, "VLLw"),
)
GLINTS = ((26, 127), (156, 97), (30, 27), (159, 170), (137, 123))


def _asteroid() -> Canvas:
    canvas = Canvas(170, 190)
    pen = canvas.pen
    rock = pen.polygon(
        *(2, 200, 8, 176, 22, 158, 44, 148, 62, 139, 100, 136, 132, 139, 158, 141, 190, 156),
        *(190, 260, 2, 260),
    )
    body = rock < 0
    level = 4.5 + rock / 17 - (pen.x - 70) / 150 + noise(pen.x / 15, pen.y / 6, 4, 2) * 0.5
    canvas.fill(body, "s", outline="k")
    canvas.blend(body, level, "vndst", dither=0.2)
    canvas.fill(edge(body, -1, -1) | edge(body, 0, -1), "a")
    for crater in CRATERS:
        hollow = pen.oval(*crater) < 0
        canvas.swap(grown(grown(hollow)), "ndst", "dsta")
        canvas.fill(hollow, "d")
        canvas.fill(edge(hollow, -2, -3), "v")
    for x, y in scatter(26, 170, 46, seed=3):
        pebble = (pen.oval(x, y + 146, 1.5 + x % 3 * 0.6, 1.4) < 0) & (rock < -3)
        canvas.darken(shifted(pebble, 1, 1))
        canvas.swap(pebble, "vndst", "ndsta")
    canvas.darken(pen.oval(95, 144, 36, 5))
    for x, y, turn, half_width, length, material in CRYSTALS:
        canvas.darken(pen.oval(x + 3, y, half_width + 4, 3))
        crystal(canvas, pen.at(x, y, turn), half_width, length, material)
    gold(canvas, pen.at(154, 175, 18, 0.9))
    gold(canvas, pen.at(55, 180, -15, 0.65))
    return canvas


def _face(canvas: Canvas, pen: Pen, glass: Mask, x: int, y: int, blinking: bool) -> None:
    skin = glass & (pen.oval(-4, 4, 16, 13.5) < 0)
    canvas.fill(glass & (pen.oval(-4, 1, 18, 15) < 0), "u")
    canvas.fill(skin, "C")
    canvas.fill(skin & (pen.oval(-6, 2, 16.5, 14) > 0), "T")
    locks = union(pen.oval(-13, -8, 8, 6), pen.oval(-2, -9, 9, 6), pen.oval(9, -6, 5, 7))
    fringe = glass & (locks < 0) & (pen.oval(-4, 1, 18, 15) < 0)
    canvas.swap(shifted(fringe, 0, 1), "C", "T")
    canvas.fill(fringe, "b")
    canvas.fill(edge(fringe, 1, 1), "u")
    for dx in (-12, 2):
        canvas.place(SHUT_EYE if blinking else EYE, x + dx, y + 4)
    for dx in (-15, 6):
        canvas.place(grid("RRRR .RR."), x + dx, y + 10)
    canvas.place(SMILE, x - 5, y + 12)


def _hero(ground: Canvas, step: int) -> Canvas:
    canvas = ground.framed(ground.width, ground.height)
    breath = (0, 1, 1, 0)[step]
    feet, pen = canvas.pen.at(94, 93), canvas.pen.at(94, 93 + breath)
    spacesuit.backpack(canvas, pen.at(22, -4, 6))
    spacesuit.limb(canvas, feet, 7.5, (8, 13), (13, 28), (16, 38))
    spacesuit.boot(canvas, Pen(-feet.x, feet.y).at(-17, 40))
    spacesuit.limb(canvas, feet, 7.5, (-8, 13), (-15, 27), (-16, 38))
    spacesuit.boot(canvas, feet.at(-16, 39))
    spacesuit.limb(canvas, pen, 6, (-14, -9), (-30, -2), (-41, -12))
    spacesuit.torso(canvas, pen)
    pickaxe(canvas, pen.at(-46, -35, -12, 3.3), "tamw")
    spacesuit.glove(canvas, pen.at(-41, -14, -12))
    spacesuit.limb(canvas, pen, 6, (15, -9), (29, 3), (20, 11))
    spacesuit.glove(canvas, pen.at(17, 12, -20))
    head = pen.at(-1, -39)
    canvas.solid(head.stroke(0.9, 25, -4, 29, -24), "tamw")
    canvas.solid(head.disc(29, -26, 3), "gllI" if breath else "pggl")
    glass = spacesuit.helmet(canvas, head)
    _face(canvas, head, glass, 93, 54 + breath, blinking=False)
    spacesuit.glint(canvas, head)
    for index, (x, y) in enumerate(GLINTS):
        canvas.place(SPARKLES[(step + index) % 4], x, y)
    return canvas


def title_hero() -> Canvas:
    ground = _asteroid()
    return strip(_hero(ground, step) for step in range(4))


def _adrift(step: int) -> Canvas:
    canvas = Canvas(64, 56)
    bob, sway = (0, 1, 1, 0)[step], (0, 0, 2, 2)[step]
    pen = canvas.pen.at(31, 31 + bob, 48, 0.46)
    spacesuit.backpack(canvas, pen.at(21, -2, 6))
    spacesuit.limb(canvas, pen, 7, (8, 13), (10, 28), (19 + sway, 37))
    spacesuit.boot(canvas, pen.at(20 + sway, 39, -40))
    spacesuit.limb(canvas, pen, 7, (-8, 13), (-13, 28), (-8, 39))
    spacesuit.boot(canvas, pen.at(-7, 41, -25))
    spacesuit.limb(canvas, pen, 5.5, (-14, -9), (-27, -4), (-37, -9 + sway))
    spacesuit.glove(canvas, pen.at(-39, -9 + sway))
    spacesuit.torso(canvas, pen)
    spacesuit.limb(canvas, pen, 5.5, (15, -9), (26, 0), (35, 3 + sway))
    spacesuit.glove(canvas, pen.at(37, 4 + sway, 180))
    head = pen.at(0, -37, -12)
    glass = spacesuit.helmet(canvas, head)
    canvas.darken(glass)
    crack = union(
        head.stroke(1.1, 10, -13, 4, -4, 7, 3, 1, 10), head.stroke(1.1, 4, -4, -4, -3, -9, 2)
    )
    canvas.fill(glass & (crack < 0), "I")
    canvas.fill(head.stroke(1.3, -18, -2, -14, -8), "B")
    pickaxe(canvas, canvas.pen.at(10, 13 - bob, -35, 0.7), "tamw")
    for index in range(3):
        rise = (step + index * 4) % 12
        bubble = grid(".S. S.B .B.") if index else grid("S")
        canvas.place(bubble, 57 + rise // 3, 15 - rise)
    return canvas


def adrift() -> Canvas:
    return strip(_adrift(step) for step in range(4))

"""The large pictures of the astronaut: proud on the title, adrift at game over."""

from . import spacesuit
from .canvas import Canvas, grid, sheet, strip
from .effects import SPARKLES
from .facets import crystal, gold
from .items import pickaxe
from .noise import noise, scatter
from .shapes import Mask, Pen, edge, grown, shifted, union
from .suits import as_second

EYE = grid("""
    .kkkk.
    kwwkkk
    kwwkkk
    kkkkkk
    kukkwk
    kbuubk
    .kbbk.
""")
SMILE = grid("kkkkkkk kuuuuuk .kRRRk. ..kkk..")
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
RUBBLE = (
    (28, 165, 4),
    (44, 158, 4),
    (36, 161, 5),
    (142, 151, 4),
    (161, 154, 5),
    (152, 157, 4),
    (102, 188, 4),
    (49, 186, 3),
    (59, 186, 4),
    (148, 183, 4),
    (157, 184, 5),
)
GLINTS = ((26, 127), (156, 97), (19, 41), (159, 170), (137, 123))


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
    canvas.darken(pen.oval(97, 148, 38, 5))
    for x, y, turn, half_width, length, material in CRYSTALS:
        canvas.darken(pen.oval(x + 3, y, half_width + 4, 3))
        crystal(canvas, pen.at(x, y, turn), half_width, length, material)
    for x, y, radius in RUBBLE:
        stone = pen.at(x, y, x * 7, radius).radial(1.2, 0.9, 1.1, 1, 0.85, 1.1)
        canvas.solid(stone, "dsta" if x < 80 else "ndst", outline="v", shadow=2)
    gold(canvas, pen.at(154, 175, 18, 0.9))
    gold(canvas, pen.at(55, 180, -15, 0.65))
    return canvas


def _face(canvas: Canvas, pen: Pen, glass: Mask, x: int, y: int) -> None:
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
        canvas.place(EYE, x + dx, y + 4)
    for dx in (-15, 6):
        canvas.place(grid("RRRR .RR."), x + dx, y + 10)
    canvas.place(SMILE, x - 5, y + 12)


def _hero(ground: Canvas, step: int) -> Canvas:
    canvas = ground.copy()
    breath = (0, 1, 1, 0)[step]
    feet, pen = canvas.pen.at(94, 96), canvas.pen.at(94, 96 + breath)
    spacesuit.backpack(canvas, pen.at(22, -4, 6))
    spacesuit.limb(canvas, feet, 8, (8, 13), (13, 28), (16, 38))
    spacesuit.boot(canvas, Pen(-feet.x, feet.y).at(-17, 40))
    spacesuit.limb(canvas, feet, 8, (-8, 13), (-15, 27), (-16, 38))
    spacesuit.boot(canvas, feet.at(-16, 39))
    spacesuit.limb(canvas, pen, 6.5, (-14, -9), (-29, -3), (-42, -13))
    spacesuit.torso(canvas, pen)
    pickaxe(canvas, pen.at(-53, -33, -24, 3.0), "BSIw")
    spacesuit.glove(canvas, pen.at(-45, -15, -24))
    spacesuit.limb(canvas, pen, 6.5, (15, -9), (29, 3), (20, 11))
    spacesuit.glove(canvas, pen.at(17, 12, -20))
    head = pen.at(-1, -39)
    canvas.solid(head.stroke(0.9, 25, -4, 29, -24), "tamw")
    canvas.solid(head.disc(29, -26, 3), "gllI" if breath else "pggl")
    glass = spacesuit.helmet(canvas, head)
    _face(canvas, head, glass, 93, 57 + breath)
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
    pen = canvas.pen.at(33, 29 + bob, 48, 0.46)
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
    pickaxe(canvas, canvas.pen.at(9, 11 - bob, -45, 0.7), "tamw")
    for index in range(3):
        rise = (step + index * 4) % 12
        bubble = grid(".S. S.B .B.") if index else grid("S")
        canvas.place(bubble, 58 + rise // 3, 13 - rise)
    return canvas


def adrift() -> Canvas:
    """A row for each player."""
    frames = [_adrift(step) for step in range(4)]
    return sheet([frames, [as_second(frame).mirrored() for frame in frames]])

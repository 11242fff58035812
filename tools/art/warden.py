"""The last guardian, a dreadnought that faces left, with its plates and the rams to break them."""

import numpy as np

from mining_star.ui.sheets import LOOKS, PLATE, RAM, WARDEN

from .canvas import Canvas, sheet, strip
from .machinery import bevel, both_sides, core, fracture, gear, target
from .noise import noise
from .shapes import Field, Pen, grown, overlap, shifted, union

WIDTH, HEIGHT = 124, 180
SOCKETS = ((-36, -52), (-46, 0), (-36, 52))
FRAMEWORK, HULL, ARMOUR, BLACK, TRIM = "kndst", "ndsta", "dstam", "kvcoa", "stamw"
LAMPS = {"shut": "uu", "awake": "bA", "charging": "GC", "open": "ub"}


def armour(frame: Canvas, shape: Field, ramp: str, width: float = 2, shadow: int = 3) -> None:
    """A bevelled plate, scuffed by use."""
    bevel(frame, shape, ramp, width, shadow)
    pen = frame.pen
    wear = noise(pen.x / 5, pen.y / 1.2, 6, 2)
    frame.swap((shape < -width - 1) & (wear > 0.72), ramp[2], ramp[1])


def lamp(frame: Canvas, shape: Field, look: str) -> None:
    dim, bright = tuple(LAMPS[look])
    frame.fill(shape, dim, outline="k")
    frame.fill(shape + 0.8, bright)


def stern(frame: Canvas, sides: Pen, look: str, step: int) -> None:
    for y, end in ((0, 54), (19, 54), (38, 52), (56, 48)):
        if look != "shut":
            reach = end + 5 + 2 * ((step + y) % 2)
            frame.fill(sides.oval(end, y, reach - end, 5), "N")
            frame.fill(sides.oval(end, y, reach - end - 2, 3.4), "B")
            frame.fill(sides.oval(end, y, reach - end - 4, 2), "I")
        nozzle = sides.polygon(30, y - 5, end, y - 7.5, end, y + 7.5, 30, y + 5)
        frame.solid(nozzle, "dsam", depth=7)
        for x in (end - 3, end - 6):
            frame.fill(overlap(nozzle, abs(sides.x - x + 0.5) - 0.5), "k")


def _wings(frame: Canvas, sides: Pen, look: str) -> None:
    """Swept fins, and a great horn that curves over each shoulder."""
    armour(frame, sides.polygon(14, 58, 36, 56, 60, 82, 40, 78), HULL)
    armour(frame, sides.polygon(-4, 60, 24, 58, 46, 88, 16, 82), ARMOUR)
    lamp(frame, sides.stroke(1.2, 22, 72, 33, 81), look)
    horn = sides.polygon(-60, 72, -36, 75, -18, 70, -10, 56, 14, 60, 12, 76, -10, 87, -38, 85)
    armour(frame, horn, "dstam", width=5)
    frame.swap((horn < 0) & (sides.x + sides.y * 0.6 < 4), "dstam", "ubTAC")
    frame.fill(overlap(horn, abs(sides.x + sides.y * 0.6 - 4) - 0.7), "k")
    for x in (-26, -12, 2):
        joint = sides.x + (sides.y - 78) * 0.5 - x
        frame.fill(overlap(horn, abs(joint) - 0.6), "k")
        frame.swap(overlap(horn, abs(joint - 2) - 1.4), "dstam", "ndsta")


def hull(frame: Canvas, sides: Pen, look: str, step: int) -> None:
    body = sides.polygon(-44, -9, -40, 36, -26, 68, 18, 68, 42, 50, 44, -9)
    bevel(frame, body, FRAMEWORK, shadow=3)
    inside = body < -2
    frame.fill(inside & (sides.x % 4 < 1), "k")
    frame.fill(inside & (sides.x % 4 > 3), "s")
    for y in (9.5, 28.5):
        vent = sides.polygon(24, y - 8, 44, y - 8, 47, y, 44, y + 8, 24, y + 8)
        armour(frame, vent, HULL)
        for row in (-3, 0, 3):
            frame.fill(sides.box(34, y + row - 0.5, 8, 1), LAMPS[look][0], outline="k")
    armour(frame, sides.polygon(12, 40, 42, 38, 44, 50, 26, 66, 8, 66), BLACK)
    shoulder = sides.polygon(-26, 36, 8, 38, 26, 46, 28, 54, 12, 68, -26, 68)
    armour(frame, shoulder, HULL, width=2.5)
    frame.swap((shoulder < -3) & (abs(sides.x + abs(sides.y - 52) * 0.7 - 19) < 2.2), "ds", "uT")
    for x in (-10, 7):
        bevel(frame, sides.at(x, 54, 22.5).radial(*[6.6] * 8), "dstam", width=1.6, shadow=1)
        for y in (50.5, 55.5):
            frame.solid(sides.box(x - 9, y - 0.5, 9, 3), "tamw", depth=1.5, shadow=2)
            frame.fill(sides.box(x - 9, y - 0.5, 2, 3), LAMPS[look][1])
        bevel(frame, sides.box(x - 2, 49, 7, 10, 2), ARMOUR, width=1.5)
    for index, x in enumerate(range(-18, 12, 3)):
        dark = look == "shut" or (index * 3 + step * 2) % 7 == 0
        frame.fill(sides.box(x, 63, 2, 1), "n" if dark else "S")
    for x in range(-18, 10, 5):
        frame.fill(sides.box(x, 43, 1, 1), "a")


def _cannons(frame: Canvas, sides: Pen, look: str) -> None:
    frame.solid(sides.box(-56, 24, 34, 6), "stam", depth=3, shadow=2)
    for x in (-44, -39):
        frame.solid(sides.box(x, 22, 3, 10), "ubTA", depth=2)
    bevel(frame, sides.box(-60, 22, 8, 10, 1.5), ARMOUR, width=2)
    lamp(frame, sides.box(-60, 24, 3, 6), look)
    armour(frame, sides.polygon(-35, 22, -31, 19, -8, 19, -8, 37, -29, 37, -35, 32), BLACK)


def mount(frame: Canvas, pen: Pen, look: str, step: int) -> None:
    """Where a plate is bolted on: clamps round a pit of gears and pipes."""
    corners = both_sides(pen.doubled())
    bevel(frame, corners.polygon(-9, -9, 14, -9, 14, 13, 8, 19, -9, 19), FRAMEWORK, shadow=2)
    pit = pen.box(-10, -15, 20, 30, 3)
    works = Canvas(frame.width, frame.height, "v")
    for x in (-7, 7):
        works.solid(pen.box(x - 1.5, -16, 3, 32), "urrR", depth=1.5)
    gear(works, pen.at(-2, -9, step * 22.5), 7, 8, "ubTAA")
    gear(works, pen.at(2, 10, step * 22.5), 7, 8, "dstam")
    works.solid(pen.box(-11, -2, 22, 4), "stam", depth=2)
    bevel(works, pen.disc(0, 0, 4.6), ARMOUR)
    lamp(works, pen.box(-1, -3, 2, 6), look)
    works.darken((pit < 0) & (pen.box(-8, -12, 24, 34, 3) > 0))
    works.fill(pit >= 0, ".")
    frame.fill(pit, "k", outline="k")
    frame.stamp(works, 0, 0)
    bevel(frame, corners.box(10, 7, 5, 4), TRIM)


def citadel(frame: Canvas, pen: Pen, look: str, step: int) -> None:
    sides = both_sides(pen)
    keep = sides.polygon(-31, -9, -31, 12, -14, 34, 14, 38, 33, 22, 36, -9)
    armour(frame, keep, BLACK, width=3, shadow=4)
    frame.fill(abs(keep + 4.5) - 0.5, LAMPS[look][0])
    bridge = sides.polygon(16, -9, 16, 13, 32, 13, 40, 6, 40, -9)
    armour(frame, bridge, ARMOUR, width=2)
    for x, rows in ((26, 4), (30, 3), (34, 2)):
        windows = (abs(sides.x - x) < 1) & (sides.y < rows * 3 - 2) & ((sides.y + 1) % 3 < 2)
        frame.fill(windows, "d" if look == "shut" else "S", outline="n")
    bevel(frame, pen.at(0, 0, 22.5).radial(*[23] * 8), "dstam", width=3, shadow=3)
    socket = pen.at(0, 0, 22.5).radial(*[17.5] * 8)
    if look == "open":
        core(frame, pen, socket, step * 30)
    else:
        eye(frame, pen, socket, look, step)
    lift = {"shut": 0, "awake": 0, "charging": 2, "open": 6}[look]
    brow = sides.at(lift / 2, lift).polygon(-29, 3, -8, 13, 14, 17, 38, 36, 8, 28, -16, 23)
    armour(frame, brow, "dstam", width=5)
    for x in (-12, 0, 12):
        frame.swap(overlap(brow + 1, abs(sides.x - sides.y * 0.4 + 8 - x) - 0.55), "dsta", "nnds")
    frame.swap((brow < 0) & (sides.x + sides.y * 0.5 > 38 + lift), "dstam", "ubTAC")


def eye(frame: Canvas, pen: Pen, socket: Field, look: str, step: int) -> None:
    frame.fill(socket, "k", outline="k")
    distance = np.hypot(pen.x, pen.y)
    if look == "shut":
        bite = pen.y - abs(pen.x % 8 - 4) + 2
        bevel(frame, overlap(socket, bite + 0.6), HULL, width=2)
        bevel(frame, overlap(socket, 0.6 - bite), HULL, width=2)
        frame.fill(overlap(socket, abs(bite) - 0.6), "1")
    elif look == "awake":
        frame.blend(socket, (17 - distance) / 2.6, "k12334", dither=0.4)
        frame.fill(abs(distance - 9.5) - 0.5, "2")
        frame.fill(pen.radial(*[11, 3.4, 6, 3.4] * 2), "k")
        frame.fill(pen.disc(0, 0, 1.2 + step * 0.5), "4")
        frame.fill(pen.disc(-5, -5, 1.6), "w")
    else:
        frame.blend(socket, (17.5 - distance + step) / 2.6, "2344w", dither=0.4)
        frame.fill(pen.radial(*[10, 1.6, 4, 1.6] * 2), "1")


def _warden(look: str, step: int) -> Canvas:
    frame = Canvas(WIDTH, HEIGHT)
    pen = frame.centre()
    sides = both_sides(pen)
    stern(frame, sides, look, step)
    _wings(frame, sides, look)
    hull(frame, sides, look, step)
    _cannons(frame, sides, look)
    for place in SOCKETS:
        mount(frame, pen.at(*place), look, step)
    citadel(frame, pen, look, step)
    return frame


def warden() -> Canvas:
    return sheet([_warden(look, step) for step in range(WARDEN.across)] for look in LOOKS)


def _plate(step: int) -> Canvas:
    frame = Canvas(36, 36)
    pen = frame.centre()
    rock = union(
        pen.polygon(-7, -17, 0, -14.5, 8, -17, 12.5, -10, 10, -3, 9, 2, -10, 2, -13, -9),
        pen.polygon(-10, -4, 10, -4, 13, 8, 8, 17, 1, 15, -7, 17, -13, 11),
    )
    bevel(frame, rock, "ooamw", width=3)
    frame.swap((rock < -1) & (noise(pen.x / 4.5, pen.y / 2.2, 3) > 0.15), "amw", "tam")
    for path in ((0, -15, -3, -12, -7, -11), (12, 8, 7, 10, 5, 13), (-12, 9, -7, 10)):
        fracture(frame, rock < 0, pen.stroke(0.55, *path), "o", shade="m")
    target(frame, (7.4, 7.9, 8.4, 7.9)[step])
    return frame


def plates() -> Canvas:
    return strip(_plate(step) for step in range(PLATE.across))


VEINS = (
    (-12, -4, -6, -3, -2, 0, 3, -2, 6, -8, 9, -9),
    (-2, 0, -1, 5, -6, 10),
    (3, -2, 7, 3, 12, 3),
    (-6, -3, -4, -8, -5, -12),
    (-1, 5, 4, 8, 4, 12),
)


def _ram(charge: int, spark: int | None = None) -> Canvas:
    """A boulder charged from 0 to 4. ``spark`` picks the lightning round an armed one."""
    frame = Canvas(32, 32)
    pen = frame.centre()
    rock = pen.radial(12, 14.5, 12, 14, 11.5, 14, 13.5, 12, 14, 14)
    body = rock < 0
    bevel(frame, rock, "coamw" if charge < 4 else "dNNBS", width=4.5)
    if charge < 4:
        frame.swap((rock < -1) & (noise(pen.x / 3.5, pen.y / 2, 9) > 0.2), "am", "ta")
    veins = union(*(pen.stroke(0.75, *path) for path in VEINS), pen.at(0, -0.5).radial(*[4] * 4))
    halo, glow, heart = tuple(("cdd", "dNB", "NBS", "NSw", "Sww")[charge])
    frame.fill(body & shifted(veins < 0, -1, -1), halo)
    if charge > 1:
        frame.fill(body & grown(veins < 0), halo)
    frame.fill(body & (veins < 0), glow)
    frame.fill(body & (veins < 0) & (np.hypot(pen.x, pen.y) < 3 + charge * 1.5), heart)
    if spark is not None:
        for index in range(3):
            arc = pen.at(0, 0, spark * 65 + index * 120)
            bolt = arc.stroke(0.6, 9, -7, 13.5, -5, 11, -1, 14, 2, 11, 6) < 0
            frame.fill(bolt, "w", outline="N")
    return frame


def rams() -> Canvas:
    steps = range(RAM.across)
    return sheet([[_ram(charge) for charge in steps], [_ram(4, spark) for spark in steps]])

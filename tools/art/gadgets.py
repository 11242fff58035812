"""The gadgets: their icons, the mounts that those sit on, and what they put on the field."""

from itertools import product

import numpy as np

from mining_star.ui.sheets import GADGET_NAMES

from .canvas import Canvas, grid, grids, sheet, strip
from .colours import BRASS, GLASS
from .gadget_grids import ICONS
from .shapes import Field, edge, overlap, polar

ICON = 14  # without the outline
MOUNT = 24
FRAMES = 4

DRONE = grid("""
    ......CG......
    ......ma......
    ....llllgg....
    ...lwlllggg...
    wmllkkkkkkgpma
    malkwSkkwSkpat
    atgkSSkkSSkpts
    ...gkkkkkkp...
    ....gggppp....
""")
CLAWS = grid(".a..a. ma..ma m....a .a..t.")
SACK = grid("..mGCa.. .TTTTTb. TCTTTTbb TTTTTbbu .bbbbbu.")
JETS = grids("""
    wI  wI  wI  IS
    IS  wI  IS  B.
    B.  SB  .B  ..
    ..  B.  ..  ..
""")
MOON = grid("..www.. .wwwwm. wwwwwmm wwwwwmm wwwwmmL .mmmmL. ..mLL..")
MOON_FACE = grid("....... ....... ..d.d.. ....... .t...t. ..ttt.. .......")
SPARK = grid("""
    ...C...
    ..kGk..
    .kAGAk.
    CGGCGGC
    .kAGAk.
    ..kGk..
    ...C...
""")
STUD = grid("CGG GGA GAb").outlined()
COIN = grid(".CCGG. CwGAGA CGCAGA GGCAGA GGGGAA .AAAb.").outlined()
# How far the bounty's brackets are from the edge of the frame, as they pulse.
BRACKET_INSETS = (1, 2, 3, 2)


def _shockwave() -> Canvas:
    icon = Canvas(ICON, ICON)
    pen = icon.centre()
    ring = overlap(pen.disc(0, 0, 7.2), -pen.disc(0, 0, 5.2), 1 - abs(pen.x), 1 - abs(pen.y))
    icon.blend(ring, (pen.x + pen.y) / 7 + 2, "wISB")
    icon.fill(pen.radial(*[5.6, 2.2] * 4), "G")
    icon.fill(pen.disc(0, 0, 2), "C")
    icon.fill(pen.disc(0, 0, 1), "w")
    return icon


def _rapture() -> Canvas:
    icon = Canvas(ICON, ICON)
    pen = icon.centre().at(0, -0.7)
    path = [c for step in range(40) for c in polar(0.6 + step * 0.165, step * 17.5 + 120)]
    icon.blend(pen.stroke(1, *path), (pen.x + pen.y) / 6 + 1.9, "wmLV")
    icon.stamp(grid(".C. CwG .G."), 11, 0)
    return icon


def _lifeline() -> Canvas:
    icon = Canvas(ICON, ICON)
    pen = icon.centre()
    icon.solid(np.abs(pen.disc(0, 0, 5.1)) - 2, "amww", outline="")
    icon.swap(np.abs(np.abs(pen.x) - np.abs(pen.y)) < 2.5, "amw", "rrR")
    return icon


def icons() -> Canvas:
    bare = {**ICONS, "shockwave": _shockwave(), "rapture": _rapture(), "lifeline": _lifeline()}
    return strip(bare[name].outlined() for name in GADGET_NAMES)


def _mount(shape: Field, rim: str) -> Canvas:
    frame = Canvas(MOUNT, MOUNT)
    frame.solid(shape, rim, depth=3)
    well = shape + 1.7 < 0
    frame.blend(well, frame.centre().disc(0, 1, 3) / 5, "dn", dither=0.6)
    frame.fill(edge(well, 0, -1) | edge(well, -1, 0), "k")
    return frame


def _trade_mount() -> Canvas:
    """A plaque with a brass stud at each corner."""
    frame = _mount(Canvas(MOUNT, MOUNT).centre().box(-11, -11, 22, 22, 2), "pggl")
    frame.swap(frame.pen.x + frame.pen.y < 14, "g", "l")
    for x, y in product((0, MOUNT - STUD.width), repeat=2):
        frame.stamp(STUD, x, y)
    return frame


def mounts() -> Canvas:
    pen = Canvas(MOUNT, MOUNT).centre()
    shield = pen.polygon(-11, -11, 11, -11, 11, 3, 8, 8, 0, 11.6, -8, 8, -11, 3)
    hexagon = pen.polygon(-7, -11, 7, -11, 11.6, 0, 7, 11, -7, 11, -11.6, 0)
    circle = pen.disc(0, 0, 11.2)
    return strip(
        [_mount(shield, BRASS), _mount(hexagon, "otam"), _mount(circle, GLASS), _trade_mount()]
    )


def _drone(step: int, laden: bool) -> Canvas:
    body = Canvas(ICON, ICON)
    body.stamp(DRONE, 0, 0)
    body.place(SACK if laden else CLAWS, 7, 11)
    frame = body.outlined()
    frame.stamp(JETS[step], 1, 9)
    frame.stamp(JETS[step].mirrored(), 13, 9)
    return frame


def drone() -> Canvas:
    return sheet([_drone(step, laden) for step in range(FRAMES)] for laden in (False, True))


def _pebble(quarters: int) -> Canvas:
    moon = MOON.copy()
    moon.stamp(MOON_FACE.turned(quarters), 0, 0)
    return moon.outlined()


def pebble() -> Canvas:
    return strip(_pebble(quarters) for quarters in range(FRAMES))


def return_shot() -> Canvas:
    return SPARK


def _bounty_mark(inset: int) -> Canvas:
    frame = Canvas(32, 32)
    pen = frame.centre()
    across, down = np.abs(pen.x), np.abs(pen.y)
    depth = 16 - inset - np.maximum(across, down)
    brackets = (depth > 0) & (depth < 2) & (np.minimum(across, down) > 10 - inset)
    frame.fill(brackets, "G", outline="k")
    frame.fill(edge(brackets, 0, 1), "A")
    frame.fill(edge(brackets, 0, -1), "C")
    frame.place(COIN, 16, 4)
    return frame


def bounty_mark() -> Canvas:
    return strip(_bounty_mark(inset) for inset in BRACKET_INSETS)
